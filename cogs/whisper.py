"""`/whisper`: a private thread between players."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.host.guards import require_seat
from bot.host.seat_names import find_chair
from cogs.common import suggestions
from cogs.common.base import Bot, Interaction
from cogs.common.finding import find_game
from cogs.common.replies import acknowledge, reply
from cogs.common.text import bold, clip, escape
from rules.core.errors import Refusal
from rules.core.prose import listed

_MOST_ROLES = 10


class Whisper(commands.Cog):
    @app_commands.command(description="Open a private thread with other players")
    @app_commands.describe(player="With whom", second="And with", third="And with")
    @app_commands.autocomplete(player=suggestions.seats, second=suggestions.seats, third=suggestions.seats)
    @app_commands.guild_only()
    async def whisper(self, interaction: Interaction, player: str, second: str = "", third: str = "") -> None:
        await acknowledge(interaction)
        game = await find_game(interaction)
        own = require_seat(game, interaction.user.id)
        people: dict[str, int] = {}
        for chair in own, *(find_chair(game.living, typed) for typed in (player, second, third) if typed):
            if chair.user_id is None:
                raise Refusal(f"No person plays {chair.seat}, so there is nobody to whisper to.")
            people[chair.seat] = chair.user_id
        if len(people) < 2:
            raise Refusal("Name another player to whisper to.")
        here = interaction.channel
        channel = here.parent if isinstance(here, discord.Thread) else here
        if not isinstance(channel, discord.TextChannel) or channel.is_news():
            raise Refusal("Discord has private threads only in ordinary text channels. Send them a DM instead.")
        thread = await _open_thread(channel, people)
        await reply(interaction, f"Your private thread is {thread.mention}. {_other_readers(channel)}")


async def _open_thread(channel: discord.TextChannel, people: dict[str, int]) -> discord.Thread:
    members = [discord.Object(user_id) for user_id in people.values()]
    between = listed([f"{bold(seat)} (<@{user_id}>)" for seat, user_id in people.items()], "and")
    try:
        thread = await channel.create_thread(
            name=clip(f"Whispers: {', '.join(people)}", 100), type=discord.ChannelType.private_thread, invitable=False
        )
        for member in members:
            await thread.add_user(member)
        await thread.send(
            f"A private word between {between}. Nothing said here is an order or binds anyone.\n"
            f"-# {_other_readers(channel)}",
            allowed_mentions=discord.AllowedMentions(users=members, everyone=False, roles=False),
        )
    except discord.Forbidden:
        raise Refusal(
            "I need Create Private Threads and Send Messages in Threads here, and each of you must be able to see this "
            "channel: ask a moderator, or send them a DM."
        ) from None
    except discord.NotFound:
        raise Refusal("One of them has left the server.") from None
    return thread


def _other_readers(channel: discord.TextChannel) -> str:
    roles = [role.name for role in channel.guild.roles if channel.permissions_for(role).manage_threads]
    named = f" ({escape(', '.join(roles[:_MOST_ROLES]))}{', …' * (len(roles) > _MOST_ROLES)})" if roles else ""
    return f"The server's owner, anyone with Manage Threads{named} and whoever runs this bot can read it too."


async def setup(bot: Bot) -> None:
    await bot.add_cog(Whisper())
