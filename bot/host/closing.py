"""Starting a game and closing a turn: freeze, resolve outside any transaction, then commit everything at once."""

import logging

from bot.host import absences, chain, deadlines, endings, jobs
from bot.host.change import Change
from bot.host.host import Host
from bot.host.workers import JobError
from bot.store import games, people
from bot.store.model import Game, Pause, Phase
from bot.store.posts import Code, Mention, PrivateReport, Span, Update
from rules.core.errors import Refusal
from rules.core.ruleset import CARETAKER

log = logging.getLogger(__name__)


async def advance(host: Host, frozen_game: Game) -> None:
    """Harmless to repeat, as after a crash: the same key and orders give the same turn, and only one commit counts."""
    played: jobs.Played | Refusal | JobError
    try:
        played = await _resolve(host, frozen_game)
    except (Refusal, JobError) as error:
        played = error
    async with host.change(frozen_game.id) as change:
        game = change.game
        # A game that was paused and resumed meanwhile may have other orders, but then it has been touched.
        if not game.closing or (game.revision, game.touched_at) != (frozen_game.revision, frozen_game.touched_at):
            return
        if isinstance(played, Refusal) and game.phase is Phase.SIGNUP:
            game.closing = False
            change.announce(f"The game could not start. {played}")
        elif isinstance(played, Exception):
            report_fault(change, "its turn could not be resolved", played)
        else:
            await _record(host, change, played)


async def _resolve(host: Host, game: Game) -> jobs.Played:
    secrets = await games.secrets(host.db, game.id)
    if game.phase is Phase.SIGNUP:
        sheets = [chair.sheet for chair in game.chairs]
        return await host.workers.run(jobs.set_up, await host.frozen(game), sheets, secrets.dice_key)
    saved = await games.drafts(host.db, game.id)
    drafts = {chair.seat: bytes(saved[chair.seat].orders) for chair in game.acting if chair.seat in saved}
    computers = {chair.seat: chair.level or CARETAKER for chair in game.acting if not chair.present}
    seed = f"{secrets.computer_seed}/{game.revision}"
    return await host.workers.run(jobs.close, await host.position(game), drafts, computers, seed, secrets.dice_key)


async def _record(host: Host, change: Change, played: jobs.Played) -> None:
    game = change.game
    starting = game.phase is Phase.SIGNUP
    # Nobody is absent from a turn that a GM cut short.
    waited = game.deadline is None or game.deadline <= change.now
    silent = [chair for chair in game.acting if not (chair.ready or chair.drafted) and (waited or not chair.present)]
    record = await chain.append(
        host,
        change,
        "setup" if starting else "close",
        played.state,
        played.standing,
        sheets=[chair.sheet for chair in game.chairs] if starting else [],
        orders=played.orders,
        trades=game.trades,
        rolls=played.rolls,
        events=played.events,
    )
    open_turn(change)
    change.post(Update(record.revision, record.commitment))
    await _send_reports(host, change)
    log.info("Game %d: turn %d is open", game.id, game.turn)
    if played.standing.ending:
        endings.conclude(change, played.standing.ending, played.standing.winners)
    elif _only_computers_are_left(game):
        scores = played.standing.scores
        leaders = tuple(seat for seat, score in scores.items() if score == max(scores.values()))
        await endings.end_early(host, change, endings.COMPUTERS_LEFT, leaders)
    else:
        absences.count_missed(change, silent)


def open_turn(change: Change) -> None:
    game = change.game
    game.phase, game.closing, game.opened_at = Phase.PLAYING, False, change.now
    game.offers = []
    for chair in game.chairs:
        chair.ready = chair.drafted = False
    change.write(games.drop_drafts(game.id))
    deadlines.restart_clock(change)


async def _send_reports(host: Host, change: Change) -> None:
    seats = {chair.user_id: chair.seat for chair in change.game.living if chair.user_id is not None}
    for person in await people.several(host.db, list(seats)):
        if person.reports and not person.dms_closed:
            change.post(PrivateReport(seats[person.user_id], change.game.revision))


def _only_computers_are_left(game: Game) -> bool:
    return all(chair.level for chair in game.living) and not all(chair.level for chair in game.chairs)


def report_fault(change: Change, what: str, error: Exception) -> None:
    """Pauses this game alone, with its orders kept, and tells its GMs."""
    game = change.game
    log.error("Game %d: %s: %s", game.id, what, error if isinstance(error, JobError) else "the rules refused")
    if game.phase is Phase.OVER:
        return
    deadlines.pause(change, Pause("fault", what))
    gms: list[Span] = [span for user_id in game.gms for span in (Mention(user_id), " ")]
    change.announce(
        *gms,
        f"The game is paused because {what}. That is a fault in Turnwarden, and nothing is lost: all orders are kept. ",
        Code("/gm resume"),
        " tries again. If it fails again, please send ",
        Code("/game export"),
        " to whoever runs the bot.",
        ping=tuple(game.gms),
    )
