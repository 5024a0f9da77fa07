"""Who is whose friend: allies, who win together, and Warlocks who have a pact."""

from rules.core.sheet import Seat
from rules.warlocks.rulebook import Rules
from rules.warlocks.state import State, Treaty


def team_of(state: State, seat: Seat | None) -> str | None:
    for team, members in state.teams.items():
        if seat in members:
            return team
    return None


def side(state: State, seat: Seat) -> list[Seat]:
    """That Warlock and all allies, living or fallen, in order of name."""
    if state.lieges:
        liege = state.lieges.get(seat, seat)
        return sorted([liege, *[vassal for vassal, served in state.lieges.items() if served == liege]])
    for members in state.teams.values():
        if seat in members:
            return members
    return [seat]


def allied(state: State, one: Seat | None, other: Seat | None) -> bool:
    """Whether two different Warlocks are on one side."""
    if one is None or other is None or one == other:
        return False
    if state.lieges:
        return state.lieges.get(one, one) in (other, state.lieges.get(other))
    return bool(state.teams) and other in side(state, one)


def pact_between(state: State, one: Seat | None, other: Seat | None) -> Treaty | None:
    for pact in state.pacts:
        if one in pact.between and other in pact.between and one != other:
            return pact
    return None


def partners(state: State, seat: Seat) -> dict[Seat, Treaty]:
    """Each of the seat's pacts, by whom it is with."""
    return {other: pact for pact in state.pacts if seat in pact.between for other in pact.between if other != seat}


def friends(state: State, one: Seat | None, other: Seat | None) -> bool:
    """Whether two different Warlocks may not fight, being allies or having a pact."""
    if state.pacts and pact_between(state, one, other):
        return True
    return bool(state.lieges or state.teams) and allied(state, one, other)


def has_passage(state: State, guest: Seat | None, host: Seat | None) -> bool:
    """Whether the guest's forces may cross the host's land."""
    pact = pact_between(state, guest, host)
    return allied(state, guest, host) or (pact is not None and pact.kind == "passage")


def land_of_side(state: State, seat: Seat) -> int:
    """How many provinces count towards that Warlock's victory."""
    members = side(state, seat)
    return sum([province.owner in members for province in state.provinces.values()])


def conquest_goal(rules: Rules, state: State, seat: Seat) -> int | None:
    """How many of those make a conquest. A team needs more for each member, living or fallen."""
    goal, team = rules.victory.provinces, team_of(state, seat)
    if goal is None or team is None:
        return goal
    more = -(-goal * rules.victory.per_teammate * (len(state.teams[team]) - 1) // 100)
    return min(goal + more, max(goal, len(state.provinces)))
