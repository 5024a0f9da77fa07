"""Goes drafted while their players wait. One that is Ready closes as soon as it opens, if it is still legal."""

import logging
from collections.abc import Collection

from msgspec import structs

from bot.host.actions import open_questions
from bot.host.core.change import Change
from bot.host.core.host import Host
from bot.host.engine import queueing
from bot.host.workers.errors import JobError
from bot.store import games
from bot.store.model import Chair, Draft, Game
from bot.store.posts import Action, Button, Code, Mention, Name, Notice
from rules.core.errors import Refusal
from rules.core.prose import clipped
from rules.core.report import Answer
from rules.core.sheet import Seat

log = logging.getLogger(__name__)

_MOST_LINES, _LINE = 8, 200
_ORDERS = (Button(Action.ORDERS),)

Queues = dict[Seat, tuple[Draft, bool]]
"""Each waiting seat's draft, and whether it is Ready."""


async def waiting(host: Host, game: Game) -> Queues:
    saved = await games.drafts(host.db, game.id) if game.whose_go else {}
    drafts = [(chair, saved.get(chair.seat, Draft())) for chair in game.living if game.may_queue(chair)]
    return {chair.seat: (draft, chair.ready) for chair, draft in drafts if draft.has_orders or chair.ready}


async def carry_over(host: Host, change: Change, queues: Queues) -> None:
    """Keeps the queued goes into the go that has just opened, and takes up the one that is due."""
    game = change.game
    for chair in [chair for chair in game.living if chair.seat in queues and chair.user_id]:
        draft, ready = queues[chair.seat]
        if game.whose_go == chair.seat:
            await _take_up(host, change, chair, draft, ready=ready)
        elif game.may_queue(chair):
            chair.ready = ready
            change.write(games.set_draft(game.id, chair.seat, draft))
        else:
            drop(change, [chair.seat], f"{game.phase_label} is of another kind")


def drop(change: Change, seats: Collection[Seat], why: str) -> None:
    """Tells those seats' players that the goes which they had queued are gone."""
    for chair in change.game.living:
        if chair.seat in seats and chair.user_id:
            _tell(change, chair, f"your queued go is dropped, since {why}.", [])


async def _take_up(host: Host, change: Change, chair: Chair, draft: Draft, *, ready: bool) -> None:
    game = change.game
    try:
        draft = await host.workers.run_small(queueing.on_arrival, await host.position(game), chair.seat, draft)
    except (JobError, Refusal) as error:  # the go before it must be kept all the same
        log.warning("Game %d: a queued go could not be checked: %s", game.id, type(error).__name__)
        draft = structs.replace(draft, serial=draft.serial + 1, struck=["Your queued orders could not be checked."])
    change.write(games.set_draft(game.id, chair.seat, draft))
    chair.drafted = True
    chair.ready = chair.queued = ready and not (draft.struck or draft.questions)
    if ready and not chair.ready:
        unanswered = [f"You have not said what this meant:{open_questions.quoted(draft.questions[:1])}"]
        _tell(change, chair, "your queued go has not been played, and waits for you.", draft.struck or unanswered)


def tell_played(change: Change, answer: Answer) -> None:
    """Tells the player of the go that is closing what came of it, if it was queued."""
    for chair in [chair for chair in change.game.acting if chair.queued and chair.ready and chair.user_id]:
        lines = [line for line in answer.lines if not line.startswith("  ")]
        _tell(change, chair, f"your queued go in turn {change.game.turn} has been played.", lines)


def _tell(change: Change, chair: Chair, news: str, lines: list[str]) -> None:
    """Tells a player by DM. If that fails, the channel is told the news without the lines."""
    assert chair.user_id is not None
    shown = [f"\n{clipped(line, _LINE)}" for line in lines[:_MOST_LINES]]
    where = Code("/report" if chair.ready else "/orders"), " has the whole of it."
    more = ("\n", *where) * (len(lines) > _MOST_LINES)
    instead = Notice((Mention(chair.user_id), f", {news} ", *where * bool(lines)), _ORDERS, (chair.user_id,))
    change.tell_actor(chair.user_id, Notice((Name(change.game.name), f": {news}", *shown, *more), _ORDERS), instead)
