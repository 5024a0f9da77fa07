"""`/gm rules`: other rules before the start, or an amendment after it."""

import discord

from bot.host.actions import own_maps, rule_amendments, signup_rules
from bot.host.core.limits import YAML_FILE_BYTES
from bot.store.model import Phase
from cogs.common.api.uploads import fetch
from cogs.common.base import Interaction
from cogs.common.context.current_game import actor
from cogs.common.slash.rules_options import read_new_rules, read_rules
from cogs.common.text import bullets, escape
from cogs.common.ui.prompts import confirm
from cogs.common.ui.replies import reply
from cogs.gm.context import ASKED, DONE, PREVIEW, GmContext, ask_first, gm_context
from rules.core.errors import Refusal

_MOST_CAUTIONS = 2


async def change_rules(interaction: Interaction, preset: str, file: discord.Attachment | None, line: str = "") -> None:
    host, game, gm = context = await gm_context(interaction)
    if line and (file or game.phase is Phase.SIGNUP):
        raise Refusal("Send a line or a file, not both." if file else "A line amends a game in play. Start it first.")
    if game.phase is not Phase.SIGNUP:
        typed = ("Your line", line.encode()) if line else None
        house = (file.filename, await fetch(file, YAML_FILE_BYTES)) if file else typed
        await _amend(interaction, context, preset, house)
        return
    if preset or file:
        chosen = await read_new_rules(interaction, game, preset, file)
        await signup_rules.change_rules(host, game.id, gm, chosen)
        await reply(interaction, DONE + bullets("What your house rules do", chosen.changes))
    else:
        chosen = await read_rules(interaction, game.ruleset, None)
        and_map = " and map" * own_maps.has_own_map(game.rules_label)
        question = f"The rules are: {escape(game.rules_label)}. Go back to the standard rules{and_map}?"
        await ask_first(
            interaction, game, question, "Go back", lambda gm: signup_rules.change_rules(host, game.id, gm, chosen)
        )


async def _amend(interaction: Interaction, context: GmContext, preset: str, house: tuple[str, bytes] | None) -> None:
    host, game, gm = context
    seen = await rule_amendments.preview(host, game.id, gm, preset or None, house)

    async def apply(click: Interaction) -> None:
        await reply(click, DONE if await rule_amendments.apply(host, game.id, actor(click, game), seen) else ASKED)

    amended = seen.amended
    told = bullets("Players are told", amended.announced).strip() or "Players are told nothing of it."
    lines = [
        PREVIEW,
        *(f"⚠️ {escape(line)}" for line in amended.cautions[:_MOST_CAUTIONS]),
        *(f"- {escape(line)}" for line in amended.differences),
        told * (amended.announced != amended.differences),
        f"It holds for all that is still to be played, starting with {escape(game.phase_label)}."
        " Drafted orders that it makes illegal are struck, and their players told.",
    ]
    await confirm(
        interaction, "\n".join(filter(None, lines)), "Ask for consent" if seen.needs_consent else "Amend", apply
    )
