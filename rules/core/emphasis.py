"""The bold and italics of a proclamation, which is the one text of a player's that keeps any markup."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_ESCAPE = r"\\(?P<escaped>[\\*_])"
_INSIDE = r"(?:\\.|[^\\])+?"
_MARKED = re.compile(
    rf"{_ESCAPE}|\*\*(?P<bold>{_INSIDE})\*\*(?!\*)"
    r"|(?<!\d)\*(?=[^\s*]|\*\*)(?P<starred>(?:\\.|\*\*|[^\\*])+?)(?<!\s)\*(?!\*)"
    r"|(?<!\w)_(?=[^\s_])(?P<underscored>(?:\\.|[^\\_])+)(?<!\s)_(?!\w)"
)


class Run(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False


def runs(text: str) -> list[Run]:
    """The text on one line, cut where its emphasis changes. A mark that has no partner stays as text."""
    merged: list[Run] = []
    for run in _runs(" ".join(text.split()), False, False):
        if merged and merged[-1][1:] == run[1:]:
            merged[-1] = run._replace(text=merged[-1].text + run.text)
        elif run.text:
            merged.append(run)
    return merged


def unmarked(text: str) -> str:
    """The text without its marks of emphasis, for where none can be shown."""
    return "".join(run.text for run in runs(text))


def _runs(text: str, bold: bool, italic: bool) -> Iterator[Run]:
    at = 0
    for found in _MARKED.finditer(text):
        yield Run(text[at : found.start()], bold, italic)
        at = found.end()
        slanted = found["starred"] or found["underscored"]
        if found["bold"] and not bold:
            yield from _runs(found["bold"], True, italic)
        elif slanted and not italic:
            yield from _runs(slanted, bold, True)
        else:
            yield Run(found["escaped"] or found[0], bold, italic)
    yield Run(text[at:], bold, italic)
