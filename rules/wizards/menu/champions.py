"""Heroes and ships: what they carry, and what else they do besides moving."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import get_args

from rules.wizards import descriptions, orders, stats
from rules.wizards.menu.desk import Desk
from rules.wizards.menu.magic import combat_spell
from rules.wizards.menu.places import which_shire
from rules.wizards.menu.tree import BLANK, Branch, Step, blanked, how_many
from rules.wizards.orders import Party, Transfer
from rules.wizards.state import Hero, Ship
from rules.wizards.terms import WIZARD, Daring, Spot

_DARINGS: dict[Daring, str] = {
    "cautious": "Half the chance, and no risk of death",
    "normal": "The usual chance and risk",
    "bold": "Half as much again, of both chance and risk",
}


def heroes(desk: Desk) -> Step:
    kinds = desk.rules.classes
    branches = [
        Branch(str(each.number), each.name, f"{kinds[each.kind].name}, at {each.at}", more=partial(_hero, desk, each))
        for each in desk.heroes
    ]
    return Step("Which hero?", branches)


def ships(desk: Desk) -> Step:
    yards = [at for at in desk.view.shires if stats.constructible(desk.rules, desk.known, at)]
    branches = [
        Branch(str(ship.number), ship.name, f"At {ship.at}", more=partial(_ship, desk, ship))
        for ship in desk.known.ships.values()
        if ship.owner == desk.me.number
    ]
    new = Branch("new", "Construct a ship", more=partial(which_shire, desk, "Where?", yards, _construct))
    return Step("Which ship?", [*branches, new])


def naming(desk: Desk, order: orders.NameHero | orders.NameShip | orders.Construct) -> Step:
    return Step("What name?", typed=blanked(desk, order), example=(order,))


def _hero(desk: Desk, hero: Hero) -> Step:
    at, number, party = hero.at, hero.number, Party("hero", hero.number)
    place = desk.known.shires[at].place

    def options() -> Iterator[Branch]:
        if place and not desk.busy(party):
            darings = [
                Branch(each, each.title(), _DARINGS[each], order=(orders.Explore(at, number, each),))
                for each in get_args(Daring)
            ]
            yield Branch("explore", f"Explore {desk.rules.places[place.kind].name}", more=lambda: Step("How?", darings))
        yield Branch("on", "Add to army", more=partial(_load, desk, at, party, desk.loose.get((at, hero.level), {})))
        yield Branch("off", "Leave from army", more=partial(_load, desk, at, party, hero.army, off=True))
        yield Branch("spell", "Combat spell", more=partial(combat_spell, desk, at, number))
        for code in hero.spells:
            yield Branch(f"x{code}", f"Cancel {desk.rules.spells[code].name}", order=(orders.Cancel(at, number, code),))
        yield Branch("items", "Artifacts", more=partial(_artifacts, desk, hero))
        yield Branch("duel", "Duel", "For experience: nobody dies", more=partial(_duel, desk, hero))
        yield Branch("name", "Rename", more=partial(naming, desk, orders.NameHero(at, number, str(BLANK))))
        yield Branch("info", "Full details", "In your next report", order=(orders.Info(at, "hero", str(number)),))

    return Step(f"{hero.name}, at {at}", options())


def _load(desk: Desk, at: Spot, carrier: Party, units: Mapping[str, int], off: bool = False) -> Step:
    def count(kind: str) -> Step:
        most, unit = units[kind], desk.rules.units[kind]
        if carrier.what == "ship" and not off:
            room = desk.rules.ships[desk.known.ships[carrier.number].kind].capacity
            most = min(most, (room - stats.cargo(desk.rules, desk.known, carrier.number)) // unit.load)
        prompt = f"How many {unit.name}?"
        return how_many(desk, prompt, most, lambda n: [Transfer(at, Party("units", n, kind), carrier, off)])

    kinds = desk.rules.units
    return Step("Which units?", (Branch(k, kinds[k].name, f"{n:,}", more=partial(count, k)) for k, n in units.items()))


def _artifacts(desk: Desk, hero: Hero) -> Step:
    rules, number = desk.rules, hero.number
    takers = {WIZARD: desk.me.name}
    takers |= {each.number: each.name for each in desk.known.heroes.values() if each.at == hero.at}
    moves = [(WIZARD, code, number, f"Take {rules.artifacts[code].name}") for code in desk.me.artifacts]
    moves += [
        (number, code, taker, f"{rules.artifacts[code].name} to {name}")
        for code in hero.artifacts
        for taker, name in takers.items()
        if taker != number
    ]
    branches = (
        Branch(
            f"{giver}.{code}.{taker}",
            label,
            descriptions.artifact(rules, code),
            order=(orders.TransferArtifact(hero.at, giver, 1, code, taker),),
        )
        for giver, code, taker, label in moves
    )
    return Step("Hand over what?", branches)


def _duel(desk: Desk, hero: Hero) -> Step:
    rivals = [each for each in desk.known.heroes.values() if each.at == hero.at and each.number != hero.number]
    duels = ((each, orders.Duel(hero.at, hero.number, each.number)) for each in rivals)
    return Step("Duel whom?", (Branch(str(each.number), each.name, order=(duel,)) for each, duel in duels))


def _ship(desk: Desk, ship: Ship) -> Step:
    at, party = ship.at, Party("ship", ship.number)
    aboard = next((band.units for band in desk.view.bands if band.ship == ship.number), {})

    def options() -> Iterator[Branch]:
        yield Branch("on", "Embark units", more=partial(_load, desk, at, party, desk.loose.get((at, "ground"), {})))
        yield Branch("off", "Land units", more=partial(_load, desk, at, party, aboard, off=True))
        for hero in (hero for hero in desk.heroes if hero.at == at and hero.ship in (None, ship.number)):
            order = Transfer(at, Party("hero", hero.number), party, off=hero.ship is not None)
            yield Branch(str(hero.number), f"{'Land' if order.off else 'Embark'} {hero.name}", order=(order,))
        yield Branch("name", "Rename", more=partial(naming, desk, orders.NameShip(at, ship.number, str(BLANK))))
        yield Branch("info", "Full details", "In your next report", order=(orders.Info(at, "ship", str(ship.number)),))

    return Step(f"{ship.name}, at {at}", options())


def _construct(desk: Desk, at: Spot) -> Step:
    kinds = {code: desk.rules.ships[code] for code in stats.constructible(desk.rules, desk.known, at)}
    branches = (
        Branch(
            code,
            kind.name,
            f"{stats.listed(kind.cost)}; {descriptions.ship(desk.rules, code)}",
            more=partial(naming, desk, orders.Construct(at, code, str(BLANK))),
        )
        for code, kind in kinds.items()
        if desk.affordable(kind.cost)
    )
    return Step("What kind of ship?", branches)
