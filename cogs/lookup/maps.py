"""The map, as a picture or in words."""

from bot.host.actions import completions, queries
from bot.store.model import Game
from cogs.common.base import Interaction
from cogs.common.context.current_game import find_game
from cogs.common.slash.autocomplete import Suggestion, completer, matching
from cogs.common.text import attach, bold, escape
from cogs.common.ui.controls import button, handles, view
from cogs.common.ui.replies import acknowledge, reply, reply_sections
from rules.core.framing import WHOLE_MAP, means_whole


async def as_picture(interaction: Interaction, game: Game, turn: int | None = None, place: str | None = None) -> None:
    """Answers with the map. A player gets their own land unless they name a place, and buttons to the other views."""
    await acknowledge(interaction)
    picture = await queries.map_picture(interaction.client.host, game, interaction.user.id, turn, place)
    when = f"turn {turn or game.turn}" if game.turn else "before the start"
    seated, others = game.chair_of(interaction.user.id) is not None, []
    if game.standing is not None and (seated or place) and not means_whole(place):
        others.append(button(WHOLE_MAP, "map_whole", game.id, turn or 0, emoji="🗺️"))
    if game.standing is not None and seated and place:
        others.append(button("My land", "map_own", game.id, turn or 0, emoji="🔍"))
    await reply(
        interaction,
        f"{bold(game.name)}: {escape(when)}",
        files=[attach("map.png", picture.data, picture.alt)],
        view=view(others) if others else None,
    )


async def in_words(interaction: Interaction, game: Game, turn: int | None, place: str | None) -> None:
    await acknowledge(interaction)
    sections = await queries.map_text(interaction.client.host, game, interaction.user.id, turn, place)
    await reply_sections(interaction, f"{game.name}: turn {turn or game.turn}", sections, "map.txt")


@handles("map")
async def _map_button(interaction: Interaction, game_id: int) -> None:
    await as_picture(interaction, await interaction.client.host.game(game_id))


@handles("map_whole")
async def _whole_map(interaction: Interaction, game_id: int, turn: int) -> None:
    await acknowledge(interaction, in_place=True)
    await as_picture(interaction, await interaction.client.host.game(game_id), turn or None, WHOLE_MAP)


@handles("map_own")
async def _own_land(interaction: Interaction, game_id: int, turn: int) -> None:
    await acknowledge(interaction, in_place=True)
    await as_picture(interaction, await interaction.client.host.game(game_id), turn or None)


@completer
async def places(interaction: Interaction, typed: str) -> list[Suggestion]:
    host, game = interaction.client.host, await find_game(interaction)
    return matching(typed, await completions.places(host, game, interaction.user.id))
