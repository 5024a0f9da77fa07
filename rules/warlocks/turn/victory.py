"""Step 8: all who qualify, by whichever road, share the win with their allies."""

from rules.core.sheet import Seat
from rules.warlocks.events import Eliminated, Ended
from rules.warlocks.relations import conquest_goal, side
from rules.warlocks.state import Ending
from rules.warlocks.turn.context import Turn


def declare_victory(turn: Turn, lands: dict[Seat, list[str]]) -> None:
    state, rules = turn.state, turn.rules
    sides = {seat: side(state, seat) for seat in lands}
    land = {seat: sum([len(lands.get(member, ())) for member in members]) for seat, members in sides.items()}
    needed = {seat: conquest_goal(rules, state, seat) for seat in lands}
    one_side = all(other in sides[seat] for seat in land for other in land)
    roads: dict[Ending, list[Seat]] = {
        "conquest": [seat for seat, goal in needed.items() if goal is not None and land[seat] >= goal],
        # A scenario may have a single Warlock, who has outlasted nobody.
        "elimination": list(land) if one_side and state.fallen else [],
        "spell": [seat for seat in land if seat in turn.ascending],
        "draw": [] if land else [event.seat for event in turn.events if isinstance(event, Eliminated)],
    }
    if not any(roads.values()) and rules.turn_limit is not None and state.turn >= rules.turn_limit:
        roads["turn_limit"] = [seat for seat, count in land.items() if count == max(land.values())]
    if any(roads.values()):
        ending = next(road for road, seats in roads.items() if seats)
        winners = {ally for seats in roads.values() for seat in seats for ally in side(state, seat)}
        state.ending, state.winners = ending, sorted(winners)
        turn.events.append(Ended(ending, tuple(state.winners)))
