"""Taking a seat, by options or by the form, and giving it up."""

from collections.abc import Mapping, Sequence

import discord

from bot.host.actions import absences, late_seats, legends, lobby
from bot.host.core.guards import require_may_sit, require_playing, require_seat, require_signup
from bot.store.model import Game, Phase
from bot.store.posts import Action
from cogs.common.base import Interaction
from cogs.common.context.current_game import find_game
from cogs.common.context.default_name import seat_name
from cogs.common.slash.autocomplete import unhinted
from cogs.common.slash.dynamic_commands import Command, TextOption, build_command
from cogs.common.text import bold, escape
from cogs.common.ui.controls import MENU_LIMIT, answers, button, chosen, handles, option, selects, view
from cogs.common.ui.layouts import Card, Part, layout
from cogs.common.ui.prompts import ask, confirm
from cogs.common.ui.replies import acknowledge, reply, show
from cogs.game.claiming import claim
from cogs.game.sheets import MORE, NAME, open_form, question_options, questions_for
from cogs.posts.outgoing import action_button
from rules.core.errors import Refusal
from rules.core.names import fold
from rules.core.shades import explain_colour

_PAGE = 4 * MENU_LIMIT
_MASKED = (
    "🎭 Only you know that this seat is yours. Give orders with `/orders` or by DM, and talk with `/whisper`."
    " I call you by DM alone, so keep your DMs open."
)


def join_command() -> Command:
    async def run(interaction: Interaction, options: dict[str, str]) -> None:
        name = options.pop("name")
        given = {key: unhinted(answer) for key, answer in options.items() if answer}
        await _join(interaction, await find_game(interaction), name, given)

    options = [TextOption("name", "Your name in the game"), *question_options()][:MENU_LIMIT]
    return build_command("join", "Take a seat, or change your sheet. With no options, it opens the form", options, run)


async def _join(interaction: Interaction, game: Game, name: str, given: Mapping[str, str]) -> None:
    require_may_sit(game, interaction.user.id)
    chair = game.chair_of(interaction.user.id)
    if game.phase is Phase.PLAYING and not _is_guest(interaction, game):
        await _substitute(interaction, game)
    elif game.starts_from:
        await claim(interaction, game, name)
    elif name or given:
        await _sit(interaction, game, name, given)
    else:
        await open_form(interaction, game, {NAME: chair.seat, **chair.sheet.answers} if chair else {})


def _is_guest(interaction: Interaction, game: Game) -> bool:
    """Whether the person has the offer of a new seat in a game that has started."""
    user_id = interaction.user.id
    return game.phase is Phase.PLAYING and game.invites(user_id) and not game.seat_held_by(user_id)


@handles(Action.JOIN)
async def _join_button(interaction: Interaction, game_id: int, _: int = 0) -> None:
    await _join(interaction, await interaction.client.host.game(game_id), "", {})


@handles("sheet")
async def _submitted(interaction: Interaction, game_id: int) -> None:
    host, filled = interaction.client.host, answers(interaction)
    await acknowledge(interaction, in_place=True)
    game = await host.game(game_id)
    if not _is_guest(interaction, game):
        require_signup(game)

    async def reopen(click: Interaction, _: str) -> None:
        await open_form(click, await host.game(game_id), filled)

    given = {key: text for key, text in filled.items() if key != NAME and text != MORE}
    try:
        await _sit(interaction, game, filled[NAME], given, [key for key, text in filled.items() if text == MORE])
    except Refusal as refusal:
        await ask(interaction, escape(str(refusal)), {"again": "Back to the form"}, reopen)


@handles("pick")
async def _pick(click: Interaction, game_id: int, key: str, _menu: int) -> None:
    await acknowledge(click, in_place=True)
    game = await click.client.host.game(game_id)
    require_seat(game, click.user.id)
    await _sit(click, game, "", {key: chosen(click)})


@handles("options")
async def _more_options(click: Interaction, game_id: int, key: str, page: int) -> None:
    await acknowledge(click, in_place=True)
    game = await click.client.host.game(game_id)
    require_signup(game)
    await _show_seat(click, game, await _whole_list(click, game, key, page))


async def _sit(
    interaction: Interaction, game: Game, name: str, given: Mapping[str, str], undecided: Sequence[str] = ()
) -> None:
    """Seats the person. `undecided` has the keys of the questions whose whole list they asked for."""
    await acknowledge(interaction)
    host, name = interaction.client.host, seat_name(interaction, game, name)
    if _is_guest(interaction, game):
        await _arrive(interaction, game, name, given, undecided)
        return
    await lobby.join(host, game.id, interaction.user.id, name, given)
    game = await host.game(game.id)
    await _show_seat(interaction, game, await _whole_list(interaction, game, undecided[0], 0) if undecided else [])


