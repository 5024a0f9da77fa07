"""The city's offers, other wizards, and sending forces away."""

from collections.abc import Callable, Iterator
from functools import partial

from rules.wizards import descriptions, orders, stats
from rules.wizards.geography import parts
from rules.wizards.language.city import BUY, SELL, TOURNAMENT, TRADE
from rules.wizards.language.menu.places import which_shire
from rules.wizards.language.menu.steps import Branch, Step, ask, how_many
from rules.wizards.orders import Order, Party
from rules.wizards.plan import Plan
from rules.wizards.terms import Spot


def market(plan: Plan) -> Step:
    rules, offers = plan.rules, plan.me.offers

    def hire(code: str) -> Step:
        most = min(offers.mercenaries[code], plan.affordable(rules.units[code].cost))
        return how_many(plan, "Hire how many?", most, lambda n: [orders.Hire(Party("units", n, code))])

    def options() -> Iterator[Branch]:
        for hero in offers.heroes:
            kind, army = rules.classes[hero.kind], descriptions.troops(rules, hero.army)
            hint = f"{kind.name}, for {kind.cost:,} gold" + f", with {army}" * bool(army)
            yield Branch(str(hero.number), f"Hire {hero.name}", hint, order=orders.Hire(Party("hero", hero.number)))
        for code in offers.mercenaries:
            unit = rules.units[code]
            yield Branch(code, f"Hire {unit.name}", f"{stats.listed(unit.cost)} each", more=partial(hire, code))
        for each, sale in offers.selling.items():
            yield Branch(f"buy{each}", f"Buy {each}", f"{sale.price} gold each", more=ask(BUY, plan, resource=each))
        for each, want in offers.buying.items():
            yield Branch(f"sell{each}", f"Sell {each}", f"{want.price} gold each", more=ask(SELL, plan, resource=each))
        yield Branch(
            "joust", "Tournament", "Lures heroes, and tells everyone where your city is", more=ask(TOURNAMENT, plan)
        )

    return Step("In your city", options())


def diplomacy(plan: Plan) -> Step:
    others = [each for each in plan.known.living() if each.number != plan.me.number]
    branches = (
        Branch(str(each.number), each.name, f"Player {each.number}", more=partial(_with, plan, each.number), sure=True)
        for each in others
    )
    return Step("Which wizard?", branches)


def disband(plan: Plan) -> Step:
    return which_shire(plan, "Disband where?", plan.view.sight, lambda _, at: _parties(plan, at, orders.Disband))


def _with(plan: Plan, player: int) -> Step:
    known, declared = plan.known, player in plan.me.allies
    theirs = {band.at for band in known.bands if band.owner == player}
    theirs |= {each.at for each in known.heroes.values() if each.owner == player}
    near = {at for at, shire in known.shires.items() if shire.owner == player}
    near &= {to for at in plan.view.sight for to in (at, *known.exits(at))}

    def giving(_: Plan, at: Spot) -> Step:
        return _parties(plan, at, lambda at, party: orders.Give(at, party, player))

    def sending(_: Plan, at: Spot) -> Step:
        return ask(TRADE, plan, player=player, target=at)()

    stance = "Renounce the alliance" if declared else "Declare an ally"
    links = sorted(theirs | near, key=parts)
    branches = [
        Branch("ally", stance, "It holds only while each declares the other", order=orders.Ally(player, not declared)),
        Branch("trade", "Send resources", more=partial(which_shire, plan, "To which shire?", links, sending)),
        Branch("give", "Give forces", more=partial(which_shire, plan, "In which shire?", theirs, giving)),
    ]
    return Step(known.wizards[player].name, branches)


def _parties(plan: Plan, at: Spot, make: Callable[[Spot, Party], Order]) -> Step:
    def count(kind: str, most: int) -> Step:
        return how_many(plan, "How many?", most, lambda n: [make(at, Party("units", n, kind))])

    def options() -> Iterator[Branch]:
        for kind, most in plan.loose.get((at, "ground"), {}).items():
            yield Branch(kind, plan.rules.units[kind].name, f"{most:,}", more=partial(count, kind, most))
        for hero in (hero for hero in plan.view.heroes if hero.at == at):
            yield Branch(f"hero{hero.number}", hero.name, "With the army", order=make(at, Party("hero", hero.number)))
        for ship in plan.known.ships.values():
            if ship.at == at and ship.owner == plan.me.number:
                yield Branch(f"ship{ship.number}", ship.name, order=make(at, Party("ship", ship.number)))

    return Step(f"Which, of those in {at}?", options())
