"""A finished game's chronicle, made from its record for the closing post and whenever someone asks."""

from bot.host import pictures
from bot.host.endings import verdict
from bot.host.frozen import Frozen
from bot.host.host import Host
from bot.store import history
from bot.store.history import Packed
from bot.store.model import Game

_PATIENCE = 5
"""A whole game is drawn, so the job gets this many times the usual limit."""


async def retell(host: Host, game: Game) -> pictures.Retelling:
    """The chronicle with the timelapse and the chart."""
    return await host.workers.patiently(_PATIENCE, pictures.retell, *await _material(host, game))


async def _material(host: Host, game: Game) -> tuple[Frozen, str, list[Packed], str]:
    frozen, records = await host.frozen(game), await history.packed(host.db, game.id, game.revision)
    return frozen, f"{frozen.open().title}: {game.name}", records, verdict(game)
