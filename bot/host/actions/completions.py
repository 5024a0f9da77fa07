"""The values that autocomplete offers from a game. Each comes from the asker's own view, by way of a worker."""

from bot.host.actions import draft_access, queries
from bot.host.core.host import Host
from bot.host.engine import lookups
from bot.host.engine.jobs import Position
from bot.store.model import Game
from rules.core.draft import Choice
from rules.core.sheet import Seat


async def orders(host: Host, game: Game, user_id: int, typed: str) -> list[Choice]:
    """Whole orders that match what has been typed, and could be added to the person's draft."""
    return await host.workers.run_small(lookups.matching_orders, *await _draft(host, game, user_id), typed)


async def shortcut_option(
    host: Host, game: Game, user_id: int, command: str, option: str, filled: dict[str, str], typed: str
) -> list[Choice]:
    """The values of one option of a game's own command, given the options that are `filled` in."""
    draft = await _draft(host, game, user_id)
    return await host.workers.run_small(lookups.blank_choices, *draft, command, option, filled, typed)


async def goods(host: Host, game: Game, seat: Seat, giver: Seat) -> list[str]:
    """What `giver` could trade, as far as `seat` can see."""
    return await host.workers.run_small(lookups.tradable, await host.position(game), seat, giver)


async def places(host: Host, game: Game, user_id: int) -> list[str]:
    return await host.workers.run_small(lookups.places, await host.position(game), queries.reader(game, user_id))


async def edits(host: Host, game: Game, user_id: int) -> list[str]:
    """Examples of the edits that a GM can make."""
    return await host.workers.run_small(lookups.edit_examples, await host.position(game), queries.reader(game, user_id))


async def _draft(host: Host, game: Game, user_id: int) -> tuple[Position, Seat, bytes]:
    player = await draft_access.seated(host, game, user_id)
    return await host.position_for(game, player.chair.seat), player.chair.seat, bytes(player.draft.orders)
