"""Each town raises the best troops that the treasury can keep."""

from collections import Counter

from rules.wizards.computer.council import RICH, Council
from rules.wizards.orders import Hire, Party, Recruit
from rules.wizards.rulebook import Unit
from rules.wizards.stats import recruit_limit, recruitable, times
from rules.wizards.terms import Spot

_PAYROLL = 0.7
"""The most of its taxes that goes on upkeep."""
_SETTLERS = 30
_SCOUTS = 4
_UNSPENT = 300
"""With this many research points in hand, it needs no more apprentices."""


def recruit(council: Council) -> None:
    rules = council.rules
    owned: Counter[str] = Counter()
    for band in council.view.bands:
        owned.update(band.units)
    hiring = council.at_war or council.danger or council.purse["gold"] > RICH
    for code, offered in council.me.offers.mercenaries.items() if hiring else ():
        if count := _afford(council, rules.units[code], offered):
            council.orders.append(Hire(Party("units", count, code)))
    for at in council.towns:
        choices = recruitable(rules, council.known, at)
        room = min(recruit_limit(rules, council.known.shires[at]), _levy(council, at))
        for code in choices:
            unit = rules.units[code]
            if unit.scouts and council.level.war_from is not None:
                room -= _enlist(council, at, code, min(room, _SCOUTS - council.view.units(at).get(code, 0)))
            elif (
                unit.research
                and at == council.me.city
                and council.purse["gold"] > RICH
                and council.me.points < _UNSPENT
            ):
                room -= _enlist(council, at, code, min(room, 5, council.level.apprentices - owned[code]))
        fighters = [code for code in choices if rules.units[code].position != "behind" and not rules.units[code].scouts]
        for rank, code in enumerate(sorted(fighters, key=lambda code: -_appeal(council, code))):
            if not rank:
                council.wants.update(times(rules.units[code].cost, 2 * max(room, 20)))
            room -= _enlist(council, at, code, room)


def _levy(council: Council, at: Spot) -> int:
    """How many peasants a town should recruit. One that is still small is left to grow."""
    peasants = council.known.shires[at].peasants
    if council.danger and at == council.me.city:
        return peasants
    if council.at_war or council.purse["gold"] > RICH:
        full = min(1.0, 0.3 + peasants / max(1, council.rules.peasants.most_in_town))
        return int(peasants * council.level.levy * full)
    return max(0, min(peasants // 15, _SETTLERS - council.spare.get(at, Counter()).total()))


def _appeal(council: Council, code: str) -> float:
    """Ranks a unit type. At first the cheapest will do; later recruits are scarcer than gold, and speed counts."""
    unit = council.rules.units[code]
    if not (council.at_war or council.danger or council.purse["gold"] > 2 * RICH):
        return council.mights[code] / (1 + sum(unit.cost.values()))
    return council.mights[code] * (1 + min(unit.move, 3) / 10)


def _enlist(council: Council, at: Spot, code: str, wanted: int) -> int:
    if count := _afford(council, council.rules.units[code], wanted):
        council.orders.append(Recruit(at, count, code))
        council.busy[at] += count
    return count


def _afford(council: Council, unit: Unit, wanted: int) -> int:
    """Pays for as many units as the wizard can buy and keep."""
    limits = [council.purse[resource] // price for resource, price in unit.cost.items() if price]
    if (wage := unit.upkeep.get("gold", 0)) and not council.danger:
        limits.append(int(_PAYROLL * council.income + council.purse["gold"] / 10 - council.upkeep["gold"]) // wage)
    count = max(0, min([wanted, *limits]))
    council.spend(times(unit.cost, count))
    council.upkeep.update(times(unit.upkeep, count))
    return count
