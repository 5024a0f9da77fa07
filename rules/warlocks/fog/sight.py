"""Who sees which provinces, and what is too great for the fog to hide."""

from rules.core.sheet import Seat
from rules.warlocks.relations import conquest_goal, land_of_side, side
from rules.warlocks.rulebook import Rules
from rules.warlocks.state import State


def confidants(state: State, seat: Seat | None) -> list[Seat]:
    """That Warlock and the allies, who keep nothing from each other. The public has none."""
    return [] if seat is None else side(state, seat)


def overlooked(rules: Rules, state: State, seat: Seat | None) -> set[str]:
    """The land of the seat and its allies, and all that borders it."""
    ours = confidants(state, seat)
    land = [code for code, province in state.provinces.items() if province.owner in ours]
    return {*land, *(other for code in land for other in rules.borders(code))}


def in_sight(rules: Rules, state: State, seat: Seat | None) -> set[str]:
    """What the seat overlooks, and whatever else it watched during the last close."""
    seen = state.fog.seen.get(seat, {}) if state.fog and seat else {}
    return overlooked(rules, state, seat) | {code for code, sighting in seen.items() if not sighting.age}


def renown(goal: int) -> int:
    """The number of provinces from which everyone knows a side's whole realm: two thirds of a conquest."""
    return -(-2 * goal // 3)


def renowned(rules: Rules, state: State, seat: Seat) -> bool:
    """Whether everyone knows that Warlock's whole realm."""
    goal = conquest_goal(rules, state, seat)
    return goal is not None and land_of_side(state, seat) >= renown(goal)


def landmarks(rules: Rules, state: State) -> set[str]:
    """The provinces whose owner everyone knows: Towers, a ritual's sites, and renowned realms."""
    found = {code for seat in state.warlocks if renowned(rules, state, seat) for code in state.owned(seat)}
    for warlock in state.warlocks.values():
        found.update((warlock.tower, *(warlock.ritual.sites if warlock.ritual else ())))
    return found
