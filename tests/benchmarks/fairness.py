"""Bystanders' waits in a quiet run, and while one person does the worst that each game allows.

For a short trial that shows how the hog was answered: python -m tests.benchmarks.fairness --seconds 8 --answers romans
"""

import argparse
import asyncio
import gc
import itertools
import math
import os
import time
from functools import partial
from typing import NamedTuple

from tests.benchmarks._hog import WORST, stock_hog, type_order
from tests.benchmarks._installation import (
    DISCORD_ALLOWS,
    POSTED_WITHIN,
    SEATS,
    cpu_used,
    full_tables,
    installation,
    percentile,
    served,
    start,
    steadily,
    wait_for,
    warm_up,
)
from tests.loopback import payloads

TABLES = 60
RATE = 25
"""Bystanders' interactions a second."""
DUE = 5
"""Turns that fall due in each run."""
SLOWER = 2
"""Than the quiet run, at the 99th percentile."""
GRACE = 20
"""Seconds after a run for which its answers are awaited."""


class Bystanders:
    """At each table two players give orders, two tap through the menu, and two type."""

    def __init__(self, tables):
        self._tables, self._acts = tables, None

    async def open_panels(self):
        seats = [(table, place) for place in (0, 1) for table in self._tables]
        panels = []
        for at in range(0, len(seats), 20):
            panels += await asyncio.gather(*(table.person(2 + place).ask("orders") for table, place in seats[at:][:20]))
        acts = []
        for (table, place), panel in zip(seats, panels, strict=True):
            acts += [
                partial(table.person(place).begin_command, "order", text="say Hold the line"),
                partial(_tap, table.person(2 + place), panel),
                partial(type_order, table.person(4 + place), "m"),
            ]
        self._acts = itertools.cycle(acts)

    async def play(self, seconds):
        exchanges = []

        async def act():
            exchanges.append(await next(self._acts)())

        await steadily(RATE, [act] * int(RATE * seconds))
        return exchanges


async def _tap(person, panel):
    """The first button that opens a step of the menu. It changes nothing, so it is never stale."""
    button = next(each for each in payloads.controls_of(panel) if each["custom_id"].startswith("menu"))
    return await person.tap(panel, button)


class Waits(NamedTuple):
    count: int
    missed: int
    unserved: int
    first: float
    full: float
    turn: float
    cores: list


async def _fall_due(bot, table, after):
    """Seconds from its deadline to its update."""
    await asyncio.sleep(after)
    began = time.monotonic()
    await asyncio.to_thread(bot.stock.fall_due, [table])
    await wait_for(lambda: table.channel_id in bot.posted, GRACE)
    return bot.posted.get(table.channel_id, math.inf) - began


async def _measure(bot, bystanders, due, seconds, hog=None):
    hogging = asyncio.create_task(hog.run()) if hog else None
    turns = asyncio.gather(*(_fall_due(bot, table, (at + 0.1) * seconds / DUE) for at, table in enumerate(due)))
    before = cpu_used(bot)
    exchanges = await bystanders.play(seconds)
    cores = [(now - then) / seconds for then, now in zip(before, cpu_used(bot), strict=True)]
    if hogging:
        assert hogging.cancel(), hogging.exception()
    await wait_for(lambda: all(each.body for each in exchanges), GRACE)
    first = [each.acknowledged_in or math.inf for each in exchanges]
    return Waits(
        len(exchanges),
        sum(taken > DISCORD_ALLOWS for taken in first),
        sum(not served(each.body) for each in exchanges),
        percentile(first, 0.99),
        percentile([each.answered_in or math.inf for each in exchanges], 0.99),
        max(await turns),
        cores,
    )


def _judge(name, waits, quiet):
    first, full = waits.first / quiet.first, waits.full / quiet.full
    met = not (waits.missed or waits.unserved) and max(first, full) <= SLOWER and waits.turn <= POSTED_WITHIN
    print(
        f"{name}: {waits.missed} of {waits.count} missed {DISCORD_ALLOWS} s, {waits.unserved} not served;"
        f" 99th percentile of first response {1000 * waits.first:.0f} ms (x{first:.2f}),"
        f" of full answer {1000 * waits.full:.0f} ms (x{full:.2f}); slowest of {DUE} due turns {waits.turn:.1f} s"
        f"{'' if met else ': MISSED'}\n  cores used: bot {waits.cores[0]:.2f}, workers {waits.cores[1]:.2f},"
        f" loopback {waits.cores[2]:.2f}; load average {os.getloadavg()[0]:.1f}",
        flush=True,
    )
    return met


async def _trial(originals, seconds, kind=None):
    """Each has a bot of its own, or one hog's backlog would count against the next."""
    async with installation() as bot:

        def some(count):
            return bot.stock.add(itertools.islice(itertools.cycle(originals), count), dms=SEATS, history=False)

        spare, bystanders, due = some(4), Bystanders(some(TABLES)), some(DUE)
        hog = kind and await stock_hog(bot, kind)
        gc.freeze()
        await start(bot)
        await warm_up(bot, spare)
        await bystanders.open_panels()
        if hog:
            await hog.prepare()
        await bot.settle()
        bot.discord.be_realistic()
        return await _measure(bot, bystanders, due, seconds, hog), hog


async def _run(kinds, seconds, answers):
    originals = await full_tables()
    quiet, _ = await _trial(originals, seconds)
    met = [_judge("Quiet", quiet, quiet)]
    for kind in kinds:
        waits, hog = await _trial(originals, seconds, kind)
        met.append(_judge(hog.title, waits, quiet))
        print(f"  the hog asked for {hog.summary()}")
        for (what, gist), count in sorted(hog.answers().items()) if answers else ():
            print(f"    {count} {what}: {gist}")
    return all(met)


def main(kinds=(), seconds=18, answers=False):
    return asyncio.run(_run(kinds or list(WORST), seconds, answers))


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("kinds", nargs="*", metavar="GAME", help=f"any of {', '.join(WORST)}; by default all")
    parser.add_argument("--seconds", type=float, default=argparse.SUPPRESS, help="of each run")
    parser.add_argument("--answers", action="store_true", help="list how the hog was answered")
    raise SystemExit(not main(**vars(parser.parse_args())))
