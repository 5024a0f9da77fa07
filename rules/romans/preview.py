"""What a draft will cost, and each path echoed with its kilometres."""

from collections.abc import Iterator, Sequence

from rules.core.draft import Fact, Preview
from rules.core.land import Cell
from rules.romans import forces, realm
from rules.romans.language import dry_run
from rules.romans.orders import (
    BOARD,
    FORCED,
    RECRUIT,
    STANCES,
    TRAIN,
    Buy,
    Hire,
    Move,
    Order,
    Peace,
    War,
    heading,
    roster,
    title,
)  # fmt: skip
from rules.romans.plan import Plan
from rules.romans.view import View

_JOURNEYS_LISTED = 5


def preview(view: View, draft: Sequence[Order]) -> Preview:
    plan, reading = dry_run(view, draft)
    revenue = realm.revenues(view.rules, view.towns).get(view.me or "", 0)
    grown = plan.nation.copy()
    forces.add(grown.garrison, [(order.troop, order.count) for order in reading.orders if isinstance(order, Buy)])
    upkeep = forces.upkeep(view.rules, grown)
    facts = [
        Fact("Talents left", f"{plan.nation.treasury:,}"),
        Fact("Manpower", f"{plan.nation.manpower:,}"),
        Fact("Revenue", f"{revenue:,} of {view.rules.victory:,}"),
        Fact("Upkeep", f"{upkeep:,}"),
    ]
    ordered = {order.unit for order in reading.orders if isinstance(order, Move)}
    journeys = [
        Fact(heading(name), f"on to {plan.geography.name(move.goal)}, {_arrival(plan, name, move.goal)}")
        for name, move in plan.moves.items()
        if move.goal and name not in ordered
    ]
    more = len(journeys) - _JOURNEYS_LISTED
    facts += journeys if more < 2 else [*journeys[:_JOURNEYS_LISTED], Fact("More journeys", f"{more}, under Move")]
    warnings = [warning for move in plan.moves.values() for warning in _warnings(plan, move)]
    remedies = dict.fromkeys(warnings, "move")
    if (short := upkeep - plan.nation.treasury - revenue) > 0:
        warnings.append(f"You would be {short} talents short of your upkeep, and troops would desert.")
        remedies[warnings[-1]] = "organise"
    remarks = [_remark(plan, order) if order in reading.orders else "" for order in draft]
    draw = any(course.keys for course in plan.courses.values())
    return Preview(facts, remarks, warnings, draw, remedies, [type(order).__name__ for order in draft])


def _arrival(plan: Plan, name: str, goal: Cell) -> str:
    months = plan.months_on(plan.unit(name), plan.courses[name].end, goal)
    return f"in {months + 1} months" if months else "this month"


def _remark(plan: Plan, order: Order) -> str:
    rules = plan.rules
    match order:
        case Move(goal=goal) if goal:
            leg, stance = plan.echo(plan.courses[order.unit]), STANCES[order.aggression].lower()
            return f"{leg}; then on by itself, arriving {_arrival(plan, order.unit, goal)}; {stance}"
        case Move(path="") if journey := plan.unit(order.unit).journey:
            return f"holds, and no longer goes to {plan.geography.name(journey.goal)}"
        case Move(path=path) if path not in ("", TRAIN, RECRUIT):
            return f"{plan.echo(plan.courses[order.unit])}; {STANCES[order.aggression].lower()}"
        case Move(path=path) if path == TRAIN:
            return f"trains, for +{forces.training_gain(rules, plan.unit(order.unit))} morale"
        case Move():
            return f"{'recruits' if order.path else 'holds'}; {STANCES[order.aggression].lower()}"
        case Buy():
            return f"{order.count * rules.troops[order.troop].price} talents; ready next turn"
        case Hire():
            return f"{rules.economy.leader} talents; leads from next turn"
        case War():
            return "from next turn"
        case Peace():
            return "accepts their offer" if (order.nation, plan.view.me) in plan.view.offers else "if they agree"
    return ""


def _warnings(plan: Plan, move: Move) -> Iterator[str]:
    view, rules, unit, course = plan.view, plan.rules, plan.unit(move.unit), plan.courses[move.unit]
    name, entered = heading(unit.name), course.cells[0 if unit.aboard else 1 :]
    for seen in plan.foes_met(unit, course):
        foe = f"{rules.nations[seen.nation].spoken} ({roster(rules, seen.troops)})"
        yield f"{name} will fight {foe} at {plan.geography.name(seen.at)}, if they stay there."
    if exposed := len(plan.plotter.exposed(entered)):
        yield f"The weather will cost {title(unit.name)} {exposed * rules.movement.attrition}% of its strength."
    if FORCED in move.path:
        yield f"{name} will lose {rules.movement.stragglers}% of its strength as stragglers."
    if move.path.endswith(BOARD):
        need = forces.bulk(rules, unit.troops)
        fleets = [each for each in plan.nation.in_order() if each.fleet and plan.end(each) == course.end]
        if all(forces.free_room(rules, plan.nation, fleet) < need for fleet in fleets):
            yield f"{name} needs room for {need}, and no fleet with that much ends its path in that port."
    owner = view.towns.get(plan.geography.towns.get(move.goal or course.end, ""))
    if owner and not unit.fleet and course.keys and owner != view.me and not view.hostile(owner):
        yield f"You are at peace with {rules.called(owner)}, so {title(unit.name)} will not besiege that town."
