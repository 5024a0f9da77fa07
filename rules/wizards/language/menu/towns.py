"""Recruiting and building."""

from collections.abc import Iterator
from functools import partial

from rules.wizards import stats
from rules.wizards.geography import is_centre
from rules.wizards.language.menu.places import which_shire
from rules.wizards.language.menu.steps import Branch, Step, ask
from rules.wizards.language.shire import BUILD, RECRUIT
from rules.wizards.orders import Build, Order
from rules.wizards.plan import Plan
from rules.wizards.stats import listed
from rules.wizards.terms import Goods, Spot


def recruit(plan: Plan) -> Step:
    towns = [at for at, shire in plan.view.shires.items() if plan.rules.town_hall in shire.buildings]
    return which_shire(plan, "Recruit where?", towns, lambda _, at: ask(RECRUIT, plan, at=at)())


def build(plan: Plan) -> Step:
    return which_shire(plan, "Build where?", filter(is_centre, plan.shires), _buildings)


def _buildings(plan: Plan, at: Spot) -> Step:
    rules, shire = plan.rules, plan.known.shires[at]
    begun = [*shire.works, *(order.building for order in plan.labour(at))]

    def options() -> Iterator[Branch]:
        for code in sorted(stats.buildable(rules, plan.known, plan.me, at), key=lambda code: code not in begun):
            building = rules.buildings[code]
            if code in begun:
                hint = f"Begun, and lacks {listed(plan.lacking(at, code))}"
            elif plan.stock["gold"] >= building.cost.get("gold", 0):
                hint = listed(building.cost)
            else:
                continue
            yield Branch(code, building.name, hint, more=partial(_materials, plan, at, code))

    return Step(f"Build what in {at}?", options())


def _materials(plan: Plan, at: Spot, code: str) -> Step:
    name, hands, most = plan.rules.buildings[code].name, plan.hands(at), plan.materials(at, code)

    def options() -> Iterator[Branch]:
        for value, label, left in (("all", "All hands", hands), ("half", "Half the hands", hands // 2)):
            work: Goods = {}
            for resource, limit in most.items():
                if (share := min(limit, left - sum(work.values()))) > 0:
                    work[resource] = share
            if work and (value == "all" or work != most):
                orders: list[Order] = [Build(at, code, resource, share) for resource, share in work.items()]
                yield Branch(value, label, f"Adds {listed(work)}", order=orders)
        yield from (
            Branch(each, f"Some {each}", more=ask(BUILD, plan, at=at, building=code, resource=each)) for each in most
        )

    return Step(f"How much work on {name}? Those who build do not produce.", options())
