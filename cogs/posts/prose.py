"""The GM's words, in cards under the bot's own heading, so that they are never taken for the bot's."""

import re
from collections.abc import Sequence

import discord

from cogs.common.text import bold, escape, length, plain, split
from cogs.common.ui.layouts import TEXT_LIMIT, Card, Image
from rules.core.report import Prose

VIOLET = discord.Colour(0x8E6BBF)

_COMPONENTS = 19
"""Of a message's forty, in a post that has other parts too."""
_CARDS_A_PAGE = 7

_LIVE = re.compile(r"@(?=everyone|here)|<(?=[@#/]|t:|id:)|-(?=#)|\](?=\s*\()", re.IGNORECASE)
_HEADING = re.compile(r"(?<![^\s])##?(?= )")
_STARTS_LINE = re.compile(r"[\s>*\-\d.]*")
_WORTH_BEGINNING = 300


def formatted(text: str) -> str:
    """Prose with its markdown, but no mention, timestamp, disguised link, small print or heading as large as ours."""
    lines = []
    for line in _LIVE.sub("\\g<0>\u200b", plain(text)).splitlines():
        heading = _HEADING.search(line)
        if heading and _STARTS_LINE.fullmatch(line, 0, heading.start()):
            line = f"{line[: heading.start()]}###{line[heading.end() :]}"
        lines.append(line)
    return "\n".join(lines)


def _texts(prose: Prose) -> list[str]:
    """The texts of a card of prose, a component each, so that a mark which its writer left open reaches no other."""
    icon = "📖" if prose.leads else "🖋️"
    facts = "\n".join(f"-# {escape(line)}" for line in prose.lines)
    return [f"-# {icon} {bold(prose.title)}", formatted(prose.text), facts]


def _card(prose: Prose, texts: Sequence[str], index: int) -> Card:
    picture = Image(f"story-{index + 1}.webp", prose.picture, "The GM’s picture.") if prose.picture else None
    return Card([texts[0], picture, *texts[1:]], VIOLET)


def cards(prose: Sequence[Prose], room: int) -> tuple[list[Card], int, bool]:
    """The first of the prose; the room that is left; and whether that is all of it.

    What leads has a card each, and the rest shares one. What does not fit is begun, if a fair part of it can be.
    """
    made: list[Card] = []
    components = 0
    for index, each in enumerate(prose):
        head, words, _ = texts = _texts(each)
        if not (whole := length("".join(texts)) <= room):
            if (spare := room - length(head) - 2) < _WORTH_BEGINNING:
                return made, room, False
            texts = [head, "".join(split(words, spare)[:1]) + " …"]
        parts = [*filter(None, _card(each, texts, index).parts)]
        shares = bool(made) and not prose[index - 1].leads
        if (components := components + len(parts) + (not shares)) > _COMPONENTS:
            return made, room, False
        made.append(Card([*made.pop().parts, *parts] if shares else parts, VIOLET))
        room -= length("".join(texts))
        if not whole:
            return made, room, False
    return made, room, True


def pages(prose: Sequence[Prose], room: int = TEXT_LIMIT) -> list[list[Card]]:
    """All of the prose, in as many messages as it takes."""
    made: list[list[Card]] = []
    left = 0
    for index, each in enumerate(prose):
        head, words, facts = texts = _texts(each)
        pieces = [texts]
        if length("".join(texts)) > room:
            pieces = [[head, part] for text in (words, facts) for part in split(text, room - length(head))]
        for piece in pieces:
            if (needed := length("".join(piece))) > left or len(made[-1]) >= _CARDS_A_PAGE:
                made.append([])
                left = room
            made[-1].append(_card(each if piece is pieces[0] else Prose(each.title), piece, index))
            left -= needed
    return made
