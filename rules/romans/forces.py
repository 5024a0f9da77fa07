"""The arithmetic of armies and fleets."""

from collections.abc import Iterable
from math import ceil, sqrt

from rules.romans.rulebook import Rules
from rules.romans.state import Nation, Troops, Unit


def percent(amount: int, share: int) -> int:
    """A percentage of an amount, to the nearest whole number, a half going up."""
    return (amount * share + 50) // 100


def armed(rules: Rules, fleet: Unit) -> bool:
    """Whether the unit can strike a blow, as a fleet of transports alone cannot."""
    return not all(rules.troops[troop].carries for troop in fleet.troops)


def training_gain(rules: Rules, army: Unit) -> int:
    return percent(max(0, rules.training.ceiling - army.morale), rules.training.share)


def reach(rules: Rules, unit: Unit) -> int:
    """The km that the unit can move in a turn."""
    slowest = min(rules.troops[troop].range for troop in unit.troops)
    if unit.leader or (unit.fleet and not armed(rules, unit)):
        return slowest
    return slowest * (rules.movement.leaderless_fleet if unit.fleet else rules.movement.leaderless_army) // 100


def navigation(rules: Rules, unit: Unit) -> int:
    return rules.nations[unit.nation].navigation if unit.fleet else 0


def bulk(rules: Rules, troops: Troops) -> int:
    return sum(rules.troops[troop].room * count for troop, count in troops.items())


def free_room(rules: Rules, nation: Nation, fleet: Unit) -> int:
    holds = sum(rules.troops[troop].carries * count for troop, count in fleet.troops.items())
    return holds - sum(bulk(rules, army.troops) for army in nation.passengers(fleet.name))


def horse(rules: Rules, unit: Unit) -> int:
    return sum(count for troop, count in unit.troops.items() if rules.troops[troop].mounted)


def siegecraft(rules: Rules, unit: Unit) -> int:
    return sum(rules.troops[troop].siege * count for troop, count in unit.troops.items())


def might(rules: Rules, troops: Troops, morale: int) -> float:
    """Fighting strength: the root of hits given times hits endured. Two of these compare as odds."""
    gives = endures = 0.0
    for troop, count in troops.items():
        kind = rules.troops[troop]
        gives += count * kind.blows * (kind.hit if kind.ship else morale) / 100
        endures += count * 100 / (100 - kind.survive)
    return sqrt(gives * endures)


def upkeep(rules: Rules, nation: Nation) -> int:
    bodies = [nation.garrison, *(unit.troops for unit in nation.in_order())]
    hundredths = sum(
        round(rules.troops[troop].upkeep * 100) * count for body in bodies for troop, count in body.items()
    )
    return ceil(hundredths / 100)


def add(troops: Troops, more: Iterable[tuple[str, int]]) -> None:
    for troop, count in more:
        troops[troop] = troops.get(troop, 0) + count
        if not troops[troop]:
            del troops[troop]


def remove(troops: Troops, lost: Troops) -> None:
    add(troops, [(troop, -count) for troop, count in lost.items()])


def share_of(troops: Troops, number: int) -> Troops:
    """That many of the troops, each kind in proportion, with what is over going to the largest remainders."""
    total = sum(troops.values())
    if number >= total:
        return dict(troops)
    parts = {troop: count * number // total for troop, count in troops.items()}
    for troop in sorted(troops, key=lambda each: (-(troops[each] * number % total), each))[
        : number - sum(parts.values())
    ]:
        parts[troop] += 1
    return {troop: count for troop, count in parts.items() if count}


def lose(unit: Unit, number: int) -> Troops:
    lost = share_of(unit.troops, number)
    remove(unit.troops, lost)
    return lost


def reinforce(unit: Unit, troops: Troops, morale: int) -> None:
    """Adds troops to a unit, whose morale becomes the average of old and new."""
    old, new = unit.size, sum(troops.values())
    unit.morale = (unit.morale * old + morale * new + (old + new) // 2) // (old + new)
    add(unit.troops, troops.items())


def deliver(rules: Rules, key: str, nation: Nation, at: tuple[int, int], troops: Troops, *, fleet: bool) -> Unit | None:
    """New troops join the first unit in that space, or form one. With every name in use, they join the garrison."""
    there = (unit for unit in nation.in_order() if unit.at == at and unit.fleet == fleet and not unit.aboard)
    if unit := next(there, None):
        reinforce(unit, troops, rules.economy.morale)
    elif name := nation.free_name(fleet=fleet):
        unit = nation.units[name] = Unit(key, name, at, dict(troops), rules.economy.morale)
    else:
        add(nation.garrison, troops.items())
    return unit
