"""What `doctor` says of a running bot's queue, jobs and caches."""

import asyncio
from datetime import timedelta

from bot.host.admin import health, slowness
from bot.host.service import vitals
from bot.host.workers import requester
from bot.host.workers.caches import Counts
from bot.host.workers.meter import JobTimes, Meter
from bot.host.workers.pool import Workers
from config.settings import Settings
from rules.core import shades


def test_the_meter_keeps_a_quarter_of_an_hour():
    now = 0
    meter = Meter(lambda: now)
    meter.note_depth(40)
    meter.note_job("map", 7, waited=30, seconds=2)
    now = 600
    meter.note_job("map", 8, waited=1, seconds=0.5)
    load = meter.workload([], 0)
    assert (load.deepest, load.longest_wait, load.jobs) == (40, 30, {"map": JobTimes(2, 2.5, 2, 7)})
    now = 901
    load = meter.workload([3, 2], 1)
    assert (load.waiting, load.deepest, load.longest_wait, load.jobs) == (2, 2, 3, {"map": JobTimes(1, 0.5, 0.5, 8)})


def test_a_quick_job_that_is_run_most_is_listed_with_the_slowest():
    jobs = {f"slow{number}": JobTimes(1, number, number, 12) for number in range(1, 8)}
    rows = [row.split() for row in slowness.slowest_jobs(jobs | {"quick": JobTimes(1000, 20, 0.03)})][2:]
    assert [row[0] for row in rows] == ["slow7", "slow6", "slow5", "slow4", "slow3", "quick"]
    assert " ".join(rows[0]) == "slow7 1 7.0 s 7.0 s 7.0 s in game 12"


def test_a_cache_that_keeps_missing_comes_before_one_that_was_used_once():
    caches = {f"bot.drawing.new{number}": Counts(0, 1) for number in range(5)} | {"bot.drawing.ground": Counts(30, 70)}
    _, first, *_, last = (" ".join(row.split()) for row in slowness.hit_rates(caches))
    assert (first, last) == ("drawing.ground 30% of 100", "drawing: 2 more 0% of 2")


def said(table):
    return "\n".join(text for _, text in health.workload(Settings(data=table.folder), table.time))


async def test_the_doctor_reports_the_workers_and_nothing_that_they_were_given(table):
    await table.begin(schedule="1h")
    assert "has not lately noted" in said(table)
    table.host.workers = workers = Workers(1, 60)
    try:
        requester.set_game(await table.game())
        await asyncio.gather(*(workers.run(shades.shade_of, "#123456") for _ in range(4)))
        await vitals.note(table.host)
        await workers.run(abs, 0)  # however busy the machine, the worker has by now given its counts
        assert (await workers.cache_counts())[1]["rules.core.shades.shade_of"] == Counts(3, 1)
    finally:
        workers.close()
    words = " ".join(said(table).split())
    for part in "0 waiting, 0 running", "at most 3 waited", "shades.shade_of 4 ", "in game 1", "host":
        assert part in words
    assert "123456" not in await table.host.db.value("SELECT value FROM facts WHERE name = 'vitals'")
    table.time += timedelta(minutes=3)
    assert "has not lately noted" in said(table)
