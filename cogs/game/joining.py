"""Taking a seat, by options or by the form, and giving it up."""

from collections.abc import Mapping
from typing import Any

from discord import ui

from bot.host import absences, lobby
from bot.host.guards import require_playing, require_seat, require_signup
from bot.store.model import Game, Phase
from bot.store.posts import Action
from cogs.common.asking import ask, confirm
from cogs.common.base import Interaction
from cogs.common.completing import Completer, Suggestion, completer, matching
from cogs.common.controls import MENU_LIMIT, answers, button, form, handles, option, view
from cogs.common.finding import find_game
from cogs.common.naming import usual_name
from cogs.common.replies import acknowledge, reply
from cogs.common.text import bold, clip, escape
from cogs.posts.look import action_button
from rules.core.errors import Refusal
from rules.core.sheet import NAME_LIMIT, Option, Question

_NAME = "your name"
"""The name's key in the form. No question's key has a space."""


async def join(interaction: Interaction, game: Game, name: str, given: Mapping[str, str]) -> None:
    chair = game.chair_of(interaction.user.id)
    if game.phase is Phase.PLAYING:
        await _substitute(interaction, game)
    elif name or given:
        await _sit(interaction, game, name, given)
    else:
        await _open_form(interaction, game, {_NAME: chair.seat, **chair.sheet.answers} if chair else {})


@handles("join")
async def _join_button(interaction: Interaction, game_id: int) -> None:
    await join(interaction, await interaction.client.host.game(game_id), "", {})


async def _questions(interaction: Interaction, game: Game) -> list[Question]:
    others = [chair.sheet for chair in game.chairs if chair.user_id != interaction.user.id]
    return (await interaction.client.host.ruleset(game)).form(others)


def answers_to(key: str) -> Completer:
    async def suggest(interaction: Interaction, typed: str) -> list[Suggestion]:
        questions = await _questions(interaction, await find_game(interaction))
        options = [each for question in questions if question.key == key for each in question.options]
        hinted = {each.value: " · ".join(filter(None, [each.label, each.hint])) for each in options}
        found = matching(typed, [(each.label, each.value) for each in options])
        return [(hinted[value], value) for _, value in (pair for pair in found if isinstance(pair, tuple))]

    return completer(suggest)


async def _open_form(interaction: Interaction, game: Game, filled: Mapping[str, str]) -> None:
    require_signup(game)
    name = filled.get(_NAME) or usual_name(interaction)
    fields: list[ui.Item[Any]] = [
        ui.Label(text="Name", component=ui.TextInput(custom_id=_NAME, default=name, max_length=NAME_LIMIT))
    ]
    for question in await _questions(interaction, game):
        blank = _blank(question, filled.get(question.key, ""))
        fields.append(ui.Label(text=clip(question.label, 45), description=clip(question.hint, 100), component=blank))
    await interaction.response.send_modal(form(f"Join {game.name}", fields, "sheet", game.id))


def _blank(question: Question, answer: str) -> ui.Item[Any]:
    """A menu where the options need explaining or are all there is; otherwise a line to type in."""
    unsure = "Leave it empty, and I will choose"
    if question.free_text and not any(each.hint for each in question.options):
        return ui.TextInput(
            custom_id=question.key, default=answer or None, placeholder=unsure, required=False, max_length=100
        )
    offered = list(question.options[:MENU_LIMIT])
    if answer and all(each.value != answer for each in offered):
        known = next((each for each in question.options if each.value == answer), None)
        offered[MENU_LIMIT - 1 :] = [known] if known else [Option(answer, answer)] * question.free_text
    options = [option(each.label, each.value, each.hint, default=each.value == answer) for each in offered]
    return ui.Select(custom_id=question.key, options=options, placeholder=unsure, required=False, min_values=0)


@handles("sheet")
async def _submitted(interaction: Interaction, game_id: int) -> None:
    host, filled = interaction.client.host, answers(interaction)
    await acknowledge(interaction, in_place=True)
    game = await host.game(game_id)
    require_signup(game)

    async def reopen(click: Interaction, _: str) -> None:
        await _open_form(click, await host.game(game_id), filled)

    try:
        await _sit(interaction, game, filled[_NAME], {key: text for key, text in filled.items() if key != _NAME})
    except Refusal as refusal:
        await ask(interaction, escape(str(refusal)), {"again": "Back to the form"}, reopen)


async def _sit(interaction: Interaction, game: Game, name: str, given: Mapping[str, str]) -> None:
    await acknowledge(interaction)
    host, chair = interaction.client.host, game.chair_of(interaction.user.id)
    name = name or (chair.seat if chair else usual_name(interaction))
    sheet = await lobby.join(host, game.id, interaction.user.id, name, given)
    described = escape((await host.ruleset(game)).describe_sheet(sheet))
    buttons = (
        button("Change my sheet", "join", game.id),
        button("Free starts", "starts", game.id),
        button("How to play", "guide", game.id),
    )
    await reply(interaction, f"You are in {bold(game.name)} as {bold(sheet.name)}.\n{described}", view=view(buttons))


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

    alone = game.practice or sum(not chair.empty for chair in game.living) <= 2
    after = "That ends the game." if alone else "Your draft is thrown away, and anyone may take the seat."
    await confirm(interaction, f"Resign as {bold(seat)} from {bold(game.name)}? {after}", "Resign", resign)
