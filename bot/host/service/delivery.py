"""Sends what is in the outbox: each post once, each lane in order, with retries."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import timedelta

from bot.host.actions import absences, nudges
from bot.host.core import deadlines
from bot.host.core.change import Change
from bot.host.core.host import Host
from bot.host.core.missing_ruleset import pause_if_missing
from bot.host.core.transport import Address, Content, DelayedError, RejectedError, Transport, UnreachableError
from bot.host.service import compose, factions, tallies
from bot.host.time import wakeups
from bot.host.workers import requester
from bot.host.workers.errors import redacted_traceback
from bot.store import outbox, people
from bot.store.errors import StoreError
from bot.store.model import Game, Pause, Phase
from bot.store.posts import (
    Board,
    ClosedTally,
    Code,
    DirectMessage,
    Factions,
    Finale,
    MembershipCheck,
    Mention,
    Moved,
    Name,
    Notice,
    PrivateReport,
    Queued,
    Reminder,
    Settled,
    SignUp,
    Span,
    Tally,
    Update,
)

log = logging.getLogger(__name__)

LONGEST_BACKOFF = timedelta(minutes=10)
PRIVATE_ATTEMPTS = 12
"""What is not for the channel is given up after this many. What is, never is."""
DM_ATTEMPTS = 5
"""After this many, which take a quarter of a minute, the word comes in the channel instead."""
AFTER_THE_END = timedelta(days=14)
"""For this long, a finished game's last posts wait for its channel to be mended."""

_LOOK_AGAIN = timedelta(hours=1)
_REFUSED = "One of my posts is missing here"

_ChannelPost = Notice | SignUp | Update | Board | Finale


async def deliver(host: Host, transport: Transport, post_id: int) -> None:
    queued = await outbox.get(host.db, post_id, host.now())
    if queued is None or await pause_if_missing(host, game := await host.game(queued.game_id)):
        return
    requester.set_game(game)
    # Counted before it is tried, so that after a crash it is looked for rather than sent again.
    await host.db.commit(outbox.attempt(post_id))
    try:
        await _Delivery(host, transport, queued, game).run()
    except StoreError:
        raise
    except Exception as error:
        wait = min(timedelta(seconds=2 ** min(queued.attempts, 20)), LONGEST_BACKOFF)
        cause = redacted_traceback(error)
        if isinstance(error, DelayedError):
            wait, cause = max(wait, timedelta(seconds=error.seconds)), str(error)
        given_up = queued.attempts >= PRIVATE_ATTEMPTS and not isinstance(queued.post, _ChannelPost)
        fate = "is given up" if given_up else f"is tried again in {wait.total_seconds():g} s"
        log.warning("Game %d: a post %s: %s", queued.game_id, fate, cause)
        await host.db.commit(outbox.remove(post_id) if given_up else outbox.postpone(post_id, host.now() + wait))


