"""`/gm publish`: the update as the table will see it, and then the button that posts it."""

from discord import ButtonStyle

from bot.host.actions import locked_turns
from bot.store.model import Game
from cogs.common.base import Interaction
from cogs.common.context.current_game import actor
from cogs.common.text import clip, escape
from cogs.common.ui.controls import button, handles, parse_id
from cogs.common.ui.layouts import layout
from cogs.common.ui.replies import acknowledge, reply, show
from cogs.gm.locked_turn import warnings
from cogs.posts.turn import turn_post
from rules.core.prose import many, some


async def preview(interaction: Interaction, game: Game) -> None:
    await acknowledge(interaction)
    made = await locked_turns.preview(interaction.client.host, game, actor(interaction, game))
    update = turn_post(game, made.post, interaction.client.emblems)
    so_far, standing = made.progress, made.standing
    await show(interaction, layout(f"## Preview: what came of {escape(clip(so_far.dossier.title, 30))}", *update.parts))
    lines = ["**That is a preview, with the books run. Nobody else has seen it.**"]
    if not standing.ending:
        lines.append(f"An update is headed with what it opens, which is {escape(standing.title)}.")
    if any(parse_id(each.custom_id or "")[0] == "prose" for each in update.buttons):
        lines.append("Not all your words fit in one post. The rest will be behind its **Whole story** button.")
    if secret := sum(note.secret for note in so_far.rulings.values()):
        lines.append(f"Not shown: {many(secret, 'secret ruling')}, for private reports.")
    if so_far.left:
        lines.append(f"⚠️ No ruling yet for {escape(some([case.seat for case in so_far.left], 12))}.")
    if so_far.petitions:
        lines.append(f"⚠️ {many(so_far.petitions, 'petition')} will stay open.")
    if standing.ending:
        winners = f"a win for {escape(some(standing.winners, 12))}" if standing.winners else "no winner"
        lines.append(f"🏆 This ends the game, with {winners}. That cannot be undone.")
    row = [button("Publish", "publish", game.id, game.revision, style=ButtonStyle.success)]
    row.append(button("Back to the dossier", "dossier", game.id, 0))
    await show(interaction, layout("\n".join(lines), warnings(made.notices), row))


@handles("publish-preview")
async def _preview(click: Interaction, game_id: int) -> None:
    await acknowledge(click, in_place=True)
    await preview(click, await click.client.host.game(game_id))


@handles("publish")
async def _publish(click: Interaction, game_id: int, revision: int) -> None:
    await acknowledge(click, in_place=True)
    game = await click.client.host.game(game_id)
    await locked_turns.publish(click.client.host, game_id, actor(click, game), revision)
    await reply(click, "Published. The update is on its way to the channel, and each report to its player.")
