"""Marches and voyages to a far place. They carry on month by month, until something calls for a new decision."""

from collections.abc import Sequence

from rules.core.land import Cell
from rules.core.prose import many
from rules.romans import forces, realm
from rules.romans.language import dry_run
from rules.romans.orders import BOARD, Move, Order, War, heading, roster
from rules.romans.plan import Plan
from rules.romans.state import Journey, Nation, State, Unit
from rules.romans.turn.combat import ALL_OUT
from rules.romans.turn.context import Turn
from rules.romans.view import GUESSED_MORALE, view_of


def begin(nation: Nation, orders: Sequence[Order]) -> None:
    """Each move takes the place of its unit's journey."""
    for move in orders:
        if isinstance(move, Move):
            nation.units[move.unit].journey = move.goal and Journey(move.goal, move.aggression, BOARD in move.path)


def review(turn: Turn, before: State) -> None:
    """Once the new month has its weather, tells how each journey stands, and ends those that should not go on."""
    for key, nation in turn.state.nations.items():
        if under_way := [(unit, unit.journey) for unit in nation.in_order() if unit.journey]:
            plan, _ = dry_run(view_of(turn.rules, turn.state, nation.seat), ())
            for unit, journey in under_way:
                kind, news = _progress(turn, before, plan, unit, journey)
                turn.tell(key, kind, f"{heading(unit.name)} {news}.")
                unit.journey = journey if kind == "marching" else None


def _progress(turn: Turn, before: State, plan: Plan, unit: Unit, journey: Journey) -> tuple[str, str]:
    here, goal = turn.geography.name(unit.at), turn.geography.name(journey.goal)
    if unit.at == journey.goal:
        return "reached", f"has reached {goal}"
    why = _mishap(turn, unit) or _change_at_goal(turn, before, unit, journey.goal) or _ahead(turn, before, plan, unit)
    if why:
        return "halted", f"has stopped at {here}, short of {goal}: {why}. It awaits new orders"
    months = many(plan.months_on(unit, unit.at, journey.goal), "month")
    return "marching", f"is at {here}, and goes on to {goal}: about {months} more"


def _mishap(turn: Turn, unit: Unit) -> str:
    if unit.aboard:
        return "it could not land"
    return "a battle halted it" * turn.march_of(unit).halted


def _change_at_goal(turn: Turn, before: State, unit: Unit, goal: Cell) -> str:
    """Whether an enemy's town has become a friend's, or the other way about."""
    if (town := turn.geography.towns.get(goal)) is None:
        return ""
    was, now = before.towns[town], turn.state.towns[town]
    hostile, holder = turn.hostile(unit.nation, now), turn.rules.nations[now].spoken
    if hostile == realm.hostile(turn.rules, before.wars, unit.nation, was):
        return ""
    if was != now:
        return f"{town} has fallen to {'you' if now == unit.nation else holder}"
    declared = War(now) in turn.orders.get(unit.nation, ())
    return "" if declared else f"you are now at {'war' if hostile else 'peace'} with {holder}"


def _ahead(turn: Turn, before: State, plan: Plan, unit: Unit) -> str:
    """What stands in the way of the coming month's part of the journey."""
    course = plan.courses.get(unit.name)
    if course is None:
        return "it has no way on"
    might = forces.might(turn.rules, unit.troops, unit.morale + unit.skill)
    for seen in plan.foes_met(unit, course) if plan.moves[unit.name].aggression < ALL_OUT else ():
        if forces.might(turn.rules, seen.troops, GUESSED_MORALE) > might:
            foe = f"{turn.rules.nations[seen.nation].spoken} ({roster(turn.rules, seen.troops)})"
            return f"it would meet {foe} at {turn.geography.name(seen.at)}, and looks the weaker"
    exposed = plan.plotter.exposed(course.cells[1:])
    braved = any(turn.geography.regions[cell] in before.weather for cell in turn.march_of(unit).course.cells[1:])
    if exposed and not braved and not plan.plotter.exposed([unit.at]):
        toll = len(exposed) * turn.rules.movement.attrition
        return f"{plan.plotter.weather(exposed[0])} ahead would cost {toll}% of its strength"
    return ""
