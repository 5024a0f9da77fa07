"""The top of the panel, which gathers the orders by city, by unit and by power."""

from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import Any

from msgspec.structs import replace

from rules.core.draft import DRAFT_FULL
from rules.core.menus import Branch, Step
from rules.core.orders.menu import branch, step
from rules.romans.language.empire import BUY, DISBAND, HIRE, JOIN, MUSTER, PEACE, SAY, SPLIT, WAR
from rules.romans.language.moves import MARCH, SAIL
from rules.romans.orders import heading, roster
from rules.romans.plan import Plan
from rules.romans.state import Unit


def top(plan: Plan) -> Step[Any]:
    if len(plan.orders) >= plan.limit:
        return Step("", empty=DRAFT_FULL)
    branches = [
        Branch("move", "Move", "March, sail, board, train or recruit", "🧭", more=partial(_movers, plan)),
        replace(branch(BUY, plan), more=partial(_cities, plan)),
        Branch("organise", "Organise", "Split, join, hire a leader, disband", "🚩", more=partial(_units, plan)),
        Branch("treaty", "War and peace", icon="🕊️", more=partial(_treaties, plan)),
        branch(SAY, plan),
    ]
    return Step("What are your orders?", branches)


def _unit(plan: Plan, unit: Unit, more: partial[Step[Any]], *, sure: bool = False) -> Branch[Any]:
    where = f"Aboard fleet {unit.aboard}" if unit.aboard else plan.geography.name(unit.at)
    if unit.journey and unit.name not in plan.moves:
        where = f"Bound for {plan.geography.name(unit.journey.goal)}"
    icon = "✅" if unit.name in plan.moves or unit.journey else "⛵" if unit.fleet else "⚔️"
    hint = f"{where}: {roster(plan.rules, unit.troops)}"
    return Branch(unit.name, heading(unit.name), hint, icon, more=more, sure=sure)


def _movers(plan: Plan) -> Step[Any]:
    """A fleet's path is settled once its passengers have orders, since they land where it ends."""
    movers = (
        _unit(plan, unit, partial(step, SAIL if unit.fleet else MARCH, plan, unit=unit.name), sure=True)
        for unit in plan.nation.in_order()
        if (not unit.aboard or plan.start(unit) in plan.geography.ports)
        and all(army.name not in plan.moves for army in plan.nation.passengers(unit.name))
    )
    return Step("Which army or fleet?", movers)


def _cities(plan: Plan) -> Step[Any]:
    cities = step(BUY, plan)
    return replace(cities, branches=(replace(each, more=partial(_wares, plan, each.value)) for each in cities.branches))


def _wares(plan: Plan, town: str) -> Step[Any]:
    wares = step(BUY, plan, town=town)
    return replace(wares, branches=chain(wares.branches, [branch(MUSTER, plan, town=town)]))


def _units(plan: Plan) -> Step[Any]:
    units = (_unit(plan, unit, partial(_changes, plan, unit)) for unit in plan.nation.in_order())
    return Step("Which army or fleet?", units)


def _changes(plan: Plan, unit: Unit) -> Step[Any]:
    splits = step(SPLIT, plan, unit=unit.name)

    def changes() -> Iterator[Branch[Any]]:
        yield branch(HIRE, plan, unit=unit.name)
        yield from step(JOIN, plan, unit=unit.name).branches
        yield from splits.branches
        yield branch(DISBAND, plan, unit=unit.name)

    return replace(splits, prompt=f"{heading(unit.name)}: {roster(plan.rules, unit.troops)}", branches=changes())


def _treaties(plan: Plan) -> Step[Any]:
    pairs = zip(step(WAR, plan).branches, step(PEACE, plan).branches, strict=True)
    treaties = (peace if plan.view.hostile(war.value) else war for war, peace in pairs)
    return Step("War begins next turn. Peace needs both sides.", treaties)
