"""What the GM and the players said between turns, as HTML."""

import base64
import re
from collections.abc import Sequence

from bot.drawing.base.illustrations import fitted
from bot.drawing.chronicle.markup import emphasised, escaped
from rules.core.report import Prose

_ROOM_FOR_PICTURES = 2_500_000
_BLOCK = re.compile(r"\s*(?:(?P<heading>#{1,3})|(?P<quote>>+)|(?P<bullet>[-*])) +")
_INLINE = {"~~": "s", "__": "u", "||": "span"}


def picture_room(prose: Sequence[Prose]) -> int:
    """The bytes that each of a game's pictures may take."""
    return _ROOM_FOR_PICTURES // max(1, sum(bool(each.picture) for each in prose))


def prose_html(prose: Prose, room: int) -> str:
    picture = ""
    if data := prose.picture:
        encoded = base64.b64encode(data if len(data) <= room else fitted(data, room)).decode()
        picture = f'<img alt="The GM’s picture" src="data:image/webp;base64,{encoded}">'
    words = "".join(_paragraph(line) for line in prose.text.splitlines() if line.strip())
    facts = "".join(f'<p class="fact">{escaped(line)}</p>' for line in prose.lines)
    return f'<aside class="prose"><p class="kicker">{escaped(prose.title)}</p>{picture}{words}{facts}</aside>'


def _paragraph(line: str) -> str:
    block = _BLOCK.match(line)
    words = emphasised(line[block.end() :] if block else line)
    for mark, tag in _INLINE.items():
        words = re.sub(f"{re.escape(mark)}([^<]+?){re.escape(mark)}", rf"<{tag}>\1</{tag}>", words)
    return f'<p dir="auto" class="{block.lastgroup if block else ""}">{words}</p>'
