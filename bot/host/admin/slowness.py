"""Words for why a running bot is slow: its queue, its slowest jobs and its caches' hit rates."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from bot.host.workers.caches import Counts
from bot.host.workers.meter import MINUTES, JobTimes, Workload

LONG_WAIT = 10
"""Seconds in the queue that players would notice."""

_MOST_JOBS = 5
_MOST_CACHES = 4
_FEW_USES = 50
"""A cache that has been used less is listed last, since every cache begins by missing."""


def queue(load: Workload) -> str:
    return (
        f"Jobs: {load.waiting:,} waiting, {load.running} running. In the last {MINUTES} minutes at most"
        f" {load.deepest:,} waited at once, and the longest wait was {_time(load.longest_wait)}."
    )


def slowest_jobs(jobs: Mapping[str, JobTimes]) -> Iterator[str]:
    """A heading and a row for each job. Those that took most time in all are shown too, however quick each run."""
    if not jobs:
        yield f"No worker has finished a job in the last {MINUTES} minutes."
        return
    slowest = sorted(jobs, key=lambda name: -jobs[name].slowest)
    costliest = sorted(jobs, key=lambda name: -jobs[name].total)[:_MOST_JOBS]
    shown = [name for place, name in enumerate(slowest) if place < _MOST_JOBS or name in costliest]
    yield f"The slowest jobs of the last {MINUTES} minutes, in processor time:"
    yield f"  {'Job':<34}{'Runs':>8}{'In all':>10}{'Mean':>10}{'Slowest':>10}"
    for name in shown:
        job = jobs[name]
        times = "".join(f"{_time(each):>10}" for each in (job.total, job.total / job.runs, job.slowest))
        yield f"  {name:<34}{job.runs:>8,}{times}" + (f" in game {job.slowest_game}" if job.slowest_game else "")


def hit_rates(caches: Mapping[str, Counts]) -> Iterator[str]:
    """A heading and rows for the caches that miss most often: in the host, in drawing, and in the games' rules."""
    areas: dict[str, list[tuple[float, int, str]]] = defaultdict(list)
    for name, (hits, misses) in caches.items():
        if uses := hits + misses:
            area = "rules" if name.startswith("rules.") else "drawing" if name.startswith("bot.drawing.") else "host"
            areas[area].append((hits / uses, uses, name))
    if not areas:
        yield "No cache has been used yet."
        return
    yield "The caches' lowest hit rates, since they were last empty:"
    for area, rates in sorted(areas.items()):
        rates.sort(key=lambda each: (each[1] < _FEW_USES, each[0]))
        for rate, uses, name in rates[:_MOST_CACHES]:
            yield f"  {name.removeprefix('bot.'):<52}{rate:>5.0%} of {uses:,}"
        if rest := rates[_MOST_CACHES:]:
            uses = sum(each[1] for each in rest)
            rate = sum(each[0] * each[1] for each in rest) / uses
            yield f"  {f'{area}: {len(rest)} more':<52}{rate:>5.0%} of {uses:,}"


def _time(seconds: float) -> str:
    return f"{seconds * 1000:.0f} ms" if seconds < 1 else f"{seconds:,.1f} s"
