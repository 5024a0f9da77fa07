"""Recruiting and building."""

from collections.abc import Iterator
from functools import partial

from rules.wizards import descriptions, stats
from rules.wizards.geography import is_centre
from rules.wizards.menu.desk import Desk
from rules.wizards.menu.places import which_shire
from rules.wizards.menu.tree import Branch, Step, how_many
from rules.wizards.orders import Build, Recruit
from rules.wizards.stats import listed
from rules.wizards.terms import PRODUCE, Goods, Resource, Spot


def recruit(desk: Desk) -> Step:
    towns = [at for at, shire in desk.view.shires.items() if desk.rules.town_hall in shire.buildings]
    return which_shire(desk, "Recruit where?", towns, _recruits)


def build(desk: Desk) -> Step:
    return which_shire(desk, "Build where?", filter(is_centre, desk.shires), _buildings)


def _recruits(desk: Desk, at: Spot) -> Step:
    room = stats.recruit_limit(desk.rules, desk.known.shires[at]) - _recruited(desk, at)

    def count(code: str) -> Step:
        unit = desk.rules.units[code]
        most = min(room, desk.affordable(unit.cost))
        return how_many(desk, f"How many {unit.name}?", most, lambda n: [Recruit(at, n, code)])

    def kinds() -> Iterator[Branch]:
        for code in stats.recruitable(desk.rules, desk.known, at):
            unit = desk.rules.units[code]
            facts = (f"Offence {unit.offence}, defence {unit.defence}", descriptions.talents(unit), listed(unit.cost))
            yield Branch(code, unit.name, "; ".join(filter(None, facts)), more=partial(count, code))

    return Step(f"Recruit what in {at}? There is room for {room}.", kinds())


def _recruited(desk: Desk, at: Spot) -> int:
    return sum(order.count for order in desk.draft if isinstance(order, Recruit) and order.at == at)


def _buildings(desk: Desk, at: Spot) -> Step:
    rules, shire = desk.rules, desk.known.shires[at]
    begun = [*shire.works, *(order.building for order in _labour(desk, at))]

    def options() -> Iterator[Branch]:
        for code in sorted(stats.buildable(rules, desk.known, desk.me, at), key=lambda code: code not in begun):
            building = rules.buildings[code]
            if code in begun:
                hint = f"Begun, and lacks {listed(_lacking(desk, at, code))}"
            elif desk.stock["gold"] >= building.cost.get("gold", 0):
                hint = listed(building.cost)
            else:
                continue
            yield Branch(code, building.name, hint, more=partial(_materials, desk, at, code))

    return Step(f"Build what in {at}?", options())


def _labour(desk: Desk, at: Spot) -> list[Build]:
    return [order for order in desk.draft if isinstance(order, Build) and order.at == at]


def _lacking(desk: Desk, at: Spot, code: str) -> Goods:
    lacking = dict(desk.known.shires[at].works.get(code, desk.rules.buildings[code].cost))
    for order in _labour(desk, at):
        if order.building == code:
            lacking[order.resource] = lacking.get(order.resource, 0) - order.amount
    return {resource: lacking[resource] for resource in PRODUCE if lacking.get(resource, 0) > 0}


def _materials(desk: Desk, at: Spot, code: str) -> Step:
    rules, name = desk.rules, desk.rules.buildings[code].name
    builders = sum(rules.units[kind].builds * n for kind, n in desk.loose.get((at, "ground"), {}).items())
    hands = desk.known.shires[at].peasants + builders - _recruited(desk, at)
    hands -= sum(order.amount for order in _labour(desk, at))
    most = {each: min(amount, desk.stock[each], hands) for each, amount in _lacking(desk, at, code).items()}

    def amount(resource: Resource) -> Step:
        prompt = f"How much {resource}? Each takes a peasant."
        return how_many(desk, prompt, most[resource], lambda n: [Build(at, code, resource, n)])

    def options() -> Iterator[Branch]:
        for value, label, left in (("all", "All hands", hands), ("half", "Half the hands", hands // 2)):
            work: Goods = {}
            for resource, limit in most.items():
                if (share := min(limit, left - sum(work.values()))) > 0:
                    work[resource] = share
            if work and (value == "all" or work != most):
                orders = tuple(Build(at, code, resource, share) for resource, share in work.items())
                yield Branch(value, label, f"Adds {listed(work)}", order=orders)
        yield from (Branch(each, f"Some {each}", more=partial(amount, each)) for each in most)

    return Step(f"How much work on {name}? Those who build do not produce.", options())
