"""The city's offers, other wizards, and sending forces away."""

from collections.abc import Callable, Iterator
from functools import partial

from rules.wizards import descriptions, orders, stats
from rules.wizards.geography import parts
from rules.wizards.menu.desk import Desk
from rules.wizards.menu.places import which_shire
from rules.wizards.menu.tree import Branch, Step, how_many
from rules.wizards.orders import Order, Party
from rules.wizards.terms import RESOURCES, Resource, Spot


def market(desk: Desk) -> Step:
    rules, offers = desk.rules, desk.me.offers

    def hire(code: str) -> Step:
        most = min(offers.mercenaries[code], desk.affordable(rules.units[code].cost))
        return how_many(desk, "Hire how many?", most, lambda n: [orders.Hire(Party("units", n, code))])

    def deal(kind: type[orders.Buy | orders.Sell], resource: Resource, most: int) -> Step:
        return how_many(desk, f"How much {resource}?", most, lambda n: [kind(n, resource)])

    def options() -> Iterator[Branch]:
        for hero in offers.heroes:
            kind, army = rules.classes[hero.kind], descriptions.troops(rules, hero.army)
            hint = f"{kind.name}, for {kind.cost:,} gold" + f", with {army}" * bool(army)
            yield Branch(str(hero.number), f"Hire {hero.name}", hint, order=(orders.Hire(Party("hero", hero.number)),))
        for code in offers.mercenaries:
            unit = rules.units[code]
            yield Branch(code, f"Hire {unit.name}", f"{stats.listed(unit.cost)} each", more=partial(hire, code))
        for each, sale in offers.selling.items():
            buy = partial(deal, orders.Buy, each, min(sale.amount, desk.affordable({"gold": sale.price})))
            yield Branch(f"buy{each}", f"Buy {each}", f"{sale.price} gold each", more=buy)
        for each, want in offers.buying.items():
            sell = partial(deal, orders.Sell, each, min(want.amount, desk.stock[each]))
            yield Branch(f"sell{each}", f"Sell {each}", f"{want.price} gold each", more=sell)
        gold, least = desk.stock["gold"], rules.heroes.least_purse
        purse = partial(how_many, desk, "What purse, in gold?", gold, lambda n: [orders.Tournament(n)], least)
        yield Branch("joust", "Tournament", "Lures heroes, and tells everyone where your city is", more=purse)

    return Step("In your city", options())


def diplomacy(desk: Desk) -> Step:
    others = [each for each in desk.known.living() if each.number != desk.me.number]
    branches = (
        Branch(str(each.number), each.name, f"Player {each.number}", more=partial(_with, desk, each.number), sure=True)
        for each in others
    )
    return Step("Which wizard?", branches)


def disband(desk: Desk) -> Step:
    return which_shire(desk, "Disband where?", desk.view.sight, lambda _, at: _parties(desk, at, orders.Disband))


def _with(desk: Desk, player: int) -> Step:
    known, declared = desk.known, player in desk.me.allies
    theirs = {band.at for band in known.bands if band.owner == player}
    theirs |= {each.at for each in known.heroes.values() if each.owner == player}
    near = {at for at, shire in known.shires.items() if shire.owner == player}
    near &= {to for at in desk.view.sight for to in (at, *known.exits(at))}

    def giving(_: Desk, at: Spot) -> Step:
        return _parties(desk, at, lambda at, party: orders.Give(at, party, player))

    def amount(resource: Resource, at: Spot) -> Step:
        most = desk.stock[resource]
        return how_many(desk, f"How much {resource}?", most, lambda n: [orders.Trade(n, resource, player, at)])

    def sending(_: Desk, at: Spot) -> Step:
        return Step("Send what?", (Branch(each, each.title(), more=partial(amount, each, at)) for each in RESOURCES))

    stance = "Renounce the alliance" if declared else "Declare an ally"
    links = sorted(theirs | near, key=parts)
    branches = [
        Branch(
            "ally", stance, "It holds only while each declares the other", order=(orders.Ally(player, not declared),)
        ),
        Branch("trade", "Send resources", more=partial(which_shire, desk, "To which shire?", links, sending)),
        Branch("give", "Give forces", more=partial(which_shire, desk, "In which shire?", theirs, giving)),
    ]
    return Step(known.wizards[player].name, branches)


def _parties(desk: Desk, at: Spot, make: Callable[[Spot, Party], Order]) -> Step:
    def count(kind: str, most: int) -> Step:
        return how_many(desk, "How many?", most, lambda n: [make(at, Party("units", n, kind))])

    def options() -> Iterator[Branch]:
        for kind, most in desk.loose.get((at, "ground"), {}).items():
            yield Branch(kind, desk.rules.units[kind].name, f"{most:,}", more=partial(count, kind, most))
        for hero in (hero for hero in desk.view.heroes if hero.at == at):
            yield Branch(
                f"hero{hero.number}", hero.name, "With the army", order=(make(at, Party("hero", hero.number)),)
            )
        for ship in desk.known.ships.values():
            if ship.at == at and ship.owner == desk.me.number:
                yield Branch(f"ship{ship.number}", ship.name, order=(make(at, Party("ship", ship.number)),))

    return Step(f"Which, of those in {at}?", options())
