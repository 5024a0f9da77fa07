"""Setting a stack on its way, and carrying it on from turn to turn."""

from msgspec.structs import replace

from rules.core.errors import Refusal
from rules.warlords import ways
from rules.warlords.armies import can_stand, divide, gait, passengers, points, ships
from rules.warlords.battle import defenders, win_chance
from rules.warlords.events import Halted, Joined, Marched, Underway
from rules.warlords.orders import Attack, Gather, Join, March, Onward, Search
from rules.warlords.paths import Route, closed, turns
from rules.warlords.state import Army, Goal
from rules.warlords.turn import fighting, searching
from rules.warlords.turn.context import Turn
from rules.warlords.turn.stacks import check_footing, detach, host_for, wake_if_full

_EVEN_ODDS = 50


def set_out(turn: Turn, order: March) -> None:
    rules, stack = turn.rules, turn.stack(order.stack)
    going, staying = divide(rules, stack.armies, order.part)
    check_footing(turn, staying, stack.at)
    goal = _goal(turn, order, going)
    way = ways.way(rules, turn.state, turn.seat, stack.at, going, goal)
    if goal.verb in ("move", "gather") and not way.squares:
        where = "at" if stack.at in rules.geography.spread(goal.place) else "beside"
        raise Refusal(f"Stack {order.stack} is already {where} {rules.place_name(goal.place)}.")
    stays_put = way.costs[0] > points(rules, going) if way.costs else goal.verb != "join"
    if stays_put or (goal.verb == "join" and not way.costs):
        partners = turn.me.stacks[goal.partner].armies if goal.verb == "join" and not way.costs else []
        check_footing(turn, [*going, *partners], stack.at)
    number = detach(turn, order.stack, going) if staying else order.stack
    turn.me.stacks[number].goal, turn.me.stacks[number].rest = goal, ""
    _follow(turn, number, way)


def onward(turn: Turn, order: Onward) -> None:
    if not any(stack.goal and not stack.rest for stack in turn.me.stacks.values()):
        raise Refusal("None of your stacks has a standing order to carry on.")
    carry_on(turn)


def carry_on(turn: Turn) -> None:
    """Resumes standing orders by stack number. A blocked stack tries again once the others have moved."""
    stacks = turn.me.stacks
    waiting = [number for number in sorted(stacks) if stacks[number].goal and not stacks[number].rest]
    for last_try in (False, True):
        blocked = []
        for number in waiting:
            if number not in stacks or stacks[number].goal is None or turn.state.ending:
                continue
            try:
                _resume(turn, number)
            except Refusal as refusal:
                blocked.append(number)
                if last_try:
                    _halt(turn, number, str(refusal))
        waiting = blocked


def _resume(turn: Turn, number: int) -> None:
    stack = turn.me.stacks[number]
    assert stack.goal is not None
    _follow(turn, number, ways.way(turn.rules, turn.state, turn.seat, stack.at, stack.armies, stack.goal), old=True)


def _halt(turn: Turn, number: int, why: str) -> None:
    turn.me.stacks[number].goal = None
    turn.tell(Halted(turn.seat, number, why))


def _goal(turn: Turn, order: March, armies: list[Army]) -> Goal:
    rules, state = turn.rules, turn.state
    if isinstance(order, Attack):
        place = ways.aim(rules, state, turn.seat, order.target)
        odds = win_chance(rules, state, turn.seat, ways.vanguard(rules, armies, place), place)
        return Goal("attack", place, odds=int(odds * 100), foe=defenders(rules, state, place)[0])
    if isinstance(order, Join):
        turn.stack(order.partner)
        if order.partner == order.stack:
            raise Refusal("A stack cannot join itself. Name another.")
        return Goal("join", partner=order.partner)
    if isinstance(order, Search):
        if order.about and rules.map.sites[order.site].kind != "sage":
            raise Refusal("Only a sage takes questions. Search without one.")
        return Goal("search", order.site, about=order.about)
    return Goal("gather" if isinstance(order, Gather) else "move", order.to)


