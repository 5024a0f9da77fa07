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


def check_footing(step: Turn, armies: list[Army], square: int) -> None:
    if not can_stand(step.rules, armies, square):
        terrain = step.rules.land.terrain(square)
        raise Refusal(f"That would leave {muster(step.rules, armies)} on {terrain} with nothing to carry them.")


def detach(step: Turn, number: int, armies: list[Army]) -> int:
    """Makes a new stack of some of one, and gives its number."""
    formed = step.form(step.seat, step.me.stacks[number].at, armies)
    step.remove(step.seat, number, armies)
    step.tell(Formed(step.seat, formed, number, muster(step.rules, armies)))
    return formed


def split(step: Turn, order: Split) -> None:
    stack = step.stack(order.stack)
    leaving, staying = divide(step.rules, stack.armies, order.part)
    if not staying:
        raise Refusal(f"That is the whole of stack {order.stack}. Name only the armies that leave it.")
    check_footing(step, leaving, stack.at)
    check_footing(step, staying, stack.at)
    detach(step, order.stack, leaving)


def rest(step: Turn, order: Park | Wait | Halt) -> None:
    stack = step.stack(order.stack)
    if isinstance(order, Wait):
        stack.rest = stack.rest or "turn"
    else:
        stack.goal, stack.rest = None, "parked" if isinstance(order, Park) else ""
    step.tell(Done(step.seat, order))


def disband(step: Turn, order: Disband) -> None:
    stack = step.stack(order.stack)
    going, staying = divide(step.rules, stack.armies, order.part, weakest=True)
    if any(army.kind == HERO for army in going):
        raise Refusal('A hero cannot be disbanded. Name the armies that go, as in "disband 2 cavalry from 3".')
    check_footing(step, staying, stack.at)
    step.remove(step.seat, order.stack, going)
    step.tell(Done(step.seat, order))


def quarter(step: Turn, seat: Seat, place: str | int, army: Army, *, spill: bool = False) -> bool:
    """Puts a new army in a place, or a navy on the water beside it. Returns whether there was room.

    It joins an idle stack, or else a parked one, which wakes once it is full. With `spill`, a square beside will do.
    """
    rules, land, limit = step.rules, step.rules.land, step.rules.movement.stack
    afloat = bool(ships(rules, [army]))
    inside = land.spread(place)
    squares = (*inside, *land.ring(place)) if afloat or spill else inside
    there = step.state.stacks_in(squares)
    crowd: Counter[int] = Counter()
    for owner, _, stack in there:
        crowd[stack.at] += len(stack.armies) if owner == seat else limit
    gates = {key for key, city in step.state.cities.items() if city.owner != seat and not city.razed}
    free = [s for s in squares if crowd[s] < limit and can_stand(rules, [army], s) and land.city_at.get(s) not in gates]
    hosts = [stack for _, _, stack in there if stack.at in free and stack.at in inside and not stack.goal]
    if hosts and not afloat:
        host = min(hosts, key=lambda stack: stack.rest == "parked")
        host.armies.append(army)
        host.rest = "" if len(host.armies) == limit else host.rest
    elif free:
        step.form(seat, min(free, key=lambda square: (square not in inside, crowd[square])), [army])
    return bool(free)
