"""Typed orders and trades.

`vocabulary` names the words, `clause` sorts one order's words by the part they play, `grouping` finds where one order
ends and the next begins, and `marches`, `magic` and `realm` say what each could mean. `settling` adds to the draft
whichever meaning `plan` finds legal.
"""

from collections.abc import Sequence

from rules.core.draft import Reading
from rules.core.errors import Refusal
from rules.core.typed.pages import Page
from rules.core.typed.reading import unread
from rules.warlocks.orders import Order
from rules.warlocks.plan import check, rehearse
from rules.warlocks.reading.grammar import Grammar
from rules.warlocks.reading.settling import Settler
from rules.warlocks.reading.trades import read_trade, tradable
from rules.warlocks.view import View

__all__ = ["read", "read_trade", "tradable"]


def read(view: View, draft: Sequence[Order], text: str) -> Reading[Order]:
    """Adds typed orders to a draft. Never raises: each line becomes an order, a refusal or a note."""
    try:
        page = Page(Grammar(view, text), text)
    except Refusal as refusal:
        return unread(draft, text, refusal)
    plan, struck = rehearse(view, draft), []
    if any(plan.fates):
        standing = check(view, draft)
        plan, struck = rehearse(view, standing.orders), standing.refused
    reading = Settler(plan).settle(page.wishes)
    refused = sorted([*struck, *page.refused, *reading.refused], key=lambda refusal: refusal.number)
    return Reading(reading.orders, refused, list(dict.fromkeys([*reading.notes, *page.notes])))
