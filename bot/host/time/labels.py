"""The labels of suggestions, which show typed text beside its meaning: `36h → every 1 day 12 hours`."""

import operator
from collections.abc import Callable
from typing import TypeVar

from rules.core.errors import Refusal

T = TypeVar("T")

_ARROW = " → "


def label(typed: str, meaning: str) -> str:
    return typed if typed == meaning else f"{typed}{_ARROW}{meaning}"


def read_labelled(text: str, read: Callable[[str], T], same: Callable[[T, T], bool] = operator.eq) -> T:
    """Reads an option that may be a suggestion's label, as when a person edited the command, perhaps in either half."""
    typed, _, meaning = text.partition(_ARROW)
    value = read(typed)
    if meaning and not same(value, read(meaning)):
        raise Refusal("The two sides of the arrow differ. Clear that option and type it again.")
    return value
