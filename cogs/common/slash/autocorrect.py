"""Undoes what a phone's keyboard does to the options of a command."""

import re
from typing import Any

_OWN_WORDS = ("text", "reason", "change")
"""Options that may hold a person's own sentences. The readers of orders and edits forgive what they must."""
_STRAIGHT = str.maketrans("‘’“”„–—−\u00a0", '\'\'"""--- ')
_CLOSING_STOP = re.compile(r"(?<=[^.])(?<!\.[^\W\d])\.\Z")
"""Not the last of `...` or of `p.m.`"""
_QUOTED = re.compile(r"""["“„]([^"“”]+)["”“]|['‘]([^'‘’]+)['’]""")


def undo_autocorrect(options: list[Any]) -> None:
    """Mends, in place, the options in an interaction's data, and those of its subcommands."""
    for option in options:
        undo_autocorrect(option.get("options", []))
        if isinstance(typed := option.get("value"), str) and option["name"] not in _OWN_WORDS:
            option["value"] = _bare(typed if option["name"] == "name" else typed.translate(_STRAIGHT))


def _bare(typed: str) -> str:
    """The text without a closing full stop, or spaces or quotation marks around it."""
    text = _CLOSING_STOP.sub("", typed.strip())
    if found := _QUOTED.fullmatch(text):
        text = _CLOSING_STOP.sub("", found[1] or found[2])
    return text.strip()
