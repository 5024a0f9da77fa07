"""`/whisper`: a private thread between players."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.host.core.guards import require_seat
from bot.host.core.seat_names import find_chair
from cogs.common.api.failures import REQUEST_ERRORS
from cogs.common.api.threads import discard_thread, open_thread, require_thread_members, thread_failure, thread_parent
from cogs.common.base import Bot, Interaction
from cogs.common.context.current_game import find_game
from cogs.common.slash import suggestions
from cogs.common.text import bold, escape
from cogs.common.ui.replies import acknowledge, reply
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
        channel = thread_parent(interaction.channel, private=True)
        if channel is None:
            raise Refusal("Discord has private threads only in ordinary text channels. Send them a DM instead.")
        thread, readers = await _open_thread(channel, people)
        await reply(interaction, f"Your private thread is {thread.mention}. {readers}")


async def _open_thread(channel: discord.TextChannel, people: dict[str, int]) -> tuple[discord.Thread, str]:
    """Opens the private thread. Returns it, and a sentence on who else can read it."""
    names = {user_id: seat for seat, user_id in people.items()}
    await require_thread_members(channel, names)
    thread = await open_thread(channel, f"Whispers: {', '.join(people)}", names, private=True)
    readers = _other_readers(channel)
    try:
        await thread.edit(invitable=False)
    except REQUEST_ERRORS:
        readers += " So can anyone whom one of you mentions in it."
    between = listed([f"{bold(seat)} (<@{user_id}>)" for seat, user_id in people.items()], "and")
    pinged = [discord.Object(user_id) for user_id in names]
    try:
        await thread.send(
            f"A private word between {between}. Nothing said here is an order or binds anyone.\n-# {readers}",
            allowed_mentions=discord.AllowedMentions(users=pinged, everyone=False, roles=False),
        )
    except REQUEST_ERRORS as error:
        await discard_thread(thread)
        raise Refusal(thread_failure(error, "write in the thread")) from error
    return thread, readers


def _other_readers(channel: discord.TextChannel) -> str:
    roles = [role.name for role in channel.guild.roles if channel.permissions_for(role).manage_threads]
    named = f" ({escape(', '.join(roles[:_MOST_ROLES]))}{', …' * (len(roles) > _MOST_ROLES)})" if roles else ""
    return f"The server's owner, anyone with Manage Threads{named} and whoever runs this bot can read it too."


async def setup(bot: Bot) -> None:
    await bot.add_cog(Whisper())
