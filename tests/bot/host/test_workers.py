"""Real worker processes. Who goes first is tested without them, in test_fair_queue.py."""

import asyncio
import os

import pytest

from bot.host.workers import requester
from bot.host.workers.errors import JobError
from bot.host.workers.pool import Workers
from rules.core.errors import Refusal


@pytest.fixture
async def workers():
    workers = Workers(1, 60)
    yield workers
    workers.close()


def _noted(log, code):
    """Source for `exec`, which leaves a mark each time that it is begun."""
    return f"with open({str(log)!r}, 'a') as log: log.write('x')\n{code}"


async def test_a_job_that_overran_is_refused_in_words_and_not_run_again_and_its_worker_lives(workers, tmp_path):
    pid, log = await workers.run(os.getpid), tmp_path / "log"
    requester.set_person(1)
    requester.set_time_limit(0.05)
    for _ in range(2):
        with pytest.raises(Refusal, match=r"more than 0\.05 seconds.*nothing was changed"):
            await workers.run(exec, _noted(log, "while True: pass"), {})
    assert log.read_text() == "x"
    assert await workers.run(os.getpid) == pid


async def test_a_turn_that_overran_fails_at_once_when_it_is_resumed(workers, tmp_path):
    for words in ("took", "was not run again"):
        with pytest.raises(JobError, match=words) as caught:
            await workers.run_with_timeout_factor(1 / 120, exec, _noted(tmp_path / "log", "while True: pass"), {})
        assert caught.value.timeout == 0.5


async def test_a_small_job_that_proves_long_moves_to_a_general_worker(workers, tmp_path):
    requester.set_person(1)
    spin = "import time\nend = time.process_time() + 0.5\nwhile time.process_time() < end: pass"
    await workers.run_small(exec, _noted(tmp_path / "log", spin), {})
    assert (tmp_path / "log").read_text() == "xx"


async def test_a_job_that_is_given_up_while_it_waits_is_never_run(workers, tmp_path):
    first = asyncio.create_task(workers.run(abs, -1))
    dropped = asyncio.create_task(workers.run(exec, _noted(tmp_path / "log", ""), {}))
    await asyncio.sleep(0)
    dropped.cancel()
    assert (await first, await workers.run(abs, -2)) == (1, 2)
    assert not (tmp_path / "log").exists()


async def test_a_worker_that_has_outgrown_its_memory_answers_and_is_then_replaced(workers):
    def hoard(megabytes):
        return f"__import__('sys').__dict__.setdefault('hoard', []).append(b'x' * {megabytes}_000_000) or 'kept'"

    pid = await workers.run(os.getpid)
    assert (await workers.run(eval, hoard(60), {}), await workers.run(os.getpid)) == ("kept", pid)
    answers = await asyncio.gather(workers.run(eval, hoard(100), {}), workers.run(os.getpid))
    assert answers[0] == "kept"
    assert answers[1] != pid
    assert await workers.run(os.getpid) == answers[1]


async def test_memory_that_a_job_gives_back_costs_no_worker(workers):
    pid = await workers.run(os.getpid)
    assert await workers.run(eval, "len(b'x' * 200_000_000)", {}) == 200_000_000
    assert await workers.run(os.getpid) == pid
