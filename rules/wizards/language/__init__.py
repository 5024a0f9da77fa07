"""The orders, in the original game's syntax.

`city` and `shire` declare them, with the types in `slots` and the panel's values in `choices`. `one_line`, `envelope`,
`words` and `reader` take a text apart, `plain` reads what is not in that syntax, and `menu` arranges the panel.
"""

from rules.core.orders.language import Language
from rules.core.orders.slots import Given
from rules.wizards.language.menu import top
from rules.wizards.language.reader import Reader
from rules.wizards.language.redaction import redact
from rules.wizards.language.rulebook_orders import TYPES


def _prefix(given: Given) -> str:
    """Canonical text names its own shire, so that it reads back alone as the same order."""
    return (f"SHIRE {given['at']}: " if "at" in given else "") + ("@" if given.get("repeat") else "")


LANGUAGE = Language(
    *TYPES,
    reader=Reader,
    top=top,
    advice='Try "recruit 10 militia", "build tavern" or "research Fire". The list is in /rules.',
    prefix=_prefix,
    redact=redact,
)
