"""Each town raises the best troops that the treasury can keep."""

from collections import Counter

from rules.wizards.computer.council import EYES, RICH, Council
from rules.wizards.orders import Hire, Party, Recruit
from rules.wizards.rulebook import Unit
from rules.wizards.stats import recruit_limit, recruitable, times
from rules.wizards.terms import Spot

_PAYROLL = 0.7
"""The most of its taxes that goes on upkeep."""
_SETTLERS = 30
_SCOUTS = 6
"""The most that a town raises in a turn."""
_UNSPENT = 300
"""With this many research points in hand, it needs no more apprentices."""


def recruit(council: Council) -> None:
    rules = council.rules
    owned = council.intelligence.army.copy()
    hiring = council.at_war or council.danger or council.purse["gold"] > RICH
    for code, offered in council.me.offers.mercenaries.items() if hiring else ():
        if count := _afford(council, rules.units[code], offered):
            council.orders.append(Hire(Party("units", count, code)))
    for at in council.towns:
        choices = recruitable(rules, council.known, at)
        room = min(recruit_limit(rules, council.known.shires[at]), _levy(council, at))
        for code in choices:
            if count := _enlist(council, at, code, min(room, _specialists(council, at, code, owned, room))):
                owned[code] += count
                room -= count
        fighters = [code for code in choices if rules.units[code].position != "behind" and not rules.units[code].scouts]
        for rank, code in enumerate(sorted(fighters, key=lambda code: -_appeal(council, code))):
            if not rank:
                council.wants.update(times(rules.units[code].cost, 2 * max(room, 20)))
            room -= _enlist(council, at, code, room)


def _specialists(council: Council, at: Spot, code: str, owned: Counter[str], room: int) -> int:
    """How many scouts, healers or apprentices a town should raise."""
    unit, level = council.rules.units[code], council.level
    if unit.scouts and owned[code] < 3 * EYES + len(council.view.shires):
        return min(_SCOUTS, 1 + room // 3, 2 * EYES - council.view.units(at).get(code, 0))
    if unit.heals and council.at_war and not council.hard_pressed:
        return min(room // 3, int(level.healers * owned.total()) - owned[code])
    if unit.research and at == council.me.city and council.purse["gold"] > RICH and council.me.points < _UNSPENT:
        return min(5, level.apprentices - owned[code])
    return 0


def _levy(council: Council, at: Spot) -> int:
    """How many peasants a town should recruit. One that is still small is left to grow."""
    peasants = council.known.shires[at].peasants
    if council.hard_pressed and at == council.me.city:
        return peasants
    if council.at_war or council.purse["gold"] > RICH:
        grown = peasants / max(1, council.rules.peasants.most_in_town)
        full = min(1.0, 0.3 + grown) if at == council.me.city else min(1.1, max(0.15, 2 * grown - 0.5))
        return int(peasants * council.level.levy * full)
    return max(0, min(peasants // 15, _SETTLERS - sum(council.view.units(at).values())))


def _appeal(council: Council, code: str) -> float:
    """Ranks a unit type. At first the cheapest will do; later recruits are scarcer than gold, and speed counts."""
    unit = council.rules.units[code]
    if not (council.at_war or council.danger or council.purse["gold"] > 2 * RICH):
        return council.mights[code] / (1 + sum(unit.cost.values()))
    return council.mights[code] * (1 + min(unit.move, 3) / 10)


def _enlist(council: Council, at: Spot, code: str, wanted: int) -> int:
    if count := wanted > 0 and _afford(council, council.rules.units[code], wanted):
        council.orders.append(Recruit(at, count, code))
        council.busy[at] += count
    return count


def _afford(council: Council, unit: Unit, wanted: int) -> int:
    """Pays for as many units as the wizard can buy and keep."""
    limits = [council.purse[resource] // price for resource, price in unit.cost.items() if price]
    if (wage := unit.upkeep.get("gold", 0)) and not council.hard_pressed:
        limits.append(int(_PAYROLL * council.income + council.purse["gold"] / 10 - council.upkeep["gold"]) // wage)
    count = max(0, min([wanted, *limits]))
    council.spend(times(unit.cost, count))
    council.upkeep.update(times(unit.upkeep, count))
    return count
