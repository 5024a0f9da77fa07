"""A faction's private thread on Discord."""

import discord

from bot.host.core.transport import NewThread, RejectedError, ThreadMember
from bot.store.model import Game
from cogs.common.api.threads import open_thread, thread_parent
from cogs.common.base import Bot
from cogs.common.text import bold, escape
from rules.core.errors import Refusal

_READERS = "The GM, the server's owner, anyone with Manage Threads and whoever runs this bot can read it too."


async def open_for(bot: Bot, game: Game, post: NewThread) -> int:
    await bot.rate_limiter.wait()
    here = bot.get_channel(game.channel_id) or await bot.fetch_channel(game.channel_id)
    if (channel := thread_parent(here, private=True)) is None:
        raise RejectedError("Discord has private threads only in ordinary text channels.")
    try:
        thread = await open_thread(channel, f"{post.faction} · {game.name}", {}, private=True)
    except Refusal as refusal:
        raise RejectedError(str(refusal)) from refusal
    await bot.rate_limiter.wait()
    await thread.send(
        f"The private thread of {bold(post.faction)} in {escape(game.name)}. Nothing said here is an order: use"
        f" `/orders`.\n-# {_READERS}",
        allowed_mentions=discord.AllowedMentions.none(),
    )
    return thread.id


async def admit_or_remove(bot: Bot, post: ThreadMember) -> int:
    """The thread is otherwise closed to invitations, or a member who mentioned a rival would let them in."""
    await bot.rate_limiter.wait()
    await bot.http.edit_channel(post.thread_id, archived=False, invitable=post.joins)
    try:
        await bot.rate_limiter.wait()
        await (bot.http.add_user_to_thread if post.joins else bot.http.remove_user_from_thread)(
            post.thread_id, post.user_id
        )
    finally:
        if post.joins:
            await bot.rate_limiter.wait()
            await bot.http.edit_channel(post.thread_id, invitable=False)
    return post.thread_id
