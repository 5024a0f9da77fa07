"""A GM's typed changes to the position. Each is a keyword, what it applies to, and the new value."""

from collections.abc import Sequence
from functools import partial

from rules.core.errors import Refusal
from rules.core.names import Names
from rules.core.prose import listed
from rules.core.ruleset import Outcome
from rules.core.typed.edits import apply_each
from rules.warlocks.edits import heroes, land, warlocks
from rules.warlocks.edits.differences import differences
from rules.warlocks.edits.words import Kind, Words
from rules.warlocks.events import Edited, Event
from rules.warlocks.rulebook import ARMY, Rules
from rules.warlocks.state import State
from rules.warlocks.stats import open_topics
from rules.warlocks.view import View

_KINDS = {
    "mana": Kind(warlocks.mana, "mana WARLOCK 12 (or +3, or -3)"),
    "owner": Kind(land.owner, "owner PROVINCE WARLOCK (or nobody)", ("owns", "province")),
    "pieces": Kind(land.pieces, "pieces PROVINCE 2 armies, 1 UNIT (or +1 army, or none)", ("garrison", "units")),
    "improvements": Kind(land.improvements, "improvements PROVINCE KIND, KIND (or +KIND, -KIND, none)", ("buildings",)),
    "node": Kind(land.node, "node PROVINCE yes (or no)"),
    "unknown": Kind(land.unknown, "unknown PROVINCE 4/2, for its Attack and Defense (or none)"),
    "research": Kind(warlocks.research, "research WARLOCK 20 (or +5, or -5)", ("points",)),
    "project": Kind(warlocks.project, "project WARLOCK TOPIC (or none)"),
    "learn": Kind(warlocks.learn, "learn WARLOCK TOPIC", ("knows", "teach")),
    "forget": Kind(warlocks.forget, "forget WARLOCK TOPIC", ("unlearn",)),
    "hero": Kind(heroes.hero, "hero NAME joins WARLOCK [as TRAIT, TRAIT], at PROVINCE, pay 5, as TRAIT, or leaves"),
}
_KEYWORDS = Names({key: (key, *kind.aliases) for key, kind in _KINDS.items()})
_ADVICE = f'Begin with {listed(_KINDS)}, as in "mana WARLOCK 12".'


def edit(rules: Rules, state: State, text: str) -> Outcome[State, Event]:
    """All of the changes, parted by `;` or line ends, or none of them."""
    if state.ending:
        raise Refusal("The game is over. Roll back a turn to change it.")
    edited = state.copy()
    apply_each(text, partial(_apply, rules, edited), _ADVICE)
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
    ]
    return [examples[0] for examples in each_kind if examples]


def describe_edit(rules: Rules, events: Sequence[Event]) -> list[str]:
    return [f"{event.what}: {event.before} → {event.after}" for event in events if isinstance(event, Edited)]


def _apply(rules: Rules, state: State, line: str) -> None:
    words = Words(rules, state, line)
    match = _KEYWORDS.match(words.keyword)
    if match is None or match.value is None:
        raise Refusal(f"That is not an edit. {_ADVICE}")
    kind = _KINDS[match.value]
    try:
        kind.apply(words)
    except Refusal as refusal:
        raise Refusal(f"{refusal} The form is: {kind.form}.") from None
