"""The turn's post: the story and the map first, and the small print last."""

import discord

from bot.host import deadlines
from bot.host.transport import TurnPost
from bot.store.model import Game
from bot.store.posts import Action
from cogs.common.controls import button
from cogs.common.text import attach, bold, clip, escape, length, render, sections_plain
from cogs.posts.look import DESCRIPTION_LIMIT, EMBEDS_LIMIT, GOLD, SLATE, Look, action_button, mentions
from rules.core.report import Headline, Quote, Report, Section

SEAL_SHOWN = 12

_STORY_ROOM = 3500
_SMALL_PRINT_ROOM = 900
"""For the heading, the footer, and the lines that say what was attached."""


def turn_post(game: Game, post: TurnPost) -> Look:
    """What would pass Discord's limits is left out whole, never cut, and the whole update is then attached."""
    report, number = post.report, post.standing.turn
    embed = discord.Embed(title=escape(clip(report.title, 100)), colour=GOLD)
    embed.set_author(name=clip(f"{game.name} · Turn {number}", 100))
    look = Look(f"Your move, {mentions(post.ping)}" if post.ping else "", [embed], ping=post.ping)
    look.show(embed, f"turn-{number:03}.png", post.picture)

    told = [*map(_headline, report.headlines), *[""] * bool(report.alerts), *map(_headline, report.alerts)]
    story = _fitting(told, _STORY_ROOM)
    more = "\n-# There is more in the attached file." * (len(story) < len(told))
    clock = f"⏳{render(deadlines.when(game))}" if post.current else ""
    embed.description = "\n\n".join(filter(None, ["\n".join(story).strip() + more, clock]))

    room = min(DESCRIPTION_LIMIT - 200, EMBEDS_LIMIT - _SMALL_PRINT_ROOM - length(embed.description))
    quotes = _fitting([quotation(quote) for quote in report.quotes], room)
    left_out = len(report.quotes) - len(quotes)
    if report.quotes:
        rest = [f"-# {left_out} more: press **Proclamations** to read them all."] * bool(left_out)
        look.embeds.append(discord.Embed(description="\n".join(quotes + rest), colour=SLATE))
    look.embeds[-1].set_footer(text=_small_print(post))
    if more or left_out:
        look.files.append(attach(f"turn-{number:03}.txt", f"{report.title}\n\n{sections_plain(story_of(report))}"))

    look.buttons += [action_button(Action.ORDERS, game.id)] * post.current
    look.buttons.append(button("My report", "report", game.id, post.revision))
    look.buttons.append(button("Full log", "log", game.id, post.revision))
    look.buttons += [button("Proclamations", "quotes", game.id, post.revision)] * bool(left_out)
    return look


def quotation(quote: Quote) -> str:
    return f"📜 {bold(quote.seat)} proclaims:\n> {escape(' '.join(quote.text.split()))}"


def story_of(report: Report) -> list[Section]:
    sections = [
        Section("Headlines", [headline.text for headline in report.headlines]),
        Section("Take heed", [alert.text for alert in report.alerts]),
        Section("Proclamations", [f"{quote.seat}: {quote.text}" for quote in report.quotes]),
    ]
    return [section for section in sections if section.lines]


def _headline(headline: Headline) -> str:
    return f"{headline.icon or '•'} {escape(headline.text)}"


def _fitting(lines: list[str], room: int) -> list[str]:
    kept = []
    for line in lines:
        if (needed := length(line) + 1) <= room:
            kept.append(line)
            room -= needed
    return kept


def _small_print(post: TurnPost) -> str:
    parts = {"Dice key used": post.key, "SHA-256 of the next": post.commitment, "Seal": post.seal[:SEAL_SHOWN]}
    return "\n".join(f"{name}: {value}" for name, value in parts.items() if value)
