"""Text as editors and phones save it."""

import math
import re

from charset_normalizer import CharsetMatch, from_bytes

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "cp1251", "utf_16_le", "utf_16_be"]
"""The likeliest first. A few lines of orders are too little to tell a longer list of code pages apart."""
_DOCUMENTS = (
    (b"PK\x03\x04", "a Word document, a spreadsheet or a zip archive"),
    (b"\xd0\xcf\x11\xe0", "a Word or Excel document"),
    (b"%PDF-", "a PDF"),
    (b"{\\rtf", "rich text (RTF)"),
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
    (b"GIF89a", "a picture"),
    (b"\x1f\x8b", "a compressed archive"),
)
_BINARY = re.compile(r"[\x00-\x08\x0e-\x1f]")
_LINE_END = re.compile("\r{0,2}\n|[\r\x0b\x0c\x85\u2028\u2029]")
_WAY_OUT = "Save it as plain text (UTF-8)."


class Unreadable(ValueError):
    """A file cannot be read. The message names the cause and the way out."""


def decode(raw: bytes) -> str:
    """The text of a file in any of `_ENCODINGS`, with `\\n` for every line end. Raises Unreadable."""
    for signature, kind in _DOCUMENTS:
        if raw.startswith(signature):
            raise Unreadable(f"This file is {kind}, not plain text. {_WAY_OUT}")
    readings = from_bytes(raw, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    if not readings:
        raise Unreadable(f"This file is damaged, or is not text. {_WAY_OUT}")
    text = str(min(readings, key=_rank)).rstrip("\x00\x1a")  # padding, and the end mark of DOS
    if _BINARY.search(text):
        raise Unreadable(f"This file is damaged, or holds binary data and is not text. {_WAY_OUT}")
    return _LINE_END.sub("\n", text).replace("\ufeff", "")


def _rank(reading: CharsetMatch) -> tuple[bool, bool, float, int]:
    """The order of preference. The library's own takes `Zoë` for Cyrillic, and some short UTF-8 for Chinese."""
    utf8 = reading.encoding == "utf_8" and "\x00" not in str(reading).rstrip("\x00")
    by_chance = reading.encoding.startswith("utf_16") and 0 not in reading.raw  # a space or a line end has a zero
    by_chance |= "cp1252" not in reading.could_be_from_charset and _only_accents(reading)
    return not utf8, by_chance, reading.chaos, _ENCODINGS.index(reading.encoding)


def _only_accents(reading: CharsetMatch) -> bool:
    """Whether a Windows-1251 reading has no Cyrillic word, so that its odd letters are likelier to be accents."""
    return reading.encoding == "cp1251" and not re.search("[Ѐ-џ]{3}", str(reading))
