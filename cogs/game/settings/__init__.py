"""The Settings button: a screen of every choice that a GM has before the start, each with its form."""

from collections.abc import Mapping

from discord import ButtonStyle, ui

from bot.host.core.guards import require_gm, require_signup
from bot.host.engine.map_review import land_in
from bot.store.model import Game
from cogs.common.base import Interaction
from cogs.common.context.current_game import actor
from cogs.common.text import escape
from cogs.common.ui.controls import answers, button, form, handles
from cogs.common.ui.layouts import Card, layout
from cogs.common.ui.prompts import ask
from cogs.common.ui.replies import acknowledge, promptly, show
from cogs.game.settings.choices import CHOICES, Table
from cogs.posts.outgoing import GOLD
from rules.core.errors import Refusal
from rules.core.prose import many


async def _table(interaction: Interaction, game_id: int) -> Table:
    host = interaction.client.host
    game = await host.game(game_id)
    require_gm(game, gm := actor(interaction, game))
    if game.standing:
        raise Refusal("The game has started, so its settings are closed. /gm still changes the schedule and the seats.")
    require_signup(game)
    return Table(host, game, await host.ruleset(game), gm)


@handles("settings")
async def _settings(click: Interaction, game_id: int) -> None:
    async with promptly(click, in_place=True):
        await _show(click, await _table(click, game_id), next(iter(CHOICES)))


async def _show(interaction: Interaction, table: Table, coming: str | None, lead: str = "") -> None:
    """The screen. Its likeliest button opens the choice that is `coming`, or when all are made, starts the game."""
    game = table.game
    lines = [f"**{choice.title}:** {choice.describe(table)}" for choice in CHOICES.values()]
    openers = [button(choice.title, "setting", game.id, key) for key, choice in CHOICES.items()]
    if land := land_in(table.ruleset):
        after_rules = list(CHOICES).index("rules") + 1
        lines.insert(after_rules, f"**Map:** {escape(land.name)}, {many(len(land.provinces), 'province')}")
        openers.insert(after_rules, button("Map", "gm-map", game.id))
    card = Card(["\n".join(lines), openers], GOLD)
    buttons = [button("Start", "start", game.id, style=ButtonStyle.secondary if coming else ButtonStyle.primary)]
    if not (game.chair_of(interaction.user.id) or game.has_seatless_gm):
        buttons.insert(0, button("Join", "join", game.id))
    if coming:
        label = f"Next: {CHOICES[coming].title}"
        buttons.insert(0, button(label, "setting", game.id, coming, "next", style=ButtonStyle.primary))
    advice = "Any of these can stay as it is." if coming else "That is everything. Start when everyone has joined."
    await show(interaction, layout(f"## Settings of {escape(game.name)}", card, lead, advice, buttons))


@handles("setting")
async def _open(click: Interaction, game_id: int, key: str, _which_button: str = "") -> None:
    await _open_form(click, await _table(click, game_id), key, {})


async def _open_form(click: Interaction, table: Table, key: str, typed: Mapping[str, str]) -> None:
    choice = CHOICES[key]
    await click.response.send_modal(form(choice.title, choice.fields(table, typed), "set", table.game.id, key))


@handles("set")
async def _submitted(interaction: Interaction, game_id: int, key: str) -> None:
    await acknowledge(interaction, in_place=True)
    table, typed = await _table(interaction, game_id), answers(interaction)

    async def reopen(click: Interaction, answer: str) -> None:
        table = await _table(click, game_id)
        await (_open_form(click, table, key, typed) if answer == "again" else _show(click, table, key))

    try:
        lead = await CHOICES[key].apply(interaction, table, typed)
    except Refusal as refusal:
        await ask(interaction, escape(str(refusal)), {"again": "Back to the form", "leave": "Settings"}, reopen)
        return
    later = list(CHOICES)[list(CHOICES).index(key) + 1 :]
    await _show(interaction, await _table(interaction, game_id), next(iter(later), None), lead)


def settings_button(game: Game) -> ui.Button[ui.View]:
    return button("Settings", "settings", game.id, style=ButtonStyle.primary)
