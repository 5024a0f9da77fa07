"""The steps of the test, sent through the transport that carries games' posts, and clearing up after them."""

import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

import discord
from msgspec.structs import replace

from bot.host.core.transport import Address, DelayedError, RejectedError, UnreachableError
from bot.host.service import channel_test
from cogs.common.api.failures import REQUEST_ERRORS, cause, is_final
from cogs.common.api.threads import add_member, discard_thread, open_thread, thread_parent
from cogs.common.base import Interaction
from cogs.common.context.permissions import require_channel
from cogs.common.text import escape
from cogs.posts.outgoing import OutgoingMessage, image
from cogs.posts.transport import DiscordTransport
from rules.core.errors import Refusal

_FAILURES = Refusal, UnreachableError, RejectedError, DelayedError, *REQUEST_ERRORS
_WORDS = "This is a test from `/server`. I remove it in a moment, and if I do not, it can be deleted."
_MOST_PINS = 30003
_THREAD = "Turnwarden test"


class StepOutcome(Enum):
    WORKS = auto()
    FAILS = auto()
    LIMITED = auto()
    """It fails, but a game runs without it."""
    UNTRIED = auto()
    LEFT = auto()
    """Something is left for a moderator to delete."""


class Result(NamedTuple):
    name: str
    outcome: StepOutcome
    detail: str = ""
    """Markdown."""


class _Untried(Exception):
    """A step has nothing to work on. The message says why."""


