"""Peasants work, ships fish, and taxes are paid."""

from collections import Counter

from rules.wizards.rulebook import Yield
from rules.wizards.stats import catch, default_resource, output, rebellious, tax_due
from rules.wizards.terms import PRODUCE, Resource, Spot
from rules.wizards.turn.context import Turn


def produce(turn: Turn) -> None:
    rules, state = turn.rules, turn.state
    for wizard in turn.wizards:
        made: Counter[Resource] = Counter()
        for at, bonus in turn.yields[wizard.number].items():
            if at in turn.hiding:
                turn.tell(wizard.number, "peasants", f"The peasants of {at} hid from the battle, and did no work.", at)
            elif not rebellious(rules, state.shires[at]):
                for resource, amount in _work(turn, at, bonus).items():
                    made[resource] += amount
        turn.gain(wizard, made, "production")
        turn.gain(wizard, {"food": catch(rules, state, wizard.number)}, "fishing")


def _work(turn: Turn, at: Spot, bonus: Yield) -> dict[Resource, int]:
    shire = turn.state.shires[at]
    idle = shire.peasants - turn.labourers[at]
    hands: dict[Resource, int] = {}
    for resource in PRODUCE if shire.quotas else ():
        hands[resource] = min(idle, shire.quotas.get(resource, 0))
        idle -= hands[resource]
    if default := default_resource(shire):
        hands[default] = hands.get(default, 0) + idle
    return {
        resource: output(turn.rules, turn.state.turn, shire, resource, count, bonus) * (100 + turn.bounties[at]) // 100
        for resource, count in hands.items()
        if count
    }


def tax(turn: Turn) -> None:
    for wizard in turn.wizards:
        bonuses = turn.yields[wizard.number]
        gold = sum(tax_due(turn.rules, turn.state.shires[at], bonus) for at, bonus in bonuses.items())
        turn.gain(wizard, {"gold": gold}, "tax")
