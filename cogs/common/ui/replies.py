"""Answering a person in private, whatever has been answered so far, and whatever went wrong."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import aiohttp
import discord

from bot.host.workers.pool import JobError, redacted_traceback
from bot.store.errors import StoreError
from cogs.common.api import failures
from cogs.common.api.failures import REQUEST_ERRORS
from cogs.common.base import Interaction
from cogs.common.text import attach, bold, escape, sections_markdown, sections_plain, split
from rules.core.errors import Refusal
from rules.core.report import Section

log = logging.getLogger(__name__)

MOST_MESSAGES = 3
"""A reply that would take more is attached as a file."""

_TOO_LATE, _INVALID = 10062, 50035
_FROM_DISCORD = discord.HTTPException, discord.RateLimited, aiohttp.ClientError, TimeoutError


async def acknowledge(interaction: Interaction, *, in_place: bool = False) -> None:
    """Defers an interaction, before slow work. With `in_place` the reply replaces the control's message, if private."""
    if interaction.response.is_done():
        return
    message = interaction.message
    private = message is not None and (message.flags.ephemeral or interaction.guild_id is None)
    if private and (in_place or interaction.extras.get("answers_prompt")):
        await interaction.response.defer()
        interaction.extras["awaits"] = "edit"
    else:
        await interaction.response.defer(ephemeral=True, thinking=True)
        interaction.extras["awaits"] = "reply"


async def reply(
    interaction: Interaction,
    markdown: str = "",
    *,
    embeds: Sequence[discord.Embed] = (),
    files: Sequence[discord.File] = (),
    view: discord.ui.View | None = None,
) -> None:
    """Answers an interaction in private. Long text takes several messages, and the last has the embeds and files."""
    *earlier, last = split(markdown) or [""]
    for part in earlier:
        await _send(interaction, part, (), (), None)
    await _send(interaction, last, embeds, files, view)


async def _send(
    interaction: Interaction,
    content: str,
    embeds: Sequence[discord.Embed],
    files: Sequence[discord.File],
    view: discord.ui.View | None,
) -> None:
    if interaction.extras.get("answers_prompt"):
        await acknowledge(interaction)
    if interaction.extras.get("awaits"):
        await interaction.edit_original_response(content=content or None, embeds=embeds, attachments=files, view=view)
        del interaction.extras["awaits"]
        return
    parts: dict[str, Any] = {"content": content, "embeds": embeds, "files": files, "view": view}
    send = interaction.followup.send if interaction.response.is_done() else interaction.response.send_message
    await send(ephemeral=True, **{name: part for name, part in parts.items() if part})


async def reply_sections(
    interaction: Interaction,
    title: str,
    sections: Sequence[Section],
    name: str,
    view: discord.ui.View | None = None,
    files: Sequence[discord.File] = (),
) -> None:
    """Answers with sections of any length: in messages if a few will hold them, or else in the file `name`."""
    if not any(section.lines for section in sections):
        sections = [Section("", ["Nothing to report."])]
    markdown = f"## {escape(title)}\n{sections_markdown(sections)}"
    if len(split(markdown)) <= MOST_MESSAGES:
        await reply(interaction, markdown, files=files, view=view)
    else:
        whole = attach(name, f"{title}\n\n{sections_plain(sections)}")
        await reply(interaction, f"{bold(title)} is long, so it is attached.", files=[whole, *files], view=view)


def explain_error(error: BaseException) -> str:
    """An error as one sentence of markdown for the person. One that is not their doing is logged, redacted."""
    if isinstance(error, Refusal):
        return escape(str(error))
    if isinstance(error, StoreError):
        log.error("%s", error)
        return "I could not use my database, so nothing was saved: please try again in a minute."
    if failures.code(error) == _TOO_LATE:
        log.warning("Discord did not take an answer: %s", redacted_traceback(error))
        return "Discord lost my answer, so please check whether that went through."
    if isinstance(error, _FROM_DISCORD) and failures.code(error) != _INVALID:
        cause = failures.cause(error)
        log.warning("A request failed because %s: %s", cause, redacted_traceback(error))
        return f"I could not finish that, because {cause}. Please check whether it went through."
    log.error("A request failed: %s", error if isinstance(error, JobError) else redacted_traceback(error))
    return "Something went wrong on my side, and it is in my log: please check whether that went through."


async def reply_error(interaction: Interaction, error: BaseException) -> None:
    """Tells a person of an error, leaving the message of the control that they used as it is."""
    sentence = explain_error(error)
    if interaction.extras.get("awaits") == "edit" and not interaction.extras.get("answers_prompt"):
        del interaction.extras["awaits"]
    with suppress(*REQUEST_ERRORS):
        await reply(interaction, sentence)
