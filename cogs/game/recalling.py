"""`/game history`: a past turn's post, made again."""

from bot.host import archive
from bot.host.frozen import load_state
from bot.host.transport import TurnPost
from bot.store import history
from bot.store.model import Game, Phase
from cogs.common.base import Interaction
from cogs.common.controls import button, handles
from cogs.common.replies import acknowledge
from cogs.posts.look import reply_with
from cogs.posts.turn import turn_post


async def recall(interaction: Interaction, game: Game, number: int | None) -> None:
    await acknowledge(interaction, in_place=True)
    host, user_id = interaction.client.host, interaction.user.id
    turn, ruleset = await archive.turn_of(host, game, number), await host.ruleset(game)
    standing = ruleset.standing(load_state(ruleset, turn.position.state))
    picture = await archive.map_picture(host, game, user_id, standing.turn)
    opening, _ = await history.revisions_of_turn(host.db, game.id, standing.turn)
    record = await history.record(host.db, game.id, opening)
    key = None if ruleset.secretive and game.phase is not Phase.OVER else record.key
    report = await archive.report(host, game, None, turn)
    look = turn_post(game, TurnPost(opening, standing, report, picture, False, key, record.commitment, record.seal, ()))
    look.buttons += [
        button(label, "recall", game.id, other)
        for label, other in (("Earlier", standing.turn - 1), ("Later", standing.turn + 1))
        if 1 <= other <= game.turn
    ]
    await reply_with(interaction, look)


@handles("recall")
async def _recall_button(interaction: Interaction, game_id: int, number: int) -> None:
    await recall(interaction, await interaction.client.host.game(game_id), number)
