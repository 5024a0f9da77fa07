"""What fitting words to a form comes to: a match, or the error that names the word at fault."""

from typing import NamedTuple

from rules.core.errors import Refusal
from rules.core.names import Fit
from rules.core.orders.declaration import OrderSyntaxError, OrderType
from rules.core.orders.forms import Form
from rules.core.orders.slots import Given
from rules.core.prose import quoted
from rules.core.typed.tokens import (
    UNKNOWN,
    Token,
)


class Match(NamedTuple):
    """One way in which the words fit a form."""

    type: OrderType
    given: Given
    optional: tuple[str, ...]
    """The slots that this form can do without."""
    inferred: bool


def optional_slots(kind: OrderType, form: Form) -> tuple[str, ...]:
    """The slots that an order in this form can do without."""
    absent = (name for name in kind.optional if name not in form.slots)
    return (*absent, *(part.slot for part in form.parts if part.optional))


def stray(token: Token) -> OrderSyntaxError:
    """The error for a word that plays no part in its order."""
    fault = "is not understood" if token.kind == UNKNOWN or token.fit is Fit.DOUBTFUL else "has no place in this order"
    return OrderSyntaxError(f"{quoted(token.text)} {fault}.")


def explained(refusal: Refusal, kind: OrderType) -> Refusal:
    """A syntax error, with how the order is written; any other refusal as it is."""
    if isinstance(refusal, OrderSyntaxError):
        advice = kind.advice or f'The order is written "{kind.usage}".'
        return Refusal(f"{refusal} {advice}".strip())
    return refusal
