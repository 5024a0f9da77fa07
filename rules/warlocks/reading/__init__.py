"""Typed orders and trades.

`vocabulary` names the words, `clause` sorts one order's words by the part they play, `grouping` finds where one order
ends and the next begins, and `marches`, `magic` and `realm` say what each could mean. What is legal is `plan`'s to say.
"""

from collections.abc import Sequence
from functools import partial

from rules.core.draft import Reading, Refused
from rules.core.errors import Refusal
from rules.core.names import quoted
from rules.core.typed.pages import Page
from rules.core.typed.settling import Settler
from rules.warlocks.orders import Order
from rules.warlocks.plan import check, rehearse, replaced_note
from rules.warlocks.reading.grammar import Grammar
from rules.warlocks.reading.trades import read_trade, tradable
from rules.warlocks.view import View
from rules.warlocks.writing import write

__all__ = ["read", "read_trade", "tradable"]


def read(view: View, draft: Sequence[Order], text: str) -> Reading[Order]:
    """Adds typed orders to a draft. Never raises: each line becomes an order, a refusal or a note."""
    try:
        page = Page(Grammar(view, text), text)
    except Refusal as refusal:
        return Reading(list(draft), [Refused(quoted(text[:200])[1:-1], str(refusal))])
    plan, struck = rehearse(view, draft), []
    if any(plan.fates):
        standing = check(view, draft)
        plan, draft, struck = rehearse(view, standing.orders), standing.orders, standing.refused
    reading = Settler(plan, draft, partial(write, view.rules), partial(replaced_note, view.rules)).settle(page.wishes)
    refused = sorted([*struck, *page.refused, *reading.refused], key=lambda refusal: refusal.number)
    return Reading(reading.orders, refused, list(dict.fromkeys([*reading.notes, *page.notes])))
