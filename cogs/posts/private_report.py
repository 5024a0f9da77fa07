"""A seat's report, for My report and for its DM: the story, the map, and then the accounts."""

from collections.abc import Callable, Sequence
from functools import partial

from bot.host.core.transport import ReportPost
from bot.host.engine.pictures import Picture
from bot.store.model import Game, Phase
from bot.store.posts import Action
from cogs.common.api.emojis import Emojis
from cogs.common.text import attach, clip, escape, length, sections_plain
from cogs.common.ui.controls import button
from cogs.common.ui.layouts import TEXT_LIMIT, Card, Gallery, Image, Part
from cogs.posts import prose
from cogs.posts.outgoing import GOLD, SLATE, OutgoingMessage, action_button
from rules.core.report import Accounts, File, Prose, Section

_MOST_FILES = 9
"""A message takes ten, and one is left for the text."""
_MOST_LISTED = 12
"""Lines of one section of the accounts. A longer list is left to the file."""
_PROSE_ROOM = 3100
_CUT = "-# That is all that fits here. The whole report is in summary.txt."


def private_report(game: Game, post: ReportPost, emojis: Emojis) -> OutgoingMessage:
    """The report that is sent by DM as a turn or a go opens."""
    report, adorn = post.report, partial(emojis.adorn, legend=post.legend)
    title = f"Your report: {report.title}"
    parts = report_parts(title, game.name, report.private, post.pictures, report.files, adorn, report.prose)
    buttons = [action_button(Action.ORDERS, game.id)] * (game.phase is Phase.PLAYING)
    return OutgoingMessage(parts=parts, buttons=[*buttons, button("Full log", "log", game.id, post.revision)])


def report_parts(
    title: str,
    note: str,
    sections: Sequence[Section],
    pictures: Sequence[Picture],
    files: Sequence[File],
    adorn: Callable[[str], str] = escape,
    said: Sequence[Prose] = (),
) -> list[Part]:
    """A private report's layout. `adorn` makes markdown of a line, with emblems, which go before any words are cut."""
    head = f"## {escape(clip(title, 150))}\n-# {escape(clip(note, 300))}"
    room = TEXT_LIMIT - length(head) - length(_CUT)
    cards, unused, all_said = prose.cards(said, _PROSE_ROOM)
    room -= _PROSE_ROOM - unused
    story, accounts, whole = _fitted(sections, adorn, room)
    plain = (story, accounts, whole) if whole else _fitted(sections, escape, room)
    if (story + accounts).count("\n") < (plain[0] + plain[1]).count("\n") or whole != plain[2]:
        story, accounts, whole = plain
    most = _MOST_FILES - sum(bool(each.picture) for each in said[: len(cards)])
    papers = [attach(file.name, file.content) for file in files[:most]]
    images = [
        Image(f"picture-{number}.png", picture.data, picture.alt)
        for number, picture in enumerate(pictures[: most - len(papers)], 1)
    ]
    everything = sections_plain([*(Section(each.title, [each.text, *each.lines]) for each in said), *sections])
    rest: list[Part] = [] if whole and all_said else [_CUT, attach("summary.txt", f"{title}\n\n{everything}")]
    told = Card([story or "Nothing has happened to you since you last acted."], GOLD)
    return [head, *cards, told, *images[:1], Card([accounts], SLATE), *rest, Gallery(images[1:]), *papers]


def _fitted(sections: Sequence[Section], style: Callable[[str], str], room: int) -> tuple[str, str, bool]:
    """The markdown of the story and of the accounts, up to the last line that fits, and whether that is all."""
    blocks: dict[bool, list[str]] = {False: [], True: []}
    whole = True
    for section in sections:
        for index, line in enumerate(section.lines):
            if room < 0:
                break
            if isinstance(section, Accounts) and index >= _MOST_LISTED and not line.startswith("  "):
                blocks[True] += ["-# …"] * ((room := room - 5) >= 0)
                whole = False
                break
            figures = isinstance(section, Accounts) and line.startswith("  ")
            markdown = f"### {escape(section.title)}\n" * (not index and bool(section.title))
            markdown += _line(line, escape if figures else style)
            if (room := room - length(markdown) - 1) >= 0:
                blocks[isinstance(section, Accounts)].append(markdown)
    return "\n".join(blocks[False]), "\n".join(blocks[True]), whole and room >= 0


def _line(line: str, style: Callable[[str], str]) -> str:
    """A detail is in small print, and a line that has no icon of its own gets a bullet."""
    words = " ".join(line.split())
    if line.startswith("  "):
        return f"-# {style(words)}"
    return style(words) if words[:1] >= "\u2600" and not words[:1].isalnum() else f"- {style(words)}"
