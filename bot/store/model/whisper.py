"""A whisper that the bot carries itself."""

from datetime import datetime

from msgspec import Struct

THE_GM = ""
"""In whispers, it stands for the GMs among the names of seats."""


class Whisper(Struct, frozen=True):
    """What the bot has relayed in an anonymous game."""

    number: int
    at: datetime
    sender: str
    named: tuple[str, ...]
    """The seats that it was addressed to by name."""
    factions: tuple[str, ...]
    """The teams and factions that it was addressed to."""
    readers: tuple[str, ...]
    """All the seats that it reached."""
    text: str
