"""The options by which a command chooses its rules."""

import discord

from bot.host.actions import rule_choice
from bot.host.core.limits import YAML_FILE_BYTES
from bot.host.engine.rulebooks import game_named
from cogs.common.api.uploads import fetch
from cogs.common.base import Interaction
from rules.catalogue import DEFAULT_GAME


async def read_rules(
    interaction: Interaction, game: str | None, preset: str | None, file: discord.Attachment | None = None
) -> rule_choice.Rules:
    """The rules that a command's game, preset and file options choose. Slow, so acknowledge first. Raises Refusal."""
    name = game_named(game or DEFAULT_GAME)
    house = (file.filename, await fetch(file, YAML_FILE_BYTES)) if file else None
    return await rule_choice.choose_rules(interaction.client.host, rule_choice.RulesChoice(name, preset or None, house))
