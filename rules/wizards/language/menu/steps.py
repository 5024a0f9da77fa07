"""Steps that several parts of the panel share."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from rules.core import menus
from rules.core.orders.declaration import OrderType
from rules.core.orders.menu import step
from rules.wizards.language.choices import counts
from rules.wizards.orders import Order
from rules.wizards.plan import Plan

BLANK = 987_654_321
"""Stands in an order for the number that the player will type."""

Branch = menus.Branch[Order | list[Order]]
"""One tap may give several orders, such as a MOVE and its CONTROL."""
Step = menus.Step[Order | list[Order]]


def ask(kind: OrderType, plan: Plan, /, **given: Any) -> Callable[[], Step]:
    """The way on to the declared questions for the slots that are not given."""
    return partial(step, kind, plan, **given)


def either(prompt: str, branches: Iterable[Branch]) -> Step:
    """Saves a tap: a question with one answer is not asked."""
    listed = list(branches)
    return listed[0].more() if len(listed) == 1 and listed[0].more else Step(prompt, listed)


def how_many(plan: Plan, prompt: str, most: int, make: Callable[[int], list[Order]], *, but_one: bool = False) -> Step:
    """Asks for a number that is no slot of its own: the size of a party, or one that several orders share."""
    offered = counts(prompt, most)
    labels = {each.value: each.label for each in offered.values} | (
        {most - 1: "All but one"} if but_one and most > 2 else {}
    )
    branches = (Branch(str(number), labels[number], order=make(number)) for number in sorted(labels))
    return Step(prompt, branches, with_blank(plan, *make(BLANK)) if offered.typed else None)


def with_blank(plan: Plan, *orders: Order) -> str:
    """The orders' text, with `{}` in place of BLANK."""
    return "\n".join(plan.language.write(plan.rules, order) for order in orders).replace(str(BLANK), "{}")
