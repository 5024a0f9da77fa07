"""A finished game's chronicle, made from its record for the closing post and whenever someone asks."""

from bot.host.actions import publishing
from bot.host.actions.endings import verdict
from bot.host.core.host import Host
from bot.host.engine import retelling
from bot.host.engine.frozen import Frozen
from bot.store import history
from bot.store.bundles import Chain
from bot.store.model import Game, Phase
from rules.core.errors import Refusal
from rules.core.report import Prose

_TIMEOUT_FACTOR = 5
"""A whole game is drawn, so the job gets this many times the usual limit."""


async def retell(host: Host, game: Game) -> retelling.Retelling:
    """The chronicle with the timelapse and the chart."""
    return await host.workers.run_with_timeout_factor(_TIMEOUT_FACTOR, retelling.retell, *await _material(host, game))


async def parts(host: Host, game: Game, user_id: int) -> list[str]:
    """The chronicle alone, as pages that Discord will carry, out of that person's allowance."""
    if game.phase is not Phase.OVER:
        raise Refusal(f"{game.name} gets its chronicle when it ends. For an earlier game, use the game option.")
    if game.standing is None:
        raise Refusal(f"{game.name} never started, so it has no chronicle.")
    host.chronicles.spend(user_id)
    return await host.workers.run_with_timeout_factor(
        _TIMEOUT_FACTOR, retelling.chronicle_parts, *await _material(host, game)
    )


async def _material(host: Host, game: Game) -> tuple[Frozen, str, Chain, str, dict[int, list[Prose]]]:
    frozen, records = await host.frozen(game, 0), await history.chain(host.db, game.id, game.revision)
    return (
        frozen,
        f"{frozen.open().title}: {game.name}",
        records,
        verdict(game),
        await publishing.for_chronicle(host, game),
    )
