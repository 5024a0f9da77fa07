"""`/practice`: a game against computer players, at once, wherever there is room for it."""

from contextlib import suppress

import discord
from discord import app_commands
from discord.ext import commands

from bot.host import lobby
from bot.host.seat_names import clean_name
from cogs.common import suggestions
from cogs.common.base import Bot, Interaction
from cogs.common.controls import handles
from cogs.common.naming import usual_name
from cogs.common.permissions import creator_role_lacked, missing, require_permissions
from cogs.common.replies import acknowledge, reply
from cogs.common.rules_choice import read_rules
from cogs.common.text import bold, clip
from rules.core.errors import Refusal


class Practice(commands.Cog):
    @app_commands.command(description="Play against the computer, at once and at your own pace")
    @app_commands.describe(
        game="Which game to play",
        level="How well the computer plays; by default, normal",
        rivals="How many computer players",
        preset="A ready-made variant of the rules",
        name="Your name in the game",
    )
    @app_commands.autocomplete(game=suggestions.game_names, level=suggestions.levels, preset=suggestions.presets)
    async def practice(
        self,
        interaction: Interaction,
        game: str = "",
        level: str = "normal",
        rivals: int | None = None,
        preset: str = "",
        name: str = "",
    ) -> None:
        await practise(interaction, game, level.strip().lower(), rivals, preset, name)


@handles("practice")
async def practise(
    interaction: Interaction,
    game_name: str = "",
    level: str = "normal",
    rivals: int | None = None,
    preset: str = "",
    name: str = "",
) -> None:
    await acknowledge(interaction)
    host, user_id = interaction.client.host, interaction.user.id
    # Whatever can be refused is, before a thread is made that would be left empty.
    name = clean_name(name) if name else usual_name(interaction)
    await lobby.require_room(host, lobby.Place(None, 0), user_id)
    rules = await read_rules(interaction, game_name, preset)
    ruleset = rules.frozen.open()
    lobby.require_level(ruleset, level)
    lobby.practice_size(ruleset, rivals)
    place = await _find_room(interaction, name)
    game = await lobby.practise(host, place, user_id, rules, name, level=level, rivals=rivals)
    elsewhere = f"in <#{place.channel_id}>" if place.guild_id else "in our DMs"
    where = "here" if place.channel_id == interaction.channel_id else elsewhere
    await reply(interaction, f"{bold(game.name)} is starting {where}. Press **Orders** under the map to play.")


async def _find_room(interaction: Interaction, name: str) -> lobby.Place:
    """A new thread, or else a DM. The channel itself comes last, since it holds only one game."""
    here = lobby.Place(interaction.guild_id, interaction.channel_id or 0)
    if here.guild_id is None:
        return here
    host, welcome = interaction.client.host, not await creator_role_lacked(interaction)
    with suppress(Refusal, discord.HTTPException):
        await lobby.require_room(host, lobby.Place(here.guild_id, 0))
        if welcome and (thread := await _new_thread(interaction, name)):
            return lobby.Place(here.guild_id, thread.id)
    with suppress(discord.HTTPException):
        return lobby.Place(None, (await interaction.user.send("Your practice game will be here.")).channel.id)
    with suppress(Refusal):
        require_permissions(interaction)
        await lobby.require_room(host, here)
        if welcome:
            return here
    raise Refusal("I can use neither a thread here nor your DMs. Allow DMs from this server, and try again.")


async def _new_thread(interaction: Interaction, name: str) -> discord.Thread | None:
    channel, held = interaction.channel, interaction.app_permissions
    allowed = (held.create_private_threads or held.create_public_threads) and not missing(held, thread=True)
    if not (isinstance(channel, discord.TextChannel) and allowed and interaction.permissions.send_messages_in_threads):
        return None
    kind = discord.ChannelType.private_thread if held.create_private_threads else discord.ChannelType.public_thread
    thread = await channel.create_thread(name=clip(f"Practice: {name}", 100), type=kind, auto_archive_duration=10080)
    await thread.add_user(interaction.user)
    return thread


async def setup(bot: Bot) -> None:
    await bot.add_cog(Practice())
