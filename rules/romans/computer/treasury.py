"""How a computer player organises and pays for its forces."""

from math import ceil

from rules.romans import forces, realm
from rules.romans.computer.navy import SUPERIORITY
from rules.romans.computer.player import Player
from rules.romans.geography import apart
from rules.romans.orders import Buy, Hire, Join, Muster

_FULL_ARMY = 190
"""Armies are not joined past this size, since two can besiege two towns."""
_WORTH_A_LEADER = 30
_NAVAL_SHARE = 0.3
"""The most of its treasury that goes on warships in a turn."""


def reorganise(player: Player) -> None:
    for units in (player.armies(), player.fleets()):
        for index, unit in enumerate(units):
            for into in units[:index]:
                fits = unit.fleet or unit.size + into.size <= _FULL_ARMY or unit.size < _WORTH_A_LEADER
                if unit.at == into.at and fits and player.give(Join(unit.name, into.name)):
                    break


def spend(player: Player, room_wanted: int) -> None:
    view, rules, nation = player.view, player.rules, player.nation
    for army in player.armies():
        if not army.leader and army.size >= _WORTH_A_LEADER:
            player.give(Hire(army.name))
    cities = [town for town in view.holdings() if rules.rank(town).produces and town not in view.sieges]
    if not cities:
        return
    neighbours = player.geography.neighbours
    cities.sort(key=lambda town: next((rows for rows, other in neighbours[town] if view.towns[other] != view.me), 0))
    if sum(nation.garrison.values()) >= _WORTH_A_LEADER / 2:
        player.give(Muster(cities[0]))
    revenue = realm.revenues(rules, view.towns)[view.me or ""]
    spare = (revenue + nation.treasury / 12) * player.level.spending - forces.upkeep(rules, nation)
    _buy_transports(player, cities, room_wanted)
    spare -= _buy_warships(player, cities, spare)
    _buy_troops(player, cities, spare)


def _buy(player: Player, troop: str, town: str, wanted: float) -> int:
    count = min(int(wanted), player.plan.affordable(troop, town))
    return count if count > 0 and player.give(Buy(troop, count, town)) else 0


def _dockyard(player: Player, cities: list[str]) -> str | None:
    """The port city in which to build ships: the nearest to the largest fleet."""
    ports, fleets = [town for town in cities if player.rules.map.towns[town].port], player.fleets()
    if not fleets:
        return next(iter(ports), None)
    return min(ports, key=lambda town: apart(player.geography.sites[town], player.plan.end(fleets[0])), default=None)


def _buy_transports(player: Player, cities: list[str], room: int) -> None:
    rules, port = player.rules, _dockyard(player, cities)
    carriers = [troop for troop, kind in rules.troops.items() if kind.carries]
    if room and port and carriers:
        ships = [each for fleet in player.fleets() for each in fleet.troops.items()]
        holds = sum(rules.troops[troop].carries * count for troop, count in ships)
        _buy(player, carriers[0], port, (room * 1.15 - holds) / rules.troops[carriers[0]].carries)


def _buy_warships(player: Player, cities: list[str], spare: float) -> float:
    """Buys warships until the navy outmatches every enemy fleet in sight. Returns their upkeep."""
    rules, port = player.rules, _dockyard(player, cities)
    mights = {
        troop: forces.might(rules, {troop: 1}, 0)
        for troop, kind in rules.troops.items()
        if kind.ship and kind.hit and not kind.carries
    }
    threat = max((might for _, might in player.hostile_fleets), default=0)
    if not (port and mights and threat):
        return 0
    troop = max(mights, key=lambda each: mights[each])
    kind, lacking = rules.troops[troop], threat * SUPERIORITY - sum(map(player.might, player.fleets()))
    means = min(player.nation.treasury * _NAVAL_SHARE / kind.price, spare / max(kind.upkeep, 0.1))
    return _buy(player, troop, port, min(ceil(lacking / mights[troop]), means)) * kind.upkeep


def _buy_troops(player: Player, cities: list[str], spare: float) -> None:
    """Buys foot, or whatever is strongest for each man when men are scarcer than money."""
    rules, nation = player.rules, player.nation
    land = {troop: kind for troop, kind in rules.troops.items() if not kind.ship}
    troop, engine = rules.recruiting.troop, max(land, key=lambda each: land[each].siege)
    if nation.manpower * land[troop].price * 2 < nation.treasury:
        troop = max(land, key=lambda each: forces.might(rules, {each: 1}, 50) * land[each].range ** 2)
    if min(spare / max(land[troop].upkeep, 0.1), nation.treasury / land[troop].price) < _WORTH_A_LEADER / 2:
        return
    if player.level.engines and engine != troop:
        spare -= (
            _buy(player, engine, cities[0], nation.treasury * player.level.engines / land[engine].price)
            * land[engine].upkeep
        )
    for town in cities[:3]:
        spare -= _buy(player, troop, town, spare / max(land[troop].upkeep, 0.1)) * land[troop].upkeep
