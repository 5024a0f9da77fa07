"""The options by which a command chooses its rules."""

import discord

from bot.host.actions import own_maps, rule_choice
from bot.host.core.limits import YAML_FILE_BYTES
from bot.host.engine.map_review import Review, land_in
from bot.host.engine.rulebooks import game_named
from bot.maps import limits, names_file
from bot.store.model import Game
from cogs.common.api.uploads import fetch
from cogs.common.base import Interaction
from rules.catalogue import DEFAULT_GAME
from rules.core.maps.form import ProvinceMap


async def read_rules(
    interaction: Interaction,
    game: str | None,
    preset: str | None,
    file: discord.Attachment | None = None,
    land: ProvinceMap | None = None,
) -> rule_choice.Rules:
    """The rules that a command's game, preset and file options choose. Slow, so acknowledge first. Raises Refusal."""
    name = game_named(game) if game else None
    house = (file.filename, await fetch(file, YAML_FILE_BYTES)) if file else None
    return await own_maps.rules_on(interaction.client.host, rule_choice.RulesChoice(name, preset or None, house), land)


async def read_new_rules(
    interaction: Interaction, game: Game, preset: str | None, file: discord.Attachment | None
) -> rule_choice.Rules:
    """Other rules for a game in sign-up. They keep its GM's own map, unless they bring one themselves."""
    own = own_maps.has_own_map(game.rules_label)
    land = land_in(await interaction.client.host.ruleset(game)) if own else None
    return await read_rules(interaction, game.ruleset, preset, file, land)


async def read_map(
    interaction: Interaction,
    game: str | None,
    file: discord.Attachment,
    names: discord.Attachment | None = None,
    *,
    art: bool = False,
) -> Review:
    """The map in a command's or a form's files. Slow, so acknowledge first. Raises Refusal."""
    own_maps.require_takes_maps(name := game_named(game or DEFAULT_GAME))
    limits.check_bytes(file.filename, file.size)
    named = (names.filename, await fetch(names, names_file.MOST_BYTES)) if names else None
    source = file.filename, await fetch(file, limits.MOST_BYTES)
    return await own_maps.read(interaction.client.host, interaction.user.id, name, source, named, art=art)
