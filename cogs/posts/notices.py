"""Announcements, reminders and the private report that is sent by DM."""

from collections.abc import Sequence

import discord

from bot.host.core.transport import ReportPost
from bot.host.engine.pictures import Picture
from bot.store.model import Game
from bot.store.posts import Action, Notice
from cogs.common.controls import button
from cogs.common.text import attach, bold, clip, escape, length, render, sections_markdown, sections_plain
from cogs.posts.look import DESCRIPTION_LIMIT, SLATE, Look, action_button
from rules.core.report import Report


def notice(game: Game, post: Notice) -> Look:
    look = Look(buttons=[action_button(each.action, game.id, each.number) for each in post.buttons], ping=post.ping)
    look.say(render(post.spans))
    return look


def moved(game: Game) -> Look:
    return Look(f"{bold(game.name)} has moved to <#{game.channel_id}>. Its updates and its status are there now.")


def enclosed(report: Report, pictures: Sequence[Picture]) -> list[discord.File]:
    """A message takes ten files, and one is left for the text."""
    drawn = [attach(f"picture-{n}.png", picture.data, picture.alt) for n, picture in enumerate(pictures, 1)]
    return [*(attach(file.name, file.content) for file in report.files), *drawn][:9]


def private_report(game: Game, post: ReportPost) -> Look:
    report = post.report
    embed = discord.Embed(title=f"Your report: {escape(clip(report.title, 100))}", colour=SLATE)
    embed.set_author(name=clip(game.name, 256))
    buttons = [action_button(Action.ORDERS, game.id), button("Full log", "log", game.id, post.revision)]
    look = Look(embeds=[embed], files=enclosed(report, post.pictures), buttons=buttons)
    embed.description = sections_markdown(report.private) or "Nothing to report."
    if length(embed.description) > DESCRIPTION_LIMIT:
        embed.description = "It is long, so it is attached."
        look.files.append(attach("summary.txt", sections_plain(report.private)))
    return look
