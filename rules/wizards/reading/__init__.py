"""Typed orders, in the original game's syntax.

`lines` opens the envelope, `parsing` reads each line by its form, and the plan judges them all together.
"""

from collections.abc import Hashable, Sequence

from rules.core.draft import Reading, Refused
from rules.core.errors import Refusal
from rules.core.names import quoted
from rules.wizards import orders
from rules.wizards.orders import Order
from rules.wizards.plan import rehearse
from rules.wizards.reading.blanking import redact
from rules.wizards.reading.parsing import Parsed, Parsing
from rules.wizards.view import View
from rules.wizards.writing import write

__all__ = ["DRAFT_LIMIT", "read", "redact"]

DRAFT_LIMIT = 1000


def read(view: View, draft: Sequence[Order], text: str) -> Reading[Order]:
    try:
        if view.player is None or view.me.vanquished is not None:
            raise Refusal("Only a wizard who is still in the game can give orders.")
        parsing = Parsing(view, text)
    except Refusal as refusal:
        return Reading(list(draft), [Refused("", str(refusal))])
    room = max(0, DRAFT_LIMIT - len(draft))
    full = f"A draft holds {DRAFT_LIMIT:,} orders at most."
    reading = _judged(view, draft, parsing.parsed[:room])
    refused = [*parsing.refused, *reading.refused]
    refused += [Refused(each.line.text, full, each.line.number) for each in parsing.parsed[room:]]
    return Reading(reading.orders, sorted(refused, key=lambda each: each.number), parsing.notes + reading.notes)


def _judged(view: View, draft: Sequence[Order], fresh: Sequence[Parsed]) -> Reading[Order]:
    rules = view.rules
    entries: list[tuple[Order, Parsed | None]] = [(order, None) for order in draft]
    entries += [(each.order, each) for each in fresh]
    why_not = rehearse(view, [order for order, _ in entries]).refused if fresh else {}
    kept: dict[Hashable, Order] = {}
    refused, notes = [], []
    for index, (order, typed) in enumerate(entries):
        if index in why_not:
            line, number = (typed.line.text, typed.line.number) if typed else (write(rules, order), 0)
            refused.append(Refused(line, why_not[index], number))
            continue
        if typed and typed.guessed:
            notes.append(f"Read {quoted(typed.line.text)} as {write(rules, order)}.")
        key = _settles(order) or index
        if (old := kept.pop(key, None)) and old != order:
            notes.append(f"{write(rules, order)} replaces {write(rules, old)}.")
        elif old:
            notes.append(f"{write(rules, order)} was given twice, and counts once.")
        kept[key] = order
    return Reading(list(kept.values()), refused, notes)


def _settles(order: Order) -> Hashable:
    """What the order sets, where a later one for the same thing takes its place."""
    match order:
        case orders.Setting():
            return order.switch
        case orders.Compress() | orders.Template():
            return type(order)
        case orders.Ally():
            return type(order), order.player
        case orders.Feed() | orders.Tax() | orders.Control():
            return type(order), order.at
        case orders.NameHero() | orders.SetSpell():
            return type(order), order.hero
        case orders.NameShip():
            return type(order), order.ship
        case orders.Produce(resource=str()):
            return type(order), order.at, None if order.peasants is None else order.resource
    return None
