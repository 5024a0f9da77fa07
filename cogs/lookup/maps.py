"""The map, as a picture or in words."""

from bot.host.actions import queries
from bot.host.engine import lookups
from bot.store.model import Game
from cogs.common.base import Interaction
from cogs.common.completing import Suggestion, completer, matching
from cogs.common.controls import handles
from cogs.common.finding import find_game
from cogs.common.replies import acknowledge, reply, reply_sections
from cogs.common.text import attach, bold, escape


async def as_picture(interaction: Interaction, game: Game, turn: int | None = None, place: str | None = None) -> None:
    await acknowledge(interaction)
    picture = await queries.map_picture(interaction.client.host, game, interaction.user.id, turn, place)
    when = f"turn {turn or game.turn}" if game.turn else "before the start"
    await reply(interaction, f"{bold(game.name)}: {escape(when)}", files=[attach("map.png", picture.data, picture.alt)])


async def in_words(interaction: Interaction, game: Game, turn: int | None, place: str | None) -> None:
    await acknowledge(interaction)
    sections = await queries.map_text(interaction.client.host, game, interaction.user.id, turn, place)
    await reply_sections(interaction, f"{game.name}: turn {turn or game.turn}", sections, "map.txt")


@handles("map")
async def _map_button(interaction: Interaction, game_id: int) -> None:
    await as_picture(interaction, await interaction.client.host.game(game_id))


@completer
async def places(interaction: Interaction, typed: str) -> list[Suggestion]:
    host, game = interaction.client.host, await find_game(interaction)
    seat = queries.reader(game, interaction.user.id)
    return matching(typed, await host.workers.run_small(lookups.places, await host.position(game), seat))
