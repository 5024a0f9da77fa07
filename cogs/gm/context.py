"""The steps that GM commands share: finding the game, checking the GM, and asking for confirmation."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from bot.host.core.guards import Actor, require_gm
from bot.host.core.host import Host
from bot.store.model import Game
from cogs.common.base import Interaction
from cogs.common.context.current_game import actor, find_game
from cogs.common.ui.prompts import confirm
from cogs.common.ui.replies import acknowledge, reply

PREVIEW = "**A preview. Nothing has changed yet.**"
DONE = "Done. It is posted in the game's channel, and kept in `/gm log`."
ASKED = "You have played in this game, so I have asked the other players. It takes effect when one of them consents."


class GmContext(NamedTuple):
    host: Host
    game: Game
    gm: Actor


async def gm_context(interaction: Interaction) -> GmContext:
    await acknowledge(interaction)
    game = await find_game(interaction)
    require_gm(game, gm := actor(interaction, game))
    return GmContext(interaction.client.host, game, gm)


async def ask_first(
    interaction: Interaction, game: Game, markdown: str, label: str, act: Callable[[Actor], Awaitable[None]]
) -> None:
    async def confirmed(click: Interaction) -> None:
        await act(actor(click, game))
        await reply(click, DONE)

    await confirm(interaction, markdown, label, confirmed)
