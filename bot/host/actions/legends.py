"""The emblems by which a game's seats and pieces are known in text."""

from collections.abc import Sequence

from bot.host.core.host import Host
from bot.host.engine import emblems
from bot.host.engine.emblems import Legend
from bot.host.engine.pictures import Turn
from bot.host.workers.caches import CountedCache
from bot.host.workers.errors import JobError
from bot.store.model import Game
from rules.core.errors import Refusal
from rules.core.sheet import Seat

_legends: CountedCache[object, Legend] = CountedCache(512)


async def legend(host: Host, game: Game, reader: Seat | None = None) -> Legend:
    """What that seat's map, or the public one, shows. It is only an ornament, so it is empty if it cannot be made."""
    sheets = [chair.sheet for chair in game.chairs]
    key = game.first_commitment, game.rulebook, game.turn, reader, repr(sheets)
    if (found := _legends.get(key)) is not None:
        return found
    try:
        if game.standing is None:
            found = await host.workers.run_small(emblems.legend_at_sign_up, await host.frozen(game), sheets)
        elif (ruleset := await host.ruleset(game)).has_map or ruleset.has_card:
            turn, seats = Turn(await host.position(game), []), [sheet.name for sheet in sheets]
            found = await host.workers.run_small(emblems.legend_in_play, turn, reader, seats)
        else:
            found = Legend()
    except (JobError, Refusal):
        return Legend()
    _legends[key] = found
    return found


async def known_emblems(host: Host) -> tuple[list[str], list[str]]:
    return await host.workers.run(emblems.known)


async def paint_emblems(host: Host, wanted: Sequence[tuple[str, str]]) -> list[bytes]:
    return await host.workers.run(emblems.paint, wanted)
