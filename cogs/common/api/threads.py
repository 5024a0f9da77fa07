"""Opening a thread for some people, saying why Discord refused, and getting rid of one that is not wanted."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from typing import Final, Literal

import discord

from cogs.common.api import failures
from cogs.common.api.failures import REQUEST_ERRORS
from cogs.common.text import clip
from rules.core.errors import Refusal

WEEK: Final = 10080
_TOO_MANY = "This server has as many active threads as Discord allows: ask a moderator to close some."
_CAUSES = {
    160006: _TOO_MANY,
    160007: _TOO_MANY,
    200000: "The server's AutoMod blocked my message: ask a moderator to exempt me from that rule.",
    200001: "The server's AutoMod blocked the thread's name: ask a moderator to exempt me from that rule.",
}


def thread_parent(here: object, *, private: bool) -> discord.TextChannel | None:
    """The channel in which a command that was given here would open such a thread."""
    channel = here.parent if isinstance(here, discord.Thread) else here
    return channel if isinstance(channel, discord.TextChannel) and not (private and channel.is_news()) else None


async def open_thread(
    channel: discord.TextChannel, name: str, members: Mapping[int, str], *, private: bool
) -> discord.Thread:
    """Opens a thread for `members`, who are names by id. Raises Refusal with the cause, and then leaves none open.

    The thread is open to invitations, since Discord may let only moderators add to one that is not.
    """
    _require_thread_permissions(channel, private=private)
    public = discord.ChannelType.news_thread if channel.is_news() else discord.ChannelType.public_thread
    kind = discord.ChannelType.private_thread if private else public
    try:
        thread = await channel.create_thread(name=clip(name, 100), type=kind, auto_archive_duration=WEEK)
    except REQUEST_ERRORS as error:
        raise Refusal(thread_failure(error, "open a thread")) from error
    async with discarded_on_error(thread):
        for user_id, who in members.items():
            await add_member(thread, user_id, who)
    return thread


@asynccontextmanager
async def discarded_on_error(thread: discord.Thread | None) -> AsyncIterator[None]:
    """Around what a new thread was opened for, so that no empty one is left if that fails."""
    try:
        yield
    except BaseException:
        if thread:
            await discard_thread(thread)
        raise


async def require_thread_members(channel: discord.TextChannel, members: Mapping[int, str]) -> None:
    """Raises Refusal if a member could not take part in a thread. Check before opening one: few can be deleted."""
    for user_id, who in members.items():
        try:
            held = channel.permissions_for(await channel.guild.fetch_member(user_id))
        except discord.NotFound:
            raise Refusal(f"{who} has left the server.") from None
        except REQUEST_ERRORS as error:
            raise Refusal(thread_failure(error, f"look for {who}")) from error
        if not held.view_channel:
            raise Refusal(_shut_out(who))
        if not held.send_messages_in_threads:
            raise Refusal(f"{who} lacks the Send Messages in Threads permission here: ask a moderator to allow that.")


async def discard_thread(thread: discord.Thread) -> Literal["deleted", "closed", "open"]:
    """Deletes a thread, or without Manage Threads archives it, and says how it was left."""
    if thread.parent and thread.parent.permissions_for(thread.guild.me).manage_threads:
        with suppress(*REQUEST_ERRORS):
            await thread.delete()
            return "deleted"
    with suppress(*REQUEST_ERRORS):
        await thread.edit(archived=True)
        return "closed"
    return "open"


def thread_failure(error: Exception, doing: str) -> str:
    """A sentence on why a request about a thread failed, and the way out. `doing` completes "I could not …"."""
    if not isinstance(error, discord.HTTPException) or error.status >= 429:
        return f"I could not {doing}, because Discord is busy or did not answer: try again in a minute."
    unknown = f"Discord would not let me {doing} (error {error.code}): ask a moderator to run /server test:true here."
    return _CAUSES.get(error.code, unknown)


def _require_thread_permissions(channel: discord.TextChannel, *, private: bool) -> None:
    held = channel.permissions_for(channel.guild.me)
    needed = {
        "View Channel": held.view_channel,
        "Create Private Threads" if private else "Create Public Threads": (
            held.create_private_threads if private else held.create_public_threads
        ),
        "Send Messages in Threads": held.send_messages_in_threads,
    }
    for name, allowed in needed.items():
        if not allowed:
            raise Refusal(f"I lack the {name} permission here: ask a moderator to allow that in this channel.")


async def add_member(thread: discord.Thread, user_id: int, who: str) -> None:
    try:
        await thread.add_user(discord.Object(user_id))
    except REQUEST_ERRORS as error:
        if failures.code(error) in (failures.UNKNOWN_MEMBER, failures.UNKNOWN_USER):
            raise Refusal(f"{who} has left the server.") from error
        if failures.code(error) == failures.NO_ACCESS:
            raise Refusal(_shut_out(who)) from error
        raise Refusal(thread_failure(error, f"add {who} to a thread")) from error


def _shut_out(who: str) -> str:
    return f"{who} cannot see this channel, and so cannot join a thread in it: ask a moderator to let them in."