class _Delivery:
    def __init__(self, host: Host, transport: Transport, queued: Queued, game: Game) -> None:
        self.host, self.transport, self.queued, self.game = host, transport, queued, game

    async def run(self) -> None:
        post = self.queued.post
        if isinstance(post, Reminder | PrivateReport) and all(chair.seat != post.seat for chair in self.game.chairs):
            await self.host.db.commit(outbox.remove(self.queued.id))  # a rollback has undone the seat
        elif isinstance(post, MembershipCheck):
            await self._check_membership(post)
        elif isinstance(post, Reminder):
            await self._remind(post)
        elif isinstance(post, PrivateReport):
            await self._report(post)
        elif isinstance(post, DirectMessage):
            await self._send_dm(post)
        elif isinstance(post, Tally | ClosedTally):
            await tallies.deliver(self.host, self.transport, self.queued, self.game, post)
        elif isinstance(post, Factions):
            await factions.deliver(self.host, self.transport, self.queued, self.game)
        elif isinstance(post, Moved | Settled):
            await self._tidy(post)
        else:
            await self._post(post)

    async def _once(self, user_id: int | None, content: Callable[[], Awaitable[Content]]) -> int:
        address = Address(self.game, await self.host.ruleset(self.game), self.queued.mark, user_id)
        editing = isinstance(self.queued.post, Board) and self.game.board_id is not None
        if self.queued.attempts and not editing and (found := await self.transport.find(address, self.queued.made_at)):
            return found
        made = await content()
        self.game = await self.host.game(self.game.id)  # drawing takes a while, and the deadline shown must be true
        return await self.transport.send(Address(self.game, address.ruleset, address.mark, user_id), made)

    async def _post(self, post: _ChannelPost) -> None:
        message_id = refusal = None
        try:
            try:
                message_id = await self._once(None, lambda: compose.for_channel(self.host, self.game, post, bare=False))
            except RejectedError:
                if isinstance(post, Notice | Board):
                    raise
                message_id = await self._once(None, lambda: compose.for_channel(self.host, self.game, post, bare=True))
        except RejectedError as error:
            if getattr(post, "commitment", None):  # the game cannot go on without it
                await self._hold(f"a post was refused: {error}")
                return
            log.error("Game %d: a post is dropped because %s", self.game.id, error)
            refusal = error
        except UnreachableError as error:
            await self._hold(str(error))
            return
        async with self.host.change(self.game.id) as change:
            change.write(outbox.remove(self.queued.id))
            if refusal and not (isinstance(post, Board) or (isinstance(post, Notice) and _REFUSED in post.spans)):
                change.announce(_REFUSED, f", because {refusal}. ", Code("/game status"), " shows how things stand.")
            if message_id and not isinstance(post, Board):
                change.write(outbox.release_board(self.game.id, change.now))
            if isinstance(post, Board) and message_id and change.game.channel_id == self.game.channel_id:
                change.game.board_id = message_id
            if isinstance(post, Notice) and post.asks and message_id:
                change.game.asked_in[post.asks] = self.game.channel_id, message_id
            if getattr(post, "commitment", None) == change.game.commitment:
                _announced(change)
            for call in await compose.masked_calls(self.host, change.game, post) if isinstance(post, Update) else ():
                change.post(call)

    async def _hold(self, reason: str) -> None:
        """Keeps a post that its channel will not take, and writes to the GMs, since the channel cannot be told."""
        async with self.host.change(self.game.id) as change:
            game = change.game
            if game.channel_id != self.game.channel_id:  # it has just been moved: try there
                return
            if isinstance(self.queued.post, Board):  # play goes on, and the next post or change tries it again
                log.warning("Game %d: its pinned status is stale because %s", game.id, reason)
                changed = game != self.game  # while this was tried, perhaps by an update that reopened its thread
                change.write(outbox.postpone(self.queued.id, change.now if changed else None))
                return
            if game.phase is Phase.OVER:
                self._hold_after_the_end(change, reason)
                return
            change.write(outbox.postpone(self.queued.id, None))
            if game.pause and game.pause.cause == "channel":
                return
            log.warning("Game %d is paused because %s", game.id, reason)
            deadlines.pause(change, Pause("channel", reason))
            _tell_gms(change, f" is paused because {reason}.", *nudges.MEND_OR_MOVE)

    def _hold_after_the_end(self, change: Change, reason: str) -> None:
        if change.now - self.queued.made_at > AFTER_THE_END:
            log.warning("Game %d: one of its last posts is given up because %s", self.game.id, reason)
            change.write(outbox.remove(self.queued.id))
            return
        wait = min(timedelta(minutes=2 ** min(self.queued.attempts, 10)), _LOOK_AGAIN)
        change.write(outbox.postpone(self.queued.id, change.now + wait))
        if not self.queued.attempts:
            way = f" They follow by themselves if that is mended within {AFTER_THE_END.days} days."
            _tell_gms(change, f" is over, but its last posts are waiting because {reason}.", way)

    async def _tidy(self, post: Moved | Settled) -> None:
        """Brings old messages up to date, if they can still be reached. The game needs nothing of them."""
        if isinstance(post, Settled) or post.channel_id != self.game.channel_id:
            with suppress(UnreachableError, RejectedError):
                await self.transport.send(
                    Address(self.game, await self.host.ruleset(self.game), self.queued.mark), post
                )
        await self.host.db.commit(outbox.remove(self.queued.id))

    async def _send_dm(self, message: DirectMessage) -> None:
        await self._write_to(message.user_id, message.notice, message.instead, secret=message.secret)

    async def _write_to(self, user_id: int, content: Content, instead: Notice | None, *, secret: bool = False) -> None:
        """Sends a DM. If it fails and is no secret, the channel gets `instead`, or else word of what was missed."""

        async def ready() -> Content:
            return content

        failure = None
        try:
            await self._once(user_id, ready)
        except StoreError:
            raise
        except Exception as error:
            if not self._is_hopeless(error):
                raise
            failure = error
        async with self.host.change(self.game.id) as change:
            change.write(outbox.remove(self.queued.id))
            if change.game.masked:  # only the person may know, and `/orders` tells them
                if isinstance(failure, UnreachableError):
                    change.write(people.close_dms(user_id))
            elif failure and not secret and change.game.guild_id is not None:
                await self._fall_back(change, user_id, failure, instead)

    def _is_hopeless(self, error: Exception) -> bool:
        """Whether to stop trying a DM. A game that is played in DMs has no channel to fall back on."""
        if isinstance(error, UnreachableError | RejectedError):
            return True
        long_wait = isinstance(error, DelayedError) and error.seconds > 0
        return self.game.guild_id is not None and (long_wait or self.queued.attempts + 1 >= DM_ATTEMPTS)

    async def _fall_back(self, change: Change, user_id: int, failure: Exception, instead: Notice | None) -> None:
        private = Code("/orders"), " and ", Code("/report"), " are private."
        if isinstance(failure, UnreachableError):
            if not (await people.person(self.host.db, user_id)).dms_closed:
                change.write(people.close_dms(user_id))
                told = ", I cannot send you DMs, so I will call you here instead. You lose nothing: "
                change.announce(
                    Mention(user_id), told, *private, " ", Code("/notify"), " tries again.", ping=(user_id,)
                )
        else:
            cause = str(failure)
            if not isinstance(failure, RejectedError | DelayedError):
                log.error("Game %d: a DM failed: %s", self.game.id, redacted_traceback(failure))
                cause = "of a fault that is in my log"
            log.warning("Game %d: a DM gives way to the channel because %s", self.game.id, cause)
            # Word of a pause for a lost channel could reach that channel only when it is no longer true.
            if instead is None and not (change.game.pause and change.game.pause.cause == "channel"):
                what = "your report by DM" if isinstance(self.queued.post, PrivateReport) else "a DM"
                told = f", I could not send you {what}, because {cause}. "
                change.announce(Mention(user_id), told, *private, ping=(user_id,))
        if instead:
            change.post(instead)

    async def _remind(self, post: Reminder) -> None:
        message = await compose.reminder(self.host, self.game, post)
        person = message and await people.person(self.host.db, message.user_id)
        if not (message and person) or person.reminders == "off":
            await self.host.db.commit(outbox.remove(self.queued.id))
            return
        if message.secret or self.game.masked or (person.reminders == "dm" and not person.dms_closed):
            await self._send_dm(message)
            return
        async with self.host.change(self.game.id) as change:
            change.write(outbox.remove(self.queued.id))
            if message.instead:
                change.post(message.instead)

    async def _report(self, post: PrivateReport) -> None:
        user_id = self.game.chair(post.seat).user_id
        if user_id is not None and (report := await compose.private_report(self.host, self.game, post)):
            await self._write_to(user_id, report, None)
        else:
            await self.host.db.commit(outbox.remove(self.queued.id))

    async def _check_membership(self, post: MembershipCheck) -> None:
        here = self.game.guild_id is None or await self.transport.is_member(self.game.guild_id, post.user_id)
        async with self.host.change(self.game.id) as change:
            change.write(outbox.remove(self.queued.id))
            if not here:
                await absences.left_server(self.host, change, post.user_id)


def _tell_gms(change: Change, *news: Span) -> None:
    game = change.game
    for gm in game.gms if game.guild_id else ():
        change.post(DirectMessage(gm, Notice((Name(game.name), *news))))


def _announced(change: Change) -> None:
    """Notes that the commitment is public, so the turn can be played. If it came late, the clock starts again."""
    game = change.game
    game.announced = True
    if later := wakeups.after_late_update(game, change.now):
        deadlines.set_deadline(change, later)
        change.announce("That update came late, so the turn is extended.", *deadlines.when(game))
