"""Sends a screen of the panel, or a receipt, at once, and its picture afterwards.

Meanwhile the message keeps the picture that it had, so that no button moves under the player's thumb. Each person's
pictures are drawn one at a time, and only for the latest screen of a message.
"""

import asyncio
import logging
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple
from weakref import WeakValueDictionary

import discord

from bot.host.actions import drafts
from bot.host.actions.receipts import Receipt
from bot.host.workers.errors import JobError, redacted_traceback
from cogs.common.api.failures import REQUEST_ERRORS
from cogs.common.base import Interaction
from cogs.common.ui.layouts import Image, Layout, Part, components_in, layout
from cogs.common.ui.replies import revise, show
from rules.core.errors import Refusal

log = logging.getLogger(__name__)

_KEY = re.compile(r"map-(\w+)\.png")


class Page(NamedTuple):
    """A screen of the panel, and what its picture is to show."""

    receipt: Receipt | None
    parts: Callable[[Image | None], list[Part]]
    has_picture: bool = False
    marked: tuple[str, ...] = ()
    """The labels of the choices that were made, and then of those on offer."""
    focus: str | None = None
    whole: bool = False
    """It answers typed orders, whose map has its legend and does not wait behind other games' turns."""

    def laid_out(self, picture: Image | None) -> Layout:
        made = layout(*self.parts(picture))
        for file in made.files:
            file.reset()  # an attachment goes again with the picture
        return made


@dataclass
class _Queue:
    """One person's screens that still wait for their pictures."""

    painting: asyncio.Lock = field(default_factory=asyncio.Lock)
    screens: list["_Sent"] = field(default_factory=list)


@dataclass(eq=False)
class _Sent:
    message_id: int | None
    """None for a new message, whose id Discord has not told us."""
    outdated: bool = False
    uploading: bool = False
    overwritten: bool = False
    """An earlier screen's picture was on its way, and may have landed on top of this one."""


_queues: WeakValueDictionary[int, _Queue] = WeakValueDictionary()


async def present(interaction: Interaction, page: Page) -> None:
    message = interaction.message
    if message and not (interaction.extras.get("in_place") and (message.flags.ephemeral or not interaction.guild_id)):
        message = None
    queue, sent = _queues.setdefault(interaction.user.id, _Queue()), _Sent(message.id if message else None)
    for earlier in queue.screens if message else ():
        if earlier.message_id in (None, sent.message_id):
            earlier.outdated = True
            sent.overwritten |= earlier.uploading or earlier.overwritten
    queue.screens.append(sent)
    try:
        kept = _picture_in(message) if page.has_picture and not page.laid_out(None).files else None
        await show(interaction, page.laid_out(kept))
        if page.has_picture or sent.overwritten:
            async with queue.painting:
                await _follow_up(interaction, page, sent, kept)
    finally:
        queue.screens.remove(sent)


async def _follow_up(interaction: Interaction, page: Page, sent: _Sent, kept: Image | None) -> None:
    if sent.overwritten:
        await _revise(interaction, page, sent, None)
        sent.overwritten, kept = False, None
    if sent.outdated or not page.has_picture or page.receipt is None:
        return
    host, user_id = interaction.client.host, interaction.user.id
    if page.whole:
        if picture := (await drafts.with_picture(host, page.receipt, user_id)).picture:
            await _revise(interaction, page, sent, Image("map.png", picture.data, picture.alt))
        return
    shown = found[1] if kept and (found := _KEY.search(kept.name)) else ""
    try:
        drawn = await drafts.close_up(host, page.receipt, user_id, page.focus, page.marked, shown)
    except (Refusal, TimeoutError, JobError) as error:
        if isinstance(error, JobError):
            log.error("The panel's picture could not be drawn: %s", error)
        if kept:  # no picture is better than one of another draft
            await _revise(interaction, page, sent, None)
    else:
        if drawn:
            await _revise(interaction, page, sent, Image(f"map-{drawn.key}.png", drawn.picture.data, drawn.picture.alt))


async def _revise(interaction: Interaction, page: Page, sent: _Sent, picture: Image | None) -> None:
    if sent.outdated:
        return
    sent.uploading = True
    try:
        await revise(interaction, page.laid_out(picture))
    except REQUEST_ERRORS as error:  # the player has their answer, and may have dismissed it
        log.warning("The panel's picture could not be sent: %s", redacted_traceback(error))
    finally:
        sent.uploading = False


def _picture_in(message: discord.Message | None) -> Image | None:
    """The message's picture, unless it has other files, which would be kept with it."""
    components = components_in(message) if message else []
    if any(isinstance(each, discord.FileComponent) for each in components):
        return None
    items = (item for each in components if isinstance(each, discord.MediaGalleryComponent) for item in each.items)
    return next((Image(item.media.url, None, item.description or "") for item in items), None)
