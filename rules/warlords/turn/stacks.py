"""Splitting, resting and disbanding stacks, and finding room for new armies."""

from collections.abc import Mapping

from rules.core.errors import Refusal
from rules.core.sheet import Seat
from rules.warlords.armies import can_stand, divide, hinders, muster
from rules.warlords.events import Done, Formed
from rules.warlords.orders import Disband, Halt, Park, Split, Wait
from rules.warlords.rulebook import HERO, Rules
from rules.warlords.state import Army, Goal, Stack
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


def quarter(
    turn: Turn,
    seat: Seat,
    place: str | int,
    army: Army,
    *,
    spill: bool = False,
    goal: Goal | None = None,
    selective: bool = True,
) -> bool:
    """Puts a new army in a place, or a navy on the water beside it. Returns whether there was room.

    It joins a stack that has the same `goal`, and, if `selective`, that it would not hinder. With `spill`, a square
    beside will do.
    """
    rules, land, limit = turn.rules, turn.rules.geography, turn.rules.movement.stack
    afloat = army.kind in rules.navies
    inside = land.spread(place)
    squares = (*inside, *land.ring(place)) if afloat or spill else inside
    there = turn.state.stacks_in(squares)
    crowd = dict.fromkeys(squares, 0)
    for owner, _, stack in there:
        crowd[stack.at] += len(stack.armies) if owner == seat else limit
    free = [s for s in squares if crowd[s] < limit and can_stand(rules, [army], s) and _is_open(turn, seat, s)]
    near = {key: each for _, key, each in there if each.at in free and each.at in inside and each.goal == goal}
    any_host = min(near, key=lambda key: near[key].rest == "parked", default=None)
    if not afloat and (number := host_for(rules, [army], near) if selective else any_host):
        near[number].armies.append(army)
        wake_if_full(rules, near[number])
    elif free:
        number = turn.form(seat, min(free, key=lambda square: (square not in inside, crowd[square])), [army])
        turn.state.players[seat].stacks[number].goal = goal
    return bool(free)


def _is_open(turn: Turn, seat: Seat, square: int) -> bool:
    city = turn.state.cities.get(turn.rules.geography.city_at.get(square, ""))
    return city is None or city.razed or city.owner == seat


def host_for(rules: Rules, armies: list[Army], stacks: Mapping[int, Stack]) -> int | None:
    """The stack that the armies join unasked: one that they would not hinder, a hero's first, a parked one last."""
    hosts = [
        number
        for number, stack in stacks.items()
        if len(stack.armies) + len(armies) <= rules.movement.stack and not hinders(rules, armies, stack.armies)
    ]
    return min(hosts, key=lambda key: (stacks[key].rest == "parked", not stacks[key].heroes), default=None)


def wake_if_full(rules: Rules, stack: Stack) -> None:
    if len(stack.armies) == rules.movement.stack:
        stack.rest = ""
