"""Decides which waiting job gets which worker, and for how long. It runs nothing, and is told the time.

Jobs go in order of arrival, each put back by the processor time that its person, game and server have lately used.
That delay is bounded, so no job is starved. Two workers are kept for those who have lately used little: the last
general one, and the express worker, which takes only the small jobs that a person waits for. A job there has a time
slice, and one that uses it up is queued again for a worker that allows more.
"""

import math
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass

from bot.host.workers.requester import Requester

EXPRESS = 0
"""The express worker's number. The general ones count from 1."""

EXPRESS_SLICE = 0.25
LAST_WORKER_SLICE = 3.0
"""Enough for a map that is not yet in the worker's cache."""
SAME_SERVER_SLICE = 0.5
"""On the last general worker, for a server that holds all the others.

It gets none while another server's job waits, nor for some seconds after one of its jobs has used a slice up.
"""

_EXPRESS_QUOTA = 1.0
"""Recent seconds of small jobs, past which a person's go to the general workers."""
_HEAVY = 3.0
"""Recent seconds past which a person or a game may not have the last general worker."""
_HALF_LIFE = 10.0
_UNWATCHED_DELAY = 5.0
"""Puts the turns and posts of a game that nobody is playing just now behind those that people are waiting for."""
_WATCHED_FOR = 300.0
_BACKGROUND_DELAY = 600.0
"""Puts a panel's picture behind every turn and answer. Such pictures never hold all the general workers, either."""


@dataclass(eq=False)
class Ticket:
    """One job's place in the queue, and then on a worker."""

    requester: Requester
    small: bool = False
    """It is expected to take milliseconds, and draws nothing."""
    outran: float = 0.0
    """The longest slice that it has used up."""
    queued_at: float = 0.0
    started_at: float = 0.0
    worker: int | None = None
    slice: float = math.inf


