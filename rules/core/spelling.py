"""How the keys and ids in a file are compared, and what is said of one that is not known."""

import re
import unicodedata
from collections.abc import Collection, Container, Iterable

from rules.core.errors import DataError, KeyPath

_LISTED = 24
_SHOWN = 40
_GAPS = re.compile(r"[\s_\-‐-―]+")


def slug(text: str) -> str:
    """An id as it is stored: `Mana Well` and `mana-well` are both `mana_well`."""
    return _GAPS.sub("_", unicodedata.normalize("NFKC", text).casefold().strip())


def bare(text: str) -> str:
    """What two spellings of one key have in common: `manaWell`, `Mana Well` and `mana_well` are all `manawell`."""
    simple = text.isascii() and text.isidentifier()
    return (
        (text.lower() if simple else slug(text))
        .replace("_", "")
        .replace("defence", "defense")
        .replace("color", "colour")
    )


def shown(value: object) -> str:
    """A value from a file, short enough for a message."""
    if isinstance(value, dict):
        return "a set of keys"
    if isinstance(value, list | tuple):
        return "a list"
    if value is None:
        return "nothing"
    text = str(value).lower() if isinstance(value, bool) else " ".join(str(value)[: _SHOWN * 2].split())
    return f"“{text[:_SHOWN]}…”" if len(text) > _SHOWN else f"“{text}”"


def nearest(text: str, known: Iterable[str], within: float = 0.4) -> str | None:
    """The known word of which `text` is most likely a misspelling, with at most that share of its letters wrong."""
    from rapidfuzz.distance import OSA  # only a mistake needs it, and it is slow to import

    typed = bare(text[: _SHOWN * 2])
    best = min(known, key=lambda word: OSA.normalized_distance(typed, bare(word)), default=None)
    return best if best is not None and OSA.normalized_distance(typed, bare(best)) <= within else None


def advice(text: str, known: Iterable[str]) -> str:
    """A sentence that offers the likely word, or else the choices."""
    words = list(known)
    if guess := nearest(text, words):
        return f"Did you mean “{guess}”?"
    if not words:
        return "There are none."
    return f"Choose from {', '.join(words[:_LISTED])}{', …' if len(words) > _LISTED else '.'}"


def find(text: str, known: Iterable[str]) -> str | None:
    """The known word that `text` is, in any letter case or spacing."""
    words = list(known)
    if text in words:
        return text
    typed = bare(text)
    return next((word for word in words if bare(word) == typed), None)


def lookup(text: str, known: Iterable[str], path: KeyPath, what: str) -> str:
    """As `find`, but raises DataError, calling the missing thing a `what`."""
    words = list(known)
    if (found := find(text, words)) is None:
        raise DataError(path, f"There is no {what} {shown(text)}. {advice(text, words)}")
    return found


def lookup_each(texts: Iterable[str], known: Collection[str], path: KeyPath, what: str) -> tuple[str, ...]:
    """`lookup` for every name of the list at `path`."""
    return tuple(lookup(text, known, path, what) for text in texts)


def require(text: str, known: Collection[str], path: KeyPath, what: str) -> None:
    """As `lookup`, for a reference that is stored as it was typed, and so must be spelled just so."""
    if text not in known:
        raise DataError(path, f"Spell this {shown(lookup(text, known, path, what))}.")


def check_once(key: object, given: Container[object], path: KeyPath) -> None:
    """Raises DataError if the key is among those already given, as when a file spells one key in two ways."""
    if key in given:
        raise DataError(path, f"{shown(key)} is given twice. Keep one of them.")
