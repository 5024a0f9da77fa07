"""`/game history`: a past turn's post, made again."""

from bot.host.actions import past_turns, queries
from bot.host.engine import pictures
from bot.store.model import Game
from cogs.common.base import Interaction
from cogs.common.ui.controls import button, handles
from cogs.common.ui.replies import acknowledge
from cogs.posts.outgoing import reply_with
from cogs.posts.turn import turn_post


async def recall(interaction: Interaction, game: Game, number: int | None) -> None:
    await acknowledge(interaction, in_place=True)
    turn, opening = await past_turns.turn_and_opening(interaction.client.host, game, number)
    await _show(interaction, game, turn, opening)


@handles("history")
async def _history_button(click: Interaction, game_id: int) -> None:
    await acknowledge(click)  # not in place, which in a DM would overwrite the closing post
    await recall(click, await click.client.host.game(game_id), None)


@handles("recall")
async def _recall_turn(click: Interaction, game_id: int, number: int) -> None:
    await recall(click, await click.client.host.game(game_id), number)


@handles("recall-go")
async def _recall_go(click: Interaction, game_id: int, revision: int) -> None:
    await acknowledge(click, in_place=True)
    game = await click.client.host.game(game_id)
    await _show(click, game, await queries.turn_after(click.client.host, game, revision), revision)


async def _show(interaction: Interaction, game: Game, turn: pictures.Turn, opening: int) -> None:
    """Shows a past update, with buttons to its neighbours: turns, or where a turn has several posts, each of those."""
    host = interaction.client.host
    post = await past_turns.update(host, game, interaction.user.id, turn, opening)
    outgoing, number = turn_post(game, post), post.standing.turn
    if game.turn_phase.divides_turn:
        action, around = "recall-go", await past_turns.updates_around(host, game, opening)
    else:
        action, around = "recall", (number - 1, number + 1 if number < game.turn else None)
    labelled = zip(("Earlier", "Later"), around, strict=True)
    outgoing.buttons += [button(label, action, game.id, other) for label, other in labelled if other]
    await reply_with(interaction, outgoing)
