"""A GM's typed changes to the position. Each is a keyword, what it applies to, and the new value."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Any

from rules.core.errors import Refusal
from rules.core.orders.edits import Editing, Edits
from rules.core.ruleset import Outcome
from rules.warlocks import fog
from rules.warlocks.edits import boons, heroes, land, monsters, story, warlocks
from rules.warlocks.edits.differences import differences
from rules.warlocks.edits.slots import Position
from rules.warlocks.events import AS_TYPED, Edited, Event, Joined
from rules.warlocks.late_joiners import arrival
from rules.warlocks.rulebook import ARMY, Rules
from rules.warlocks.state import State
from rules.warlocks.stats import open_topics
from rules.warlocks.view import View

_INVENTIONS = {
    "give": boons.give,
    "grant": boons.give,
    "take": boons.take,
    "monster": monsters.monster,
    "remove monster": monsters.remove,
}
"""The edits that hold a name of the GM's own, which must come through as it was typed."""
_INVENTION = re.compile(rf"\W*(?:\d{{1,3}}[.)] )?(?:set |add )?({'|'.join(_INVENTIONS)})\b:?(.*)", re.IGNORECASE)
_JOINTS = re.compile(r"[:=→]|->")
"""These only part words, wherever they stand: `mana Ada += 3`, `unknown Heor 4:2`."""
_OPENING_MARKS = re.compile(r"(?:^|(?<=;))[^\w\n;]{1,20}(?=[^\W\d])", re.MULTILINE)
"""Any marks before a verb are overlooked. Edits are replayed from their text, so what was once taken always must be."""
_DASHES = str.maketrans("−–—", "---")


class _Edits(Edits):
    def make(self, editing: Position, change: str) -> Sequence[Any]:
        if found := _INVENTION.fullmatch(change):
            _INVENTIONS[found[1].lower()](editing, found[2].strip())
            return []
        return super().make(editing, change)


class _BlindEdits(_Edits):
    """Skips a change that the position does not allow, since under fog a refusal would say what is there."""

    def make(self, editing: Position, change: str) -> Sequence[Any]:
        try:
            super().make(Editing(editing.rules, editing.state.copy()), change)
        except Refusal:
            return []
        return super().make(editing, change)


_EDITS, _BLIND_EDITS = (
    kind(*warlocks.EDITS, *land.EDITS, heroes.HERO, also=(boons.GIVE, boons.TAKE, monsters.FORM))
    for kind in (_Edits, _BlindEdits)
)


def _without_joints(change: re.Match[str]) -> str:
    return change[0] if _INVENTION.match(change[0]) else _JOINTS.sub(" ", change[0])


def edit(rules: Rules, state: State, text: str) -> Outcome[State, Event]:
    """All of the changes, parted by `;` or line ends, or none of them."""
    if state.ending:
        raise Refusal("The game is over. Roll back a turn to change it.")
    edited = state.copy()
    plain = re.sub(r"[^;\n]+", _without_joints, unicodedata.normalize("NFKC", text)).translate(_DASHES)
    plain = _OPENING_MARKS.sub(" ", plain)
    if rules.fog:  # the GM may be a player, so the edit is judged on what everyone knows
        _EDITS.apply(Editing(rules, fog.known(rules, state, None).copy()), plain)
        _BLIND_EDITS.apply(Editing(rules, edited), plain)
        changes = filter(None, (" ".join(change.split()) for change in re.split(r"[;\n]", text)))
        return Outcome(edited, [Edited(AS_TYPED, "", change) for change in changes])
    _EDITS.apply(Editing(rules, edited), plain)
    events: list[Event] = [*differences(rules, state, edited)]
    if not events:
        raise Refusal("That changes nothing: the position is already so.")
    return Outcome(edited, events)


def edit_examples(view: View) -> list[str]:
    rules, state = view.rules, view.state
    if not state.warlocks:
        return []
    seat, warlock = next(iter(state.warlocks.items()))
    name = seat.replace(";", " ")
    haunted = {unknown.at for unknown in state.unknowns}
    towers = {each.tower for each in state.warlocks.values()}
    home, tower = state.provinces[warlock.tower], rules.place(warlock.tower)
    nearby = [code for code in rules.map.distances(warlock.tower) if code not in haunted | towers]
    built = [f"-{key}" for key in home.improvements] or [f"+{key}" for key in rules.improvements if rules.slots]
    topics = [rules.topics[key].name for key in open_topics(rules, warlock) if key != warlock.project]
    strangers = [hero for hero in rules.heroes.names if hero not in state.heroes]
    traits = [trait.name for trait in rules.traits.values() if trait.alone]
    each_kind = [
        [f"mana {name} {warlock.mana + 5}"],
        [f"owner {rules.place(code)} {name}" for code in nearby if state.provinces[code].owner != seat],
        [f"pieces {tower} {rules.counted(ARMY, home.pieces.get(ARMY, 0) + 1)}"],
        [f"improvements {tower} {change}" for change in built],
        [f"node {tower} {'no' if home.node else 'yes'}"],
        [f"research {name} +10"],
        [f"project {name} {topic}" for topic in topics],
        [f"learn {name} {topic}" for topic in topics],
        [f"forget {name} {rules.topics[key].name}" for key in warlock.knows],
        [f"hero {hero} joins {name} as {trait}" for hero in strangers[:1] for trait in traits],
        [f"hero {hero} leaves" for hero in state.heroes],
        [f"unknown {rules.place(code)} none" for code in sorted(haunted)]
        + [f"unknown {rules.place(code)} 3/3" for code in nearby[-1:]],
        [f'give {hero} "Sword of Ash": +1 attack' for hero in state.heroes if hero not in state.warlocks]
        + [f'give {name} "Good Harvest": +2 income'],
        [f'take "{boon}" from {holder}' for holder, each in state.holders() for boon in each.boons],
        [f'monster "{each.name}" leaves' for each in state.unknowns if each.name]
        + [f'monster "The Worm" in {rules.place(code)}: attack 3, defense 4' for code in nearby[-1:]],
        [f"tower {name} {rules.place(code)}" for code in nearby],
        [f"turn {state.turn + 1}"] * (state.turn != rules.turn_limit),
    ]
    return [examples[0] for examples in each_kind if examples]


def describe_edit(rules: Rules, events: Sequence[Event]) -> list[str]:
    edits = [event for event in events if isinstance(event, Edited)]
    if any(each.what == AS_TYPED for each in edits):
        return [*(each.after for each in edits), "The fog hides the results. A change that cannot be made is skipped."]
    return [f"{each.what}: {each.before} → {each.after}" for each in edits] + _arrivals(rules, events)


def tell_edit(rules: Rules, events: Sequence[Event]) -> list[str]:
    return story.sentences([event for event in events if isinstance(event, Edited)]) + _arrivals(rules, events)


def _arrivals(rules: Rules, events: Sequence[Event]) -> list[str]:
    return [arrival(rules, event) for event in events if isinstance(event, Joined)]
