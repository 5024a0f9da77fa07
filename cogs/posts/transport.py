"""Carries the outbox's posts to Discord, and says what each failure means."""

from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

import discord

from bot.host.transport import (
    Address,
    BoardPost,
    Content,
    FinalPost,
    RejectedError,
    ReportPost,
    SignUpPost,
    TurnPost,
    UnreachableError,
)
from bot.store import people
from cogs.common.base import Bot
from cogs.common.controls import view
from cogs.common.permissions import lack, missing
from cogs.posts.board import board, sign_up
from cogs.posts.finale import finale
from cogs.posts.look import Look, bears
from cogs.posts.notices import notice, private_report
from cogs.posts.turn import turn_post

_UNKNOWN_MEMBER, _UNKNOWN_MESSAGE, _UNKNOWN_USER, _ARCHIVED = 10007, 10008, 10013, 50083
_UNREACHABLE = {
    10003: "its channel no longer exists",
    10004: "I am no longer in its server",
    _UNKNOWN_USER: "that account no longer exists",
    50001: "I lack the View Channel permission in its channel",
    50007: "DMs from me are closed",
    50008: "its channel takes no messages",
    50013: "I lack a permission in its channel: I need Send Messages (in Threads), Embed Links and Attach Files",
    50278: "we share no server",
    _ARCHIVED: "its thread is archived and locked",
    160005: "its thread is locked",
}
_ONLY_FOR_NOW = 40003, 40004
"""DMs opened too fast, and sending switched off for a while."""

_CLOCK_SKEW = timedelta(minutes=5)
_MOST_SEARCHED = 2000


class DiscordTransport:
    """Channels are addressed by id alone, so one that is merely not cached, like an archived thread, is still there."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot

    async def send(self, address: Address, content: Content) -> int:
        look = _look(address, content)
        look.mark(address.mark)
        self._check_permissions(address, look)
        try:
            channel = await self._channel(address)
            if isinstance(content, BoardPost):
                return await self._keep_board(channel, address, look)
            return (await self._post(channel, address, look)).id
        except discord.HTTPException as error:
            if meaning := _meaning(error):
                raise meaning from error
            raise

    async def find(self, address: Address, since: datetime) -> int | None:
        try:
            channel = await self._channel(address)
            await self._bot.pace.wait()
            seen = 0
            async for message in channel.history(limit=_MOST_SEARCHED, after=since - _CLOCK_SKEW, oldest_first=False):
                if message.author == self._bot.user and bears(message, address.mark):
                    return message.id
                if (seen := seen + 1) % 100 == 0:
                    await self._bot.pace.wait()
        except discord.HTTPException as error:
            if error.code not in _UNREACHABLE:  # if it is, sending will fail too, and say why
                raise
        return None

    async def is_member(self, guild_id: int, user_id: int) -> bool:
        """Only Discord's own word that they are gone costs anyone a seat."""
        await self._bot.pace.wait()
        try:
            await self._bot.http.get_member(guild_id, user_id)
        except (discord.NotFound, discord.Forbidden) as error:
            return error.code not in (_UNKNOWN_MEMBER, _UNKNOWN_USER)
        return True

    async def _channel(self, address: Address) -> discord.PartialMessageable:
        bot, game = self._bot, address.game
        if address.user_id is None:
            return bot.get_partial_messageable(game.channel_id, guild_id=game.guild_id)
        channel_id = (await people.person(bot.host.db, address.user_id)).dm_channel_id
        if channel_id is None:
            await bot.pace.wait()
            channel_id = (await bot.create_dm(discord.Object(address.user_id))).id
            await bot.host.db.commit(people.set_column(address.user_id, "dm_channel_id", channel_id))
        return bot.get_partial_messageable(channel_id)

    def _check_permissions(self, address: Address, look: Look) -> None:
        """Discord does not say which one is missing, and without Embed Links it may drop the embed in silence."""
        guild = self._bot.get_guild(address.game.guild_id or 0)
        if address.user_id is not None or guild is None or guild.unavailable or guild.me is None:
            return
        channel = guild.get_channel_or_thread(address.game.channel_id)
        thread = isinstance(channel, discord.Thread)
        if channel is None or (isinstance(channel, discord.Thread) and channel.parent is None):
            return
        spared = ["read_message_history", *["embed_links"] * (not look.embeds), *["attach_files"] * (not look.files)]
        if names := missing(channel.permissions_for(guild.me), thread=thread, spared=spared):
            raise UnreachableError(f"{lack(names)} in its channel")

    async def _post(self, channel: discord.PartialMessageable, address: Address, look: Look) -> discord.Message:
        pinged = discord.AllowedMentions.none()
        pinged.users = [discord.Object(user_id) for user_id in look.ping]
        parts: dict[str, Any] = {
            "embeds": look.embeds,
            "files": look.files,
            "view": look.buttons and view(look.buttons),
        }
        await self._bot.pace.wait()
        given = {name: part for name, part in parts.items() if part}
        return await channel.send(look.content or None, nonce=address.mark, allowed_mentions=pinged, **given)

    async def _keep_board(self, channel: discord.PartialMessageable, address: Address, look: Look) -> int:
        if board_id := address.game.board_id:
            try:
                await self._edit(channel.get_partial_message(board_id), look)
            except discord.NotFound as error:
                if error.code != _UNKNOWN_MESSAGE:
                    raise
            else:
                return board_id
        message = await self._post(channel, address, look)
        if address.game.guild_id is not None:
            await self._bot.pace.wait()
            with suppress(discord.HTTPException):  # a game runs as well unpinned
                await message.pin()
        return message.id

    async def _edit(self, message: discord.PartialMessage, look: Look) -> None:
        async def edit() -> None:
            await self._bot.pace.wait()
            await message.edit(content=look.content, embeds=look.embeds, view=view(look.buttons))

        try:
            await edit()
        except discord.HTTPException as error:
            if error.code != _ARCHIVED:
                raise
            await self._bot.pace.wait()
            await self._bot.http.edit_channel(message.channel.id, archived=False)
            await edit()


def _look(address: Address, content: Content) -> Look:
    game, ruleset = address.game, address.ruleset
    match content:
        case SignUpPost():
            return sign_up(game, ruleset, content)
        case TurnPost():
            return turn_post(game, content)
        case BoardPost():
            return board(game, ruleset)
        case FinalPost():
            return finale(game, ruleset, content)
        case ReportPost():
            return private_report(game, content)
    return notice(game, content)


def _meaning(error: discord.HTTPException) -> Exception | None:
    """None when it may have arrived, or may next time: a 5xx, a 429, or an answer from a proxy."""
    if error.code in _UNREACHABLE:
        return UnreachableError(_UNREACHABLE[error.code])
    if error.code in _ONLY_FOR_NOW:
        return None
    if error.status in (400, 413) or (error.status == 403 and error.code):
        return RejectedError(f"Discord answered {error.status}, code {error.code}")
    return None
