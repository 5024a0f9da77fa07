"""Announcements, reminders and the private report that is sent by DM."""

from collections.abc import Sequence

import discord

from bot.host.core.transport import ReportPost
from bot.host.engine.pictures import Picture
from bot.store.model import Game
from bot.store.posts import Action, Notice
from cogs.common.text import attach, bold, clip, escape, length, render, sections_markdown, sections_plain
from cogs.common.ui.controls import button
from cogs.posts.outgoing import DESCRIPTION_LIMIT, SLATE, OutgoingMessage, action_button
from rules.core.report import Report


def notice(game: Game, post: Notice) -> OutgoingMessage:
    outgoing = OutgoingMessage(
        buttons=[action_button(each.action, game.id, each.number) for each in post.buttons], ping=post.ping
    )
    outgoing.set_text(render(post.spans))
    return outgoing


def moved(game: Game) -> OutgoingMessage:
    return OutgoingMessage(
        f"{bold(game.name)} has moved to <#{game.channel_id}>. Its updates and its status are there now."
    )


def report_files(report: Report, pictures: Sequence[Picture]) -> list[discord.File]:
    """A report's files and pictures, nine at most: a message takes ten, and one is left for the text."""
    drawn = [attach(f"picture-{n}.png", picture.data, picture.alt) for n, picture in enumerate(pictures, 1)]
    return [*(attach(file.name, file.content) for file in report.files), *drawn][:9]


def private_report(game: Game, post: ReportPost) -> OutgoingMessage:
    report = post.report
    embed = discord.Embed(title=f"Your report: {escape(clip(report.title, 100))}", colour=SLATE)
    embed.set_author(name=clip(game.name, 256))
    buttons = [action_button(Action.ORDERS, game.id), button("Full log", "log", game.id, post.revision)]
    outgoing = OutgoingMessage(embeds=[embed], files=report_files(report, post.pictures), buttons=buttons)
    embed.description = sections_markdown(report.private) or "Nothing to report."
    if length(embed.description) > DESCRIPTION_LIMIT:
        embed.description = "It is long, so it is attached."
        outgoing.files.append(attach("summary.txt", sections_plain(report.private)))
    return outgoing
