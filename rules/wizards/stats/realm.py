"""What shires yield, need, and can build or recruit."""

from collections import Counter
from collections.abc import Iterable, Mapping

from rules.wizards.geography import centre_of, is_centre
from rules.wizards.rulebook import Rules, Yield
from rules.wizards.state import Shire, State, Wizard
from rules.wizards.stats.calendar import season
from rules.wizards.terms import PRODUCE, RESOURCES, Goods, Resource, Spot


def affords(stock: Mapping[Resource, int], cost: Mapping[Resource, int]) -> bool:
    return all(stock.get(resource, 0) >= amount for resource, amount in cost.items())


def times(cost: Mapping[Resource, int], count: int) -> Goods:
    return {resource: amount * count for resource, amount in cost.items()}


def listed(goods: Mapping[Resource, int]) -> str:
    """Goods in words, such as "800 gold, 200 wood"."""
    return ", ".join(f"{goods[resource]:,} {resource}" for resource in RESOURCES if goods.get(resource)) or "nothing"


def rebellious(rules: Rules, shire: Shire) -> bool:
    return shire.morale <= rules.peasants.rebel_at and not shire.enslaved


def castle_level(rules: Rules, shire: Shire) -> int:
    return max((rules.buildings[code].castle for code in shire.buildings), default=0)


def recruit_limit(rules: Rules, shire: Shire) -> int:
    share = rules.peasants.recruits + sum(rules.buildings[code].recruits for code in shire.buildings)
    return 0 if rebellious(rules, shire) else shire.peasants * min(100, share) // 100


def food_needed(shire: Shire) -> int:
    return shire.peasants * shire.feed // (2 if shire.enslaved else 1)


def default_resource(shire: Shire) -> Resource | None:
    """What peasants with nothing else to do produce: the one that was set, or food, or the most abundant."""
    if shire.default or shire.resources.get("food"):
        return shire.default or "food"
    present = [resource for resource in PRODUCE if shire.resources.get(resource)]
    return max(present, key=shire.resources.__getitem__, default=None)


def yields(rules: Rules, state: State, player: int) -> dict[Spot, Yield]:
    """For each shire that the player controls, the sum of its region's local bonuses and the empire's global ones.

    A kind of building gives its global bonus once, however many towns have it.
    """
    mine = {at: shire for at, shire in state.shires.items() if shire.owner == player}
    kinds = sorted({code for shire in mine.values() for code in shire.buildings})
    empire = _summed(rules.buildings[code].empire for code in kinds)
    towns = {
        at: _summed([empire, *(rules.buildings[code].local for code in shire.buildings)])
        for at, shire in mine.items()
        if shire.buildings
    }
    return {at: towns.get(centre_of(at), empire) for at in mine}


def _summed(parts: Iterable[Yield]) -> Yield:
    resources: Counter[Resource] = Counter()
    morale, births = 0.0, 0
    for part in parts:
        resources.update(part.resources)
        morale, births = morale + part.morale, births + part.births
    return Yield(dict(resources), morale, births)


def output(rules: Rules, turn: int, shire: Shire, resource: Resource, peasants: int, bonus: Yield) -> int:
    """What that many peasants produce."""
    seasonal = rules.seasons.get(season(turn), {}).get(resource, 100)
    share = seasonal * max(0, 100 + bonus.resources.get(resource, 0))
    return peasants * shire.resources.get(resource, 0) * share // 10_000


def tax_due(rules: Rules, shire: Shire, bonus: Yield) -> int:
    if shire.enslaved:
        return 0
    each = rules.peasants.gold_by_morale[int(shire.morale)] * rules.peasants.tax_rates.get(shire.tax, 0)
    return shire.peasants * round(each * 100) * max(0, 100 + bonus.resources.get("gold", 0)) // 10_000


def building_bar(rules: Rules, state: State, wizard: Wizard, at: Spot, code: str) -> str | None:
    """Why the wizard cannot build that in a known shire, whatever the cost; None if it can."""
    building, shire, region = rules.buildings[code], state.shires[at], state.region(at)
    needs = building.needs if code == rules.town_hall else (rules.town_hall, *building.needs)
    lacking = [rules.buildings[need].name for need in needs if need not in shire.buildings]
    unlearnt = [area for area, level in building.magic.items() if wizard.magic.get(area, 0) < level]
    bars = (
        (not is_centre(at) or rules.terrains[region.terrain].ocean, "can stand only in shire 5 of a land region"),
        (code in shire.buildings, f"already stands in {at}"),
        (not building.cost, "cannot be built"),
        (building.city_only and at != wizard.city, "can be built only in your city"),
        (building.race not in (None, region.race), "is not built by this race"),
        (building.coastal and not region.coastal, "needs a region with an exit to the ocean"),
        (lacking, f"needs {' and '.join(lacking)} first"),
        (unlearnt, f"needs more study of {' and '.join(rules.disciplines[area].name for area in unlearnt)}"),
    )
    return next((f"{building.name} {why}." for barred, why in bars if barred), None)


def buildable(rules: Rules, state: State, wizard: Wizard, at: Spot) -> list[str]:
    """What the wizard can build in a shire, unfinished buildings included."""
    if not is_centre(at):
        return []
    built = set(state.shires[at].buildings)
    likely = [
        code for code, building in rules.buildings.items() if code not in built and built.issuperset(building.needs)
    ]
    return [code for code in likely if building_bar(rules, state, wizard, at, code) is None]


def recruitable(rules: Rules, state: State, at: Spot) -> list[str]:
    built, race = set(state.shires[at].buildings), state.region(at).race
    if rules.town_hall not in built:
        return []
    return [
        code
        for code, unit in rules.units.items()
        if unit.type == "ordinary" and unit.race in (None, race) and built.issuperset(unit.needs)
    ]


def constructible(rules: Rules, state: State, at: Spot) -> list[str]:
    built = set(state.shires[at].buildings)
    if rules.town_hall not in built or not state.region(at).coastal:
        return []
    return [code for code, ship in rules.ships.items() if built.issuperset(ship.needs)]
