"""Shire settings, slavery and pillage."""

from rules.core.errors import Refusal
from rules.core.prose import listed as either
from rules.wizards.orders import Enslave, Feed, Free, Pillage, Produce, Tax
from rules.wizards.state import Hero, Wizard
from rules.wizards.stats import attribute, listed
from rules.wizards.terms import MOST_FEED, PRODUCE, Spot
from rules.wizards.turn.context import Turn
from rules.wizards.turn.field import aboard, troops


def rule_shires(turn: Turn) -> None:
    turn.each(Feed, _feed)
    turn.each(Tax, _tax)
    turn.each(Produce, _produce)
    turn.each(Free, _free)
    for at, shire in turn.state.shires.items():
        if shire.enslaved and shire.owner and _too_few(turn, shire.owner, at):
            shire.enslaved = False
            turn.broken.add(at)
            turn.tell(shire.owner, "peasants", f"The slaves of {at} broke free of too small a guard.", at, urgent=True)
    turn.each(Enslave, _enslave)
    pillaged: set[Spot] = set()
    for ticket in turn.given(Pillage):
        with turn.doing(ticket):
            _pillage(turn, ticket.wizard, ticket.order.at, pillaged)


def _feed(turn: Turn, wizard: Wizard, order: Feed) -> None:
    if order.amount > MOST_FEED:
        raise Refusal(f"A peasant can be fed from 0 to {MOST_FEED}.")
    turn.ruled(wizard, order.at).feed = order.amount


def _tax(turn: Turn, wizard: Wizard, order: Tax) -> None:
    turn.ruled(wizard, order.at).tax = order.rate


def _produce(turn: Turn, wizard: Wizard, order: Produce) -> None:
    shire = turn.ruled(wizard, order.at)
    present = [resource for resource in PRODUCE if shire.resources.get(resource)]
    if order.resource is None:
        shire.quotas, shire.default = {}, max(present, key=shire.resources.__getitem__, default=None)
    elif order.resource not in present:
        raise Refusal(
            f"{order.at} yields no {order.resource}. It has {either(present, 'and') if present else 'nothing'}."
        )
    elif order.peasants is None:
        shire.default = order.resource
    elif order.peasants:
        shire.quotas[order.resource] = order.peasants
    else:
        shire.quotas.pop(order.resource, None)


def _too_few(turn: Turn, player: int, at: Spot) -> str | None:
    """Why the player's forces cannot cow the peasants there, if they cannot."""
    rules, peasants = turn.rules, turn.state.shires[at].peasants
    forces = [force for force in turn.field.at(at) if force.owner == player and aboard(force) is None]
    offence = sum(rules.units[kind].offence * count for force in forces for kind, count in troops(force).items())
    offence += sum(attribute(rules, force, "offence") for force in forces if isinstance(force, Hero))
    needed = -(-peasants // rules.peasants.per_offence)
    return (
        f"{peasants:,} peasants take {needed:,} offence to cow, and you have {offence:,}." if offence < needed else None
    )


def _free(turn: Turn, wizard: Wizard, order: Free) -> None:
    shire = turn.ruled(wizard, order.at)
    if not shire.enslaved:
        raise Refusal(f"The peasants of {order.at} are already free.")
    shire.enslaved, shire.morale = False, 0.0
    turn.broken.add(order.at)
    turn.tell(wizard.number, "peasants", f"You freed the slaves of {order.at}.", order.at)


def _enslave(turn: Turn, wizard: Wizard, order: Enslave) -> None:
    shire = turn.ruled(wizard, order.at)
    if shire.enslaved or not shire.peasants:
        raise Refusal(f"{order.at} has no free peasants.")
    if why := _too_few(turn, wizard.number, order.at):
        raise Refusal(why)
    shire.enslaved, shire.morale = True, 0.0
    turn.tell(wizard.number, "peasants", f"You enslaved the peasants of {order.at}.", order.at)


def _pillage(turn: Turn, wizard: Wizard, at: Spot, pillaged: set[Spot]) -> None:
    if wizard.number not in turn.field.holders(at):
        raise Refusal(f"You have nobody on the ground at {at} to pillage it.")
    shire, rules = turn.state.shires[at], turn.rules.peasants
    if shire.owner and shire.owner != wizard.number:
        raise Refusal(f"{turn.named(shire.owner)} controls {at}.")
    if at in pillaged or not shire.peasants:
        raise Refusal(f"There is nothing left to pillage at {at}.")
    if why := _too_few(turn, wizard.number, at):
        raise Refusal(why)
    booty = {resource: rules.pillage_yield * rating * shire.peasants for resource, rating in shire.resources.items()}
    turn.gain(wizard, booty, "pillage")
    luck = turn.luck(f"pillage/{at}")
    dead = sum(luck.chance(rules.pillage_deaths) for _ in range(shire.peasants))
    shire.peasants, shire.morale = shire.peasants - dead, 0.0
    pillaged.add(at)
    turn.broken.add(at)
    turn.tell(wizard.number, "peasants", f"You pillaged {listed(booty)}, and {dead:,} peasants died.", at)
