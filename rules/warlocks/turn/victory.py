"""Step 8: all who qualify, by whichever road, share the win."""

from rules.core.sheet import Seat
from rules.warlocks.events import Eliminated, Ended
from rules.warlocks.state import Ending
from rules.warlocks.turn.context import Turn


def declare_victory(turn: Turn, lands: dict[Seat, list[str]]) -> None:
    state, rules = turn.state, turn.rules
    land = {seat: len(provinces) for seat, provinces in lands.items()}
    needed = rules.victory.provinces
    roads: dict[Ending, list[Seat]] = {
        "conquest": [seat for seat, count in land.items() if needed is not None and count >= needed],
        # A scenario may have a single Warlock, who has outlasted nobody.
        "elimination": list(land) if len(land) == 1 and state.fallen else [],
        "spell": [seat for seat in land if seat in turn.ascending],
        "draw": [] if land else [event.seat for event in turn.events if isinstance(event, Eliminated)],
    }
    if not any(roads.values()) and rules.turn_limit is not None and state.turn >= rules.turn_limit:
        roads["turn_limit"] = [seat for seat, count in land.items() if count == max(land.values())]
    if any(roads.values()):
        ending = next(road for road, seats in roads.items() if seats)
        state.ending, state.winners = ending, sorted({seat for seats in roads.values() for seat in seats})
        turn.events.append(Ended(ending, tuple(state.winners)))
