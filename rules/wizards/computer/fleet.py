"""Boats are built, and put to sea to fish."""

from rules.wizards.computer.council import RICH, Council
from rules.wizards.orders import Construct, Move, Party
from rules.wizards.state import Ship
from rules.wizards.stats import constructible, is_ocean, rebellious, ship_upkeep

_PEASANTS_TO_A_SAILOR = 20


def fish(council: Council) -> None:
    kinds = council.rules.ships
    ships = [ship for ship in council.known.ships.values() if ship.owner == council.me.number]
    ships = [ship for ship in ships if kinds[ship.kind].fishing and not kinds[ship.kind].capacity]
    for ship in ships:
        if ship in council.ships and council.level.boats:
            _put_to_sea(council, ship)
    if len(ships) < council.level.boats and council.purse["gold"] > RICH / 2 and not council.danger:
        _launch(council, f"Boat {council.known.turn}")


def _put_to_sea(council: Council, ship: Ship) -> None:
    rules, known = council.rules, council.known
    for at in (ship.at, *known.exits(ship.at)):
        owner = known.shires[at].owner if at in known.shires else None
        if is_ocean(rules, known, at) and owner in (None, council.me.number) and not council.foes.get(at):
            if at != ship.at:
                council.orders.append(Move(ship.at, Party("ship", ship.number), (at,)))
            council.claim(at)
            return


def _launch(council: Council, name: str) -> None:
    rules = council.rules
    for at in council.towns:
        shire = council.known.shires[at]
        kinds = {code: rules.ships[code] for code in constructible(rules, council.known, at)}
        if not kinds or rebellious(rules, shire):
            continue
        code = max(kinds, key=lambda code: kinds[code].fishing / (1 + kinds[code].crew))
        kind = kinds[code]
        if kind.fishing and kind.crew * _PEASANTS_TO_A_SAILOR <= shire.peasants and council.spend(kind.cost):
            council.orders.append(Construct(at, code, name))
            council.busy[at] += kind.crew
            council.upkeep.update(ship_upkeep(kind))
            return
