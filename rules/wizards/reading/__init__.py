"""Typed orders, in the original game's syntax.

`lines` opens the envelope, `parsing` reads each line by its form, and the plan judges them all together.
"""

from collections.abc import Hashable, Sequence

from rules.core.draft import Reading, Refused
from rules.core.errors import Refusal
from rules.core.prose import quoted
from rules.core.typed.lines import LINE_LIMIT
from rules.core.typed.reading import unread
from rules.wizards import orders
from rules.wizards.orders import Order
from rules.wizards.plan import rehearse
from rules.wizards.reading.parsing import Parsed, Parsing
from rules.wizards.reading.redaction import redact
from rules.wizards.view import View
from rules.wizards.writing import write

__all__ = ["DRAFT_LIMIT", "read", "redact"]

DRAFT_LIMIT = 1000
_MOST_PASSES = 6

_Entry = tuple[Order, Parsed | None]
"""With its line, if it was typed just now."""


def read(view: View, draft: Sequence[Order], text: str) -> Reading[Order]:
    try:
        if view.player is None or view.me.vanquished is not None:
            raise Refusal("Only a wizard who is still in the game can give orders.")
        parsing = Parsing(view, text)
    except Refusal as refusal:
        return unread(draft, redact(text[:LINE_LIMIT]), refusal)
    room = max(0, DRAFT_LIMIT - len(draft))
    full = f"A draft holds {DRAFT_LIMIT:,} orders at most."
    entries: list[_Entry] = [(order, None) for order in draft]
    entries += [(each.order, each) for each in parsing.parsed[:room]]
    reading = _judged(view, entries) if parsing.parsed else Reading(list(draft))
    refused = [*parsing.refused, *reading.refused]
    refused += [Refused(each.line.text, full, each.line.number) for each in parsing.parsed[room:]]
    return Reading(reading.orders, sorted(refused, key=lambda each: each.number), parsing.notes + reading.notes)


def _judged(view: View, entries: list[_Entry]) -> Reading[Order]:
    """Only a legal order replaces another, and then whatever leant on the old one is judged again."""
    refused: list[Refused] = []
    legal = _legal(view, entries, refused)
    kept: dict[Hashable, _Entry] = {}
    notes = []
    for index, (order, typed) in enumerate(legal):
        key = _settles(order) or index
        old = kept.pop(key, None)
        kept[key] = order, typed
        if typed and typed.guessed:
            notes.append(f"Read {quoted(typed.line.text)} as {write(view.rules, order)}.")
        if old:
            fate = "was given twice, and counts once" if old[0] == order else f"replaces {write(view.rules, old[0])}"
            notes.append(f"{write(view.rules, order)} {fate}.")
    if len(kept) < len(legal):
        legal = _legal(view, list(kept.values()), refused)
    return Reading([order for order, _ in legal], refused, list(dict.fromkeys(notes)))


def _legal(view: View, entries: list[_Entry], refused: list[Refused]) -> list[_Entry]:
    """The others are added to `refused`. A CONTROL that only a refused MOVE made possible goes too."""
    for _ in range(_MOST_PASSES):
        why_not = rehearse(view, [order for order, _ in entries], whole=False).refused
        if not why_not:
            break
        for index, why in why_not.items():
            order, typed = entries[index]
            line, number = (typed.line.text, typed.line.number) if typed else (write(view.rules, order), 0)
            refused.append(Refused(line, why, number))
        entries = [entry for index, entry in enumerate(entries) if index not in why_not]
    return entries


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
