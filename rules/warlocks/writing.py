"""Each order's one canonical text, which reads back as the same order."""

from collections.abc import Sequence
from typing import assert_never

from rules.core.prose import listed
from rules.core.trade import Goods
from rules.warlocks.orders import (
    Answer,
    Build,
    Cast,
    Demolish,
    Disband,
    Donate,
    Force,
    Harvest,
    Move,
    Order,
    Pray,
    Raise,
    Research,
    Say,
    Summon,
)
from rules.warlocks.rulebook import ARMY, Rules


def write(rules: Rules, order: Order) -> str:
    """Common nouns (army, keep) are in lower case, and names (Heor, Kindle) keep their capitals."""
    match order:
        case Move(path, pieces, heroes):
            return f"move {_company(rules, pieces, heroes)} from {' to '.join(map(rules.place, path))}"
        case Cast():
            return _cast(rules, order)
        case Research(topic):
            return f"research {rules.topics[topic].name}"
        case Donate(amount):
            return f"donate {'all' if amount is None else amount}"
        case Answer(verdict, hero):
            return f"{verdict} {hero}"
        case Say(text):
            return f"say {text}"
        case Summon(unit, count):
            return f"summon {_noun(rules.units[unit].name) if count == 1 else _company(rules, ((unit, count),))}"
        case _:
            return _in_one_place(rules, order)


def describe_goods(rules: Rules, goods: Goods) -> str:
    """Such as "3 Mana, 5 research and West Heor"."""
    amounts = [f"{amount} {'Mana' if kind == 'mana' else kind}" for kind, amount in goods.amounts.items() if amount]
    return listed([*amounts, *map(rules.place, goods.places)], "and") or "nothing"


def _in_one_place(rules: Rules, order: Raise | Disband | Pray | Harvest | Build | Demolish) -> str:
    match order:
        case Raise(at):
            return f"raise {_noun(rules.pieces[ARMY].name)} at {rules.place(at)}"
        case Disband(at, kind, count):
            return f"disband {_company(rules, ((kind, count),))} in {rules.place(at)}"
        case Pray(target):
            return f"pray on {rules.place(target)}" if target else "pray"
        case Harvest(at):
            return f"harvest {rules.place(at)}"
        case Build(improvement, at):
            return f"build {_improvement(rules, improvement)} in {rules.place(at)}"
        case Demolish(improvement, at):
            return f"demolish {_improvement(rules, improvement)} in {rules.place(at)}"
    assert_never(order)


def _cast(rules: Rules, order: Cast) -> str:
    text = f"cast {rules.spells[order.spell].name}"
    if order.target and order.destination:
        text += f" from {rules.place(order.target)} to {rules.place(order.destination)}"
        return f"{text} with {_company(rules, order.pieces)}" if order.pieces else text
    places = [*filter(None, [order.target]), *order.sites]
    return f"{text} on {listed(map(rules.place, places), 'and')}" if places else text


def _company(rules: Rules, pieces: Force, heroes: Sequence[str] = ()) -> str:
    counts = [
        f"{count} {_noun(rules.pieces[kind].name if count == 1 else rules.pieces[kind].plural)}"
        for kind, count in pieces
    ]
    return " and ".join(filter(None, [", ".join(counts), *heroes]))


def _improvement(rules: Rules, key: str) -> str:
    """A Mana Generator is a generator, as in scenario files."""
    name = _noun(rules.improvements[key].name)
    return key if key in name.split() else name


def _noun(name: str) -> str:
    return name.lower()
