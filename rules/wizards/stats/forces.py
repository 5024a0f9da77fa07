"""What heroes, units and ships can do, and what they cost to keep."""

from collections import Counter
from collections.abc import Mapping

from msgspec.structs import replace

from rules.wizards.geography import centre_of, region_of
from rules.wizards.rulebook import Bonus, Rules, ShipType, Unit
from rules.wizards.state import Hero, State
from rules.wizards.stats.calendar import season
from rules.wizards.terms import Altitude, Attribute, Goods, Resource, Spot

HERO_LOAD = 2


def in_use(rules: Rules, hero: Hero) -> dict[str, int]:
    """How many of each artifact are at work: one of the best for each slot, and all the miscellaneous ones."""
    best: dict[str, tuple[str, int]] = {}
    for code in sorted(hero.artifacts, key=lambda code: (_worth(rules.artifacts[code].bonus), code)):
        slot = rules.artifacts[code].slot
        if slot == "miscellaneous":
            best[code] = code, hero.artifacts[code]
        else:
            best[slot] = code, 1
    return dict(sorted(best.values()))


def _worth(bonus: Bonus) -> int:
    army = bonus.army_offence + bonus.army_defence + bonus.move + bonus.fly + bonus.walks_on_water
    return sum(bonus.attributes.values()) + 3 * army + bonus.heals + bonus.research


def bonuses(rules: Rules, hero: Hero) -> list[Bonus]:
    """A hero's bonuses: its class's first, then its artifacts' and its spells'."""
    return [
        rules.classes[hero.kind].bonus,
        *(_multiplied(rules.artifacts[code].bonus, count) for code, count in in_use(rules, hero).items()),
        *(rules.spells[code].bonus for code in hero.spells),
    ]


def _multiplied(bonus: Bonus, count: int) -> Bonus:
    """What that many of one artifact give. Ways of travelling do not add up."""
    if count == 1:
        return bonus
    amounts = ("army_offence", "army_defence", "move", "heals", "research")
    attributes = {name: count * amount for name, amount in bonus.attributes.items()}
    return replace(bonus, attributes=attributes, **{name: count * getattr(bonus, name) for name in amounts})


def attribute(rules: Rules, hero: Hero, name: Attribute) -> int:
    return hero.attributes.get(name, 0) + sum(bonus.attributes.get(name, 0) for bonus in bonuses(rules, hero))


def rank(rules: Rules, hero: Hero) -> int:
    """A hero's level of experience, from 1. Each takes one step more than the last."""
    level, left = 1, hero.experience
    while left >= level * rules.heroes.experience_per_level:
        left -= level * rules.heroes.experience_per_level
        level += 1
    return level


def undercover(rules: Rules, state: State, hero: Hero) -> bool:
    """Whether the hero is a spy with no army, ashore and outside its own wizard's land."""
    if not rules.classes[hero.kind].espionage or hero.army or hero.ship is not None:
        return False
    return hero.at not in state.shires or state.shires[hero.at].owner != hero.owner


def unit_points(unit: Unit, level: Altitude) -> int:
    return unit.move if level == "ground" else unit.fly if level == "air" else unit.tunnel


def hero_points(rules: Rules, hero: Hero, level: Altitude) -> int:
    """Movement points of the hero and its army together; 0 if they cannot move that way.

    A hero rides with an army that can all fly or tunnel. A spell of flight lifts any army, but wings that the hero
    has or wears lift the hero alone.
    """
    gifts = bonuses(rules, hero)
    army = [unit_points(rules.units[kind], level) for kind in hero.army]
    if level == "ground":
        points = min([rules.classes[hero.kind].move, *army])
    else:
        lifting = [rules.spells[code].bonus for code in hero.spells] if army else gifts
        points = max([min(army, default=0), *(gift.fly for gift in lifting if level == "air")])
    return points and points + sum(gift.move for gift in gifts)


def is_ocean(rules: Rules, state: State, at: Spot) -> bool:
    """Whether a shire is ocean. A shore shows its sea, so an unknown region beside a known shire is land."""
    region = state.regions.get(region_of(at))
    return region is not None and rules.terrains[region.terrain].ocean


def leaving_cost(rules: Rules, state: State, at: Spot) -> int:
    """Movement points to leave a shire of a known region at ground level, this turn, without spells."""
    region, centre = state.region(at), state.shires.get(centre_of(at))
    saved = sum(rules.buildings[code].paths for code in centre.buildings) if centre else 0
    winter = season(state.turn) == "winter" and region.plane == "ground"
    return max(1, rules.terrains[region.terrain].move - saved) + winter


def cargo(rules: Rules, state: State, ship: int) -> int:
    """The room that is taken on board a ship."""
    heroes = [hero for hero in state.heroes.values() if hero.ship == ship]
    groups = [*(band.units for band in state.bands if band.ship == ship), *(hero.army for hero in heroes)]
    return HERO_LOAD * len(heroes) + sum(rules.units[kind].load * n for each in groups for kind, n in each.items())


def ship_upkeep(kind: ShipType) -> Goods:
    due: Goods = {resource: cost // (10 if resource == "gold" else 20) for resource, cost in kind.cost.items()}
    due["food"] = due.get("food", 0) + kind.crew
    return {resource: amount for resource, amount in due.items() if amount}


def catch(rules: Rules, state: State, player: int) -> int:
    """The food that a player's ships fish, in a turn, from ocean that the player controls."""
    return sum(
        state.shires[ship.at].resources.get("food", 0) * rules.ships[ship.kind].fishing
        for ship in state.ships.values()
        if ship.owner == player == state.shires[ship.at].owner and is_ocean(rules, state, ship.at)
    )


def upkeep(rules: Rules, state: State, player: int) -> Goods:
    """A turn's maintenance of all a player's units, heroes, hero spells and ships."""
    heroes = [hero for hero in state.heroes.values() if hero.owner == player]
    due: Counter[Resource] = Counter()
    for group in [*(band.units for band in state.bands if band.owner == player), *(hero.army for hero in heroes)]:
        for kind, count in group.items():
            for resource, amount in rules.units[kind].upkeep.items():
                due[resource] += amount * count
    for hero in heroes:
        due["gold"] += rules.classes[hero.kind].upkeep
        due["gems"] += sum(rules.spells[code].upkeep for code in hero.spells)
    for ship in state.ships.values():
        if ship.owner == player:
            due.update(ship_upkeep(rules.ships[ship.kind]))
    return dict(+due)


def strength(rules: Rules, units: Mapping[str, int]) -> int:
    """A rough worth in battle, as the military rating counts it: a militiaman of offence 1 and defence 2 is 5."""
    return sum(count * _unit_strength(rules.units[kind]) for kind, count in units.items())


def _unit_strength(unit: Unit) -> int:
    return unit.offence * unit.attacks + unit.ranged + 2 * unit.defence * unit.hits


def without_guard(rules: Rules, units: Mapping[str, int], guard: int) -> dict[str, int]:
    """The units that are left once that many of the weakest are set aside. Charmed monsters guard nothing."""
    left = dict(units)
    for kind in sorted(units, key=lambda kind: (rules.units[kind].type == "wandering", strength(rules, {kind: 1}))):
        staying = min(guard, left[kind])
        left[kind], guard = left[kind] - staying, guard - staying
    return {kind: count for kind, count in left.items() if count}
