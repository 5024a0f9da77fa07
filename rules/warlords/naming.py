"""What a city, an army type or a hero may be called, so that every order reads back as it was written."""

import re
import unicodedata

from rules.core.names import words
from rules.core.prose import listed, quoted
from rules.core.sheet import NAME_LIMIT

JOINTS = ("to", "from", "with", "in", "at", "for", "about", "as", "and", "then", "into", "using", "stack")
"""The words that part an order."""
DOUBTS = ("if", "unless", "when", "until", "or", "not", "dont", "never", "maybe", "except", "cancel", "undo")
"""The words for which a line is refused."""
VERBS = {
    "move": "move march send go sail fly",
    "attack": "attack assault besiege capture storm fight",
    "search": "search explore visit",
    "join": "join merge combine",
    "board": "board embark",
    "split": "split detach",
    "park": "park defend guard garrison",
    "wait": "wait skip",
    "halt": "halt wake unpark",
    "disband": "disband",
    "continue": "continue onward resume",
    "produce": "produce make train recruit",
    "stop": "stop",
    "build": "build",
    "fortify": "fortify strengthen",
    "raze": "raze",
    "take": "take pick",
    "drop": "drop",
    "hire": "hire",
    "decline": "decline",
    "name": "name rename",
    "offer": "offer surrender",
    "accept": "accept",
    "refuse": "refuse reject",
    "end": "end done pass",
}
VERB_OF = {word: verb for verb, listing in VERBS.items() for word in listing.split()}


def name_fault(name: str) -> str | None:
    letters = name[:1] + "".join(char for char in name[1:] if not unicodedata.category(char).startswith("M"))
    if not 0 < len(name) <= NAME_LIMIT or not re.fullmatch(r"[^\W\d_]+(?:[ '’-][^\W\d_]+)*", letters):
        return f"A name has up to {NAME_LIMIT} letters, with only spaces, hyphens and apostrophes between them."
    if used := [word for word in words(name) if word in (*JOINTS, *DOUBTS, "say", "proclaim", "announce")]:
        return f"A name cannot hold {listed(map(quoted, used))}, which means something in orders."
    return None
