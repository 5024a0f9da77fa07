"""GIVE and TRANSFER, in the order in which each wizard wrote them."""

from rules.core.errors import Refusal
from rules.wizards.orders import Give, Transfer, TransferArtifact
from rules.wizards.state import Band, Hero, Ship, Wizard
from rules.wizards.stats import bonuses, cargo, is_ocean, unit_points
from rules.wizards.stats.forces import HERO_LOAD
from rules.wizards.terms import WIZARD, Spot
from rules.wizards.turn.context import Doubt, Turn, title
from rules.wizards.turn.field import add


def give_and_transfer(turn: Turn) -> None:
    for ticket in turn.given(Give, Transfer, TransferArtifact):
        with turn.doing(ticket):
            wizard, order = ticket.wizard, ticket.order
            if isinstance(order, Give):
                _give(turn, wizard, order)
            elif isinstance(order, TransferArtifact):
                _pass_artifact(turn, wizard, order)
            elif order.carrier.what == "hero" and order.party.what == "units":
                _army(turn, wizard, order)
            elif order.carrier.what == "ship" and order.party.what != "ship":
                _ship(turn, wizard, order)
            else:
                raise Refusal("Units can join a hero, and units or a hero can board a ship.")


def _give(turn: Turn, wizard: Wizard, order: Give) -> None:
    taker, party, at = turn.rival(wizard, order.player), order.party, order.at
    holders = turn.field.holders(at)
    if wizard.number not in holders or taker.number not in holders:
        raise Refusal(f"You and {turn.named(taker.number)} must each have a unit on the ground at {at}.")
    units: dict[str, int] = {}
    if party.what == "units":
        _refuse_charmed(turn, party.kind)
        band = turn.field.band(wizard.number, at)
        units = {party.kind: turn.spare(band, party.kind, party.number)}
        add(band.units, units, -1)
        add(turn.field.band(taker.number, at).units, units)
        gift = turn.units(units)
    elif party.what == "hero":
        hero = turn.hero(wizard, party.number, at)
        if hero.ship is not None or hero.level != "ground":
            raise Refusal(f"Hero {hero.number} must be on the ground, and not on a ship, to be given.")
        hero.owner, hero.spells, hero.combat_spell = taker.number, [], None
        units, gift = hero.army, title(hero)
    else:
        ship = turn.ship(wizard, party.number, at)
        ship.owner, gift = taker.number, title(ship)
    turn.count(wizard.number, "given", at, units, -1)
    turn.count(taker.number, "given", at, units)
    turn.tell(wizard.number, "forces", f"You gave {gift} to {turn.named(taker.number)}.", at)
    turn.tell(taker.number, "forces", f"{turn.named(wizard.number)} gave you {gift}.", at, urgent=True)


def _refuse_charmed(turn: Turn, kind: str) -> None:
    if turn.rules.units[kind].type == "wandering":
        raise Refusal(f"{turn.rules.units[kind].name} are only charmed, and will follow nobody else.")


def _army(turn: Turn, wizard: Wizard, order: Transfer) -> None:
    hero, kind = turn.hero(wizard, order.carrier.number, order.at), order.party.kind
    band, unit = turn.field.band(wizard.number, hero.at, hero.level, hero.ship), turn.rules.units[kind]
    if not order.off:
        _refuse_charmed(turn, kind)
        units = {kind: turn.spare(band, kind, order.party.number)}
    elif kind not in hero.army:
        raise Refusal(f"Hero {hero.number} has no {unit.name}.")
    elif hero.level != "ground" and not unit_points(unit, hero.level):
        raise Refusal(f"{unit.name} cannot leave hero {hero.number} until it is back on the ground.")
    else:
        if hero.ship is None and hero.level == "ground":
            _check_shore(turn, hero.at, unit.name, swims=unit.swims)
        units = {kind: -min(order.party.number, hero.army[kind])}
        if hero.army[kind] < order.party.number:
            turn.partly(f"Hero {hero.number} has only {hero.army[kind]:,} {unit.name}.")
    add(band.units, units, -1)
    add(hero.army, units)


def _check_shore(turn: Turn, at: Spot, who: str, *, swims: bool) -> None:
    if not swims and is_ocean(turn.rules, turn.state, at):
        raise Refusal(f"{who} would drown at {at}. Sail to a coast first.")


