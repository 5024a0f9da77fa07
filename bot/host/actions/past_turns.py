"""Looking back through a game's record: its past updates, and the log of what its GMs did."""

from collections.abc import Sequence
from datetime import datetime

from msgspec import structs

from bot.host.actions import legends, publishing, queries
from bot.host.core import masks
from bot.host.core.host import Host
from bot.host.core.transport import TurnPost
from bot.host.engine import jobs, pictures
from bot.store import history, journal
from bot.store.model import Game, Phase
from bot.store.posts import Span


async def update(host: Host, game: Game, user_id: int, turn: pictures.Turn, revision: int) -> TurnPost:
    """A past update made again, with that person's own map."""
    host.pictures.spend(user_id)
    ruleset, record = await host.ruleset(game), await history.record(host.db, game.id, revision)
    picture = await host.workers.run(pictures.draw, turn, queries.reader(game, user_id)) if ruleset.has_map else None
    standing = await host.workers.run_small(jobs.standing, turn.position)
    key, legend = await revealed_key(host, game, revision), await legends.legend(host, game)
    report = await queries.report(host, game, None, turn)
    report = structs.replace(report, prose=await publishing.for_history(host, game, user_id, revision))
    card = await queries.card(host, game, turn)
    seal = await history.seal(host.db, game, revision)
    return TurnPost(revision, standing, report, picture, False, key, record.commitment, seal, (), legend, card)


async def revealed_key(host: Host, game: Game, revision: int) -> str | None:
    """The dice key that a record used up. A game with secrets reveals none until it is over."""
    if (await host.ruleset(game)).has_secrets and game.phase is not Phase.OVER:
        return None
    return (await history.record(host.db, game.id, revision)).key


async def updates_around(host: Host, game: Game, revision: int) -> tuple[int | None, int | None]:
    """The revisions of the updates before and after that one."""
    around = [*await history.updates_around(host.db, game.id, revision)]
    for side in range(2 * game.has_seatless_gm):  # a lock has no update
        while (other := around[side]) and (await history.record(host.db, game.id, other)).held:
            around[side] = (await history.updates_around(host.db, game.id, other))[side]
    return around[0], around[1]


async def turns_around(host: Host, game: Game, turn: int) -> tuple[int | None, int | None]:
    return await history.turns_around(host.db, game.id, turn, game.turn)


async def gm_log(host: Host, game: Game) -> Sequence[tuple[datetime, Sequence[Span]]]:
    return [
        (at, masks.worded(spans) if game.masked else spans) for at, spans in await journal.of_game(host.db, game.id)
    ]
