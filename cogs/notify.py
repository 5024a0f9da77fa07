"""`/notify`: a player's own reminders and DMs, in all their games."""

from typing import Literal

from discord import app_commands
from discord.ext import commands

from bot.host.actions.preferences import set_notifications
from cogs.common.base import Bot, Interaction
from cogs.common.ui.replies import acknowledge, reply

_REMINDERS = {"dm": "by DM", "channel": "in the game's channel", "off": "never"}
_REPORTS = {True: "yes", False: "no", None: "only in games with hidden information"}


class Notify(commands.Cog):
    @app_commands.command(description="Choose your reminders, mentions and DMs, or see what they are")
    @app_commands.describe(
        reminders="Where to remind you when your orders are missing",
        mentions="Mention you in each update",
        reports="Send you your private report by DM after each turn",
    )
    async def notify(
        self,
        interaction: Interaction,
        reminders: Literal["dm", "channel", "off"] | None = None,
        mentions: bool | None = None,
        reports: bool | None = None,
    ) -> None:
        await acknowledge(interaction)
        person = await set_notifications(interaction.client.host, interaction.user.id, reminders, mentions, reports)
        await reply(
            interaction,
            "**In all your games**\n"
            f"- Reminders when your orders are missing: {_REMINDERS[person.reminders]}\n"
            f"- A mention in each update: {'yes' if person.pings else 'no'}\n"
            f"- Your report by DM: {_REPORTS[person.reports]}",
        )


async def setup(bot: Bot) -> None:
    await bot.add_cog(Notify())