def _ship(turn: Turn, wizard: Wizard, order: Transfer) -> None:
    ship = turn.ship(wizard, order.carrier.number, order.at, allied=True)
    if not order.off and not turn.state.allied(wizard.number, ship.owner):
        why = f"Ship {ship.number} is neither yours nor an ally's."
        raise Doubt(why) if ship.owner in wizard.allies else Refusal(why)
    if order.party.what == "hero":
        _ship_hero(turn, turn.hero(wizard, order.party.number, order.at), ship, off=order.off)
        return
    kind, wanted = order.party.kind, order.party.number
    unit = turn.rules.units[kind]
    source: Band = turn.field.band(wizard.number, ship.at)
    target = turn.field.band(wizard.number, ship.at, "ground", ship.number)
    if order.off:
        source, target = target, source
        if kind not in source.units:
            raise Refusal(f"You have no {unit.name} on ship {ship.number}.")
        _check_shore(turn, ship.at, unit.name, swims=unit.swims)
        count = turn.spare(source, kind, wanted)
    else:
        if not (room := _room(turn, ship) // unit.load):
            raise Refusal(f"Ship {ship.number} has no room for {unit.name}, which take {unit.load} each.")
        count = turn.spare(source, kind, min(wanted, room))
        if count == room < wanted:
            turn.partly(f"Ship {ship.number} has room for only {room:,} {unit.name}.")
    add(source.units, {kind: -count})
    add(target.units, {kind: count})


def _room(turn: Turn, ship: Ship) -> int:
    return max(0, turn.rules.ships[ship.kind].capacity - cargo(turn.rules, turn.state, ship.number))


def _ship_hero(turn: Turn, hero: Hero, ship: Ship, *, off: bool) -> None:
    if off:
        if hero.ship != ship.number:
            raise Refusal(f"Hero {hero.number} is not on ship {ship.number}.")
        walks = any(bonus.walks_on_water for bonus in bonuses(turn.rules, hero))
        _check_shore(turn, ship.at, f"Hero {hero.number}", swims=walks)
        hero.ship = None
        return
    if hero.level != "ground" or hero.ship is not None:
        raise Refusal(f"Hero {hero.number} must be on the ground, and not on a ship, to go aboard.")
    load = HERO_LOAD + sum(turn.rules.units[kind].load * count for kind, count in hero.army.items())
    if load > (room := _room(turn, ship)):
        raise Refusal(
            f"Hero {hero.number} and its army take {load:,} places, and ship {ship.number} has {room:,} free."
        )
    hero.ship = ship.number


def _pass_artifact(turn: Turn, wizard: Wizard, order: TransferArtifact) -> None:
    if order.giver == order.taker:
        raise Refusal("Name two different heroes. The wizard is hero 0.")
    giver = None if order.giver == WIZARD else turn.hero(wizard, order.giver, order.at)
    taker = None if order.taker == WIZARD else _taker(turn, wizard, order, giver)
    for hero in filter(None, (giver, taker)):
        if hero.ship is not None:
            raise Refusal(f"Hero {hero.number} cannot pass artifacts while on a ship.")
        if hero.spells:
            raise Refusal(f"A spell on hero {hero.number} bars the way for artifacts. CANCEL it first.")
    name, bag = turn.rules.artifacts[order.artifact].name, (giver or wizard).artifacts
    if (held := bag.get(order.artifact, 0)) < order.amount:
        why = f"{title(giver) if giver else 'Your wizard'} has {held or 'no'} {name}."
        raise (Doubt if giver and len(turn.field.holders(order.at)) > 1 else Refusal)(why)
    if not (giver and taker) and order.at != wizard.city:
        turn.pay(wizard, {"gems": turn.rules.heroes.sending_gems * order.amount}, "artifacts")
    add(bag, {order.artifact: -order.amount})
    add((taker or wizard).artifacts, {order.artifact: order.amount})
    if giver and taker and taker.owner != wizard.number:
        turn.tell(taker.owner, "hero", f"{title(giver)} gave {title(taker)} {order.amount} {name}.", order.at)


def _taker(turn: Turn, wizard: Wizard, order: TransferArtifact, giver: Hero | None) -> Hero:
    hero = turn.state.heroes.get(order.taker)
    if giver is None or (hero and hero.owner == wizard.number):
        return turn.hero(wizard, order.taker, order.at)
    if hero is None or hero.at != order.at or hero.level != giver.level or turn.field.hidden(hero):
        raise Refusal(f"There is no hero {order.taker} beside hero {giver.number}.")
    if turn.field.hidden(giver):
        raise Refusal(f"Hero {giver.number} is undercover, and cannot meet another wizard's hero.")
    return hero
