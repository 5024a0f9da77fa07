"""Sign-up: the form a game asks for, and a player's answers."""

from msgspec import Struct

Seat = str
"""A seat goes by its character's name, which is unique in a game and stays when the player changes."""

NAME_LIMIT = 32

REFEREE: Seat = "the GM, who has no seat and sees everything"
"""Stands for a seat in `view` and `visible_events`, for a `seatless_gm` or a `chronicler`. No name is so long."""


class Option(Struct, frozen=True):
    value: str
    label: str
    hint: str = ""


class Question(Struct, frozen=True):
    """One blank on the form. Any may be left empty, and the game then chooses."""

    key: str
    label: str
    hint: str = ""
    options: tuple[Option, ...] = ()
    """Best first, since a list may be cut to what fits."""
    free_text: bool = False
    """The options are only suggestions."""


class Sheet(Struct, frozen=True):
    name: Seat
    answers: dict[str, str] = {}
    """By `Question.key`, in the game's canonical form. At setup a computer player's also has its `level`."""

    def played_at(self, level: str | None) -> "Sheet":
        return Sheet(self.name, {**self.answers, "level": level}) if level else self
