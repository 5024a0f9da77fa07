"""Claiming a seat in a game that carries on from a position."""

from bot.host.actions import carrying_on, lobby
from bot.host.core.guards import require_signup
from bot.store.model import Game
from cogs.common.base import Interaction
from cogs.common.text import bold
from cogs.common.ui.controls import button, chosen, handles, option, selects
from cogs.common.ui.layouts import layout
from cogs.common.ui.replies import acknowledge, show
from rules.core.errors import Refusal


async def claim(interaction: Interaction, game: Game, name: str) -> None:
    """Gives the person the seat that they name, or asks which they want."""
    await acknowledge(interaction)
    require_signup(game)
    if name:
        await _take(interaction, game, name)
        return
    own = game.chair_of(interaction.user.id)
    if not (free := carrying_on.unclaimed(game)):
        yours = f"You have {own.seat}." if own else "A GM can give you one with /gm seat."
        raise Refusal(f"Every seat is claimed. {yours}")
    question = f"You have {bold(own.seat)}. Claim another instead?" if own else "Which seat is yours?"
    menus = selects("Seat", [option(chair.seat, chair.seat) for chair in free], "claim", game.id)
    await show(interaction, layout(f"{bold(game.name)} carries on from a position. {question}", *menus))


@handles("claim")
async def _chosen(click: Interaction, game_id: int, _menu: int) -> None:
    await acknowledge(click, in_place=True)
    await _take(click, await click.client.host.game(game_id), chosen(click))


async def _take(interaction: Interaction, game: Game, name: str) -> None:
    sheet = await lobby.join(interaction.client.host, game.id, interaction.user.id, name, {})
    words = f"You are in {bold(game.name)} as {bold(sheet.name)}. The position has already settled your sheet."
    buttons = [button("Change my seat", "join", game.id), button("How to play", "guide", game.id)]
    await show(interaction, layout(words, buttons))
