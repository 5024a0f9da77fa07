"""A game's sign-up questions, as a form and as the options of `/game join`."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from discord import ui

from bot.host.core.guards import require_signup
from bot.host.engine.rulebooks import load_ruleset
from bot.store.model import Game, Phase
from cogs.common.base import Interaction
from cogs.common.context.current_game import find_game
from cogs.common.context.default_name import seat_name
from cogs.common.slash.autocomplete import Completer, Suggestion, completer, hinted
from cogs.common.slash.dynamic_commands import TextOption
from cogs.common.text import clip
from cogs.common.ui.controls import MENU_LIMIT, form, option
from rules.catalogue import GAMES
from rules.core.errors import Refusal
from rules.core.prose import listed
from rules.core.sheet import NAME_LIMIT, Option, Question
from rules.core.suggesting import holding

NAME = "your name"
"""The name's key in the form. No question's key has a space."""
MORE = "more of them"
"""The value of a long menu's last option, which asks for the whole list."""
_MASKED = "The game is anonymous, so choose one that does not give you away"


async def questions_for(interaction: Interaction, game: Game) -> list[Question]:
    others = [chair.sheet for chair in game.chairs if chair.user_id != interaction.user.id]
    return (await interaction.client.host.ruleset(game)).form(others)


def question_options() -> list[TextOption]:
    """An option of `/game join` for each key that any game asks by, since options are the same in every channel."""
    asked: dict[str, dict[str, Question]] = defaultdict(dict)
    for name, game in GAMES.items():
        for question in (*load_ruleset(name).form([]), *game.occasional_questions):
            asked[question.key][game.title] = question
    options = []
    for key, by_game in asked.items():
        labels = listed(list(dict.fromkeys(question.label for question in by_game.values())), "or")
        complete = _answers_to(key) if any(question.options for question in by_game.values()) else None
        options.append(TextOption(key, f"{labels} ({', '.join(by_game)})", complete))
    return options


def _answers_to(key: str) -> Completer:
    async def suggest(interaction: Interaction, typed: str) -> list[Suggestion]:
        questions = await questions_for(interaction, await find_game(interaction))
        options = [each for question in questions if question.key == key for each in question.options]
        found = holding(typed, options, lambda each: f"{each.label} {each.value}")
        return [(hinted(each.label, each.hint)[0], each.value) for each in found]

    return completer(suggest)


async def open_form(interaction: Interaction, game: Game, filled: Mapping[str, str]) -> None:
    if not (late := game.phase is Phase.PLAYING and game.invites(interaction.user.id)):
        require_signup(game)
    most = (await interaction.client.host.ruleset(game)).seats[-1]
    if not late and len(game.chairs) >= most and game.chair_of(interaction.user.id) is None:
        raise Refusal(f"All {most} seats are taken. /game create opens another game, in another channel or a thread.")
    name = filled.get(NAME) or seat_name(interaction, game)
    fields: list[ui.Item[Any]] = [
        ui.Label(
            text="Name",
            description=_MASKED if game.masked else None,
            component=ui.TextInput(custom_id=NAME, default=name, max_length=NAME_LIMIT),
        )
    ]
    for question in await questions_for(interaction, game):
        blank, hint = _blank(question, filled.get(question.key, "")), clip(question.hint, 100)
        fields.append(ui.Label(text=clip(question.label, 45), description=hint or None, component=blank))
    await interaction.response.send_modal(form(f"Join {game.name}", fields, "sheet", game.id))


def _blank(question: Question, answer: str) -> ui.Item[Any]:
    """A question's input: a menu where the options need explaining or are all there is, or else a line to type in."""
    unsure = "Leave it empty, and I will choose" if question.options or question.hint else "You may leave it empty"
    if question.free_text and not any(each.hint for each in question.options):
        return ui.TextInput(
            custom_id=question.key, default=answer or None, placeholder=unsure, required=False, max_length=100
        )
    room = MENU_LIMIT - 2
    offered = list(question.options[: room if len(question.options) > MENU_LIMIT else MENU_LIMIT])
    if answer not in ("", MORE) and all(each.value != answer for each in offered):
        known = next((each for each in question.options if each.value == answer), None)
        offered[room:] = [known] if known else [Option(answer, answer)] * question.free_text
    if any(each not in offered for each in question.options):
        offered.append(Option(MORE, "Another…", f"Choose from all {len(question.options)}, after this form"))
    options = [option(each.label, each.value, each.hint, default=each.value == answer) for each in offered]
    return ui.Select(custom_id=question.key, options=options, placeholder=unsure, required=False, min_values=0)
