"""Announcements, reminders and the private report that is sent by DM."""

import discord

from bot.host.transport import ReportPost
from bot.store.model import Game
from bot.store.posts import Action, Notice
from cogs.common.controls import button
from cogs.common.text import attach, clip, escape, length, render, sections_markdown, sections_plain, split
from cogs.posts.look import DESCRIPTION_LIMIT, SLATE, Look, action_button

_ROOM = 1900
"""Of a message's 2,000 characters. The rest are for the mark."""


def notice(game: Game, post: Notice) -> Look:
    """A long one runs on into an embed, and then into a file."""
    first, *rest = split(render(post.spans), _ROOM) or [""]
    buttons = [action_button(each.action, game.id, each.number) for each in post.buttons]
    look, remainder = Look(first, buttons=buttons, ping=post.ping), "\n".join(rest)
    if length(remainder) > DESCRIPTION_LIMIT:
        words = (
            span if isinstance(span, str) else getattr(span, "text", None) or render([span]) for span in post.spans
        )
        look.files.append(attach("in-full.txt", "".join(words)))
    elif remainder:
        look.embeds.append(discord.Embed(description=remainder, colour=SLATE))
    return look


def private_report(game: Game, post: ReportPost) -> Look:
    report = post.report
    embed = discord.Embed(title=f"Your report: {escape(clip(report.title, 100))}", colour=SLATE)
    embed.set_author(name=clip(game.name, 256))
    buttons = [action_button(Action.ORDERS, game.id), button("Full log", "log", game.id, post.revision)]
    look = Look(embeds=[embed], buttons=buttons)
    embed.description = sections_markdown(report.private) or "Nothing to report."
    if length(embed.description) > DESCRIPTION_LIMIT:
        embed.description = "It is long, so it is attached."
        look.files.append(attach("report.txt", sections_plain(report.private)))
    return look
