"""`/practice`: a game against computer players, at once, wherever there is room for it."""

from typing import NamedTuple

import discord
from discord import app_commands
from discord.ext import commands

from bot.host.actions import lobby, new_games
from bot.host.core.seat_names import clean_name
from cogs.common.api import failures
from cogs.common.api.failures import REQUEST_ERRORS
from cogs.common.api.threads import discarded_on_error, open_thread
from cogs.common.base import Bot, Interaction
from cogs.common.context.default_name import default_name, own_name
from cogs.common.context.permissions import creator_role_lacked, missing, require_channel
from cogs.common.slash import suggestions
from cogs.common.slash.rules_options import read_rules
from cogs.common.text import bold, escape
from cogs.common.ui.controls import handles
from cogs.common.ui.replies import acknowledge, reply
from cogs.game.sides import read_side, sides
from rules.core.errors import Refusal


class Practice(commands.Cog):
    @app_commands.command(description="Play against the computer, at once and at your own pace")
    @app_commands.describe(
        game="Which game to play",
        level="How well the computer plays; by default, normal",
        rivals="How many computer players",
        preset="A ready-made variant of the rules",
        name="Your name in the game",
        side="Whom you play: a power, empire, race, start, school or colour. Put commas between several",
    )
    @app_commands.autocomplete(side=sides)
    @app_commands.autocomplete(game=suggestions.game_names, level=suggestions.levels, preset=suggestions.presets)
    async def practice(
        self,
        interaction: Interaction,
        game: str = "",
        level: str = "normal",
        rivals: int | None = None,
        preset: str = "",
        name: str = "",
        side: str = "",
    ) -> None:
        await practise(interaction, game, level.strip().lower(), rivals, preset, name, side)


@handles("practice")
async def practise(
    interaction: Interaction,
    game_name: str = "",
    level: str = "normal",
    rivals: int | None = None,
    preset: str = "",
    name: str = "",
    side: str = "",
) -> None:
    await acknowledge(interaction)
    host, user_id = interaction.client.host, interaction.user.id
    # Whatever can be refused is, before a thread is made that would be left empty.
    name = clean_name(own_name(interaction, name)) if name else default_name(interaction)
    await new_games.require_room(host, new_games.Channel(None, 0), user_id)
    rules = await read_rules(interaction, game_name, preset)
    ruleset = rules.frozen.open()
    lobby.require_level(ruleset, level)
    new_games.practice_size(ruleset, rivals)
    answers = read_side(ruleset, name, side)
    venue = await _find_venue(interaction, name, ruleset.title)
    async with discarded_on_error(venue.thread):
        game = await new_games.practise(host, venue.channel, user_id, rules, name, answers, level=level, rivals=rivals)
    elsewhere = f"in <#{venue.channel.channel_id}>" if venue.channel.guild_id else "in our DMs"
    where = "here" if venue.channel.channel_id == interaction.channel_id else elsewhere
    why = f"\n-# {escape(venue.why_no_thread)}" if venue.why_no_thread else ""
    if side:
        why = f"\n-# You play: {escape(ruleset.describe_sheet(game.chairs[0].sheet))}{why}"
    elif ruleset.form([]):
        why += "\n-# Next time, the `side` option lets you choose whom you play."
    await reply(interaction, f"{bold(game.name)} is starting {where}. Press **Orders** under the map to play.{why}")


class _Venue(NamedTuple):
    channel: new_games.Channel
    thread: discord.Thread | None = None
    """Set if it was opened for this game."""
    why_no_thread: str = ""


async def _find_venue(interaction: Interaction, name: str, title: str) -> _Venue:
    """Where to play: a new thread, or else a DM. The channel itself comes last, since it holds only one game."""
    here = new_games.Channel(interaction.guild_id, interaction.channel_id or 0)
    if here.guild_id is None:
        return _Venue(here)
    host, welcome, why = interaction.client.host, not await creator_role_lacked(interaction), ""
    try:
        await new_games.require_room(host, new_games.Channel(here.guild_id, 0))
        if welcome and (thread := await _new_thread(interaction, name, title)):
            return _Venue(new_games.Channel(here.guild_id, thread.id), thread)
    except Refusal as refusal:
        why = str(refusal)
    try:
        greeting = await interaction.user.send("Your practice game will be here.")
        return _Venue(new_games.Channel(None, greeting.channel.id), why_no_thread=why)
    except REQUEST_ERRORS as error:
        closed = failures.code(error) == failures.DMS_CLOSED
        no_dm = "Allow DMs from this server, and try again." if closed else "Discord refused my DM: try again soon."
    try:
        if welcome:
            await new_games.require_room(host, here)
            await require_channel(interaction)
            return _Venue(here, why_no_thread=why)
    except Refusal as refusal:
        why = why or str(refusal)
    raise Refusal(f"I can use neither a thread here nor your DMs. {no_dm} {why}".strip())


async def _new_thread(interaction: Interaction, name: str, title: str) -> discord.Thread | None:
    """Opens a thread for the game, or returns None where there can be none. Raises Refusal if opening fails."""
    channel, held = interaction.channel, interaction.app_permissions
    if not (isinstance(channel, discord.TextChannel) and interaction.permissions.send_messages_in_threads):
        return None
    private = held.create_private_threads and not channel.is_news()
    if missing(held, thread=True) or not (private or held.create_public_threads):
        return None
    return await open_thread(channel, f"Practice: {name} · {title}", {interaction.user.id: name}, private=private)


async def setup(bot: Bot) -> None:
    await bot.add_cog(Practice())
