"""A seat's stewards: what is kept of their work, its forecast on each receipt, and its place in the report."""

import logging
from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec import structs

from bot.host.core.change import Change
from bot.host.core.host import Host
from bot.host.engine import steward_jobs
from bot.host.engine.jobs import Played
from bot.host.engine.steward_jobs import Forecast
from bot.host.workers.errors import JobError
from bot.store import history, own_parts
from bot.store.model import Chair, Draft, Game
from rules.core.errors import Refusal
from rules.core.report import Accounts, File, Report, Section
from rules.core.sheet import Seat
from rules.core.stewards import Delegation, Work

if TYPE_CHECKING:
    from bot.host.actions.receipts import Receipt

log = logging.getLogger(__name__)

_MOST_LAPSED = 50


async def steps_of(host: Host, game: Game, seat: Seat) -> list[object]:
    """The orders that the seat has played in its open go, which its stewards must not undo."""
    return await history.steps_of(host.db, game.id, seat, game.revision) if game.whose_go == seat else []


def drop_lapsed(change: Change, played: Played) -> None:
    """Drops the choices for the pieces and places that go with the record that is about to be added."""
    game = change.game
    for seat, keys in played.lapsed.items():
        chair = game.chair(seat)
        gone = [(game.revision + 1, key, chair.stewards.pop(key)) for key in keys if key in chair.stewards]
        chair.lapsed = [*chair.lapsed, *gone][-_MOST_LAPSED:]


def roll_back(chair: Chair, revision: int) -> None:
    """Brings back what was said of the pieces and places that a seat has lost since that record."""
    chair.stewards |= {key: handed for at, key, handed in reversed(chair.lapsed) if at > revision}
    chair.lapsed = [each for each in chair.lapsed if each[0] <= revision]


async def with_forecast(host: Host, receipt: "Receipt", draft: Draft, *, in_full: bool = False) -> "Receipt":
    """Adds the stewards' forecast, which is a job of its own so that no order is lost if it fails.

    A seat with no stewards needs none, unless `in_full` asks for the parts that it could hand over.
    """
    game, seat = receipt.game, receipt.seat
    departments, delegation = (await host.ruleset(game)).departments, Delegation(game.chair(seat).stewards)
    if not departments or receipt.done or receipt.path:
        return receipt
    forecast, preview = Forecast(departments, delegation), receipt.preview
    if delegation or in_full:
        try:
            position, steps = await host.position_for(game, seat), await steps_of(host, game, seat)
            forecast, preview = await host.workers.run_small(
                steward_jobs.forecast, position, seat, delegation, bytes(draft.orders), steps, preview
            )
        except (Refusal, JobError) as error:
            log.warning("Game %d: the stewards' forecast could not be made: %s", game.id, type(error).__name__)
    return structs.replace(receipt, forecast=forecast, preview=preview)


async def in_report(host: Host, game: Game, seat: Seat, revisions: Sequence[int], report: Report) -> Report:
    """The seat's report, with what its stewards did in those records between its story and its accounts."""
    parts = await own_parts.of_seat(host.db, game.id, seat, revisions)
    work = next((part.work for part in parts if part.work is not None), None)
    if work is None:
        return report
    lines = [f"{each.icon} {each.title}: {each.gist}".strip() for each in work] or ["They found nothing to do."]
    story = [each for each in report.private if not isinstance(each, Accounts)]
    accounts = [each for each in report.private if isinstance(each, Accounts)]
    files = [*report.files, *[File("stewards.txt", written_out(work))] * bool(work)]
    return structs.replace(report, private=[*story, Section("Your stewards’ orders", lines), *accounts], files=files)


def written_out(work: Sequence[Work]) -> str:
    return "\n".join("".join(f"{line}\n" for line in [f"# {each.title}", *each.lines]) for each in work)
