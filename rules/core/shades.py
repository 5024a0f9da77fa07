"""Everyday names for colours, so that a player can be told in words how theirs is drawn."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from rules.core.colours import CLEAR_GAP, PALETTE, gap, named
from rules.core.prose import quoted
from rules.core.sheet import Seat, Sheet

_NOTICED = 0.06
"""How far a colour may be moved before its owner would call it another."""

SHADES = {
    **{name.lower(): code for name, code in PALETTE.items()},
    "dark red": "#8b1a1a",
    "coral": "#f07860",
    "orange": "#ee7a10",
    "brown": "#7a4a22",
    "dark brown": "#452a15",
    "olive": "#aaaa24",
    "lime": "#6fd52a",
    "dark green": "#1f6a2a",
    "teal": "#107a85",
    "turquoise": "#2ad5c5",
    "navy": "#152a80",
    "periwinkle": "#aab4f5",
    "violet": "#9a4ae0",
    "magenta": "#d020a0",
    "grey": "#85888c",
    "silver": "#d0d0cc",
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


def explain_colour(sheet: Sheet, sheets: Sequence[Sheet], drawn: Mapping[Seat, str]) -> str:
    """Tells a player what their colour will be, and why if it is not what they asked for or it moves a rival's."""
    wish, code = sheet.answers.get("colour", ""), drawn[sheet.name]
    asked, shade = named(wish), other_shade(sheet, code)
    if asked is None:
        return f"I know no colour called {quoted(wish)}, so yours will be drawn as {shade} ({code})."
    wishes = [(other, named(other.answers.get("colour", ""))) for other in sheets if other.name != sheet.name]
    rivals = [other for other, theirs in wishes if theirs and gap(asked, theirs) < CLEAR_GAP]
    if shade:
        why = f"{rivals[0].name} has chosen one too like it" if rivals else "that would not stand out on the map"
        return f"You asked for {wish}, but {why}, so yours will be drawn as {shade} ({code})."
    moved = [(other.name, theirs) for other in rivals if (theirs := other_shade(other, drawn[other.name]))]
    pushed = "".join(f" {seat} chose one like it, and will be drawn as {theirs}." for seat, theirs in moved[:1])
    return f"Your colour will be {wish} ({code}).{pushed}"
