"""Splitting, resting and disbanding stacks, and finding room for new armies."""

from collections import Counter

from rules.core.errors import Refusal
from rules.core.sheet import Seat
from rules.warlords.armies import can_stand, divide, muster, ships
from rules.warlords.events import Done, Formed
from rules.warlords.orders import Disband, Halt, Park, Split, Wait
from rules.warlords.rulebook import HERO
from rules.warlords.state import Army
from rules.warlords.turn.context import Turn


def check_footing(turn: Turn, armies: list[Army], square: int) -> None:
    if not can_stand(turn.rules, armies, square):
        terrain = turn.rules.geography.terrain(square)
        raise Refusal(f"That would leave {muster(turn.rules, armies)} on {terrain} with nothing to carry them.")


def detach(turn: Turn, number: int, armies: list[Army]) -> int:
    """Makes a new stack of some of one, and gives its number."""
    formed = turn.form(turn.seat, turn.me.stacks[number].at, armies)
    turn.remove(turn.seat, number, armies)
    turn.tell(Formed(turn.seat, formed, number, muster(turn.rules, armies)))
    return formed


def split(turn: Turn, order: Split) -> None:
    stack = turn.stack(order.stack)
    leaving, staying = divide(turn.rules, stack.armies, order.part)
    if not staying:
        raise Refusal(f"That is the whole of stack {order.stack}. Name only the armies that leave it.")
    check_footing(turn, leaving, stack.at)
    check_footing(turn, staying, stack.at)
    detach(turn, order.stack, leaving)


def rest(turn: Turn, order: Park | Wait | Halt) -> None:
    stack = turn.stack(order.stack)
    if isinstance(order, Wait):
        stack.rest = stack.rest or "turn"
    else:
        stack.goal, stack.rest = None, "parked" if isinstance(order, Park) else ""
    turn.tell(Done(turn.seat, order))


def disband(turn: Turn, order: Disband) -> None:
    stack = turn.stack(order.stack)
    going, staying = divide(turn.rules, stack.armies, order.part, weakest=True)
    if any(army.kind == HERO for army in going):
        raise Refusal('A hero cannot be disbanded. Name the armies that go, as in "disband 2 cavalry from 3".')
    check_footing(turn, staying, stack.at)
    turn.remove(turn.seat, order.stack, going)
    turn.tell(Done(turn.seat, order))


def quarter(turn: Turn, seat: Seat, place: str | int, army: Army, *, spill: bool = False) -> bool:
    """Puts a new army in a place, or a navy on the water beside it. Returns whether there was room.

    It joins an idle stack, or else a parked one, which wakes once it is full. With `spill`, a square beside will do.
    """
    rules, land, limit = turn.rules, turn.rules.geography, turn.rules.movement.stack
    afloat = bool(ships(rules, [army]))
    inside = land.spread(place)
    squares = (*inside, *land.ring(place)) if afloat or spill else inside
    there = turn.state.stacks_in(squares)
    crowd: Counter[int] = Counter()
    for owner, _, stack in there:
        crowd[stack.at] += len(stack.armies) if owner == seat else limit
    gates = {key for key, city in turn.state.cities.items() if city.owner != seat and not city.razed}
    free = [s for s in squares if crowd[s] < limit and can_stand(rules, [army], s) and land.city_at.get(s) not in gates]
    hosts = [stack for _, _, stack in there if stack.at in free and stack.at in inside and not stack.goal]
    if hosts and not afloat:
        host = min(hosts, key=lambda stack: stack.rest == "parked")
        host.armies.append(army)
        host.rest = "" if len(host.armies) == limit else host.rest
    elif free:
        turn.form(seat, min(free, key=lambda square: (square not in inside, crowd[square])), [army])
    return bool(free)
