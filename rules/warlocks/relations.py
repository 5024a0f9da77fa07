"""Who is whose friend: allies, who win together, and Warlocks who have a pact."""

from rules.core.sheet import Seat
from rules.warlocks.state import State, Treaty


def team_of(state: State, seat: Seat | None) -> str | None:
    return next((team for team, members in state.teams.items() if seat in members), None)


def side(state: State, seat: Seat) -> list[Seat]:
    """That Warlock and all allies, living or fallen, in order of name."""
    return next((members for members in state.teams.values() if seat in members), [seat])


def allied(state: State, one: Seat | None, other: Seat | None) -> bool:
    """Whether two different Warlocks are on one side."""
    return one is not None and one != other and other in side(state, one)


def pact_between(state: State, one: Seat | None, other: Seat | None) -> Treaty | None:
    return next((pact for pact in state.pacts if pact.between in ((one, other), (other, one))), None)


def friends(state: State, one: Seat | None, other: Seat | None) -> bool:
    """Whether two different Warlocks may not fight, being allies or having a pact."""
    return allied(state, one, other) or pact_between(state, one, other) is not None


def has_passage(state: State, guest: Seat | None, host: Seat | None) -> bool:
    """Whether the guest's forces may cross the host's land."""
    pact = pact_between(state, guest, host)
    return allied(state, guest, host) or (pact is not None and pact.kind == "passage")
