"""Where a player stands, and what a waiting batch would do."""

from collections.abc import Iterator, Sequence
from math import prod

from rules.core.draft import Fact, Preview
from rules.core.prose import percent
from rules.wargame import strength
from rules.wargame.events import Arrived, Battle, Built, Event, Researched
from rules.wargame.odds import prospect
from rules.wargame.orders import Order
from rules.wargame.phrases import called, troops, units
from rules.wargame.plan import Plan
from rules.wargame.rulebook import LAND, OFF_MAP, UNITS
from rules.wargame.state import Stage
from rules.wargame.view import View


def preview(plan: Plan, draft: Sequence[Order]) -> Preview:
    view = plan.view
    if view.seat is None:
        return Preview()
    remarks = [_remark(view, events) for events in plan.events] if len(plan.orders) == len(draft) else [""] * len(draft)
    return Preview(list(_facts(plan)), remarks, list(_warnings(plan)) if view.my_go else [])


def _facts(plan: Plan) -> Iterator[Fact]:
    state, seat = plan.turn.state, plan.view.seat or ""
    me = state.players[seat]
    yield Fact("Money", str(me.money))
    yield Fact("Areas", str(len(state.held(seat))))
    if me.tech:
        yield Fact("Tech", ", ".join(f"{called(unit)} {me.level(unit)}" for unit in UNITS if me.level(unit)))
    if any(waiting := strength.waiting(me)):
        yield Fact("To arrive", troops(waiting))
    if any(map(me.count, OFF_MAP)):
        yield Fact("Sea and air", units({unit: me.count(unit) for unit in OFF_MAP}))
    if state.forces:
        area = max(state.forces, key=lambda area: sum(state.forces[area]))
        yield Fact("Largest force", f"{troops(state.forces[area])} in {area}")


def _remark(view: View, events: Sequence[Event]) -> str:
    battles = [event for event in events if isinstance(event, Battle)]
    if len(battles) == 1:
        return prospect(view, battles[0].strengths[0], battles[0].area)
    if battles:
        known = [(each.strengths[0], view.known_defence(each.area)) for each in battles]
        if any(theirs is None for _, theirs in known):
            return f"starts with {battles[0].strengths[0]}, against defences that you have not seen"
        chance = prod(strength.win_chance(view.rules, ours, theirs or 0) for ours, theirs in known)
        return f"{percent(chance)} to take all {len(battles)}, before losses"
    match events[0] if events else None:
        case Researched(unit=unit, level=level):
            return f"{view.rules.model(unit, level)}, tech {level}"
        case Built(cost=cost):
            return f"costs {cost}"
        case Arrived(force=force):
            return troops(force)
    return ""


def _warnings(plan: Plan) -> Iterator[str]:
    turn, me = plan.turn, plan.turn.me
    if turn.may_research:
        yield "Your tech point is lost if the go ends before you spend it."
    if any(strength.waiting(me)) and turn.over:
        yield "Your new land units have no area to arrive in, so they wait until next year."
    if turn.state.go.stage <= Stage.BUILD:
        for unit in UNITS:
            if me.count(unit) and not me.level(unit) and unit != "merchants":
                yield f"Your {called(unit)} {'adds' if unit in LAND else 'will have'} no strength at tech 0."
        pay = strength.pay(turn.rules, me, strength.production(turn.rules, turn.state)[turn.seat])
        if me.count("merchants") * turn.rules.income.merchant > pay.merchants and not pay.blockaded:
            yield f"With your present land, merchants can earn no more than {pay.merchants} a year."