def _follow(turn: Turn, number: int, way: Route, *, old: bool = False) -> None:
    rules, stack = turn.rules, turn.me.stacks[number]
    goal = stack.goal
    assert goal is not None
    if goal.verb == "attack" and old and (holder := defenders(rules, turn.state, goal.place)[0]) != goal.foe:
        raise Refusal(f"{rules.place_name(goal.place)} is now held by {holder}. Order the attack again if you mean it.")
    more = 0 if old else turns(rules, stack.armies, way)
    arrived = _walk(turn, number, way.short() if goal.verb == "attack" else way)
    if arrived and goal.verb == "attack":
        arrived = _assault(turn, number, goal, way.squares[-1], old=old)
    elif arrived:
        stack.goal = None
        if goal.verb == "search":
            searching.search(turn, number, goal)
        elif goal.verb == "join":
            _merge(turn, number, goal.partner)
    if goal.verb == "gather" and _close_ranks(turn, number):
        return
    if not arrived and not old:
        turn.tell(Underway(turn.seat, number, max(1, more)))


def _close_ranks(turn: Turn, number: int) -> bool:
    """A gathering stack joins one with the same orders on its square, or in its city if it has the points for a step.

    Returns whether it did.
    """
    rules, land, stacks = turn.rules, turn.rules.geography, turn.me.stacks
    stack = stacks[number]
    near, step = {stack.at: 0}, gait(rules, stack.armies)[land.ground[stack.at]]
    if stack.at in land.city_at and step <= points(rules, stack.armies):
        shut = closed(rules, turn.state, turn.seat, len(stack.armies))
        near = {square: step for square in land.squares[land.city_at[stack.at]] if square not in shut} | near
    fellows = {key: each for key, each in stacks.items() if each.at in near and each.goal == stack.goal}
    del fellows[number]
    if stack.heroes or ships(rules, stack.armies) or (host := host_for(rules, stack.armies, fellows)) is None:
        return False
    for army in stack.armies:
        army.points -= near[stacks[host].at]
    _merge(turn, number, host)
    wake_if_full(rules, stacks[host])
    return True


def _walk(turn: Turn, number: int, way: Route) -> bool:
    """Moves the stack as far as its points allow. Returns whether that was all the way."""
    rules, stack = turn.rules, turn.me.stacks[number]
    path, movers = [stack.at], ships(rules, stack.armies) or stack.armies
    left = points(rules, movers)
    for index, (square, cost) in enumerate(zip(way.squares, way.costs, strict=True)):
        if index == way.landing:
            movers = passengers(rules, stack.armies)
            left = points(rules, movers)
        if cost > left:
            break
        if index == way.landing:
            detach(turn, number, ships(rules, stack.armies))
        left -= cost
        for army in movers:
            army.points -= cost
        stack.at = square
        path.append(square)
    if len(path) > 1:
        turn.tell(Marched(turn.seat, number, tuple(path), len(stack.armies)))
    return len(path) > len(way.squares)


def _assault(turn: Turn, number: int, goal: Goal, square: int, *, old: bool) -> bool:
    """Attacks from the square beside the target. Returns False if the stack must wait for the points."""
    rules, stack = turn.rules, turn.me.stacks[number]
    attackers = ways.vanguard(rules, stack.armies, square)
    if points(rules, attackers) < rules.movement.attack:
        return False
    odds = int(100 * win_chance(rules, turn.state, turn.seat, attackers, goal.place))
    if old and odds < min(goal.odds, _EVEN_ODDS):
        _halt(turn, number, f"Its chance at {rules.place_name(goal.place)} has fallen from {goal.odds}% to {odds}%.")
        return True
    if not can_stand(rules, stack.armies, square):
        detach(turn, number, ships(rules, stack.armies))
    for army in ships(rules, attackers) or attackers:
        army.points -= rules.movement.attack
    stack.goal = None
    fighting.attack(turn, number, square)
    return True


def _merge(turn: Turn, number: int, partner: int) -> None:
    stacks = turn.me.stacks
    stacks[partner].armies += stacks.pop(number).armies
    for key, other in stacks.items():
        if other.goal and other.goal.partner == number:
            other.goal = None if key == partner else replace(other.goal, partner=partner)
    if number in turn.gambled:
        turn.gambled.add(partner)
    turn.tell(Joined(turn.seat, number, partner))
