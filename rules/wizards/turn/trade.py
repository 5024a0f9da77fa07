"""Gifts of resources between wizards, then the caravans: selling comes first, to pay for the buying."""

from rules.core.errors import Refusal
from rules.wizards.orders import Buy, Sell, Trade
from rules.wizards.state import Deal, Wizard
from rules.wizards.terms import Resource
from rules.wizards.turn.context import Turn

_NO_ENVOYS = ("wandering", "summoned", "undead")


def trade(turn: Turn) -> None:
    turn.each(Trade, _send)
    turn.each(Sell, _sell)
    turn.each(Buy, _buy)


def _send(turn: Turn, wizard: Wizard, order: Trade) -> None:
    partner, to = turn.rival(wizard, order.player), order.target
    posts = [at for at in turn.sight[wizard.number] if at == to or to in turn.state.exits(at)]
    if not any(wizard.number in turn.field.holders(at, _NO_ENVOYS) for at in posts):
        raise Refusal(f"You need a hero or a living unit on the ground in or beside {to} to trade there.")
    guessing = turn.dry_run and to not in turn.sight[wizard.number]
    if not guessing and partner.number not in turn.field.holders(to, ()):
        raise Refusal(f"{turn.named(partner.number)} has no unit on the ground at {to}.")
    goods = {order.resource: order.amount}
    turn.pay(wizard, goods, "trade")
    turn.gain(partner, goods, "trade")
    what = f"{order.amount:,} {order.resource}"
    turn.tell(wizard.number, "trade", f"You sent {what} to {turn.named(partner.number)}.", to)
    turn.tell(partner.number, "trade", f"{turn.named(wizard.number)} sent you {what}.", to, urgent=True)


def _deal(wizard: Wizard, deals: dict[Resource, Deal], resource: Resource, verb: str) -> Deal:
    if not wizard.offers.selling and not wizard.offers.buying:
        raise Refusal("There is no caravan in your city.")
    if resource not in deals or not deals[resource].amount:
        others = " and ".join(each for each, deal in deals.items() if deal.amount) or "nothing more"
        raise Refusal(f"The caravan is not {verb} {resource}. It is {verb} {others}.")
    return deals[resource]


def _sell(turn: Turn, wizard: Wizard, order: Sell) -> None:
    deal = _deal(wizard, wizard.offers.buying, order.resource, "buying")
    amount = min(order.amount, deal.amount)
    turn.pay(wizard, {order.resource: amount}, "caravan")
    turn.gain(wizard, {"gold": amount * deal.price}, "caravan")
    deal.amount -= amount
    if amount < order.amount:
        turn.partly(f"The caravan takes only {amount:,} {order.resource}.")
    turn.tell(wizard.number, "trade", f"You sold {amount:,} {order.resource} for {amount * deal.price:,} gold.")


def _buy(turn: Turn, wizard: Wizard, order: Buy) -> None:
    deal = _deal(wizard, wizard.offers.selling, order.resource, "selling")
    amount = min(order.amount, deal.amount)
    turn.pay(wizard, {"gold": amount * deal.price}, "caravan")
    turn.gain(wizard, {order.resource: amount}, "caravan")
    deal.amount -= amount
    if amount < order.amount:
        turn.partly(f"The caravan has only {amount:,} {order.resource}.")
    turn.tell(wizard.number, "trade", f"You bought {amount:,} {order.resource} for {amount * deal.price:,} gold.")