class Usage:
    """Seconds charged to each account, fading by half every `_HALF_LIFE`."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._charged: dict[Hashable, tuple[float, float]] = {}
        self._sweep_at = 1000

    def of(self, account: Hashable) -> float:
        seconds, at = self._charged.get(account, (0.0, 0.0))
        return seconds and seconds * math.exp2((at - self._clock()) / _HALF_LIFE)

    def idle_for(self, account: Hashable) -> float:
        return self._clock() - self._charged[account][1] if account in self._charged else math.inf

    def charge(self, account: Hashable, seconds: float) -> None:
        self._charged[account] = self.of(account) + seconds, self._clock()
        if len(self._charged) > self._sweep_at:
            self._charged = {key: entry for key, entry in self._charged.items() if self.idle_for(key) < _WATCHED_FOR}
            self._sweep_at = 1000 + 2 * len(self._charged)


class FairQueue:
    def __init__(self, general_workers: int, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._usage = Usage(clock)
        self._most = max(1, general_workers - 1)
        """General workers that one server, or the panels' pictures, may hold."""
        self._idle = set(range(1, general_workers + 1))
        self._waiting: list[Ticket] = []
        self._running: dict[int, Ticket] = {}

    def add(self, ticket: Ticket) -> None:
        """Queues a job. One that comes back from a time slice keeps its time of arrival."""
        if not ticket.outran:
            ticket.queued_at = self._clock()
        if ticket.requester.user_id is not None:
            self._usage.charge(("watched", ticket.requester.game_id), 0)
        self._waiting.append(ticket)

    def remove(self, ticket: Ticket, seconds: float = 0) -> None:
        """Takes a job from the queue or from its worker, and charges the time that it used."""
        if ticket.worker is None:
            self._waiting.remove(ticket)
            return
        del self._running[ticket.worker]
        if ticket.worker != EXPRESS:
            self._idle.add(ticket.worker)
            if seconds >= ticket.slice:
                self._usage.charge(("wasted", ticket.requester.guild_id), seconds)
        elif seconds >= ticket.slice:  # it held up everyone's small jobs, which bars its owner for some 15 s
            self._usage.charge(("small", _owner(ticket.requester)), 3 * _EXPRESS_QUOTA)
        ticket.worker = None
        for account in _accounts(ticket.requester):
            self._usage.charge(account, seconds)
        if ticket.small:
            self._usage.charge(("small", _owner(ticket.requester)), seconds)

    def withhold(self, worker: int) -> Ticket:
        """Keeps every job from an idle worker, until the ticket that holds it is removed."""
        self._idle.discard(worker)
        self._running[worker] = Ticket(Requester(), started_at=self._clock(), worker=worker)
        return self._running[worker]

    def assign(self) -> Iterator[Ticket]:
        """Gives each idle worker to the first job that may have it, and yields those jobs."""
        for ticket in self._in_order():
            if self._has_one_running(ticket):
                continue
            if self._may_go_express(ticket):
                worker, ticket.slice = EXPRESS, EXPRESS_SLICE
            elif self._idle and (allowed := self._slice_for(ticket.requester)) > ticket.outran:
                # Heavy users keep to one end, so that their maps do not drive everyone else's from the caches.
                worker, ticket.slice = (max if self._is_heavy(ticket.requester) else min)(self._idle), allowed
                self._idle.remove(worker)
            else:
                continue
            ticket.worker, ticket.started_at, self._running[worker] = worker, self._clock(), ticket
            self._waiting.remove(ticket)
            yield ticket

    @property
    def holds_back(self) -> bool:
        """Whether a job waits beside an idle worker, which it may get as its requester's usage fades."""
        return bool(self._waiting and self._idle)

    def _in_order(self) -> Iterator[Ticket]:
        """The waiting jobs, for as long as a worker is free. Ranking is dear, so those with no chance are left out."""
        painting = sum(each.requester.background for each in self._running.values()) >= self._most
        hopeful = [
            ticket
            for ticket in self._waiting
            if (self._idle and not (painting and ticket.requester.background)) or self._may_go_express(ticket)
        ]
        for ticket in sorted(hopeful, key=self._rank):
            if not self._idle and EXPRESS in self._running:
                return
            yield ticket

    def _rank(self, ticket: Ticket) -> float:
        who = ticket.requester
        if who.holds_lock:
            return ticket.queued_at
        unwatched = who.user_id is None and self._usage.idle_for(("watched", who.game_id)) > _WATCHED_FOR
        delay = _UNWATCHED_DELAY * unwatched + _BACKGROUND_DELAY * who.background
        return ticket.queued_at + sum(map(self._used, _accounts(who))) + delay

    def _used(self, account: tuple[str, int]) -> float:
        """An account's recent seconds, with those of its jobs that are still running."""
        running = [each for each in self._running.values() if account in _accounts(each.requester)]
        return self._usage.of(account) + sum(self._clock() - each.started_at for each in running)

    def _is_heavy(self, who: Requester) -> bool:
        """Whether a person, or for its own turns a game with all its players, has lately used much processor time."""
        account = _owner(who)
        return account is not None and not who.holds_lock and self._used(account) > _HEAVY

    def _has_one_running(self, ticket: Ticket) -> bool:
        """Whether a job must wait for its person's last one. It need not if a whole game is waiting for it.

        Nor need a small job wait for a picture that is drawn in the background.
        """
        who = ticket.requester
        if who.user_id is None or who.holds_lock:
            return False
        theirs = [other.requester for other in self._running.values() if other.requester.user_id == who.user_id]
        return any(not (ticket.small and other.background) for other in theirs)

    def _may_go_express(self, ticket: Ticket) -> bool:
        if EXPRESS in self._running or not ticket.small or ticket.outran:
            return False
        who = ticket.requester
        if who.holds_lock:
            return True
        return who.user_id is not None and self._usage.of(("small", _owner(who))) < _EXPRESS_QUOTA

    def _slice_for(self, who: Requester) -> float:
        """How long a general worker may be kept. With 0, the job must wait."""
        busy = [ticket for worker, ticket in self._running.items() if worker != EXPRESS]
        held = sum(who.guild_id is not None and each.requester.guild_id == who.guild_id for each in busy)
        most = self._most
        if who.background and sum(each.requester.background for each in busy) >= most:
            return 0
        if held < most and sum(each.slice == math.inf for each in busy) < most:
            return math.inf
        if self._is_heavy(who):
            return 0
        if held < most:
            return LAST_WORKER_SLICE
        others_wait = any(each.requester.guild_id != who.guild_id and not each.outran for each in self._waiting)
        wasteful = self._usage.of(("wasted", who.guild_id)) > SAME_SERVER_SLICE / 4
        return 0 if others_wait or wasteful else SAME_SERVER_SLICE


def _accounts(who: Requester) -> list[tuple[str, int]]:
    named = ("person", who.user_id), ("game", who.game_id), ("server", who.guild_id)
    return [(kind, number) for kind, number in named if number is not None]


def _owner(who: Requester) -> tuple[str, int] | None:
    return next(iter(_accounts(who)), None)
