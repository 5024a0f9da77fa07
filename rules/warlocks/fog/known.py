"""The position as one reader knows it. It is built up from what may be known, so what is not listed stays secret."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct, field

from rules.core.sheet import Seat
from rules.core.trade import Trade
from rules.warlocks.effects import Ritual
from rules.warlocks.fog.sight import confidants, in_sight, landmarks, renowned
from rules.warlocks.rulebook import Rules
from rules.warlocks.state import Fog, Hero, Province, Sighting, State, Warlock
from rules.warlocks.stats import is_heir

PUBLIC: dict[type, tuple[str, ...]] = {
    State: ("turn", "unknowns", "fallen", "ending", "winners", "teams", "pacts", "betrayals", "lieges"),
    Warlock: ("tower", "school", "deity", "ritual", "colour", "hex", "boons", "joined"),
    Hero: ("at", "employer", "traits", "captor", "boons"),
}
"""The fields that everyone knows; of a Hero, everyone who sees the Hero."""


class Memory(Struct, frozen=True):
    """What is known of a province that is out of sight, besides the owner and Node that it was last known to have."""

    age: int | None = None
    """In turns. None if nothing has been seen or heard of its owner since the game began."""
    sighting: Sighting | None = None
    """None if it was only heard of, or has changed hands since it was seen."""


class Known(State):
    """A position with the secrets left out. A province out of sight is bare, and a rival's stocks are nil."""

    memories: dict[str, Memory] = field(default_factory=dict)
    """For each province that is out of sight."""
    closed_books: list[Seat] = field(default_factory=list)
    """The Warlocks whose Mana and research are secret."""
    uncounted: list[Seat] = field(default_factory=list)
    """Those who may own more than the reader knows of."""


def memory_of(state: State, code: str) -> Memory | None:
    """What is remembered of a province, or None for one in sight, as all are in the true position."""
    return state.memories.get(code) if isinstance(state, Known) else None


def unseen(state: State, code: str) -> bool:
    return memory_of(state, code) is not None


def hidden(state: State, seat: Seat | None) -> bool:
    """Whether that Warlock's Mana and research are kept from the reader."""
    return isinstance(state, Known) and seat in state.closed_books


def counted(state: State, seat: Seat) -> bool:
    """Whether the reader knows every province of that Warlock's."""
    return not (isinstance(state, Known) and seat in state.uncounted)


def known(rules: Rules, state: State, seat: Seat | None, trades: Sequence[Trade] = ()) -> Known:
    fog, ours, sight = state.fog or Fog(), confidants(state, seat), in_sight(rules, state, seat)
    seen, evident = fog.seen.get(seat or "", {}), landmarks(rules, state)
    view = Known(**_public(state))
    view.uncounted = [name for name in state.warlocks if name not in ours and not renowned(rules, state, name)]
    for name, warlock in state.warlocks.items():
        if name in ours or name in fog.scried.get(seat or "", ()):
            view.warlocks[name] = warlock
        else:
            view.warlocks[name] = _rival(rules, warlock)
            view.closed_books.append(name)
    for code, province in state.provinces.items():
        if code in sight:
            view.provinces[code] = province
            continue
        heard = fog.heard.get(code)
        if code in evident:
            heard = Sighting(owner=province.owner, node=bool(heard and heard.node))
        view.provinces[code], view.memories[code] = _recalled(state, seen.get(code), heard)
    for name, hero in state.heroes.items():
        offered = hero.employer is None and state.provinces[hero.at].owner in ours
        if offered or hero.employer in ours or hero.captor in ours:
            view.heroes[name] = hero
        elif hero.at in sight:
            view.heroes[name] = Hero(**_public(hero))
    _take_on_trust(view, trades)
    return view


def _public(record: State | Warlock | Hero) -> dict[str, Any]:
    return {name: getattr(record, name) for name in PUBLIC[type(record)]}


def _rival(rules: Rules, warlock: Warlock) -> Warlock:
    """A rival as others know them. Of research they feel only a winning spell's, when half done and when done."""
    rival = Warlock(**_public(warlock))
    for spell in rules.spells.values():
        if spell.needs and spell.effect(Ritual) and is_heir(warlock, spell):
            half = rules.topics[spell.needs].cost // 2
            if spell.needs in warlock.knows:
                rival.knows += [*_groundwork(rules, spell.needs), spell.needs]
            elif warlock.project == spell.needs and warlock.research >= half:
                rival.knows += _groundwork(rules, spell.needs)
                rival.project, rival.research = spell.needs, half
    rival.knows = list(dict.fromkeys(rival.knows))
    return rival


def _groundwork(rules: Rules, topic: str) -> list[str]:
    """The topics that must be learned before that one."""
    needed = rules.topics[topic].needs
    return [*_groundwork(rules, needed), needed] if needed else []


def _recalled(state: State, seen: Sighting | None, heard: Sighting | None) -> tuple[Province, Memory]:
    """One's own sighting holds, unless later word gives the province another owner."""
    if seen and not (heard and heard.age < seen.age and heard.owner != seen.owner):
        latest, memory = seen, Memory(seen.age, seen)
    elif heard:
        latest, memory = heard, Memory(heard.age if heard.owner or heard.age < state.turn - 1 else None)
    else:
        return Province(), Memory()
    return Province(latest.owner if latest.owner in state.warlocks else None, node=(seen or latest).node), memory


def _take_on_trust(view: Known, trades: Sequence[Trade]) -> None:
    """Credits each rival with what they have promised, so that a draft can count on an accepted trade."""
    for trade in trades:
        for giver, goods in ((trade.proposer, trade.gives), (trade.partner, trade.gets)):
            if giver in view.closed_books:
                view.warlocks[giver].mana += goods.amounts.get("mana", 0)
                view.warlocks[giver].research += goods.amounts.get("research", 0)
            for code in goods.places:
                if code in view.memories and giver in view.warlocks:
                    view.provinces[code].owner = giver
