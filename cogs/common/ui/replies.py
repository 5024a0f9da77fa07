"""Answering a person in private, whatever has been answered so far, and whatever went wrong."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Coroutine, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any, TypeVar

import aiohttp
import discord

from bot.host.workers.errors import JobError, redacted_traceback
from bot.store.errors import StoreError
from cogs.common.api import failures
from cogs.common.api.failures import REQUEST_ERRORS
from cogs.common.base import Interaction
from cogs.common.text import attach, bold, escape, sections_markdown, sections_plain, split
from cogs.common.ui.layouts import Layout, from_plain
from rules.core.errors import Refusal
from rules.core.report import Section

log = logging.getLogger(__name__)

MOST_MESSAGES = 3
"""A reply that would take more is attached as a file."""

PATIENCE_SECONDS = 1.0
"""How long `promptly` waits for a reply before it defers, of the 3 s that Discord allows."""

T = TypeVar("T")

_TOO_LATE, _INVALID = 10062, 50035
_FROM_DISCORD = discord.HTTPException, discord.RateLimited, aiohttp.ClientError, TimeoutError


def _replaces(interaction: Interaction) -> bool:
    """Whether the first reply takes the place of the message whose control was used. A public one is never replaced."""
    message, extras = interaction.message, interaction.extras
    private = message is not None and (message.flags.ephemeral or interaction.guild_id is None)
    return private and bool(extras.get("in_place") or extras.get("answers_prompt"))


def _answering(interaction: Interaction) -> asyncio.Lock:
    """Held while a request answers the interaction, since Discord takes only one first answer."""
    lock: asyncio.Lock = interaction.extras.setdefault("answering", asyncio.Lock())
    return lock


async def acknowledge(interaction: Interaction, *, in_place: bool = False) -> None:
    """Defers an interaction, before slow work. With `in_place` the reply replaces the control's message, if private."""
    async with _answering(interaction):
        if interaction.response.is_done():
            return
        if in_place:
            interaction.extras["in_place"] = True
        if _replaces(interaction):
            await interaction.response.defer()
            interaction.extras["awaits"] = "edit"
        else:
            await interaction.response.defer(ephemeral=True, thinking=True)
            interaction.extras["awaits"] = "reply"


@asynccontextmanager
async def promptly(interaction: Interaction, *, in_place: bool = False) -> AsyncIterator[None]:
    """Around work that is usually quick: its reply takes one request, and it is deferred only if it proves slow."""

    async def defer_when_late() -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(finished.wait(), PATIENCE_SECONDS)
            return
        with suppress(*REQUEST_ERRORS):  # the reply will meet the same fault, and report it
            await acknowledge(interaction)

    if in_place:
        interaction.extras["in_place"] = True
    finished = asyncio.Event()
    timer = asyncio.create_task(defer_when_late())
    try:
        yield
    finally:
        finished.set()
        await timer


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
    message, awaits = interaction.message, interaction.extras.get("awaits")
    replacing = awaits == "edit" or (_replaces(interaction) and not interaction.response.is_done())
    if replacing and message and message.flags.components_v2:
        await show(interaction, from_plain(content, embeds, files, view))
        return
    parts = {"content": content, "embeds": embeds, "files": files, "view": view}
    edit = {"content": content or None, "embeds": embeds, "attachments": files, "view": view}
    await _answer(interaction, {name: part for name, part in parts.items() if part}, edit)


async def show(interaction: Interaction, screen: Layout) -> None:
    """Answers an interaction in private with a layout, as `reply` does with text."""
    await _answer(interaction, screen.as_new(), screen.as_edit())


async def revise(interaction: Interaction, screen: Layout) -> None:
    """Changes the interaction's first reply, as when a picture follows the words."""
    await interaction.edit_original_response(**screen.as_edit())


async def show_illustrated(
    interaction: Interaction, laid_out: Callable[[Sequence[T]], Layout], drawing: Coroutine[Any, Any, Sequence[T]]
) -> None:
    """As `show`, and then again with the pictures. So none of the layout's buttons may replace it."""
    drawn = asyncio.create_task(drawing)
    try:
        await show(interaction, laid_out([]))
        if pictures := await drawn:
            try:
                await revise(interaction, laid_out(pictures))
            except REQUEST_ERRORS as error:  # the player has the words, and may have dismissed them
                log.warning("A reply's pictures could not be sent: %s", redacted_traceback(error))
    finally:
        drawn.cancel()


async def _answer(interaction: Interaction, new: dict[str, Any], edit: dict[str, Any]) -> None:
    if "files" in new:  # an upload could outlast Discord's 3 s
        await acknowledge(interaction)
    async with _answering(interaction):
        if interaction.extras.get("awaits"):
            await interaction.edit_original_response(**edit)
            del interaction.extras["awaits"]
        elif interaction.response.is_done():
            await interaction.followup.send(ephemeral=True, **new)
        elif _replaces(interaction):
            await interaction.response.edit_message(**edit)
        else:
            await interaction.response.send_message(ephemeral=True, **new)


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
    async with _answering(interaction):
        interaction.extras.pop("in_place", None)
    if interaction.extras.get("awaits") == "edit" and not interaction.extras.get("answers_prompt"):
        del interaction.extras["awaits"]
    with suppress(*REQUEST_ERRORS):
        await reply(interaction, sentence)
