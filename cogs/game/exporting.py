"""`/game export` and `/game chronicle`: a whole game as a file, or in parts if Discord would refuse its size."""

from bot.host.actions import chronicles, exporting
from bot.store.model import Game, Phase
from cogs.common.base import Interaction
from cogs.common.text import attach, bold
from cogs.common.ui.controls import handles
from cogs.common.ui.replies import acknowledge, reply
from cogs.posts.outgoing import FILE_LIMIT


async def export(interaction: Interaction, game: Game) -> None:
    await acknowledge(interaction)
    host = interaction.client.host
    host.pictures.spend(interaction.user.id)
    files = await exporting.export_files(host, game, interaction.user.id, FILE_LIMIT)
    name = next(iter(files)) if len(files) == 1 else f"game-{game.id}.part*"
    words = f"The record of {bold(game.name)}. It holds no open order. `turnwarden verify {name}` replays every turn."
    if (await host.ruleset(game)).has_secrets and game.phase is not Phase.OVER:
        words += " This game has hidden information, so its turns and keys are left out until it ends."
    if await exporting.has_secret_notes(host, game, interaction.user.id):
        words += " **It holds the petitions and other secrets that you may read,** so mind whom you give it to."
    if len(files) > 1:
        words += f" It comes in {len(files)} parts: save them all in one folder."
    await _send(interaction, words, files)


async def chronicle(interaction: Interaction, game: Game) -> None:
    await acknowledge(interaction)
    parts = await chronicles.parts(interaction.client.host, game, interaction.user.id)
    words = f"The chronicle of {bold(game.name)}. Open it in a browser to relive the game."
    names = ["chronicle.html"]
    if len(parts) > 1:
        words += f" It comes in {len(parts)} parts, each a page of its own."
        names = [f"chronicle-{number}-of-{len(parts)}.html" for number in range(1, len(parts) + 1)]
    await _send(interaction, words, {name: part.encode() for name, part in zip(names, parts, strict=True)})


async def _send(interaction: Interaction, words: str, files: dict[str, bytes]) -> None:
    """Sends a message for each file, since Discord limits a message's size too."""
    for number, (name, data) in enumerate(files.items(), 1):
        text = words if number == 1 else f"Part {number} of {len(files)}."
        await reply(interaction, text, files=[attach(name, data)])


@handles("export")
async def _export_button(click: Interaction, game_id: int) -> None:
    await export(click, await click.client.host.game(game_id))


@handles("chronicle")
async def _chronicle_button(click: Interaction, game_id: int) -> None:
    await chronicle(click, await click.client.host.game(game_id))
