"""Which games a person may see: their own, and those in channels and threads that can be shown to be open to them."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import discord

from bot.store.model import Game
from cogs.common.api.failures import REQUEST_ERRORS
from cogs.common.base import Bot, Interaction

THREAD_CACHE_SECONDS = 600
_MOST_FETCHED = 60
_AT_ONCE = 4


class Visible(NamedTuple):
    games: list[Game]
    complete: bool
    """False if some were hidden only because Discord has not yet described their threads."""


async def visible_games(interaction: Interaction, games: Sequence[Game], seconds: float = 8) -> Visible:
    """Those of the games that the person may see. Give the most wanted first: Discord is asked for only `seconds`."""
    user_id = interaction.user.id
    theirs = {game.id for game in games if user_id in game.gms or game.chair_of(user_id)}
    others = [g for g in games if g.id not in theirs and not g.practice and g.guild_id == interaction.guild_id]
    channels, complete = await _visible_channels(interaction, [game.channel_id for game in others], seconds)
    shown = theirs | {game.id for game in others if game.channel_id in channels}
    return Visible([game for game in games if game.id in shown], complete)


async def _visible_channels(interaction: Interaction, channel_ids: list[int], seconds: float) -> tuple[set[int], bool]:
    person, bot = interaction.user, interaction.client
    if not isinstance(person, discord.Member):
        return set(), True
    if interaction.permissions.administrator:
        return set(channel_ids), True
    guild, known = person.guild, bot.thread_parents
    elsewhere = [each for each in dict.fromkeys(channel_ids) if each != interaction.channel_id]
    unknown = [each for each in elsewhere if each not in known and guild.get_channel_or_thread(each) is None]
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await _fetch_parents(bot, guild, unknown[:_MOST_FETCHED])

    def can_see(channel_id: int) -> bool:
        if cached := guild.get_channel_or_thread(channel_id):
            source_id = _permission_source(cached)
        else:
            source_id = known.get(channel_id)
        channel = guild.get_channel(source_id or 0)
        return channel is not None and channel.permissions_for(person).view_channel

    return {interaction.channel_id or 0, *filter(can_see, elsewhere)}, all(each in known for each in unknown)


def _permission_source(channel: discord.abc.GuildChannel | discord.Thread) -> int | None:
    """The channel whose permissions say who sees this one. A private thread goes by its members instead."""
    if isinstance(channel, discord.Thread):
        return None if channel.is_private() else channel.parent_id
    return channel.id


async def _fetch_parents(bot: Bot, guild: discord.Guild, channel_ids: list[int]) -> None:
    waiting = iter(channel_ids)

    async def work() -> None:
        with suppress(*REQUEST_ERRORS):
            for channel_id in waiting:
                await bot.rate_limiter.wait()
                try:
                    parent_id = _permission_source(await guild.fetch_channel(channel_id))
                except (discord.Forbidden, discord.NotFound):
                    parent_id = None
                bot.thread_parents[channel_id] = parent_id

    await asyncio.gather(*(work() for _ in channel_ids[:_AT_ONCE]))
