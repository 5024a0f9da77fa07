"""The notation for an order's wording.

    produce {kind} in {city} [for|to {to}]

`{name}` is a slot, `a|b` are words of which any will do (the first is written), `_` joins the words of one phrase, and
`[...]` may be left out. A slot that follows a preposition may be typed anywhere in the order, with it; the other parts
come in the order shown. `[at] {place}` is a slot whose preposition is written but need not be typed.
"""

import re
from collections.abc import Mapping
from functools import cached_property

from msgspec import Struct

from rules.core.names import fold
from rules.core.typed.english import WORDS
from rules.core.typed.tokens import PREPOSITIONS, Token

_PIECE = re.compile(r"(\[?)([^\s\[\]]+)(\]?)")
_SLOT = re.compile(r"\{(\w+)\}(\S*)")
_OTHER_PREPOSITIONS = ("for", "about", "as", "of", "by")


class Part(Struct, frozen=True):
    """A word, a slot, or a preposition with its slot."""

    words: tuple[str, ...] = ()
    slot: str = ""
    optional: bool = False
    bare: bool = False
    """The slot may be typed without its preposition."""
    suffix: str = ""
    """Punctuation that is written after the slot."""

    @property
    def floats(self) -> bool:
        return bool(self.words and self.slot)

    def has_word(self, token: Token) -> bool:
        """Whether the token is one of the words, or a preposition that means the same."""
        if fold(token.text) in map(fold, self.words):
            return True
        return self.floats and token.kind in PREPOSITIONS and any(_kind(word) == token.kind for word in self.words)


class Form(Struct, frozen=True, dict=True):
    parts: tuple[Part, ...]

    @cached_property
    def verb(self) -> Part | None:
        """The first word that is no preposition."""
        return next((part for part in self.parts if not part.slot), None)

    @cached_property
    def slots(self) -> set[str]:
        return {part.slot for part in self.parts if part.slot}

    def write(self, texts: Mapping[str, str]) -> str:
        """The form with those texts in its slots. A slot with no text is left out, with its preposition."""
        written: list[str] = []
        for part in self.parts:
            if not part.slot or texts.get(part.slot):
                written += [*part.words[:1], *([texts[part.slot] + part.suffix] if part.slot else [])]
        return " ".join(written)

    def usage(self, nouns: Mapping[str, str]) -> str:
        """The form as the manual shows it, as in `produce ARMY in CITY [for CITY]`."""
        shown = [(Form((part,)).write(nouns), part.optional and bool(part.slot)) for part in self.parts]
        return " ".join(f"[{text}]" if optional else text for text, optional in shown)


def parse_form(notation: str) -> Form:
    parts: list[Part] = []
    inside = False
    for opens, text, closes in _PIECE.findall(notation):
        optional = inside or bool(opens)
        inside = optional and not closes
        if slot := _SLOT.fullmatch(text):
            marked = bool(parts) and not parts[-1].slot and _is_preposition(parts[-1].words[0]) and not opens
            lead = parts.pop() if marked else Part()
            parts.append(Part(lead.words, slot[1], optional, lead.optional and not optional, slot[2]))
        else:
            parts.append(Part(tuple(text.replace("_", " ").split("|")), optional=optional))
    return Form(tuple(parts))


def _kind(word: str) -> str:
    term = WORDS.get(tuple(word.split()))
    return term.kind if term else ""


def _is_preposition(word: str) -> bool:
    return _kind(word) in PREPOSITIONS or word in _OTHER_PREPOSITIONS
