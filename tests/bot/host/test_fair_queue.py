"""Who gets a worker, on a simulated clock."""

import math
import random

import pytest

from bot.host.workers.fair_queue import EXPRESS, EXPRESS_SLICE, LAST_WORKER_SLICE, SAME_SERVER_SLICE, FairQueue, Ticket
from bot.host.workers.requester import Requester

ABUSER, BYSTANDER = Requester(1, 1, 1), Requester(2, 2, 2)


def turn_of(game, server):
    return Requester(None, game, server)


class Pool:
    """Runs jobs of known cost as `Workers` does."""

    def __init__(self, workers=2):
        self.now, self.queue = 0.0, FairQueue(workers, lambda: self.now)
        self.costs, self.running, self.then, self.took = {}, {}, {}, {}

    def submit(self, who, cost, *, small=False, then=None):
        ticket = Ticket(who, small)
        self.costs[ticket], self.then[ticket] = cost, then
        self.queue.add(ticket)
        self._start()
        return ticket

    def flood(self, who, cost, *, small=False, at_once=6):
        """Each job is sent again as soon as it is answered."""
        for _ in range(at_once):
            self.submit(who, cost, small=small, then=lambda: self.flood(who, cost, small=small, at_once=1))

    def _start(self):
        for ticket in self.queue.assign():
            self.running[ticket] = self.now + min(self.costs[ticket], ticket.slice)

    def run(self, seconds):
        end = self.now + seconds
        while self.running and self.running[ticket := min(self.running, key=self.running.get)] <= end:
            self.now = self.running.pop(ticket)
            self.queue.remove(ticket, min(self.costs[ticket], ticket.slice))
            if self.costs[ticket] > ticket.slice:
                ticket.outran = ticket.slice
                self.queue.add(ticket)
            else:
                self.took[ticket] = self.now - ticket.queued_at
            self._start()
            if ticket in self.took and self.then[ticket]:
                self.then[ticket]()
        self.now = end

    def time(self, who, cost, *, small=False):
        ticket = self.submit(who, cost, small=small)
        while ticket not in self.took:
            assert self.now - ticket.queued_at < 600, "starved"
            self.run(0.1)
        return self.took[ticket]


def test_a_quick_order_waits_behind_neither_an_abusers_job_nor_a_slow_turn():
    pool = Pool()
    pool.flood(turn_of(3, 3), 60, at_once=2)
    pool.flood(ABUSER, 2, small=True)
    pool.run(10)
    for who in BYSTANDER, Requester(4, 1, 1):
        for _ in range(20):
            assert pool.time(who, 0.01, small=True) == pytest.approx(0.01)
            pool.run(1.3)


def test_a_stream_of_jobs_just_under_the_slice_loses_the_express_worker():
    pool = Pool()
    pool.flood(ABUSER, EXPRESS_SLICE * 0.9, small=True)
    pool.run(2)
    for _ in range(100):
        assert [ticket.worker != EXPRESS for ticket in pool.running] == [True]
        pool.run(0.3)


@pytest.mark.parametrize("cost", [0.1, 2, 14])
def test_one_persons_flood_does_not_delay_a_due_turn(cost):
    pool = Pool()
    pool.flood(ABUSER, cost, at_once=30)
    pool.run(20)
    assert pool.time(turn_of(2, 2), 0.3) == pytest.approx(0.3)


@pytest.mark.parametrize(("second_server", "wait"), [(1, SAME_SERVER_SLICE), (3, LAST_WORKER_SLICE)])
def test_two_turns_that_never_end_hold_the_last_worker_for_one_slice(second_server, wait):
    pool = Pool()
    pool.submit(turn_of(1, 1), 60)
    pool.submit(turn_of(3, second_server), 60)
    assert pool.time(turn_of(2, 2), 0.3) == pytest.approx(wait + 0.3)
    assert pool.time(BYSTANDER, 0.3) == pytest.approx(0.3)


def test_one_servers_slow_turns_and_its_hog_soon_lose_the_last_worker():
    pool = Pool()
    for game in 10, 11, 12:
        pool.flood(turn_of(game, 1), 5, at_once=1)
    pool.flood(ABUSER, 2)
    pool.run(4)
    waits = []
    for _ in range(50):
        waits.append(pool.time(turn_of(2, 2), 0.1) - 0.1)
        pool.run(1.1)
    assert max(waits) < SAME_SERVER_SLICE + 0.01
    assert sum(wait > 0.01 for wait in waits) < 10


