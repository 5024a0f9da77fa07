"""`/gm sheet`: the spreadsheet out, and its differences for a tap when it comes back."""

import discord

from bot.host.actions import spreadsheets
from bot.host.engine.spreadsheet_changes import Review
from bot.spreadsheets.grid import MOST_BYTES
from cogs.common.api.uploads import fetch
from cogs.common.base import Interaction
from cogs.common.context.current_game import actor
from cogs.common.text import attach, bullets, length, sections_plain
from cogs.common.ui.prompts import confirm
from cogs.common.ui.replies import reply
from cogs.gm.context import PREVIEW, gm_context
from rules.core.prose import clipped, many
from rules.core.report import Section

_ROOM = 1800
_GLIMPSE, _GLIMPSED = 4, 110
_HOW = (
    "**The books.** They hold every secret, so keep them to yourself.\n"
    "Change any cells, and send the file back with `/gm sheet file:`. You see the differences before anything "
    "changes. Only the cells that you change count, so play can go on meanwhile."
)


async def command(interaction: Interaction, file: discord.Attachment | None, *, as_csv: bool) -> None:
    host, game, gm = await gm_context(interaction)
    if file is None:
        made = await spreadsheets.files(host, game, gm, as_csv=as_csv)
        await reply(interaction, _HOW, files=[attach(name, data) for name, data in made.items()])
        return
    await spreadsheets.require_access(host, game, gm)
    review = await spreadsheets.review(host, game, gm, file.filename, await fetch(file, MOST_BYTES))
    differences, files = _differences(review)
    if not review.edit:
        why = "" if review.conflicts else " You changed no cell, or the game already has your changes."
        await reply(interaction, f"**There is nothing to apply.**{why}{differences}", files=files)
        return
    count = many(len(review.changes), "change")

    async def apply(click: Interaction) -> None:
        await spreadsheets.apply(host, game.id, actor(click, game), review, game.revision)
        await reply(click, f"Done: {count}, recorded as one edit. For more, take a fresh file with `/gm sheet`.")

    await confirm(interaction, PREVIEW + differences, f"Apply {count}", apply, files=files)


def _differences(review: Review) -> tuple[str, list[discord.File]]:
    """The differences in one message. If they are too many, it has the first few, and a file has them all."""
    parts = {
        "Changes": review.changes,
        "Conflicts, left as they now are": review.conflicts,
        "Also": review.remarks,
    }
    whole = "".join(bullets(title, lines) for title, lines in parts.items())
    if length(whole) <= _ROOM:
        return whole, []
    glimpse = "".join(
        bullets(f"{title} ({len(lines):,})", [clipped(line, _GLIMPSED) for line in lines[:_GLIMPSE]])
        for title, lines in parts.items()
    )
    everything = sections_plain([Section(title, lines) for title, lines in parts.items() if lines])
    return f"{glimpse}\nThe attached file lists them all.", [attach("differences.txt", everything)]
