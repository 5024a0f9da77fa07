"""Carries the outbox's posts to Discord, and says what each failure means."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta

import discord

from bot.host.core.transport import (
    Address,
    BoardPost,
    Content,
    DelayedError,
    FinalPost,
    NewThread,
    RejectedError,
    ReportPost,
    SignUpPost,
    TallyPost,
    ThreadMember,
    TurnPost,
    UnreachableError,
)
from bot.store.model import Phase
from bot.store.posts import Moved, Notice, Settled
from cogs.common.api import failures
from cogs.common.api.emojis import Emojis
from cogs.common.api.failures import REQUEST_ERRORS
from cogs.common.base import Bot
from cogs.common.context.permissions import lack, missing
from cogs.posts import faction_threads
from cogs.posts.finale import finale
from cogs.posts.notices import moved, notice
from cogs.posts.outgoing import OutgoingMessage, has_mark
from cogs.posts.private_report import private_report
from cogs.posts.status import sign_up, status_message
from cogs.posts.tally import tally_message
from cogs.posts.turn import turn_post

_CLOCK_SKEW = timedelta(minutes=5)
_MOST_SEARCHED = 2000


class DiscordTransport:
    """The outbox's transport. It addresses channels by id, so it reaches uncached ones, such as archived threads."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot

    async def send(self, address: Address, content: Content) -> int:
        if isinstance(content, Moved):
            return await self._say_moved(address, content)
        if isinstance(content, Settled):
            return await self._remove_buttons(content)
        with _translated():
            if isinstance(content, TallyPost):
                return await self._keep_tally(address, content)
            if isinstance(content, NewThread):
                return await faction_threads.open_for(self._bot, address.game, content)
            if isinstance(content, ThreadMember):
                return await faction_threads.admit_or_remove(self._bot, content)
        outgoing = _outgoing(address, content, self._bot.emblems)
        return await self.send_message(address, outgoing, status=isinstance(content, BoardPost))

    async def send_message(self, address: Address, outgoing: OutgoingMessage, *, status: bool = False) -> int:
        """Sends a message, or with `status` updates the game's pinned status. Returns the message's id."""
        outgoing.add_mark(address.mark)
        self._check_permissions(address, embeds=bool(outgoing.embeds or outgoing.parts), files=outgoing.has_files)
        with _translated():
            channel = await self._channel(address)
            if status:
                return await self._update_status(channel, address, outgoing)
            return (await self._post(channel, address, outgoing)).id

    async def find(self, address: Address, since: datetime) -> int | None:
        """The id of the message that has the address's mark, if it was sent.

        A finished game's posts are tried for days, so for those it raises what sending would.
        """
        finished = address.game.phase is Phase.OVER and address.user_id is None
        with _translated():
            try:
                if found := await self._search(await self._channel(address), address.mark, since):
                    return found
            except discord.HTTPException as error:
                if not failures.is_final(error) or (finished and error.code in failures.GONE):
                    raise  # after any other refusal, sending either works or says why not
        if finished:
            self._check_permissions(address, embeds=True, files=True)
        return None

    async def _search(self, channel: discord.PartialMessageable, mark: str, since: datetime) -> int | None:
        await self._bot.rate_limiter.wait()
        seen = 0
        async for message in channel.history(limit=_MOST_SEARCHED, after=since - _CLOCK_SKEW, oldest_first=False):
            if message.author == self._bot.user and has_mark(message, mark):
                return message.id
            if (seen := seen + 1) % 100 == 0:
                await self._bot.rate_limiter.wait()
        return None

    async def is_member(self, guild_id: int, user_id: int) -> bool:
        """Whether a person is still in a server. Only Discord's word that they are gone counts as no."""
        await self._bot.rate_limiter.wait()
        try:
            await self._bot.http.get_member(guild_id, user_id)
        except (discord.NotFound, discord.Forbidden) as error:
            return error.code not in (failures.UNKNOWN_MEMBER, failures.UNKNOWN_USER)
        return True

    async def _channel(self, address: Address) -> discord.PartialMessageable:
        bot, game = self._bot, address.game
        if address.user_id is None:
            return bot.get_partial_messageable(game.channel_id, guild_id=game.guild_id)
        channel_id = await bot.dm_channels.get(address.user_id)
        if channel_id is None and bot.dm_channels.has_failed(address.user_id):
            raise RejectedError("Discord would not let me open a DM with you")
        if channel_id is None and game.pause and game.pause.cause == "channel" and address.user_id == game.gms[0]:
            channel_id = await bot.dm_channels.open(address.user_id)  # its founder, whom nothing else can reach
        if channel_id is None:
            raise RejectedError("I send none until you have used one of my commands or buttons")
        return bot.get_partial_messageable(channel_id)

    async def _say_moved(self, address: Address, post: Moved) -> int:
        channel, outgoing = self._bot.get_partial_messageable(post.channel_id), moved(address.game)
        with _translated():
            message = await self._post(channel, address, outgoing)
        if post.board_id:
            with suppress(UnreachableError, *REQUEST_ERRORS):
                await self._edit(old := channel.get_partial_message(post.board_id), outgoing)
                await self._bot.rate_limiter.wait()
                await old.unpin()
        return message.id

    async def _keep_tally(self, address: Address, post: TallyPost) -> int:
        if post.message:
            channel_id, message_id = post.message
            message = self._bot.get_partial_messageable(channel_id).get_partial_message(message_id)
            try:
                await self._edit(message, tally_message(address.game, post))
            except discord.NotFound as error:
                if error.code != failures.UNKNOWN_MESSAGE or not post.number:
                    raise
            else:
                return message_id
        return await self.send_message(address, tally_message(address.game, post))

    async def _remove_buttons(self, post: Settled) -> int:
        await self._bot.rate_limiter.wait()
        with _translated():
            await (
                self._bot.get_partial_messageable(post.channel_id).get_partial_message(post.message_id).edit(view=None)
            )
        return post.message_id

    def _check_permissions(self, address: Address, *, embeds: bool, files: bool) -> None:
        """Raises UnreachableError naming a missing permission. Discord names none, and may drop an embed in silence."""
        guild = self._bot.get_guild(address.game.guild_id or 0)
        if address.user_id is not None or guild is None or guild.unavailable or guild.me is None:
            return
        channel = guild.get_channel_or_thread(address.game.channel_id)
        thread = isinstance(channel, discord.Thread)
        if channel is None or (isinstance(channel, discord.Thread) and channel.parent is None):
            return
        spared = ["read_message_history", *["embed_links"] * (not embeds), *["attach_files"] * (not files)]
        if names := missing(channel.permissions_for(guild.me), thread=thread, spared=spared):
            raise UnreachableError(f"{lack(names)} in its channel")

    async def _post(
        self, channel: discord.PartialMessageable, address: Address, outgoing: OutgoingMessage
    ) -> discord.Message:
        pinged = discord.AllowedMentions.none()
        pinged.users = [discord.Object(user_id) for user_id in outgoing.ping]
        await self._bot.rate_limiter.wait()
        return await channel.send(nonce=address.mark, allowed_mentions=pinged, **outgoing.as_new())

    async def _update_status(
        self, channel: discord.PartialMessageable, address: Address, outgoing: OutgoingMessage
    ) -> int:
        if board_id := address.game.board_id:
            try:
                await self._edit(channel.get_partial_message(board_id), outgoing)
            except discord.NotFound as error:
                if error.code != failures.UNKNOWN_MESSAGE:
                    raise
            else:
                return board_id
        message = await self._post(channel, address, outgoing)
        if address.game.guild_id is not None:
            await self._bot.rate_limiter.wait()
            with suppress(*REQUEST_ERRORS):  # a game runs as well unpinned
                await message.pin()
        return message.id

    async def _edit(self, message: discord.PartialMessage, outgoing: OutgoingMessage) -> None:
        async def edit() -> None:
            await self._bot.rate_limiter.wait()
            await message.edit(**outgoing.as_edit())

        try:
            await edit()
        except discord.HTTPException as error:
            if error.code != failures.ARCHIVED:
                raise
            await self._bot.rate_limiter.wait()
            try:
                await self._bot.http.edit_channel(message.channel.id, archived=False)
            except discord.Forbidden as refusal:
                raise UnreachableError("its thread is archived, and Discord would not let me reopen it") from refusal
            await edit()


def _outgoing(address: Address, content: Content, emojis: Emojis) -> OutgoingMessage:
    game, ruleset = address.game, address.ruleset
    match content:
        case SignUpPost():
            return sign_up(game, ruleset, content)
        case TurnPost():
            return turn_post(game, content, emojis)
        case BoardPost():
            return status_message(game, ruleset, content.legend, emojis)
        case FinalPost():
            return finale(game, ruleset, content, emojis)
        case ReportPost():
            return private_report(game, content, emojis)
    assert isinstance(content, Notice)
    return notice(game, content)


@contextmanager
def _translated() -> Iterator[None]:
    """Turns discord.py's errors into the outbox's."""
    try:
        yield
    except REQUEST_ERRORS as error:
        cause = failures.cause(error)
        if not failures.is_final(error):
            raise DelayedError(cause, getattr(error, "retry_after", 0)) from error
        unreachable = failures.code(error) in failures.UNREACHABLE_CODES
        raise (UnreachableError if unreachable else RejectedError)(cause) from error
