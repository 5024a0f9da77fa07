"""`/game export` and `/game chronicle`: a whole game as a file."""

import asyncio
import gzip

from bot.host.actions import chronicles, queries
from bot.store.model import Game, Phase
from cogs.common.base import Interaction
from cogs.common.text import attach, bold
from cogs.common.ui.controls import handles
from cogs.common.ui.replies import acknowledge, reply
from cogs.posts.outgoing import FILE_LIMIT
from rules.core.errors import Refusal


async def export(interaction: Interaction, game: Game) -> None:
    await acknowledge(interaction)
    host = interaction.client.host
    host.pictures.spend(interaction.user.id)
    data, name = await queries.export(host, game, interaction.user.id), f"game-{game.id}.json"
    words = f"The record of {bold(game.name)}. It holds no open order. `turnwarden verify {name}` replays every turn."
    if (await host.ruleset(game)).has_secrets and game.phase is not Phase.OVER:
        words += " This game has hidden information, so its turns and keys are left out until it ends."
    if await queries.has_secret_notes(host, game, interaction.user.id):
        words += " **It holds the petitions and other secrets that you may read,** so mind whom you give it to."
    if len(data) > FILE_LIMIT:
        data, name = await asyncio.to_thread(gzip.compress, data), f"{name}.gz"
        words += " It is packed with gzip to fit, so unpack it first."
    if len(data) > FILE_LIMIT:
        raise Refusal("This game's record is too large for Discord to carry, even when packed.")
    await reply(interaction, words, files=[attach(name, data)])


async def chronicle(interaction: Interaction, game: Game) -> None:
    await acknowledge(interaction)
    page = (await chronicles.page(interaction.client.host, game, interaction.user.id)).encode()
    if len(page) > FILE_LIMIT:
        raise Refusal("This game's chronicle is too large for Discord to carry. /game history shows each turn.")
    words = f"The chronicle of {bold(game.name)}. Open it in a browser to relive the game."
    await reply(interaction, words, files=[attach("chronicle.html", page)])


@handles("export")
async def _export_button(click: Interaction, game_id: int) -> None:
    await export(click, await click.client.host.game(game_id))


@handles("chronicle")
async def _chronicle_button(click: Interaction, game_id: int) -> None:
    await chronicle(click, await click.client.host.game(game_id))
