"""A command of a game's own: one kind of order, with blanks to fill in."""

import re
from collections.abc import Callable, Mapping

from msgspec import Struct

from rules.core.draft import Choice
from rules.core.suggesting import Menus

Suggest = Callable[[Menus, Mapping[str, str], str], list[Choice]]
"""From the menu, the blanks by key and the text so far, to choices whose labels would fill it. May raise Refusal."""


class Blank(Struct, frozen=True):
    key: str
    about: str
    suggest: Suggest
    required: bool = True
    preposition: str = ""
    """Goes before it, unless it is left empty or was typed with one."""

    def worded(self, text: str) -> str:
        return text if re.match(r"\Z|(?:on|at|in|from)\s", text, re.IGNORECASE) else f"{self.preposition} {text}"


class Shortcut(Struct, frozen=True):
    name: str
    """No other command, of the host or of any game, may have it."""
    about: str
    order: str
    """Text for `Ruleset.read`, with each blank's key in braces."""
    blanks: tuple[Blank, ...] = ()

    def text(self, filled: Mapping[str, str]) -> str:
        words = {blank.key: blank.worded(filled[blank.key]) for blank in self.blanks}
        return " ".join(self.order.format_map(words).split())
