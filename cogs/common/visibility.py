"""Which games a person may see: their own, and those in channels and threads that can be shown to be open to them."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from typing import NamedTuple
from weakref import WeakKeyDictionary

import discord

from bot.store.model import Game
from cogs.common.base import UNREACHABLE, Bot, Interaction

_KEPT_FOR = timedelta(minutes=10)
_MOST_FETCHED = 60
_AT_ONCE = 4


class _Fetched(NamedTuple):
    parent_id: int | None
    """None for a thread that is private, gone or hidden from the bot."""
    at: datetime


_fetched: WeakKeyDictionary[Bot, dict[int, _Fetched]] = WeakKeyDictionary()
"""Archived threads, which discord.py does not cache."""


class Visible(NamedTuple):
    games: list[Game]
    complete: bool
    """False if some were hidden only because Discord has not yet described their threads."""


async def visible_games(interaction: Interaction, games: Sequence[Game], seconds: float = 8) -> Visible:
    """In the order given, which should be the most wanted first. It asks Discord for at most that long."""
    user_id = interaction.user.id
    theirs = {game.id for game in games if user_id in game.gms or game.chair_of(user_id)}
    others = [g for g in games if g.id not in theirs and not g.practice and g.guild_id == interaction.guild_id]
    channels, complete = await _visible_channels(interaction, [game.channel_id for game in others], seconds)
    shown = theirs | {game.id for game in others if game.channel_id in channels}
    return Visible([game for game in games if game.id in shown], complete)


async def may_see(interaction: Interaction, game: Game) -> bool:
    return bool((await visible_games(interaction, [game])).games)


async def _visible_channels(interaction: Interaction, channel_ids: list[int], seconds: float) -> tuple[set[int], bool]:
    person, bot = interaction.user, interaction.client
    if not isinstance(person, discord.Member):
        return set(), True
    if interaction.permissions.administrator:
        return set(channel_ids), True
    guild, now = person.guild, bot.host.now()
    known = _fetched.setdefault(bot, {})
    while known and now - known[oldest := next(iter(known))].at > _KEPT_FOR:
        del known[oldest]
    elsewhere = [each for each in dict.fromkeys(channel_ids) if each != interaction.channel_id]
    unknown = [each for each in elsewhere if each not in known and guild.get_channel_or_thread(each) is None]
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await _fetch(bot, guild, unknown[:_MOST_FETCHED], known)

    def can_see(channel_id: int) -> bool:
        if cached := guild.get_channel_or_thread(channel_id):
            deciding = _deciding(cached)
        else:
            deciding = known[channel_id].parent_id if channel_id in known else None
        channel = guild.get_channel(deciding or 0)
        return channel is not None and channel.permissions_for(person).view_channel

    return {interaction.channel_id or 0, *filter(can_see, elsewhere)}, all(each in known for each in unknown)


def _deciding(channel: discord.abc.GuildChannel | discord.Thread) -> int | None:
    """The channel whose permissions say who sees this one. A private thread goes by its members instead."""
    if isinstance(channel, discord.Thread):
        return None if channel.is_private() else channel.parent_id
    return channel.id


async def _fetch(bot: Bot, guild: discord.Guild, channel_ids: list[int], known: dict[int, _Fetched]) -> None:
    waiting = iter(channel_ids)

    async def work() -> None:
        with suppress(*UNREACHABLE):
            for channel_id in waiting:
                await bot.pace.wait()
                try:
                    parent_id = _deciding(await guild.fetch_channel(channel_id))
                except (discord.Forbidden, discord.NotFound):
                    parent_id = None
                known[channel_id] = _Fetched(parent_id, bot.host.now())

    await asyncio.gather(*(work() for _ in channel_ids[:_AT_ONCE]))
