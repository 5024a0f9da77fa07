"""Hiring, naming, recruiting, ships, disbanding and tournaments."""

from rules.core.errors import Refusal
from rules.core.names import fold
from rules.core.prose import listed
from rules.wizards.events import Tourney
from rules.wizards.geography import region_of, shires_of
from rules.wizards.orders import Construct, Disband, Hire, NameHero, NameShip, Recruit, Tournament
from rules.wizards.state import Ship, Shire, Wizard
from rules.wizards.stats import constructible, is_ocean, rebellious, recruit_limit, recruitable, times
from rules.wizards.terms import WIZARD, Spot
from rules.wizards.turn.context import Turn, title
from rules.wizards.turn.field import add


def muster(turn: Turn) -> None:
    turn.each(Hire, _hire)
    turn.each(NameHero, _name_hero)
    turn.each(NameShip, _name_ship)
    allowances: dict[Spot, int] = {}
    for ticket in turn.given(Recruit):
        with turn.doing(ticket):
            _recruit(turn, ticket.wizard, ticket.order, allowances)
    turn.each(Construct, _construct)
    turn.each(Tournament, _hold_tournament)


def disband(turn: Turn) -> None:
    turn.each(Disband, _disband)


def _hire(turn: Turn, wizard: Wizard, order: Hire) -> None:
    party, offers = order.party, wizard.offers
    if party.what == "units":
        unit, offered = turn.rules.units[party.kind], offers.mercenaries.get(party.kind, 0)
        if not offered:
            raise Refusal(f"No {unit.name} are for hire in your city.")
        hired = {party.kind: min(party.number, offered)}
        turn.pay(wizard, times(unit.cost, hired[party.kind]), "hiring")
        if offered < party.number:
            turn.partly(f"Only {offered:,} {unit.name} are for hire.")
        add(offers.mercenaries, hired, -1)
        add(turn.field.band(wizard.number, wizard.city).units, hired)
        turn.count(wizard.number, "hired", wizard.city, hired)
        turn.tell(wizard.number, "forces", f"You hired {turn.units(hired)}.", wizard.city)
        return
    hero = next((each for each in offers.heroes if each.number == party.number and party.what == "hero"), None)
    if hero is None:
        raise Refusal(f"No {party.what} {party.number} is on offer in your city.")
    turn.pay(wizard, {"gold": turn.rules.classes[hero.kind].cost}, "hiring")
    offers.heroes.remove(hero)
    hero.owner, hero.at, hero.name = wizard.number, wizard.city, order.name or hero.name
    turn.field.enter(hero)
    turn.count(wizard.number, "hired", wizard.city, hero.army)
    turn.tell(wizard.number, "hero", f"{title(hero)} entered your service.", wizard.city)


def _name_hero(turn: Turn, wizard: Wizard, order: NameHero) -> None:
    if order.hero != WIZARD:
        turn.hero(wizard, order.hero, order.at).name = order.name
        return
    if order.at != wizard.city:
        raise Refusal(f"Your wizard is in your city, so this order belongs under SHIRE {wizard.city}.")
    others = [other for other in turn.state.wizards.values() if other is not wizard]
    if any(fold(order.name) in (fold(other.name), fold(other.seat)) for other in others):
        raise Refusal("Another wizard has that name.")
    wizard.name = order.name


def _name_ship(turn: Turn, wizard: Wizard, order: NameShip) -> None:
    turn.ship(wizard, order.ship, order.at).name = order.name


def _town(turn: Turn, wizard: Wizard, at: Spot) -> Shire:
    shire = turn.ruled(wizard, at)
    if turn.rules.town_hall not in shire.buildings:
        raise Refusal(
            f"{at} is not a city or a town. A town needs a {turn.rules.buildings[turn.rules.town_hall].name}."
        )
    if rebellious(turn.rules, shire):
        raise Refusal(f"The peasants of {at} are in rebellion, and will not serve unless they are enslaved.")
    return shire


def _lacking(turn: Turn, shire: Shire, needs: tuple[str, ...]) -> str:
    return listed([turn.rules.buildings[code].name for code in needs if code not in shire.buildings], "and")


