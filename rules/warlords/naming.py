"""What a city, an army type or a hero may be called, so that every order reads back as it was written."""

import re
import unicodedata

from rules.core.names import words
from rules.core.prose import listed, quoted
from rules.core.sheet import NAME_LIMIT

JOINTS = ("to", "from", "with", "in", "at", "for", "about", "as", "and", "then", "into", "using", "stack")
"""The words that part an order."""
_DOUBTS = ("if", "unless", "when", "until", "or", "not", "dont", "never", "maybe", "except", "cancel", "undo")
"""The words for which a line is refused."""
_VERBS = (
    "move march send go sail fly attack assault besiege capture storm fight search explore visit join merge combine "
    "board embark split detach park defend guard garrison wait skip halt wake unpark disband continue onward resume "
    "produce make train recruit stop build fortify strengthen raze take pick drop hire decline name rename offer "
    "surrender accept refuse reject end done pass"
)
VERBS = frozenset(_VERBS.split())
"""The words with which no hero's name may begin. Games are replayed by this list, so a new verb does not join it."""


def name_fault(name: str) -> str | None:
    letters = name[:1] + "".join(char for char in name[1:] if not unicodedata.category(char).startswith("M"))
    if not 0 < len(name) <= NAME_LIMIT or not re.fullmatch(r"[^\W\d_]+(?:[ '’-][^\W\d_]+)*", letters):
        return f"A name has up to {NAME_LIMIT} letters, with only spaces, hyphens and apostrophes between them."
    if used := [word for word in words(name) if word in (*JOINTS, *_DOUBTS, "say", "proclaim", "announce")]:
        return f"A name cannot hold {listed(map(quoted, used))}, which means something in orders."
    return None
