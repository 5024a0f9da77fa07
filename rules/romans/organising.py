"""Splitting, joining and disbanding, which come before any movement."""

from rules.core.errors import Refusal
from rules.core.prose import listed
from rules.romans import forces
from rules.romans.orders import Disband, Join, Split, counted, heading, title
from rules.romans.rulebook import Rules
from rules.romans.state import ARMIES, FLEETS, Nation, Troops, Unit


def unit_of(nation: Nation, name: str) -> Unit:
    if name not in nation.units:
        yours = listed((title(unit.name) for unit in nation.in_order()), "and") or "none"
        raise Refusal(f"You have no {title(name)}. You have {yours}.")
    return nation.units[name]


def mustered(rules: Rules, nation: Nation, town: str) -> Troops:
    """What of the garrison could muster there."""
    port = rules.map.towns[town].port
    return {troop: count for troop, count in nation.garrison.items() if port or not rules.troops[troop].ship}


def organise(rules: Rules, nation: Nation, order: Split | Join | Disband) -> None:
    """Splits, joins or disbands a unit. Raises Refusal before it changes anything."""
    unit = unit_of(nation, order.unit)
    if unit.aboard:
        raise Refusal(f"{heading(unit.name)} is aboard fleet {unit.aboard}, and takes no order until D to debark.")
    if isinstance(order, Join):
        _join(nation, unit, unit_of(nation, order.into))
    elif nation.passengers(unit.name):
        raise Refusal(f"{heading(unit.name)} has an army aboard. Land it first.")
    elif isinstance(order, Split):
        _split(rules, nation, unit, order)
    else:
        nation.manpower += sum(rules.troops[troop].men * count for troop, count in unit.troops.items())
        del nation.units[unit.name]


def _join(nation: Nation, unit: Unit, into: Unit) -> None:
    if unit is into or unit.fleet != into.fleet:
        raise Refusal("An army joins another army, and a fleet another fleet.")
    if unit.at != into.at or into.aboard:
        raise Refusal(f"{heading(unit.name)} and {title(into.name)} must begin the turn in one space to join.")
    forces.reinforce(into, unit.troops, unit.morale)
    if (bool(unit.leader), unit.skill) > (bool(into.leader), into.skill):
        into.leader, into.skill = unit.leader, unit.skill
    for passenger in nation.passengers(unit.name):
        passenger.aboard = into.name
    del nation.units[unit.name]


def _split(rules: Rules, nation: Nation, unit: Unit, order: Split) -> None:
    troops = dict(order.troops)
    if order.into in nation.units or order.into not in (FLEETS if unit.fleet else ARMIES):
        free = nation.free_name(fleet=unit.fleet)
        raise Refusal(f"The new unit needs a free name, such as {title(free)}." if free else "Every name is in use.")
    for troop, count in troops.items():
        if not 0 < count <= unit.troops.get(troop, 0):
            has = counted(rules, troop, unit.troops.get(troop, 0))
            raise Refusal(f"{heading(unit.name)} has {has}, so {count} cannot be split off.")
    if not 0 < sum(troops.values()) < unit.size:
        raise Refusal(f"A split takes some of {title(unit.name)}, and leaves some.")
    forces.remove(unit.troops, troops)
    nation.units[order.into] = Unit(unit.nation, order.into, unit.at, troops, unit.morale)