def _recruit(turn: Turn, wizard: Wizard, order: Recruit, allowances: dict[Spot, int]) -> None:
    rules, at = turn.rules, order.at
    shire, unit = _town(turn, wizard, at), rules.units[order.kind]
    if order.kind not in (choices := recruitable(rules, turn.state, at)):
        if unit.type == "ordinary" and unit.race in (None, turn.state.region(at).race):
            raise Refusal(f"{unit.name} need {_lacking(turn, shire, unit.needs)} at {at}, finished in an earlier turn.")
        raise Refusal(f"{unit.name} cannot be recruited at {at}. It offers {listed(choices, 'and') or 'nothing'}.")
    allowed = allowances.setdefault(at, recruit_limit(rules, shire))
    count = min(order.count, allowed)
    if not count:
        raise Refusal(f"{at} has no more peasants to spare as recruits this turn.")
    turn.pay(wizard, times(unit.cost, count), "recruiting")
    if count < order.count:
        turn.partly(f"{at} can spare only {count:,} more recruits this turn.")
    allowances[at] -= count
    shire.peasants -= count
    add(turn.field.band(wizard.number, at).units, {order.kind: count})
    turn.count(wizard.number, "recruited", at, {order.kind: count})
    turn.tell(wizard.number, "forces", f"You recruited {count:,} {unit.name}.", at)


def _construct(turn: Turn, wizard: Wizard, order: Construct) -> None:
    rules, state = turn.rules, turn.state
    shire, kind = _town(turn, wizard, order.at), rules.ships[order.kind]
    if not state.region(order.at).coastal:
        raise Refusal(f"The region of {order.at} has no exit to the ocean.")
    if order.kind not in constructible(rules, state, order.at):
        raise Refusal(f"A {kind.name} needs {_lacking(turn, shire, kind.needs)} at {order.at}.")
    if shire.peasants < kind.crew:
        raise Refusal(f"A {kind.name} needs a crew of {kind.crew}, and {order.at} has {shire.peasants} peasants.")
    turn.pay(wizard, kind.cost, "ships")
    shire.peasants -= kind.crew
    region = shires_of(region_of(order.at))
    coasts = [at for at in region if any(is_ocean(rules, state, to) for to in state.exits(at))] or [order.at]
    launch = order.launch if order.launch in coasts else coasts[0]
    if order.launch not in (None, launch) and (order.launch in state.shires or not turn.dry_run):
        turn.partly(f"{order.launch} is not a coast of this region, so the ship is launched from one that is.")
    ship = Ship(state.next_ship, wizard.number, order.name, order.kind, launch)
    state.next_ship += 1
    turn.field.enter(ship)
    turn.tell(wizard.number, "forces", f"The {kind.name} {title(ship)} was launched.", launch)


def _disband(turn: Turn, wizard: Wizard, order: Disband) -> None:
    party, at = order.party, order.at
    if party.what == "ship":
        ship = turn.ship(wizard, party.number, at)
        if turn.field.cargo(ship):
            raise Refusal(f"Ship {ship.number} is not empty. TRANSFER everyone off it first, in this turn or before.")
        turn.field.remove(ship)
        turn.tell(wizard.number, "forces", f"{title(ship)} was broken up.", at)
    elif party.what == "hero":
        hero = turn.hero(wizard, party.number, at)
        if hero.level != "ground" or hero.ship is not None:
            raise Refusal(f"Hero {hero.number} must be on the ground to be disbanded.")
        if turn.dry_run and (hero.army or hero.artifacts):
            turn.partly("The hero will take its army and artifacts along. TRANSFER them too, to keep them.")
        turn.field.remove(hero)
        turn.count(wizard.number, "disbanded", at, hero.army, -1)
        army = f", with {turn.units(hero.army)}" if hero.army else ""
        turn.tell(wizard.number, "hero", f"{title(hero)} left your service{army}.", at)
    else:
        _disband_units(turn, wizard, at, party.kind, party.number)


def _disband_units(turn: Turn, wizard: Wizard, at: Spot, kind: str, wanted: int) -> None:
    band, unit = turn.field.band(wizard.number, at), turn.rules.units[kind]
    count = turn.spare(band, kind, wanted)
    add(band.units, {kind: -count})
    turn.count(wizard.number, "disbanded", at, {kind: -count})
    race = turn.state.region(at).race
    kin = race is not None and unit.type == "ordinary" and unit.race in (None, race)
    settlers = count * min(90, 35 + 5 * (unit.offence + unit.defence)) // 100 if kin else 0
    turn.state.shires[at].peasants += settlers
    turn.tell(wizard.number, "forces", f"You disbanded {count:,} {unit.name}; {settlers:,} became peasants.", at)


def _hold_tournament(turn: Turn, wizard: Wizard, order: Tournament) -> None:
    least = turn.rules.heroes.least_purse
    if order.purse < least:
        raise Refusal(f"No hero comes for less than {least:,} gold.")
    if wizard.number in turn.purses:
        raise Refusal("You can hold only one tournament a turn.")
    turn.pay(wizard, {"gold": order.purse}, "tournament")
    turn.purses[wizard.number] = order.purse
    turn.events.append(Tourney(wizard.number, order.purse, wizard.city))
