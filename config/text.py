"""Text as editors and phones save it."""

import codecs
import re

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it begins with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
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
    """The text of a UTF-8, UTF-16, UTF-32 or Windows-1252 file, with `\\n` for every line end. Raises Unreadable."""
    for signature, kind in _DOCUMENTS:
        if raw.startswith(signature):
            raise Unreadable(f"This file is {kind}, not plain text. {_WAY_OUT}")
    encoding = next((name for mark, name in _MARKS if raw.startswith(mark)), None) or _unmarked_utf16(raw)
    try:
        text = raw.decode(encoding) if encoding else _narrow(raw.removeprefix(codecs.BOM_UTF8))
    except UnicodeDecodeError:
        raise Unreadable(f"This file is damaged, or is not text. {_WAY_OUT}") from None
    text = text.rstrip("\x00\x1a")  # padding, and the end mark of DOS
    if _BINARY.search(text):
        raise Unreadable(f"This file holds binary data, not plain text. {_WAY_OUT}")
    return _LINE_END.sub("\n", text).replace("\ufeff", "")


def _unmarked_utf16(raw: bytes) -> str | None:
    """Spaces, digits and Latin letters leave a zero in every other byte."""
    head = raw.rstrip(b"\x00")[:4096]
    even, odd = head[::2].count(0), head[1::2].count(0)
    if len(raw) % 2 or max(even, odd) * 10 <= len(head) or min(even, odd) * 4 > max(even, odd):
        return None
    return "utf-16-be" if even > odd else "utf-16-le"


def _narrow(raw: bytes) -> str:
    """Line by line, since a file pasted together from two sources can hold both encodings."""
    try:
        return raw.decode()
    except UnicodeDecodeError:
        lines = raw.splitlines(keepends=True)
        return "".join(map(_narrow, lines)) if len(lines) > 1 else raw.decode("cp1252")
