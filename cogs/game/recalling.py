"""`/game history`: a past turn's post, made again."""

from bot.host.actions import queries
from bot.host.core.transport import TurnPost
from bot.host.engine import jobs, pictures
from bot.store import history
from bot.store.model import Game, Phase
from cogs.common.base import Interaction
from cogs.common.controls import button, handles
from cogs.common.replies import acknowledge
from cogs.posts.look import reply_with
from cogs.posts.turn import turn_post


async def recall(interaction: Interaction, game: Game, number: int | None) -> None:
    await acknowledge(interaction, in_place=True)
    host = interaction.client.host
    turn = await queries.turn_of(host, game, number)
    opening, _ = await history.revisions_of_turn(host.db, game.id, number or game.turn)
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
    """Where seats act one by one, a turn has several posts, and the buttons go through them all."""
    host, user_id = interaction.client.host, interaction.user.id
    host.pictures.spend(user_id)
    picture = await host.workers.run(pictures.draw, turn, queries.reader(game, user_id))
    ruleset, record = await host.ruleset(game), await history.record(host.db, game.id, opening)
    standing = await host.workers.run_small(jobs.standing, turn.position)
    key = None if ruleset.secretive and game.phase is not Phase.OVER else record.key
    report = await queries.report(host, game, None, turn)
    look = turn_post(game, TurnPost(opening, standing, report, picture, False, key, record.commitment, record.seal, ()))
    if ruleset.stepwise:
        action, around = "recall-go", await history.updates_around(host.db, game.id, opening)
    else:
        action, around = "recall", (standing.turn - 1, standing.turn + 1 if standing.turn < game.turn else None)
    labelled = zip(("Earlier", "Later"), around, strict=True)
    look.buttons += [button(label, action, game.id, other) for label, other in labelled if other]
    await reply_with(interaction, look)
