"""What every computer player makes of one position, worked out once for all who are shown the same."""

from msgspec import Struct, msgpack

from rules.core.sheet import Seat
from rules.warlocks import stats
from rules.warlocks.computer.arms import Arms, armoury
from rules.warlocks.computer.race import Prospect, prospect
from rules.warlocks.rulebook import Rules
from rules.warlocks.state import State

_REMEMBERED = 8


class Reading(Struct, frozen=True):
    """Shared: do not change it."""

    prospects: dict[Seat, Prospect]
    arms: dict[Seat | None, dict[str, Arms]]
    wards: set[tuple[str, Seat]]


def reading(rules: Rules, state: State) -> Reading:
    key, remembered = msgpack.encode(state), rules.remembered_readings
    found: Reading | None = remembered.get(key)
    if found is None:
        if len(remembered) >= _REMEMBERED:
            remembered.clear()
        found = remembered[key] = Reading(
            {seat: prospect(rules, state, seat) for seat in state.warlocks},
            {seat: armoury(rules, state, seat) for seat in (None, *state.warlocks)},
            stats.lasting_wards(rules, state),
        )
    return found
