"""The one way by which a game's text enters the page."""

import html
import re

from rules.core.emphasis import runs

_UNSEEN = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def plain(text: str) -> str:
    """The text without control characters, or the marks that would turn the text after it backwards."""
    return _UNSEEN.sub("", text)


def escaped(text: str) -> str:
    """The text as HTML that is safe between tags, and inside a quoted attribute."""
    return html.escape(plain(text))


def emphasised(text: str) -> str:
    """The text as HTML, with its bold and italics."""
    return "".join(
        "<b>" * run.bold + "<i>" * run.italic + escaped(run.text) + "</i>" * run.italic + "</b>" * run.bold
        for run in runs(text)
    )
