"""`/game history`: a past turn's post, made again. Also the dice key behind a post's button."""

from bot.host.actions import past_turns, queries
from bot.host.engine import pictures
from bot.store.model import Game
from cogs.common.base import Interaction
from cogs.common.ui.controls import button, handles
from cogs.common.ui.replies import acknowledge, promptly, reply
from cogs.posts.outgoing import reply_with
from cogs.posts.turn import turn_post
from rules.core.dice import commitment
from rules.core.errors import Refusal


async def recall(interaction: Interaction, game: Game, number: int | None) -> None:
    await acknowledge(interaction, in_place=True)
    turn = await queries.turn_of(interaction.client.host, game, number, as_told=True)
    await _show(interaction, game, turn, turn.opening)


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


@handles("key")
async def _dice_key(click: Interaction, game_id: int, revision: int) -> None:
    async with promptly(click):
        host = click.client.host
        key = await past_turns.revealed_key(host, await host.game(game_id), revision)
        if key is None:
            raise Refusal("This game has hidden information, so its dice keys are kept until it ends.")
        await reply(
            click,
            f"The dice of this update were rolled with the key\n`{key}`\n"
            f"Its SHA-256 was posted before any of them, in the small print of the post before:\n"
            f"`{commitment(bytes.fromhex(key))}`\n"
            "-# `/game export` lists every roll, and `turnwarden verify` checks them all.",
        )


async def _show(interaction: Interaction, game: Game, turn: pictures.Turn, opening: int) -> None:
    """Shows a past update, with buttons to its neighbours: turns, or where a turn has several posts, each of those."""
    host = interaction.client.host
    post = await past_turns.update(host, game, interaction.user.id, turn, opening)
    outgoing, number = turn_post(game, post, interaction.client.emblems), post.standing.turn
    if game.turn_phase.divides_turn:
        action, around = "recall-go", await past_turns.updates_around(host, game, opening)
    else:
        action, around = "recall", await past_turns.turns_around(host, game, number)
    labelled = zip(("Earlier", "Later"), around, strict=True)
    outgoing.buttons += [button(label, action, game.id, other) for label, other in labelled if other]
    await reply_with(interaction, outgoing)
