"""`/gm schedule`, which asks first if it would take time from the players."""

from bot.host import desk
from bot.host.guards import require_same_go
from bot.store.posts import Moment
from cogs.common.asking import confirm
from cogs.common.base import Interaction
from cogs.common.finding import actor
from cogs.common.replies import reply
from cogs.common.text import render
from cogs.gm.desk import DONE, open_desk


async def reschedule(interaction: Interaction, schedule: str, zone: str) -> None:
    host, game, gm = await open_desk(interaction)

    async def hasten(click: Interaction) -> None:
        await require_same_go(host.db, await host.game(game.id), game.revision)
        await reply(click, DONE + render(await desk.reschedule(host, game.id, actor(click, game), schedule, zone)))

    try:
        ahead = await desk.reschedule(host, game.id, gm, schedule, zone, may_hasten=False)
    except desk.SoonerError as cut:
        change = "That brings the open turn’s deadline forward, from ", Moment(cut.promised), " to ", Moment(cut.sooner)
        await confirm(
            interaction, render((*change, ". The players will be called. Go ahead?")), "Bring it forward", hasten
        )
    else:
        await reply(interaction, DONE + render(ahead))
