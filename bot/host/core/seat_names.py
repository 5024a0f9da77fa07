"""The names that people give their characters and games."""

import unicodedata
from collections.abc import Sequence

from bot.store.model import Chair
from rules.core.errors import Refusal
from rules.core.names import Names
from rules.core.sheet import NAME_LIMIT


def clean_name(typed: str) -> str:
    """One line of visible text: no control characters, direction overrides or other invisible marks."""
    spaced = " ".join(unicodedata.normalize("NFC", typed[: NAME_LIMIT * 40]).split())
    name = " ".join("".join(c for c in spaced if unicodedata.category(c) not in ("Cc", "Cf", "Cs", "Co")).split())
    if len(name) > NAME_LIMIT:
        raise Refusal(f"A name can have at most {NAME_LIMIT} characters, and that has {len(name)}.")
    if not any(character.isalnum() for character in name):
        raise Refusal("A name needs at least one letter or digit.")
    return name


def find_chair(chairs: Sequence[Chair], typed: str) -> Chair:
    by_seat = {chair.seat: chair for chair in chairs}
    return by_seat.get(typed) or by_seat[Names({seat: seat for seat in by_seat}, noun="player", parts=True).find(typed)]
