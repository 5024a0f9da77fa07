"""What happens to a game because time has passed."""

from datetime import datetime, timedelta

from bot.host.actions import closing, endings, nudges, open_drafts, open_questions, pending, votes
from bot.host.core import consent, deadlines
from bot.host.core.change import Change
from bot.host.core.host import Host
from bot.host.core.missing_ruleset import pause_if_missing
from bot.host.time import wakeups
from bot.host.workers import requester
from bot.store import games, uptime
from bot.store.model import Chair, Game, Phase
from bot.store.posts import Reminder

_MOMENT = timedelta(minutes=1)
"""A deadline this near could come while the game's lock is awaited."""


async def attend(host: Host, game_id: int) -> None:
    """Does whatever is due, and nothing if nothing is."""
    if (found := await games.get(host.db, game_id)) is None or await pause_if_missing(host, found):
        return
    requester.set_game(found)
    if found.deadline and not found.closing and found.deadline <= host.now() + _MOMENT:
        await host.drain_dms(game_id)
        requester.set_game(found)
        await host.in_flight.wait(game_id)
    async with host.change(game_id) as change:
        game = change.game
        if not game.closing:
            change.rewake()
        if game.phase is not Phase.OVER:
            await _pass_time(host, change)
    if game.closing and game.announced and not game.pause:
        await closing.advance(host, game)


async def _pass_time(host: Host, change: Change) -> None:
    game = change.game

    def come(moment: datetime | None) -> bool:
        return moment is not None and moment <= change.now

    if come(wakeups.expiry(game)):
        what = "sign-up" if game.phase is Phase.SIGNUP else "practice game"
        change.announce(f"This {what} has expired after {wakeups.IDLE_LIMIT.days} days without a word.")
        await endings.end_early(host, change, endings.EXPIRED)
        return
    if come(wakeups.next_draft_post(game)):
        open_drafts.post_waiting(change)
    await votes.count(host, change)
    if game.phase is Phase.OVER:
        return
    if game.proposal and come(game.proposal.lapses_at):
        consent.lapse(change, "nobody answered")
    if game.vote and come(game.vote.lapses_at):
        votes.lapse(change)
    if game.pause and come(game.pause.until):
        deadlines.resume(change)
        change.announce("The pause is over.", *deadlines.when(game))
    if nudging := come(wakeups.next_nudge(game)):
        nudges.nudge(change)
    if game.pause or game.closing or not game.announced or change.clock_moved:
        return
    if come(game.deadline):
        await _meet_deadline(host, change)
    if not (game.closing or change.clock_moved):
        await _remind(host, change, again=nudging)


async def _remind(host: Host, change: Change, *, again: bool) -> None:
    game = change.game
    passed = sum(at <= change.now for at in wakeups.reminder_times(game))
    if passed <= game.reminded and not again:
        return
    game.reminded = passed
    for chair in game.acting:
        asked = await pending.for_seat(host, game, chair) or await open_questions.for_seat(host, game, chair)
        if is_missing(game, chair) or asked:
            change.post(Reminder(chair.seat, game.turn))
    if game.deadline is None and not again:
        nudges.check_membership(change)
        if game.turn_phase.waits_for_gm:
            nudges.call_gms(change)


async def _meet_deadline(host: Host, change: Change) -> None:
    game = change.game
    outages = await uptime.outages(host.db, game.deadline_set_at or game.opened_at)
    later = max(filter(None, (wakeups.made_good(game, *outage) for outage in outages)), default=None)
    if later is not None and later > change.now:
        deadlines.set_deadline(change, later)
        change.announce("I was out of reach before the deadline, so the turn is extended.", *deadlines.when(game))
    else:
        game.closing = True


def is_missing(game: Game, chair: Chair) -> bool:
    """Whether a player needs a reminder. A draft excuses them if a deadline will collect it, except in a go."""
    excused = chair.drafted and game.deadline is not None and not game.turn_phase.one_by_one
    return chair in game.acting and chair.present and not (chair.ready or excused)
