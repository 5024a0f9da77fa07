"""`/whisper`: a private thread between players, or with the GMs."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.host.actions import whispers
from cogs.common.api.failures import REQUEST_ERRORS
from cogs.common.api.threads import discard_thread, open_thread, require_thread_members, thread_failure, thread_parent
from cogs.common.base import Bot, Interaction
from cogs.common.context.current_game import find_game
from cogs.common.slash.autocomplete import Suggestion, completer, matching
from cogs.common.text import bold, escape
from cogs.common.ui.replies import acknowledge, reply
from rules.core.errors import Refusal
from rules.core.prose import listed

_MOST_ROLES = 10


@completer
async def _seats_and_gms(interaction: Interaction, typed: str) -> list[Suggestion]:
    game = await find_game(interaction)
    gms = "GM" if whispers.means_gms(game, "GM") else "The GMs"
    return matching(typed, [gms, *(chair.seat for chair in game.living)])


class Whisper(commands.Cog):
    @app_commands.command(description="Open a private thread with other players, or with the GM")
    @app_commands.describe(player="With whom: a player, or GM", second="And with", third="And with")
    @app_commands.autocomplete(player=_seats_and_gms, second=_seats_and_gms, third=_seats_and_gms)
    @app_commands.guild_only()
    async def whisper(self, interaction: Interaction, player: str, second: str = "", third: str = "") -> None:
        await acknowledge(interaction)
        named = [typed for typed in (player, second, third) if typed]
        party = whispers.party(await find_game(interaction), interaction.user.id, named)
        channel = thread_parent(interaction.channel, private=True)
        if channel is None:
            raise Refusal("Discord has private threads only in ordinary text channels. Send them a DM instead.")
        thread, readers = await _open_thread(channel, party.names)
        said = f"Your private thread is {thread.mention}.", escape(party.caution), readers
        await reply(interaction, " ".join(filter(None, said)))


async def _open_thread(channel: discord.TextChannel, names: dict[int, str]) -> tuple[discord.Thread, str]:
    """Opens the private thread. Returns it, and a sentence on who else can read it."""
    await require_thread_members(channel, names)
    thread = await open_thread(channel, f"Whispers: {', '.join(dict.fromkeys(names.values()))}", names, private=True)
    readers = _other_readers(channel)
    try:
        await thread.edit(invitable=False)
    except REQUEST_ERRORS:
        readers += " So can anyone whom one of you mentions in it."
    between = listed([f"{bold(seat)} (<@{user_id}>)" for user_id, seat in names.items()], "and")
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
