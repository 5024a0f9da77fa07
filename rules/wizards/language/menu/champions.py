"""Heroes and ships: what they carry, and what else they do besides moving."""

from collections.abc import Iterator, Mapping
from functools import partial

from rules.wizards import descriptions, orders, stats
from rules.wizards.language.menu.magic import combat_spell
from rules.wizards.language.menu.places import which_shire
from rules.wizards.language.menu.steps import Branch, Step, ask, how_many
from rules.wizards.language.shire import CONSTRUCT, DUEL, EXPLORE, NAME_HERO, NAME_SHIP
from rules.wizards.orders import Party, Transfer
from rules.wizards.plan import Plan
from rules.wizards.state import Hero, Ship
from rules.wizards.terms import WIZARD, Spot


def heroes(plan: Plan) -> Step:
    kinds = plan.rules.classes
    branches = [
        Branch(str(each.number), each.name, f"{kinds[each.kind].name}, at {each.at}", more=partial(_hero, plan, each))
        for each in plan.heroes
    ]
    return Step("Which hero?", branches)


def ships(plan: Plan) -> Step:
    yards = [at for at in plan.view.shires if stats.constructible(plan.rules, plan.known, at)]
    branches = [
        Branch(str(ship.number), ship.name, f"At {ship.at}", more=partial(_ship, plan, ship))
        for ship in plan.known.ships.values()
        if ship.owner == plan.me.number
    ]
    new = Branch(
        "new",
        "Construct a ship",
        more=partial(which_shire, plan, "Where?", yards, lambda _, at: ask(CONSTRUCT, plan, at=at)()),
    )
    return Step("Which ship?", [*branches, new])


def _hero(plan: Plan, hero: Hero) -> Step:
    at, number, party = hero.at, hero.number, Party("hero", hero.number)
    place = plan.known.shires[at].place

    def options() -> Iterator[Branch]:
        if place and not plan.busy(party):
            yield Branch(
                "explore", f"Explore {plan.rules.places[place.kind].name}", more=ask(EXPLORE, plan, at=at, hero=number)
            )
        yield Branch("on", "Add to army", more=partial(_load, plan, at, party, plan.loose.get((at, hero.level), {})))
        yield Branch("off", "Leave from army", more=partial(_load, plan, at, party, hero.army, off=True))
        yield Branch("spell", "Combat spell", more=partial(combat_spell, plan, at, number))
        for code in hero.spells:
            yield Branch(f"x{code}", f"Cancel {plan.rules.spells[code].name}", order=orders.Cancel(at, number, code))
        yield Branch("items", "Artifacts", more=partial(_artifacts, plan, hero))
        yield Branch("duel", "Duel", "For experience: nobody dies", more=ask(DUEL, plan, at=at, hero=number))
        yield Branch("name", "Rename", more=ask(NAME_HERO, plan, at=at, hero=number))
        yield Branch("info", "Full details", "In your next report", order=orders.Info(at, "hero", str(number)))

    return Step(f"{hero.name}, at {at}", options())


def _load(plan: Plan, at: Spot, carrier: Party, units: Mapping[str, int], off: bool = False) -> Step:
    def count(kind: str) -> Step:
        most, unit = units[kind], plan.rules.units[kind]
        if carrier.what == "ship" and not off:
            room = plan.rules.ships[plan.known.ships[carrier.number].kind].capacity
            most = min(most, (room - stats.cargo(plan.rules, plan.known, carrier.number)) // unit.load)
        prompt = f"How many {unit.name}?"
        return how_many(plan, prompt, most, lambda n: [Transfer(at, Party("units", n, kind), carrier, off)])

    kinds = plan.rules.units
    return Step("Which units?", (Branch(k, kinds[k].name, f"{n:,}", more=partial(count, k)) for k, n in units.items()))


def _artifacts(plan: Plan, hero: Hero) -> Step:
    rules, number = plan.rules, hero.number
    takers = {WIZARD: plan.me.name}
    takers |= {each.number: each.name for each in plan.known.heroes.values() if each.at == hero.at}
    moves = [(WIZARD, code, number, f"Take {rules.artifacts[code].name}") for code in plan.me.artifacts]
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
            order=orders.TransferArtifact(hero.at, giver, 1, code, taker),
        )
        for giver, code, taker, label in moves
    )
    return Step("Hand over what?", branches)


def _ship(plan: Plan, ship: Ship) -> Step:
    at, party = ship.at, Party("ship", ship.number)
    aboard = next((band.units for band in plan.view.bands if band.ship == ship.number), {})

    def options() -> Iterator[Branch]:
        yield Branch("on", "Embark units", more=partial(_load, plan, at, party, plan.loose.get((at, "ground"), {})))
        yield Branch("off", "Land units", more=partial(_load, plan, at, party, aboard, off=True))
        for hero in (hero for hero in plan.heroes if hero.at == at and hero.ship in (None, ship.number)):
            order = Transfer(at, Party("hero", hero.number), party, off=hero.ship is not None)
            yield Branch(str(hero.number), f"{'Land' if order.off else 'Embark'} {hero.name}", order=order)
        yield Branch("name", "Rename", more=ask(NAME_SHIP, plan, at=at, ship=ship.number))
        yield Branch("info", "Full details", "In your next report", order=orders.Info(at, "ship", str(ship.number)))

    return Step(f"{ship.name}, at {at}", options())
