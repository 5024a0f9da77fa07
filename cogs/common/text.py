"""Escapes plain text for Discord's markdown, and fits markdown into Discord's limits."""

import io
import re
from collections.abc import Iterable, Sequence
from datetime import datetime

import discord

from bot.store.posts import Code, Mention, Moment, Name, Span
from rules.core.emphasis import runs
from rules.core.report import Section

MESSAGE_LIMIT = 2000

_BREAK = "\u200b"
_UNSEEN = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_MARKUP = re.compile(r"[\\*_~|`\[\]<]")
_BLOCK = re.compile(r"^([ \t]*)(?:([#>-]|\+(?= ))|(\d+)\.(?= ))", re.MULTILINE)
_LIVE = re.compile(r"@(?=everyone|here|[!&]?\d)|:(?=//)|\b(?:www|discord(?:app)?)(?=\.\w)", re.IGNORECASE)


def plain(text: str) -> str:
    """Text without control characters or direction overrides, for labels, options and files, which read no markdown."""
    return _UNSEEN.sub("", "\n".join(text.splitlines()) + "\n" * text.endswith("\n"))


def escape(text: str) -> str:
    """Markdown that shows the text as it was typed: no formatting, ping, link or embed."""
    text = _MARKUP.sub(r"\\\g<0>", plain(text))
    text = _BLOCK.sub(lambda found: found[1] + (f"\\{found[2]}" if found[2] else f"{found[3]}\\."), text)
    return _LIVE.sub(rf"\g<0>{_BREAK}", text)


def bold(text: str) -> str:
    return f"**{escape(text).strip()}**"


def emphasised(text: str) -> str:
    """A proclamation as one line of markdown: its bold and italics are kept and closed, and all else is escaped."""
    parts = []
    for run in runs(plain(text)):
        words, mark = run.text.strip(), "**" * run.bold + "*" * run.italic
        parts.append(run.text.replace(words, f"{mark}{escape(words)}{mark}") if words else run.text)
        if len(parts) > 1 and parts[-2].endswith("*") and parts[-1].startswith("*"):
            parts.insert(-1, _BREAK)  # or the two marks would be read as one
    return "".join(parts)


def moment(at: datetime) -> str:
    """A timestamp that Discord shows in each reader's own time zone."""
    return f"{discord.utils.format_dt(at, 'f')} ({discord.utils.format_dt(at, 'R')})"


def render(spans: Iterable[Span]) -> str:
    return "".join(map(_render, spans))


def _render(span: Span) -> str:
    match span:
        case Name(text):
            return bold(text)
        case Mention(user_id):
            return f"<@{user_id}>"
        case Moment(at):
            return moment(at)
        case Code(text):
            return f"`{text}`"
    return escape(span)


def length(text: str) -> int:
    """A text's length in UTF-16 units, the stricter of the two ways in which Discord counts."""
    return len(text.encode("utf-16-le", "replace")) // 2


def clip(text: str, limit: int) -> str:
    """One plain line for a label, an option or alt text, whose full form is to be had elsewhere."""
    line = " ".join(plain(text).split())
    return line if length(line) <= limit else line[: _room(line, limit - 1)].rstrip() + "…"


def _room(text: str, limit: int) -> int:
    """How many of the text's characters fit in `limit` UTF-16 units."""
    return len(text[:limit].encode("utf-16-le", "replace")[: limit * 2].decode("utf-16-le", "ignore"))


def split(markdown: str, limit: int = MESSAGE_LIMIT) -> list[str]:
    """Splits markdown into messages at line ends, or in an overlong line at a space, and never inside an escape."""
    parts = []
    while (room := _room(markdown, limit)) < len(markdown):
        cut = next((at for gap in "\n " if (at := markdown.rfind(gap, 0, room + 1)) > 0), None)
        if cut is None:
            room -= (room - len(markdown[:room].rstrip("\\"))) % 2
        parts.append(markdown[: cut or room])
        markdown = markdown[cut + 1 if cut else room :]
    return [part for part in [*parts, markdown] if part.strip()]


def bullets(title: str, lines: Sequence[str]) -> str:
    """A list to put at the end of a message, on lines of its own. With no lines it is empty."""
    return "".join([f"\n{bold(title)}" * bool(lines), *(f"\n- {escape(line)}" for line in lines)])


def sections_markdown(sections: Sequence[Section]) -> str:
    lines = []
    for section in sections:
        lines += [f"### {escape(section.title)}"] * bool(section.title)
        for line in section.lines:
            lines.append(f"{'-#' if line.startswith('  ') else '-'} {escape(' '.join(line.split()))}")
    return "\n".join(lines)


def sections_plain(sections: Sequence[Section]) -> str:
    return "\n\n".join("\n".join([section.title.upper(), *section.lines]).strip() for section in sections) + "\n"


class _Upload(discord.File):
    """A file whose bytes are freed as soon as it has been sent."""

    def close(self) -> None:
        # discord.py's own puts the buffer's bound `close` on the buffer: a cycle, which only a full collection frees.
        vars(self.fp).pop("close", None)


def attach(name: str, content: str | bytes, alt: str | None = None) -> discord.File:
    """A file to send, whose name must not come from a player. Text gets a byte-order mark, which phones need."""
    data = plain(content).encode("utf-8-sig") if isinstance(content, str) else content
    return _Upload(io.BytesIO(data), name, description=clip(alt, 1024) if alt else None)


def unescaped(markdown: str) -> str:
    """The text that `escape` was given."""
    return re.sub(r"\\(.)|\u200b", lambda found: found[1] or "", markdown)
