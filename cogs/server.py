"""`/server`: who may create games, the default time zone, and a test of a channel."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.host.actions.preferences import set_server
from cogs.channel_test.report import test_channel
from cogs.common.base import Bot, Interaction
from cogs.common.context.permissions import require_channel
from cogs.common.slash import suggestions
from cogs.common.text import escape
from cogs.common.ui.replies import acknowledge, reply
from rules.core.errors import Refusal

_OPTIONAL = {
    "pin_messages": "Pin Messages, so the status message is not pinned",
    "create_public_threads": "Create Public Threads, so `/practice` cannot open a thread",
    "create_private_threads": "Create Private Threads, so `/whisper` does not work",
}


class ServerCommands(commands.Cog):
    @app_commands.command(description="Who may create games, the default time zone, and a test of this channel")
    @app_commands.describe(
        creators="The role that may create games; @everyone for anyone",
        timezone="For new games",
        test="Try everything that a game needs in this channel, and clear up afterwards",
    )
    @app_commands.autocomplete(timezone=suggestions.zones)
    @app_commands.guild_only()
    @app_commands.default_permissions(manage_guild=True)
    async def server(
        self, interaction: Interaction, creators: discord.Role | None = None, timezone: str = "", test: bool = False
    ) -> None:
        if interaction.guild_id is None or not interaction.permissions.manage_guild:
            raise Refusal("That takes the Manage Server permission.")
        await acknowledge(interaction)
        role_id = creators.id if creators else None
        server = await set_server(interaction.client.host, interaction.guild_id, timezone, role_id)
        who = f"<@&{server.creator_role_id}>, and those with Manage Server" if server.creator_role_id else "anyone"
        lines = [f"**Who may create games:** {who}", f"**Time zone for new games:** {escape(server.zone)}"]
        if test:
            await test_channel(interaction, "\n".join(lines) if creators or timezone else "")
        else:
            await reply(interaction, "\n".join(lines + await _check(interaction)))


async def _check(interaction: Interaction) -> list[str]:
    held = interaction.app_permissions
    try:
        await require_channel(interaction)
    except Refusal as refusal:
        return [f"**This channel:** no game can run here yet. {escape(str(refusal))}"]
    spared = [
        f"- I lack {text}." for flag, text in _OPTIONAL.items() if not (held.administrator or getattr(held, flag))
    ]
    return ["**This channel:** a game can run here.", *spared, "-# `/server test:true` tries it all for real."]


async def setup(bot: Bot) -> None:
    await bot.add_cog(ServerCommands())
