"""Buildings are finished, and the most useful that can be paid for are begun."""

from collections import defaultdict

from rules.wizards.computer.council import RICH, Council
from rules.wizards.geography import is_centre
from rules.wizards.orders import Build
from rules.wizards.rulebook import Yield
from rules.wizards.stats import buildable
from rules.wizards.terms import PRODUCE, Goods, Spot

_WORTHWHILE = 0.004
"""Use for each piece of gold."""
_SMALLEST_TOWN = 80


def build(council: Council) -> None:
    rules, shires = council.rules, council.view.shires
    sites = [at for at, shire in shires.items() if is_centre(at) and shire.morale > rules.peasants.rebel_at]
    for at in sites:
        for code, lacking in shires[at].works.items():
            if code in buildable(rules, council.known, council.me, at):
                _work(council, at, code, lacking)
    room = council.level.towns - sum(bool(shires[at].buildings or shires[at].works) for at in sites)
    villages = [at for at in sites if at not in council.towns and not shires[at].works]
    villages = sorted(
        (at for at in villages if shires[at].peasants >= _SMALLEST_TOWN), key=lambda at: -shires[at].peasants
    )
    projects = [
        (use / max(1, rules.buildings[code].cost.get("gold", 0)), at, code)
        for at in [*council.towns, *villages[: max(0, room)]]
        if at in sites and (council.purse["gold"] > 2 * RICH or not shires[at].works)
        for code, use in _uses(council, at).items()
    ]
    begun = {at for at in sites if shires[at].works}
    for value, at, code in sorted(projects, reverse=True):
        cost = rules.buildings[code].cost
        idle = shires[at].peasants - council.busy[at]
        rich = council.purse["gold"] > 2 * RICH
        if value < _WORTHWHILE / (4 if rich else 1) or (at in begun and not (rich and idle > _SMALLEST_TOWN)):
            continue
        begun.add(at)
        materials = {resource: cost[resource] for resource in PRODUCE if cost.get(resource)}
        if any(council.purse[each] > 0 for each in materials) and council.spend({"gold": cost.get("gold", 0)}):
            _work(council, at, code, materials)
        else:
            council.wants.update(materials)


def _work(council: Council, at: Spot, code: str, lacking: Goods) -> None:
    council.wants.update(lacking)
    for resource, needed in lacking.items():
        amount = min(needed, council.purse[resource], council.known.shires[at].peasants - council.busy[at])
        if amount > 0:
            council.spend({resource: amount})
            council.busy[at] += amount
            council.orders.append(Build(at, code, resource, amount))


def _uses(council: Council, at: Spot) -> dict[str, float]:
    """For each building that could be begun: its usefulness, and half that of the best that it leads to."""
    rules, shire, race = council.rules, council.known.shires[at], council.known.region(at).race
    codes = [code for code in buildable(rules, council.known, council.me, at) if code not in shire.works]
    if rules.town_hall in codes:
        return {rules.town_hall: 30}
    kinds = {key: unit for key, unit in rules.units.items() if unit.type == "ordinary" and unit.race in (None, race)}
    lacking = {key: set(unit.needs).difference(shire.buildings) for key, unit in kinds.items()}
    best = max((council.mights[key] for key in kinds if not lacking[key]), default=0)
    opens = defaultdict(list)
    for key, needs in lacking.items():
        if len(needs) == 1:
            opens[min(needs)].append(key)
    later = dict.fromkeys(codes, 0.0)
    for key, each in rules.buildings.items():
        if each.race in (None, race) and not each.magic and (at == council.me.city or not each.city_only):
            for code in [code for code in each.needs if code in later]:
                later[code] = max(later[code], _own_use(council, at, key, opens[key], best))
    return {code: _own_use(council, at, code, opens[code], best) + later[code] / 2 for code in codes}


def _own_use(council: Council, at: Spot, code: str, opened: list[str], best: float) -> float:
    """A building's worth here. `opened` are the units it would allow, and `best` is the town's best might so far."""
    units, building, city = council.rules.units, council.rules.buildings[code], at == council.me.city
    better = max((council.mights[key] - best for key in opened), default=0)
    return (
        _yield_use(building.local)
        + 4 * _yield_use(building.empire)
        + 1.5 * building.research
        + 30 * max(0, better)
        + sum(
            8 * units[key].scouts + 100 * council.level.healers * bool(units[key].heals) + 5 * (units[key].move > 2)
            for key in opened
        )
        + 12 * (building.offence + building.defence) * city * council.hard_pressed
        + 2 * min(building.paths, 2) * (council.rules.terrains[council.known.region(at).terrain].move > 1)
        + 10 * _opens_the_sea(council, code, city=city)
        + (building.visitors.get("heroes", 0) / 4) * city
    )


def _opens_the_sea(council: Council, code: str, *, city: bool) -> bool:
    """Whether the building is all that a fishing boat needs in the city, or in war the roomiest ship."""
    ships, level = council.rules.ships.values(), council.level
    if not city:
        return False
    if level.boats and any(code in it.needs and it.fishing > it.crew for it in ships):
        return True
    roomiest = max(ships, key=lambda it: it.capacity, default=None)
    return level.ferries and council.at_war and roomiest is not None and code in roomiest.needs


def _yield_use(gain: Yield) -> float:
    weights = {"gold": 0.8, "food": 0.3}
    produce = sum(share * weights.get(resource, 0.08) for resource, share in gain.resources.items())
    return produce + 50 * gain.morale + 4 * gain.births
