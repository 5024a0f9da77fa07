"""The command tree: the rate limit before every slash command, the answer if it raises, and syncing with Discord."""

import hashlib
import json
import logging
from collections.abc import Awaitable, Callable
from typing import Any, cast

import discord
from discord import app_commands

from bot.host.admin import command_sync
from bot.host.workers import requester
from cogs.common.api import failures
from cogs.common.api.failures import REQUEST_ERRORS
from cogs.common.base import Bot, Interaction
from cogs.common.context.current_game import WhichGame, game_label
from cogs.common.slash.autocorrect import undo_autocorrect
from cogs.common.ui.prompts import ask
from cogs.common.ui.replies import reply_error
from rules.core.errors import Refusal

log = logging.getLogger(__name__)

_OUT_OF_DATE = app_commands.CommandNotFound, app_commands.CommandSignatureMismatch
_TOO_MANY_SYNCS, _ENTRY_POINT = 30034, 50240


class Tree(app_commands.CommandTree[Bot]):
    async def interaction_check(self, interaction: Interaction) -> bool:
        requester.set_person(interaction.user.id, interaction.guild_id)
        if interaction.type is discord.InteractionType.autocomplete:
            return True
        undo_autocorrect(cast(dict[str, Any], interaction.data).get("options", []))
        try:
            self.client.host.requests.spend(interaction.user.id)
        except Refusal as refusal:
            await reply_error(interaction, refusal)
            return False
        return True

    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError) -> None:
        cause = _cause(error)
        if isinstance(cause, WhichGame):
            await self._ask_which(interaction, cause)
        elif interaction.type is not discord.InteractionType.autocomplete:
            await reply_error(interaction, cause)

    async def _ask_which(self, interaction: Interaction, doubt: WhichGame) -> None:
        """Asks which game is meant, and runs the command again with the options as Discord gave them.

        Only a channel option would need converting, and a DM has none to give.
        """
        command, given = interaction.command, interaction.namespace
        assert isinstance(command, app_commands.Command)
        options = {each.name: given[each.display_name] for each in command.parameters if each.display_name in given}
        callback: Callable[..., Awaitable[None]] = command.callback
        cog = [command.binding] if command.binding else []

        async def again(click: Interaction, game_id: str) -> None:
            click.extras["game_id"] = int(game_id)
            await callback(*cog, click, **options)

        labels = {str(game.id): game_label(self.client, game) for game in doubt.candidates}
        await ask(interaction, "Which game do you mean?", labels, again)

    async def sync_if_changed(self) -> None:
        """Sends Discord the commands if they have changed, since it allows few syncs. A failure is only logged."""
        described = [self.client.application_id, [command.to_dict(self) for command in self.get_commands()]]
        digest = hashlib.sha256(json.dumps(described, sort_keys=True).encode()).hexdigest()
        if await command_sync.last_digest(self.client.host) == digest:
            return
        try:
            await self.sync()
        except REQUEST_ERRORS as error:
            log.error("My commands could not be updated, so people see the old ones or none. %s", _sync_advice(error))
        else:
            await command_sync.save_digest(self.client.host, digest)


def _sync_advice(error: Exception) -> str:
    if not isinstance(error, discord.HTTPException) or not failures.is_final(error):
        return f"That is because {failures.cause(error)}: restart me later to try again."
    if error.code == _TOO_MANY_SYNCS:
        return "Discord allows only so many new commands a day: restart me tomorrow."
    if error.code == _ENTRY_POINT:
        return "The application has Activities enabled: switch them off in the Developer Portal, and restart me."
    said = " ".join(error.text.split())
    return (
        f"Discord refused them (error {error.status}, code {error.code}: {said}). Check in the Developer Portal that"
        " the application allows Guild Install with the applications.commands scope, and restart me."
        " If it does, this is a fault in Turnwarden: please report this line."
    )


def _cause(error: app_commands.AppCommandError) -> Exception:
    if isinstance(error, _OUT_OF_DATE):
        return Refusal("That command has changed. Restart Discord to get the new one.")
    if isinstance(error, app_commands.TransformerError):
        return Refusal("I cannot use one of those options. Choose it from the list that Discord offers.")
    return error.original if isinstance(error, app_commands.CommandInvokeError) else error
