"""Makes a queued post into what is sent. Words and maps are made from the record at this moment, not stored."""

import logging
from contextlib import suppress

from msgspec import structs

from bot.host.actions import chronicles, legends, open_questions, pending, publishing, queries
from bot.host.core import deadlines, faults, masks
from bot.host.core.host import Host
from bot.host.core.transport import BoardPost, Content, FinalPost, ReportPost, SignUpPost, TurnPost
from bot.host.engine import jobs, pictures
from bot.host.service.timers import is_missing
from bot.host.workers.errors import JobError
from bot.store import history, people
from bot.store.model import Game, Person, Phase
from bot.store.posts import (
    Action,
    Board,
    Button,
    DirectMessage,
    Finale,
    Mention,
    Name,
    Notice,
    PrivateReport,
    Reminder,
    SignUp,
    Update,
)
from rules.core.report import Report
from rules.core.ruleset import Standing

log = logging.getLogger(__name__)


async def for_channel(
    host: Host, game: Game, post: Notice | SignUp | Update | Board | Finale, *, bare: bool
) -> Content:
    """What a channel is sent, with no pictures if `bare`. If they cannot be made it goes bare, and pauses the game."""
    if isinstance(post, Notice):
        return post
    if isinstance(post, Board):
        return BoardPost(await legends.legend(host, game))
    try:
        if isinstance(post, Update):
            return await _update(host, game, post, bare=bare)
        if isinstance(post, Finale):
            return await _finale(host, game, bare=bare)
        picture = None
        if not (bare or game.practice):
            picture = await queries.signup_picture(host, game)
        return SignUpPost(post.commitment, picture, post.ping)
    except JobError as error:
        async with host.change(game.id) as change:
            faults.report_fault(change, "its map or report could not be made", error)
        return await for_channel(host, change.game, post, bare=True)


async def _finale(host: Host, game: Game, *, bare: bool) -> FinalPost | Notice:
    if game.phase is not Phase.OVER:
        return Notice(("The game had ended here, but a rollback has reopened it.",))
    retelling = None if bare or game.standing is None else await chronicles.retell(host, game)
    return FinalPost(retelling, await legends.legend(host, game), await publishing.for_finale(host, game))


async def _update(host: Host, game: Game, post: Update, *, bare: bool) -> TurnPost:
    turn = await queries.turn_after(host, game, post.revision)
    standing = await _standing(host, game, post.revision, turn)
    if not bare:
        report, picture = await host.workers.run(pictures.update, turn)
        card = await queries.card(host, game, turn)
    else:
        picture = card = None
        try:
            report = await host.workers.run_small(pictures.report, turn, None)
        except JobError:
            report = Report(standing.title)
    prose = await publishing.for_update(host, game, post.revision)
    report = structs.replace(report, prose=[structs.replace(each, picture=None) for each in prose] if bare else prose)
    current = _is_current(game, post)
    ping = tuple(person.user_id for person in await _to_ping(host, game, post)) if not game.masked else ()
    secret = (await host.ruleset(game)).has_secrets
    key = None if secret else (await history.record(host.db, game.id, post.revision)).key
    legend, seal = await legends.legend(host, game), await history.seal(host.db, game, post.revision)
    return TurnPost(post.revision, standing, report, picture, current, key, post.commitment, seal, ping, legend, card)


def _is_current(game: Game, post: Update) -> bool:
    """Whether the turn that the update opens is still open."""
    return game.phase is Phase.PLAYING and game.commitment == post.commitment


async def _to_ping(host: Host, game: Game, post: Update) -> list[Person]:
    current = _is_current(game, post)
    called = [chair for chair in game.to_call if not chair.queued]
    playing = [chair.user_id for chair in called if chair.user_id and current and not game.practice]
    return [person for person in await people.several(host.db, playing) if person.pings]


async def masked_calls(host: Host, game: Game, post: Update) -> list[DirectMessage]:
    """The DMs that stand for an update's pings in an anonymous game. Whoever is sent their report needs none."""
    if not game.masked:
        return []
    reported = (await host.ruleset(game)).has_secrets
    said = f"{game.phase_label} is open.", *deadlines.when(game)
    return [
        masks.call(game, person.user_id, said, (Button(Action.ORDERS),))
        for person in await _to_ping(host, game, post)
        if not person.wants_report(by_default=reported)
    ]


async def _standing(host: Host, game: Game, revision: int, turn: pictures.Turn) -> Standing:
    """The standing after that record. If that cannot be worked out the latest will do, since the post must go."""
    assert game.standing is not None
    if revision != game.revision:
        with suppress(JobError):
            return await host.workers.run_small(jobs.standing, turn.position)
    return game.standing


async def private_report(host: Host, game: Game, post: PrivateReport) -> ReportPost | None:
    """A seat's report for its DM, without the pictures if they fail, or None if the words do."""
    turn, made = await queries.turn_after(host, game, post.revision), None
    try:
        report = await queries.seat_report(host, game, post.seat, turn)
        made = ReportPost(post.revision, report)
        drawn = await host.workers.run(pictures.enclosures, turn, post.seat)
        made = ReportPost(post.revision, report, drawn, await legends.legend(host, game, post.seat))
    except JobError as error:
        log.error("Game %d: a private report could not be made whole: %s", game.id, error)
    return made


def _usual_reminder(game: Game, post: Reminder) -> DirectMessage | None:
    chair = game.chair(post.seat)
    open_still = game.phase is Phase.PLAYING and game.turn == post.turn and not (game.closing or game.pause)
    if not open_still or chair.user_id is None or not is_missing(game, chair):
        return None
    buttons: tuple[Button, ...] = (Button(Action.ORDERS),)
    if game.deadline and not game.hides_actors and chair.extensions_used < deadlines.EXTENSIONS:
        buttons += (Button(Action.EXTEND, game.revision),)
    waiting = Name(game.name), " is waiting for ", Name(chair.seat), ".", *deadlines.when(game)
    in_channel = Notice((Mention(chair.user_id), " ", *waiting), buttons, (chair.user_id,))
    return DirectMessage(chair.user_id, Notice(waiting, buttons), in_channel, game.hides_actors)


async def reminder(host: Host, game: Game, post: Reminder) -> DirectMessage | None:
    """The reminder, naming whatever waits for its player to say what they meant. The channel is never shown that."""
    chair, usual = game.chair(post.seat), _usual_reminder(game, post)
    waiting, questions = await pending.for_seat(host, game, chair), await open_questions.for_seat(host, game, chair)
    if not (waiting or questions) or chair.user_id is None or game.closing or game.pause:
        return usual
    opening = usual.notice if usual else Notice((Name(game.name), ":", *deadlines.when(game)), (Button(Action.ORDERS),))
    buttons, private, public = opening.buttons, "", ""
    if waiting:
        why = "in no draft until you say which game it is for"
        buttons = Button(Action.PENDING), *buttons
        private, public = f"\nWhat you sent me is {why}:{pending.quoted(waiting)}", f"\nA DM of yours is {why}."
    if questions:
        why = "not in your draft until you say what you meant"
        private += f"\nThis is {why}:{open_questions.quoted(questions)}"
        public += f"\nA line of your orders is {why}."
    by_dm, called = Notice((*opening.spans, private), buttons), (Mention(chair.user_id), " ", *opening.spans, public)
    return DirectMessage(chair.user_id, by_dm, Notice(called, buttons, (chair.user_id,)), game.hides_actors)
