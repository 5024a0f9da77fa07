"""`/privacy`: what is held about a person, and deleting it.

Its controls' actions begin with "privacy", since any other tap stores the person's DM channel.
"""

from discord import ButtonStyle, app_commands
from discord.ext import commands

from bot.host.actions import absences
from bot.host.admin import erasure
from bot.host.admin.erasure import Traces
from bot.host.core.limits import Throttle
from bot.store.model import Game, Phase
from cogs.common.base import Bot, Interaction
from cogs.common.context.current_game import game_label
from cogs.common.text import bold, escape
from cogs.common.ui.controls import button, handles, view
from cogs.common.ui.prompts import PROMPT_SECONDS
from cogs.common.ui.replies import acknowledge, reply
from config.settings import Settings
from rules.core.errors import Refusal
from rules.core.prose import many

_MOST_LISTED = 15
_NOTHING = "I hold nothing that is linked to your Discord account."


class Privacy(commands.Cog):
    def __init__(self, bot: Bot) -> None:
        self.searches = Throttle(bot.host.now, 10, 1 / 20, "searches of my database")

    @app_commands.command(description="See what I hold about you, and have it deleted")
    async def privacy(self, interaction: Interaction) -> None:
        traces, settings = await _search(interaction), interaction.client.host.settings
        policy = [f"Privacy policy: <{settings.privacy_url}>"] if settings.privacy_url else []
        if not traces.found:
            await reply(interaction, "\n".join([_NOTHING, *policy]))
            return
        lines = [
            "## What I hold about you",
            *_held(interaction, traces),
            "-# Whoever runs this bot can read it all.",
        ]
        delete = button("Delete my data", "privacy", style=ButtonStyle.danger)
        await reply(interaction, "\n".join(lines + policy), view=view([delete]))


@handles("privacy")
async def _ask_first(interaction: Interaction) -> None:
    host, user_id, traces = interaction.client.host, interaction.user.id, await _search(interaction)
    if not traces.found:
        await reply(interaction, _NOTHING)
        return
    lines = ["## Delete your data?", "This cannot be undone. I forget your Discord ID, your choices and your drafts."]
    lines += _shortened([f"- {outcome}" for game in traces.games if (outcome := _consequence(game, user_id))])
    yes = button("Delete for good", "privacy_delete", int(host.now().timestamp()), style=ButtonStyle.danger)
    lines += _what_stays(traces, user_id, host.settings)
    await reply(interaction, "\n".join(lines), view=view([yes, button("Cancel", "privacy_cancel")]))


@handles("privacy_cancel")
async def _cancel(interaction: Interaction) -> None:
    await acknowledge(interaction, in_place=True)
    await reply(interaction, "Nothing was deleted.")


@handles("privacy_delete")
async def _delete(interaction: Interaction, asked_at: int) -> None:
    host, user_id = interaction.client.host, interaction.user.id
    if host.now().timestamp() - asked_at > PROMPT_SECONDS:
        raise Refusal("That question has lapsed, so nothing was deleted. Give /privacy again.")
    stays = _what_stays(await _search(interaction), user_id, host.settings)
    await erasure.forget_person(host, user_id)
    await reply(interaction, "\n".join(["Your data is deleted. If you use me again, I start afresh.", *stays]))


async def _search(interaction: Interaction) -> Traces:
    cog = interaction.client.get_cog(Privacy.__cog_name__)
    assert isinstance(cog, Privacy)
    cog.searches.spend(interaction.user.id)
    await acknowledge(interaction, in_place=True)
    await interaction.client.dm_channels.get(interaction.user.id)  # one being opened would be stored after a deletion
    return await erasure.traces(interaction.client.host, interaction.user.id)


def _held(interaction: Interaction, traces: Traces) -> list[str]:
    lines = ["- Your Discord ID."]
    if traces.person:
        lines.append("- Your `/notify` choices, and the IDs of our DM channel and of the last DM that I read.")
    if traces.messages:
        lines.append(f"- DMs of yours that waited for you to say which game they were for: {traces.messages}.")
    if traces.notes:
        lines.append(
            f"- Whispers, petitions, stories, narration and rulings that you wrote, with any pictures: {traces.notes}."
        )
    if traces.votes:
        lines.append(f"- Your votes in the ballots of games where you had no seat: {traces.votes}.")
    if traces.mentions:
        lines.append(f"- Entries in GMs' logs, and posts waiting to be sent, that name you: {traces.mentions}.")
    if traces.games:
        lines.append("- Your part in these games, with your seat's name, orders, votes, trades and missed turns:")
        latest = sorted(traces.games, key=lambda game: (game.phase is Phase.OVER, -game.id))
        lines += _shortened([f"  - {_part(interaction, game)}" for game in latest])
    return lines


def _part(interaction: Interaction, game: Game) -> str:
    user_id = interaction.user.id
    roles = ["GM"] if user_id in game.gms and not game.practice else []
    if chair := game.seat_held_by(user_id):
        roles.append(f"{'' if chair.user_id == user_id else 'formerly '}{escape(chair.seat)}")
    over = " (finished)" * (game.phase is Phase.OVER)
    return f"{bold(game_label(interaction.client, game))}{over}: {', '.join(roles) or 'you took part'}"


def _consequence(game: Game, user_id: int) -> str:
    """What deleting a person's data does to one game, as a sentence. Empty where nobody would notice."""
    if erasure.goes_with(game, user_id):
        return f"{bold(game.name)} is deleted."
    if game.phase is Phase.OVER:
        return ""
    outcomes = []
    if (chair := game.chair_of(user_id)) and game.phase is Phase.SIGNUP:
        outcomes.append("You leave the sign-up.")
    elif chair and chair in game.living:
        ends = absences.resigning_ends_game(game, chair)
        outcomes.append(f"You resign as {escape(chair.seat)}{', which ends the game' * ends}.")
    if user_id in game.gms:
        alone = " It will have none, so those with Manage Server must run it." * (len(game.gms) == 1)
        outcomes.append(f"You stop being its GM.{alone}")
    return f"{bold(game.name)}: {' '.join(outcomes)}" if outcomes else ""


def _what_stays(traces: Traces, user_id: int, settings: Settings) -> list[str]:
    lines = ["**What stays**"]
    if any(game.revision and not erasure.goes_with(game, user_id) for game in traces.games):
        lines.append(
            "- In games with others: your seat's name, which may be your own, and its past orders and proclamations."
            " They are sealed into the game's record, with no link to your account, and go only with the whole game."
        )
    daily = f" The daily ones are replaced in {many(settings.backups, 'day')}."
    lines.append("- Messages in Discord, mine included, and files that people have saved.")
    lines.append(f"- Backups made before now.{daily * bool(settings.backups)} Ask whoever runs me about others.")
    return lines


def _shortened(lines: list[str]) -> list[str]:
    more = len(lines) - _MOST_LISTED
    return lines if more <= 1 else [*lines[:_MOST_LISTED], f"-# And {more} more."]


async def setup(bot: Bot) -> None:
    await bot.add_cog(Privacy(bot))