async def _arrive(
    interaction: Interaction, game: Game, name: str, given: Mapping[str, str], undecided: Sequence[str]
) -> None:
    """Seats a late joiner, whose sheet cannot be changed afterwards."""
    if undecided:
        raise Refusal(f"For the whole list, use /game join with its {undecided[0]} option. Or choose from the form.")
    host = interaction.client.host
    sheet = await late_seats.join(host, game.id, interaction.user.id, name, given)
    game = await host.game(game.id)
    words = await late_seats.introduction(host, game, game.chair(sheet.name))
    lines = f"You are in {bold(game.name)} as {bold(sheet.name)}, from {escape(game.phase_label)}.", *map(escape, words)
    buttons = [action_button(Action.ORDERS, game.id), button("How to play", "guide", game.id)]
    await show(interaction, layout("\n".join(lines), buttons))


async def _whole_list(interaction: Interaction, game: Game, key: str, page: int) -> list[Part]:
    """Menus of all a question's options, in the order of the alphabet."""
    parts: list[Part] = []
    for question in await questions_for(interaction, game):
        if question.key == key:
            known = sorted(question.options, key=lambda each: fold(each.label))
            shown = [option(each.label, each.value, each.hint) for each in known[page * _PAGE : (page + 1) * _PAGE]]
            parts = [f"Now choose your {bold(question.label)}.", *selects(question.label, shown, "pick", game.id, key)]
            following = page + 1 if (page + 1) * _PAGE < len(known) else 0
            parts.append([button("Other names", "options", game.id, key, following)] * (len(known) > _PAGE))
    return parts


async def _show_seat(interaction: Interaction, game: Game, asking: Sequence[Part]) -> None:
    host, sheet = interaction.client.host, require_seat(game, interaction.user.id).sheet
    ruleset, legend = await host.ruleset(game), await legends.legend(host, game)
    lines = [f"You are in {bold(game.name)} as {bold(sheet.name)}.", escape(ruleset.describe_sheet(sheet))]
    colour = None
    if style := legend.seats.get(sheet.name):
        colour = discord.Colour.from_str(style.colour)
        drawn = explain_colour(
            sheet, [chair.sheet for chair in game.chairs], {seat: each.colour for seat, each in legend.seats.items()}
        )
        lines.append(f"{interaction.client.emblems.seat(style)} {escape(drawn)}")
    buttons = [
        button("Change my sheet" if ruleset.form([]) else "Change my name", "join", game.id),
        *[button("Map", "map", game.id)] * ruleset.has_map,
        button("How to play", "guide", game.id),
    ]
    card = Card(["\n".join(filter(None, lines))], colour)
    await show(interaction, layout(card, _MASKED * game.masked, *asking, buttons))


async def _substitute(interaction: Interaction, game: Game) -> None:
    await acknowledge(interaction)
    chair = game.chair_of(interaction.user.id)
    if chair is None or chair.on_offer:
        index = game.chairs.index(chair) if chair else None
        chair = await absences.take_seat(interaction.client.host, game.id, interaction.user.id, index)
        words = f"You now play {bold(chair.seat)}."
    else:
        words = f"You play {bold(require_seat(game, interaction.user.id).seat)}. Sheets are fixed once a game starts."
    buttons = action_button(Action.ORDERS, game.id), button("How to play", "guide", game.id)
    await reply(interaction, words, view=view(buttons))


async def leave(interaction: Interaction, game: Game) -> None:
    await acknowledge(interaction)
    host = interaction.client.host
    if game.phase is Phase.SIGNUP:
        await lobby.leave(host, game.id, interaction.user.id)
        await reply(interaction, f"You have left {bold(game.name)}.")
        return
    require_playing(game)
    seat = require_seat(game, interaction.user.id).seat

    async def resign(click: Interaction) -> None:
        await absences.resign(host, game.id, click.user.id)
        await reply(click, f"You have resigned from {bold(game.name)}.")

    alone = absences.resigning_ends_game(game, game.chair(seat))
    after = "That ends the game." if alone else "Your draft is thrown away, and anyone may take the seat."
    await confirm(interaction, f"Resign as {bold(seat)} from {bold(game.name)}? {after}", "Resign", resign)
