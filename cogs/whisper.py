"""`/whisper`: a private thread between players, or with the GMs. An anonymous game has `cogs.relay` instead."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.host.actions import relay, whispers
from bot.host.core import authorship
from cogs.common.api.failures import REQUEST_ERRORS
from cogs.common.api.threads import discard_thread, open_thread, require_thread_members, thread_failure, thread_parent
from cogs.common.base import Bot, Interaction
from cogs.common.context.current_game import find_game
from cogs.common.slash.autocomplete import Suggestion, completer, matching
from cogs.common.text import bold, escape, split
from cogs.common.ui.replies import acknowledge, reply
from cogs.relay import whisper as relay_whisper
from rules.core.errors import Refusal
from rules.core.prose import listed

_MOST_ROLES = 10


@completer
async def _seats_and_gms(interaction: Interaction, typed: str) -> list[Suggestion]:
    game = await find_game(interaction)
    gms = "GM" if whispers.means_gms(game, "GM") else "The GMs"
    own = game.chair_of(interaction.user.id)
    teams = await relay.own_factions(interaction.client.host, game, own.seat) if own and game.masked else {}
    return matching(typed, [gms, *teams, *(chair.seat for chair in game.living)])


class Whisper(commands.Cog):
    @app_commands.command(
        description="Talk in private with other players or the GM: in a thread, or if anonymous through me"
    )
    @app_commands.describe(player="With whom: a player, or GM", second="And with", third="And with", text="What to say")
    @app_commands.autocomplete(player=_seats_and_gms, second=_seats_and_gms, third=_seats_and_gms)
    @app_commands.guild_only()
    async def whisper(
        self, interaction: Interaction, player: str = "", text: str = "", second: str = "", third: str = ""
    ) -> None:
        game, named = await find_game(interaction), [typed for typed in (player, second, third) if typed]
        if game.masked or (game.anonymous and not named):
            await relay_whisper(interaction, game, named, text)
            return
        await acknowledge(interaction)
        if not named:
            raise Refusal("Say with whom: a player, or GM.")
        party = whispers.party(game, interaction.user.id, named)
        text = authorship.checked("whisper", game, text)
        channel = thread_parent(interaction.channel, private=True)
        if channel is None:
            raise Refusal("Discord has private threads only in ordinary text channels. Send them a DM instead.")
        opening = f"\n{bold(party.names[interaction.user.id])}: “{escape(' '.join(text.split()))}”" * bool(text)
        thread, readers = await _open_thread(channel, party.names, opening)
        said = f"Your private thread is {thread.mention}.", escape(party.caution), readers
        await reply(interaction, " ".join(filter(None, said)))


async def _open_thread(channel: discord.TextChannel, names: dict[int, str], opening: str) -> tuple[discord.Thread, str]:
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
    said = f"A private word between {between}. Nothing said here is an order or binds anyone.\n-# {readers}{opening}"
    try:
        for part in split(said):
            await thread.send(part, allowed_mentions=discord.AllowedMentions(users=pinged, everyone=False, roles=False))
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
