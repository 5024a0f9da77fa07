"""The turn's post: the story and the map first, and the small print last."""

from collections.abc import Callable

import discord

from bot.host.core import deadlines
from bot.host.core.transport import TurnPost
from bot.store.model import Game
from bot.store.posts import Action
from cogs.common.text import attach, bold, clip, escape, length, render, sections_plain
from cogs.common.ui.controls import button
from cogs.posts.outgoing import CONTENT_ROOM, DESCRIPTION_LIMIT, GOLD, OutgoingMessage, action_button, mentions
from rules.core.report import Headline, Quote, Report, Section

SEAL_SHOWN = 12

_EMBED_ROOM = DESCRIPTION_LIMIT - 100
"""The rest is for the line that says what was left out."""


def turn_post(game: Game, post: TurnPost) -> OutgoingMessage:
    """A turn's update. Its story is text, for notifications, and its map is outside the embed, so that it is large.

    What would pass Discord's limits is left out whole, never cut, and the whole update is then attached.
    """
    report, number = post.report, post.standing.turn
    head = f"## {escape(clip(report.title, 100))}\n-# {escape(game.name)} · Turn {number}"
    tail = f"\n⏳{render(deadlines.when(game))} {mentions(post.ping)}".rstrip() if post.current else ""
    # Alerts have first claim on the room, though they are read last.
    room = CONTENT_ROOM - length(head + tail) - 2
    alerts, later_alerts = _fitting([_headline(alert, bold) for alert in report.alerts], room)
    room -= sum(length(line) + 1 for line in alerts)
    story, later_story = _fitting([_headline(headline, escape) for headline in report.headlines], room)
    outgoing = OutgoingMessage("\n".join([head, *story, *alerts, tail]).strip(), ping=post.ping)
    if post.picture:
        outgoing.files.append(attach(f"turn-{number:03}.png", post.picture.data, post.picture.alt))

    quotes = [quote_markdown(quote) for quote in report.quotes]
    below, left_out = _fitting([*later_alerts, *later_story, *quotes], _EMBED_ROOM)
    if left_out:
        below.append(f"*{len(left_out)} more would not fit. The attached file has everything.*")
        outgoing.files.append(attach(f"turn-{number:03}.txt", f"{report.title}\n\n{sections_plain(story_of(report))}"))
    outgoing.embeds.append(discord.Embed(description="\n".join(below) or None, colour=GOLD))
    outgoing.embeds[0].set_footer(text=_small_print(post))

    outgoing.buttons += [action_button(Action.ORDERS, game.id)] * post.current
    outgoing.buttons.append(button("My report", "report", game.id, post.revision))
    outgoing.buttons.append(button("Full log", "log", game.id, post.revision))
    outgoing.buttons += [button("Proclamations", "quotes", game.id, post.revision)] * bool(left_out and quotes)
    return outgoing


def quote_markdown(quote: Quote) -> str:
    return f"📜 {bold(quote.seat)} proclaims:\n> {escape(' '.join(quote.text.split()))}"


def story_of(report: Report) -> list[Section]:
    sections = [
        Section("Headlines", [headline.text for headline in report.headlines]),
        Section("Take heed", [alert.text for alert in report.alerts]),
        Section("Proclamations", [f"{quote.seat}: {quote.text}" for quote in report.quotes]),
    ]
    return [section for section in sections if section.lines]


def _headline(headline: Headline, style: Callable[[str], str]) -> str:
    return f"{headline.icon or '•'} {style(headline.text)}"


def _fitting(lines: list[str], room: int) -> tuple[list[str], list[str]]:
    """Splits lines into those that fit in `room` and those that do not."""
    kept, rest = [], []
    for line in lines:
        if (needed := length(line) + 1) <= room:
            kept.append(line)
            room -= needed
        else:
            rest.append(line)
    return kept, rest


def _small_print(post: TurnPost) -> str:
    coming = "SHA-256 of the next" if post.key else "SHA-256 of the next dice key"
    parts = {"Last dice key": post.key, coming: post.commitment, "Seal": post.seal[:SEAL_SHOWN]}
    return " · ".join(f"{name}: {value}" for name, value in parts.items() if value)
