"""Edits to a Warlock's Mana and research, and to the turn."""

from rules.core.errors import Refusal
from rules.core.orders.edits import edit_type
from rules.core.orders.slots import AMOUNT, Amount, Slot
from rules.core.sheet import Seat
from rules.warlocks.edits.slots import WARLOCK, Position, changed, entry_names, is_nothing, items, rest, setting
from rules.warlocks.rulebook import Rules
from rules.warlocks.state import Warlock
from rules.warlocks.stats import known_spells, open_topics

_LAST_TURN = 10_000


def _turn(position: Position, value: Amount) -> None:
    """Puts the calendar forward. The turns that are passed over bring no income and no rolls."""
    last = position.rules.turn_limit or _LAST_TURN
    turn = value.applied_to(position.state.turn)
    if turn < position.state.turn:
        raise Refusal("The turn can only be put forward. /gm rollback goes back.")
    if turn > last:
        raise Refusal(f"That would make turn {turn:,}, and this game's last is {last:,}.")
    position.state.turn = turn


def _mana(position: Position, seat: Seat, value: Amount) -> None:
    warlock = position.state.warlocks[seat]
    warlock.mana = changed(warlock.mana, value, secret=position.rules.fog)


def _research(position: Position, seat: Seat, value: Amount) -> None:
    warlock = position.state.warlocks[seat]
    warlock.research = changed(warlock.research, value, secret=position.rules.fog)


def _project(position: Position, seat: Seat, value: str | None) -> None:
    """Sets what the Warlock is researching. The research points stay as they are."""
    rules, warlock, key = position.rules, position.state.warlocks[seat], value
    if key is not None and key not in open_topics(rules, warlock):
        topic = rules.topics[key]
        if key in warlock.knows or topic.needs is None:
            raise Refusal(f"{seat} already knows {topic.name}.")
        raise Refusal(f"{seat} must learn {rules.topics[topic.needs].name} before {topic.name}.")
    warlock.project = key


def _learn(position: Position, seat: Seat, value: list[str]) -> None:
    """A topic brings those that it needs."""
    warlock = position.state.warlocks[seat]
    for key in value:
        warlock.knows += [level for level in _ladder(position.rules, key) if level not in warlock.knows]
    _drop_the_impossible(position.rules, warlock)


def _forget(position: Position, seat: Seat, value: list[str]) -> None:
    """A topic takes with it those that need it."""
    warlock = position.state.warlocks[seat]
    for key in value:
        warlock.knows = [known for known in warlock.knows if key not in _ladder(position.rules, known)]
    _drop_the_impossible(position.rules, warlock)


def _read_topics(position: Position, text: str) -> list[str]:
    return list(map(entry_names(position.rules.topics, "topic").find, items(text)))


def _read_project(position: Position, text: str) -> str | None:
    return None if is_nothing(text) else entry_names(position.rules.topics, "topic").find(text)


def _ladder(rules: Rules, key: str) -> list[str]:
    """The topic after all that it needs, lowest first."""
    ladder = [key]
    while (needs := rules.topics[ladder[0]].needs) and needs not in ladder:
        ladder.insert(0, needs)
    return ladder


def _drop_the_impossible(rules: Rules, warlock: Warlock) -> None:
    if warlock.project not in open_topics(rules, warlock):
        warlock.project = None
    if warlock.ritual and warlock.ritual.spell not in known_spells(rules, warlock):
        warlock.ritual = None


EDITS = (
    setting(_mana, "mana", WARLOCK, AMOUNT, exact_verbs="man", advice="The form is: mana WARLOCK 12 (or +3, or -3)."),
    setting(_research, "research", WARLOCK, AMOUNT, verbs="points"),
    setting(_project, "project", WARLOCK, rest("topic", _read_project)),
    setting(_learn, "learn", WARLOCK, rest("topics", _read_topics), verbs="knows, teach"),
    setting(_forget, "forget", WARLOCK, rest("topics", _read_topics), verbs="unlearn"),
    edit_type(_turn, "turn [to] {value}", Slot("value", AMOUNT), grave=True, advice="The form is: turn 9 (or +1)."),
)
