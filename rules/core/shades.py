"""Everyday names for colours, so that a player can be told in words how theirs is drawn."""

from functools import lru_cache

from rules.core.colours import PALETTE, gap, named
from rules.core.sheet import Sheet

_NOTICED = 0.06
"""How far a colour may be moved before its owner would call it another."""

SHADES = {
    **{name.lower(): code for name, code in PALETTE.items()},
    "dark red": "#8b1a1a",
    "coral": "#f07860",
    "orange": "#ee7a10",
    "brown": "#7a4a22",
    "dark brown": "#452a15",
    "olive": "#95951a",
    "lime": "#6fd52a",
    "dark green": "#1f6a2a",
    "teal": "#107a85",
    "turquoise": "#2ad5c5",
    "navy": "#152a80",
    "periwinkle": "#aab4f5",
    "violet": "#9a4ae0",
    "magenta": "#d020a0",
    "grey": "#85888c",
}


@lru_cache(maxsize=1024)
def shade_of(code: str) -> str:
    """The name in SHADES that is nearest to a `#rrggbb`."""
    return min(SHADES, key=lambda name: gap(code, SHADES[name]))


def other_shade(sheet: Sheet, drawn: str) -> str:
    """What the colour `drawn` looks like, if that is not what the sheet asked for. Otherwise nothing."""
    wish = sheet.answers.get("colour", "")
    asked, shade = named(wish), shade_of(drawn)
    if asked and gap(asked, drawn) < _NOTICED:
        return ""
    return f"another {shade}" if shade == wish.casefold() else shade
