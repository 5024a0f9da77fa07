"""What all of this game's declarations have in common."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any

from rules.core.orders.declaration import OrderType
from rules.core.orders.slots import Given, Slot
from rules.wizards.language.scope import Scope
from rules.wizards.language.slots import HEADING
from rules.wizards.orders import Party
from rules.wizards.terms import Spot

Likely = Callable[[Scope, Given], Iterable[Spot]]
"""From an order's other slots to the shires that it could be meant for, when it has no heading."""


class RulebookOrder(OrderType):
    """An order whose form is shown as the rulebook shows it, since its keywords are in capitals already."""

    @cached_property
    def usage(self) -> str:
        notation = {slot.name: getattr(slot.type, "notation", "") or f"<{slot.type.noun}>" for slot in self.slots}
        return self.forms[0].usage(notation)


def declare(order: Callable[..., Any], form: str, about: str, *slots: Slot, **more: Any) -> OrderType:
    """A global or city order, which may stand anywhere in a text. `more` goes to OrderType."""
    return RulebookOrder(order, form, slots, about=about, positional=True, **more)


def in_shire(
    order: Callable[..., Any], form: str, about: str, *slots: Slot, likely: Likely = lambda *_: (), **more: Any
) -> OrderType:
    """A shire order. Its slot `at` is filled from the heading."""
    at = Slot("at", HEADING, default=lambda scope, given: scope.shire(likely(scope, given)))
    return declare(order, form, about, *slots, at, **more)


def with_party(scope: Scope, given: Given) -> Iterable[Spot]:
    return scope.homes(given["party"])


def with_hero(scope: Scope, given: Given) -> Iterable[Spot]:
    return scope.homes(Party("hero", given["hero"]))
