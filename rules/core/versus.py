"""Splits a battle that is typed for `/odds`, such as "2 armies v army, keep", into its sides."""

import re

from rules.core.errors import Refusal

_NO_LETTER_BEFORE, _NO_LETTER_AFTER = r"(?<![^\W\d])", r"(?![^\W\d])"
_VERSUS = rf"{_NO_LETTER_BEFORE}(?:vs?|versus|against){_NO_LETTER_AFTER}\.?"
_ATTACKS = rf"(?<=.){_NO_LETTER_BEFORE}(?:attack(?:s|ing)?|(?:in)?to){_NO_LETTER_AFTER}|[-=]*>|→"
_NO_GRID_SQUARE = r"(?!\bv\d)"
_QUOTES = "\"'“”` "


def split_sides(text: str, limit: int, *, grid: bool = False) -> list[str]:
    """The attackers and then the defenders. Text that is no battle does not give two parts.

    With `grid`, V6 is a place and not "v 6". Raises Refusal if the text has more than `limit` characters.
    """
    if len(text) > limit:
        raise Refusal(f"A battle can be described in at most {limit:,} characters.")
    text = _bare(" ".join(text.split()))
    sides = re.split(_NO_GRID_SQUARE * grid + _VERSUS, text, flags=re.IGNORECASE)
    if len(sides) == 1:  # only then, since these words may also be part of a name
        sides = re.split(_ATTACKS, text, flags=re.IGNORECASE)
    sides = list(map(_bare, sides))
    return sides if all(sides) else []


def _bare(text: str) -> str:
    return text.lstrip(_QUOTES).rstrip(_QUOTES + ".!?")