def test_a_server_that_holds_the_other_workers_lets_another_servers_turn_have_the_last():
    pool = Pool()
    pool.submit(turn_of(10, 1), 60)
    pool.submit(BYSTANDER, 0.1)
    pool.submit(ABUSER, 2)
    assert pool.time(turn_of(3, 3), 0.2) == pytest.approx(0.3)


def test_a_server_that_began_on_the_last_worker_cannot_then_keep_the_other():
    pool = Pool()
    pool.submit(turn_of(2, 2), 0.01)
    pool.submit(turn_of(10, 1), 60)
    pool.submit(turn_of(11, 1), 60)
    pool.run(0.02)
    assert pool.time(turn_of(2, 2), 0.1) < SAME_SERVER_SLICE + 0.1


def test_a_due_turn_is_not_starved_by_any_number_of_newcomers():
    pool, people = Pool(), iter(range(10, 10**6))

    def newcomer():
        number = next(people)
        pool.submit(Requester(number, number, number), 0.5, then=newcomer)

    pool.time(turn_of(2, 2), 10)
    for _ in range(8):
        newcomer()
    assert pool.time(turn_of(2, 2), 10) < 45


def test_a_server_with_many_busy_people_does_not_crowd_out_another():
    pool = Pool()
    for person in range(10, 40):
        pool.flood(Requester(person, person, 1), 0.5, at_once=1)
    pool.run(30)
    assert pool.time(BYSTANDER, 0.3) < 1


def test_a_table_that_is_playing_goes_before_the_backlog():
    pool = Pool()
    for game in range(10, 50):
        pool.submit(turn_of(game, game), 0.2)
    pool.time(BYSTANDER, 0.01, small=True)
    assert pool.time(turn_of(2, 2), 0.2) < 0.5


@pytest.mark.parametrize("workers", [1, 2, 4])
def test_every_job_ends_and_nobody_holds_every_worker(workers):
    luck, pool = random.Random(workers), Pool(workers)
    for _ in range(300):
        who = Requester(luck.choice([None, 1, 2, 3]), luck.randrange(4), luck.choice([None, 1, 2]))
        pool.submit(who, luck.choice([0.01, 0.2, 0.8, 2, 9]), small=luck.random() < 0.5)
        pool.run(luck.random())
        people = [ticket.requester.user_id for ticket in pool.running if ticket.requester.user_id]
        assert len(people) == len(set(people))
        assert sum(ticket.slice == math.inf for ticket in pool.running) <= max(1, workers - 1)
        assert len({ticket.worker for ticket in pool.running}) == len(pool.running)
    pool.run(10_000)
    assert pool.took.keys() == pool.costs.keys()


def test_a_tap_does_not_wait_for_its_persons_picture_but_a_second_picture_does():
    pool, painter = Pool(), Requester(1, 1, 1, background=True)
    first, second = pool.submit(painter, 1), pool.submit(painter, 1)
    tap = pool.submit(ABUSER, 0.01, small=True)
    assert (first in pool.running, second in pool.running, tap.worker) == (True, False, EXPRESS)


def test_a_due_turn_does_not_wait_for_a_backlog_of_panels_pictures():
    pool = Pool()
    for person in range(10, 130):
        pool.flood(Requester(person, person, person, background=True), 0.5, at_once=1)
    pool.run(20)
    assert pool.time(turn_of(3, 3), 1.0) < 2


def test_a_backlog_of_private_reports_leaves_the_express_worker_to_people():
    pool = Pool()
    for game in range(10, 50):
        pool.flood(turn_of(game, game), 0.2, small=True)
    for _ in range(20):
        pool.run(0.13)
        assert pool.time(BYSTANDER, 0.01, small=True) == pytest.approx(0.01)


def test_five_people_whose_messages_take_a_second_to_read_seldom_delay_an_order():
    pool, waits = Pool(), []
    for person in range(10, 15):
        pool.flood(Requester(person, person, person), 1, small=True)
    pool.run(2)
    for _ in range(200):
        waits.append(pool.time(BYSTANDER, 0.01, small=True) - 0.01)
        pool.run(0.3)
    assert max(waits) < 2 * EXPRESS_SLICE
    assert sum(wait > 0.01 for wait in waits) < 10


@pytest.mark.parametrize(("away", "small", "other"), [(EXPRESS, True, 1), (1, False, 2)])
def test_a_worker_that_is_being_replaced_gets_no_job_until_it_is_back(away, small, other):
    pool = Pool()
    stand_in = pool.queue.withhold(away)
    assert pool.submit(BYSTANDER, 0.1, small=small).worker == other
    pool.run(1)
    pool.queue.remove(stand_in)
    assert pool.submit(BYSTANDER, 0.1, small=small).worker == away
