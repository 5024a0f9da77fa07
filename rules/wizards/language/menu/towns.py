"""Recruiting and building."""

from collections.abc import Iterator
from functools import partial

from rules.core.prose import many
from rules.wizards import descriptions, stats
from rules.wizards.geography import is_centre
from rules.wizards.language.menu.places import about, which_shire
from rules.wizards.language.menu.steps import Branch, Step, ask
from rules.wizards.language.shire import BUILD, RECRUIT
from rules.wizards.orders import Build, Finish, Order
from rules.wizards.plan import Plan
from rules.wizards.stats import listed
from rules.wizards.terms import Goods, Spot


def recruit(plan: Plan) -> Step:
    towns = [at for at in plan.view.shires if _is_town(plan, at)]
    return which_shire(plan, "Recruit where?", towns, lambda _, at: ask(RECRUIT, plan, at=at)(), _room)


def build(plan: Plan) -> Step:
    return which_shire(
        plan, "Build where?", filter(is_centre, plan.shires), _buildings, _site, lambda at: not _is_town(plan, at)
    )


def _is_town(plan: Plan, at: Spot) -> bool:
    return plan.rules.town_hall in plan.known.shires[at].buildings


def _room(plan: Plan, at: Spot) -> str:
    race = plan.rules.races.get(plan.known.region(at).race or "")
    return f"{about(plan, at)}; room for {plan.room_to_recruit(at):,}" + (f" {race.name}" if race else "")


def _site(plan: Plan, at: Spot) -> str:
    shire = plan.known.shires[at]
    begun = " and ".join(plan.rules.buildings[code].name for code in shire.works)
    built = many(len(shire.buildings), "building") if shire.buildings else "no town yet"
    facts = f"{many(plan.hands(at), 'hand')}, {built}" + f"; {begun} begun" * bool(begun)
    return "Your city: " * (at == plan.me.city) + facts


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
            use = descriptions.building_as_known(rules, plan.me, code)
            yield Branch(
                code,
                building.name,
                ". ".join(filter(None, [hint, use[:1].upper() + use[1:]])),
                more=partial(_materials, plan, at, code),
            )

    return Step(f"Build what in {at}? You learn a building's use by owning one.", options())


def _materials(plan: Plan, at: Spot, code: str) -> Step:
    name, hands, most = plan.rules.buildings[code].name, plan.hands(at), plan.materials(at, code)

    def options() -> Iterator[Branch]:
        if (finish := Finish(at, code)) not in (*plan.orders, *plan.standing):
            turns = -(-sum(plan.lacking(at, code).values()) // max(1, hands))
            yield Branch("done", "Until done", f"All hands, every turn: about {many(turns, 'turn')}", order=finish)
        for value, label, left in (("all", "All hands", hands), ("half", "Half the hands", hands // 2)):
            work: Goods = {}
            for resource, limit in most.items():
                if (share := min(limit, left - sum(work.values()))) > 0:
                    work[resource] = share
            if work and (value == "all" or work != most):
                orders: list[Order] = [Build(at, code, resource, share) for resource, share in work.items()]
                yield Branch(value, label, f"Adds {listed(work)}, this turn only", order=orders)
        yield from (
            Branch(each, f"Some {each}", more=ask(BUILD, plan, at=at, building=code, resource=each)) for each in most
        )

    return Step(f"How much work on {name}? Those who build do not produce.", options())
