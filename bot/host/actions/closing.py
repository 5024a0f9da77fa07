"""Starting a game and closing a turn: freeze, resolve outside any transaction, then commit everything at once."""

import logging

from bot.host.actions import (
    absences,
    computer_offers,
    endings,
    nudges,
    open_drafts,
    open_questions,
    pending,
    private_reports,
    queued_goes,
    stewards,
)
from bot.host.core import chain, deadlines, notebook, open_ballot
from bot.host.core.change import Change
from bot.host.core.faults import report_fault
from bot.host.core.host import Host
from bot.host.engine import jobs
from bot.host.workers.errors import JobError
from bot.store import attendance, games, own_parts
from bot.store.model import Chair, Game, Phase
from bot.store.note import Note
from bot.store.posts import Name, Update
from bot.store.record import Kind, Record
from rules.core.errors import Refusal
from rules.core.ruleset import CARETAKER
from rules.core.stewards import Delegation

log = logging.getLogger(__name__)


async def advance(host: Host, frozen_game: Game) -> None:
    """Starts the game, or resolves what has closed.

    It is idempotent: after a crash the same key and orders give the same turn, and only one commit counts.
    """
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
            await open_questions.note_missed(host, change)
            queued_goes.tell_played(change, played.answer)
            await open_next(host, change, played)


async def play_context(host: Host, game: Game) -> jobs.PlayContext:
    secrets = await games.secrets(host.db, game.id)
    computers = {chair.seat: chair.level or CARETAKER for chair in game.living if not chair.present}
    delegations = {
        chair.seat: delegation for chair in game.living if chair.present and (delegation := Delegation(chair.stewards))
    }
    steps = {seat: await stewards.steps_of(host, game, seat) for seat in delegations}
    seed = f"{secrets.computer_seed}/{game.revision}"
    return jobs.PlayContext(
        secrets.dice_key, computers, seed, delegations, steps, computer_offers.listening(game), game.together
    )


async def _resolve(host: Host, game: Game) -> jobs.Played:
    context = await play_context(host, game)
    if game.phase is Phase.SIGNUP:
        start = game.starts_from.state if game.starts_from else ""
        return await host.workers.run(jobs.set_up, await host.frozen(game), game.sheets_for_setup, context, start)
    saved = await games.drafts(host.db, game.id)
    drafts = {chair.seat: bytes(saved[chair.seat].orders) for chair in game.acting if chair.seat in saved}
    poll = await open_ballot.poll(host.db, game)
    return await host.workers.run(jobs.close, await host.position(game), drafts, context, poll)


async def record_play(host: Host, change: Change, kind: Kind, played: jobs.Played) -> Record:
    game, starting = change.game, kind == "setup"
    start, game.starts_from = game.starts_from, None
    if start:
        said = f"This game was begun elsewhere. Its record starts from the GM's position in turn {start.turn}."
        await notebook.add(host, change, Note("change", said), None)
    stewards.drop_lapsed(change, played)
    change.write(*own_parts.add(game.id, game.revision + 1, played.own_parts))
    return await chain.append(
        host,
        change,
        kind,
        played.state,
        played.standing,
        sheets=game.sheets_for_setup if starting else [],
        start=start.state if start else "",
        together=starting and game.together,
        orders={} if starting else played.batches[0],
        then=played.batches if starting else played.batches[1:],
        trades=game.trades,
        poll=played.poll,
        held=game.has_seatless_gm and bool(played.standing.phase and played.standing.phase.waits_for_gm),
        rolls=played.rolls,
        events=played.events,
    )


async def open_next(host: Host, change: Change, played: jobs.Played) -> None:
    """Records what was played, and opens the turn or the go that follows."""
    game = change.game
    silent, phased_turn = _silent(change, played), game.turn if game.turn_phase.name else 0
    in_play = [chair.seat for chair in game.living]
    queues = await queued_goes.waiting(host, game)
    await pending.note_missed(host, change)
    record = await record_play(host, change, "setup" if game.phase is Phase.SIGNUP else "close", played)
    open_ballot.close(change, counted=played.poll is not None)
    open_turn(change)
    post_opening(change)
    for chair in [chair for chair in game.living if chair.empty and record.start]:
        unclaimed = "Nobody has claimed ", Name(chair.seat), f".{absences.until_substitute(game)}"
        change.announce(*unclaimed, buttons=(absences.take_button(change, chair),))
    if not game.locked:
        await private_reports.send(host, change, in_play, played)
        await private_reports.warn_gms(host, change, played)
    log.info("Game %d: turn %d is open", game.id, game.turn)
    if played.standing.ending:
        endings.conclude(change, played.standing.ending, played.standing.winners)
    elif _only_computers_are_left(game):
        scores = played.standing.scores
        leaders = tuple(seat for seat, score in scores.items() if score == max(scores.values()))
        await endings.award(host, change, endings.COMPUTERS_LEFT, leaders)
    else:
        await queued_goes.carry_over(host, change, queues)
        absences.count_missed(change, silent, phased_turn)
        change.write(attendance.save(game))
        await computer_offers.post(host, change, played.bargaining)
        if game.turn_phase.waits_for_gm and not game.locked:
            nudges.call_gms(change)


def post_opening(change: Change) -> None:
    """Posts the latest record's update. A lock has nothing to tell yet, so its post only calls the GMs."""
    game = change.game
    if game.locked:
        nudges.announce_lock(change)
    else:
        change.post(Update(game.revision, None if game.standing and game.standing.ending else game.commitment))


def _silent(change: Change, played: jobs.Played) -> list[Chair]:
    """The chairs that missed this close. Nobody misses what a GM cut short, or what does not wait for players."""
    game = change.game
    if not game.closes_when_ready:
        return []
    waited = game.deadline is None or game.deadline <= change.now
    cut_short = game.closing and game.awaited and not waited
    minded = {seat for batch in played.batches for seat in batch if not cut_short}
    silent = [chair for chair in game.acting if chair.present and waited and not (chair.ready or chair.drafted)]
    return silent + [chair for chair in game.living if not chair.present and chair.seat in minded]


def open_turn(change: Change) -> None:
    game = change.game
    open_drafts.post_waiting(change)
    game.phase, game.closing, game.opened_at = Phase.PLAYING, False, change.now
    game.offers = []
    for chair in game.chairs:
        chair.ready = chair.queued = chair.drafted = False
    change.write(games.drop_drafts(game.id))
    deadlines.restart_clock(change)


def _only_computers_are_left(game: Game) -> bool:
    return all(chair.level for chair in game.living) and not all(chair.level for chair in game.chairs)