class ChannelTest:
    """One run of the channel test, in the interaction's channel."""

    def __init__(self, interaction: Interaction) -> None:
        self._interaction = interaction
        self._bot = interaction.client
        self._transport = DiscordTransport(self._bot)
        self._channel = self._bot.get_partial_messageable(interaction.channel_id or 0, guild_id=interaction.guild_id)
        self._began = self._bot.host.now()
        self._post_id: int | None = None
        self._sent: list[tuple[Address, int | None]] = []
        """Each message that may exist. Its id is None if Discord's answer was lost."""
        self._threads: list[discord.Thread] = []
        self._announced_in: set[int] = set()
        """Channels where Discord has added a line of its own about a pin or a thread."""

    async def run(self) -> list[Result]:
        self._sample = await channel_test.sample(self._bot.host, self._interaction.guild_id, self._channel.id)
        self._address = self._address_in(self._channel.id)
        public, private = partial(self._thread, private=False), partial(self._thread, private=True)
        try:
            results = [
                await _attempt("Permissions", partial(require_channel, self._interaction)),
                await _attempt("A post with a map", self._post),
                await _attempt("An edit", self._edit),
                await _attempt("Finding a post again", self._find),
                await _attempt("A pin", self._pin, "Until then, a game's status is not pinned."),
                await _attempt("A thread", public, "A game can still be created in a thread that you open."),
                await _attempt("A private thread", private, "Until then, `/whisper` does not work."),
                await _attempt("A DM to you", self._dm, "Players whom I cannot DM are called in the channel."),
            ]
        finally:
            cleared = await self._clear_up()
        return [*results, cleared]

    def _address_in(self, channel_id: int, user_id: int | None = None) -> Address:
        game = replace(self._sample.game, channel_id=channel_id)
        return Address(game, self._sample.ruleset, secrets.token_hex(6), user_id)

    async def _send(self, address: Address, outgoing: OutgoingMessage) -> int:
        try:
            message_id = await self._transport.send_message(address, outgoing)
        except DelayedError:
            self._sent.append((address, None))
            raise
        self._sent.append((address, message_id))
        return message_id

    def _posted(self) -> int:
        if self._post_id is None:
            raise _Untried("Not tried, as it needs the post.")
        return self._post_id

    async def _post(self) -> None:
        outgoing = OutgoingMessage(parts=[_WORDS, image("map.png", self._sample.picture)])
        self._post_id = await self._send(self._address, outgoing)

    async def _edit(self) -> None:
        address = replace(self._address, game=replace(self._address.game, board_id=self._posted()))
        kept = await self._transport.send_message(
            address, OutgoingMessage(parts=[f"{_WORDS} It has been edited."]), status=True
        )
        if kept != self._post_id:
            self._sent.append((address, kept))
            self._post_id = kept
            raise Refusal("Something deleted my post. If another bot clears this channel, have it spare mine.")

    async def _find(self) -> None:
        if self._posted() != await self._transport.find(self._address, self._began):
            raise Refusal("I cannot see my own post, so I might send one twice. Allow me Read Message History here.")

    async def _pin(self) -> None:
        try:
            await self._channel.get_partial_message(self._posted()).pin()
        except discord.Forbidden:
            raise Refusal("I lack the Pin Messages permission: allow that in this channel.") from None
        except discord.HTTPException as error:
            if error.code == _MOST_PINS:
                raise Refusal("This channel has as many pins as Discord allows: unpin one.") from None
            raise
        self._announced_in.add(self._channel.id)

    async def _thread(self, *, private: bool) -> None:
        parent = thread_parent(self._interaction.channel, private=private)
        if parent is None:
            raise _Untried("Discord has none in this kind of channel" + ", so `/whisper` does not work" * private + ".")
        thread = await open_thread(parent, _THREAD, {}, private=private)
        self._threads.append(thread)
        self._announced_in.add(parent.id)
        await add_member(thread, self._interaction.user.id, self._interaction.user.display_name)
        if private:
            await thread.edit(invitable=False)
        await self._send(self._address_in(thread.id), OutgoingMessage(_WORDS))

    async def _dm(self) -> None:
        try:
            await self._send(self._address_in(self._channel.id, self._interaction.user.id), OutgoingMessage(_WORDS))
        except UnreachableError as error:
            way = "Allow DMs in this server's Privacy Settings, and test again."
            raise Refusal(f"It failed because {error}. {way}") from None

    async def _clear_up(self) -> Result:
        """Removes the test's messages and threads, carrying on past any failure."""
        stuck = 0
        for address, message_id in self._sent:
            try:
                await self._delete(address, message_id)
            except _FAILURES:
                stuck += 1
        stuck += await self._delete_notices()
        outcomes = [await discard_thread(thread) for thread in self._threads]
        if stuck or "open" in outcomes:
            left = f"I could not remove it all. Delete what is left of my messages, and any thread called “{_THREAD}”."
            return Result("Clearing up", StepOutcome.LEFT, left)
        closed = f"“{_THREAD}” stays among the closed threads, since deleting one takes Manage Threads."
        return Result("Clearing up", StepOutcome.WORKS, closed * ("closed" in outcomes))

    async def _delete(self, address: Address, message_id: int | None) -> None:
        if message_id := message_id or await self._transport.find(address, self._began):
            channel_id = await self._bot.dm_channels.get(address.user_id) if address.user_id else None
            with suppress(discord.NotFound):
                await self._bot.http.delete_message(channel_id or address.game.channel_id, message_id)

    async def _delete_notices(self) -> int:
        """Deletes the lines with which Discord announced the pin and threads. Returns how many channels keep some."""
        stuck = 0
        for channel_id in self._announced_in:
            channel = self._bot.get_partial_messageable(channel_id, guild_id=self._interaction.guild_id)
            try:
                async for message in channel.history(limit=100, after=discord.Object(self._interaction.id)):
                    if self._is_notice(message):
                        await message.delete()
            except REQUEST_ERRORS:
                stuck += 1
        blind = not self._interaction.app_permissions.read_message_history  # Discord then shows an empty channel
        return len(self._announced_in) if blind else stuck

    def _is_notice(self, message: discord.Message) -> bool:
        if message.type is discord.MessageType.pins_add:
            return message.reference is not None and message.reference.message_id == self._post_id
        started = message.type is discord.MessageType.thread_created
        return started and message.author == self._bot.user and message.content == _THREAD


async def _attempt(name: str, step: Callable[[], Awaitable[None]], without: str = "") -> Result:
    """Runs one step of the test. For a step that a game can do without, `without` says what would be lost."""
    try:
        await step()
    except _Untried as why:
        return Result(name, StepOutcome.UNTRIED, str(why))
    except _FAILURES as error:
        return Result(
            name, StepOutcome.LIMITED if without else StepOutcome.FAILS, f"{escape(_why(error))} {without}".strip()
        )
    return Result(name, StepOutcome.WORKS)


def _why(error: Exception) -> str:
    if isinstance(error, Refusal):
        return str(error)
    if isinstance(error, UnreachableError | RejectedError):
        # The outbox speaks of a game's channel, to a GM who is elsewhere.
        return f"It failed because {str(error).replace('its channel', 'this channel')}. Mend that, and test again."
    way = "Mend that, and test again." if is_final(error) else "Test again later."
    return f"It failed because {error if isinstance(error, DelayedError) else cause(error)}. {way}"
