"""Who is sent their private report as a turn opens or a game ends, and the warnings for a GM who sees everything."""

from contextlib import suppress

from bot.host.actions import (
    publishing,
)
from bot.host.core import notebook
from bot.host.core.change import Change
from bot.host.core.host import Host
from bot.host.engine import jobs, pictures, refereeing
from bot.host.workers.errors import JobError
from bot.store import people
from bot.store.posts import Code, DirectMessage, Name, Notice, PrivateReport, Span
from rules.core.prose import clipped

_MOST_NOTICES = 4


async def send(host: Host, change: Change, in_play: list[str], played: jobs.Played) -> None:
    """Sends private reports by DM to those who asked for them, and by default in a game that has secrets.

    Of the seats that were `in_play` before, one that is now out gets its last. A seat to which the GM has written
    in secret, or some of whose orders were skipped, is sent its report unless its player has refused them.
    """
    game = change.game
    ruleset = await host.ruleset(game)
    told = game.acting if game.turn_phase.one_by_one and game.acting else game.living
    fallen = [chair for chair in game.chairs if chair.seat in in_play and chair not in game.living]
    written_to = [*publishing.addressed(change)]
    written_to += [game.chair(seat) for seat, part in played.own_parts.items() if part.skipped]
    seats = {chair.user_id: chair.seat for chair in [*told, *fallen, *written_to] if chair.user_id}
    for person in await people.several(host.db, list(seats)):
        by_default = ruleset.has_secrets or game.chair_of(person.user_id) in written_to
        if person.wants_report(by_default=by_default) and not person.dms_closed:
            change.post(PrivateReport(seats[person.user_id], game.revision))


async def warn_gms(host: Host, change: Change, played: jobs.Played) -> None:
    """Sends GMs who see everything the game's notices on what was just played, such as a formula that failed."""
    game = change.game
    if not (game.has_seatless_gm and (gms := [gm for gm in game.gms if notebook.sees_all(game, gm)])):
        return
    turn = pictures.Turn(jobs.Position(await host.frozen(game), played.state), played.events)
    with suppress(JobError):  # the turn must be kept all the same, and the GM's report has them too
        notices = (await host.workers.run_small(refereeing.dossier, turn)).notices
        lines = [f"\n⚠️ {clipped(notice, 300)}" for notice in notices[:_MOST_NOTICES]]
        said: tuple[Span, ...] = Name(game.name), ":", *lines, "\n", Code("/report"), " has more on the turn."
        for gm in gms if notices else ():
            change.post(DirectMessage(gm, Notice(said), secret=True))


async def send_last_words(host: Host, change: Change) -> None:
    """Sends its report to each seat for which the game's end has sealed secret words."""
    seats = {chair.user_id: chair.seat for chair in publishing.addressed(change) if chair.user_id}
    for person in await people.several(host.db, list(seats)):
        if person.wants_report(by_default=True) and not person.dms_closed:
            change.post(PrivateReport(seats[person.user_id], change.game.revision))
