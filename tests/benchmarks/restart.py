"""Turns that all fall due together: on a bot that has been running, and on one that has just come back.

For another size: python -m tests.benchmarks.restart 2000
"""

import asyncio
import gc
import itertools
import math
import os
import sys
import time
from statistics import median
from typing import NamedTuple

from tests.benchmarks._installation import POSTED_WITHIN, SEATS, full_tables, installation, start, wait_for, warm_up
from tests.loopback.people import until
from tests.loopback.server import RATE

LIVE = 5
"""Tables that finish a turn during each rush."""
WRITING = 10
"""In one due game of so many, a player sends an order by DM while the bot is down."""
SLOWER = 1.5
"""Than the warm run, or than the rate limit allows if that is slower."""


class Rush(NamedTuple):
    seconds: float
    requests: int
    waits: list


async def _finish_turn(bot, table, after):
    """Seconds from everyone's /ready to the update."""
    await asyncio.sleep(after)
    began = time.monotonic()
    for place in range(SEATS):
        await table.person(place).begin_command("ready")
    await wait_for(lambda: table.channel_id in bot.posted, 90)
    return bot.posted.get(table.channel_id, math.inf) - began


async def _rush(name, bot, due, live):
    began, counts = time.monotonic(), bot.discord.counts.copy()
    gap = len(due) / RATE / 2  # no backlog can be cleared before the last live table is ready
    waits = asyncio.gather(*(_finish_turn(bot, table, 1 + number * gap) for number, table in enumerate(live)))
    await until(lambda: all(table.channel_id in bot.posted for table in due), 60 + len(due))
    seconds, counts = time.monotonic() - began, bot.discord.counts - counts
    rush = Rush(seconds, counts["requests"], await waits)
    refused = counts["over the rate"] + counts["over a route's rate"]
    print(
        f"{name}: {len(due) / seconds:.1f} closes a second ({len(due):,} in {seconds:.0f} s), with {rush.requests:,}"
        f" requests ({rush.requests / seconds:.0f} a second, {refused} over a limit)\n"
        f"  {LIVE} tables playing now waited {median(rush.waits):.1f} s, at worst {max(rush.waits):.1f} s;"
        f" load average {os.getloadavg()[0]:.1f}",
        flush=True,
    )
    await until(lambda: not bot.rows("SELECT 1 FROM outbox LIMIT 1"), 60 + len(due))
    assert all(table.updates() == [table.original.game.turn + 1] for table in due)
    return rush


async def _run(games):
    originals = await full_tables()
    async with installation() as bot:

        def some(count):
            return bot.stock.add(itertools.islice(itertools.cycle(originals), count), a_server=10, dms=SEATS)

        spare, first, second, live = some(4), some(games), some(games), some(2 * LIVE)
        os.sync()
        gc.freeze()
        bot.discord.be_realistic()
        await start(bot)
        await warm_up(bot, spare)
        bot.stock.fall_due(first)
        warm = await _rush("Warm", bot, first, live[:LIVE])

        await bot.stop()
        for table in second[::WRITING]:
            await table.ada.dm("say Sent while the bot was down")
        bot.stock.fall_due(second)
        await bot.start()
        back = await _rush("Restarted", bot, second, live[LIVE:])
        lost = sum(not table.heard("Sent while the bot was down") for table in second[::WRITING])

    least = max(warm.seconds, back.requests / RATE)
    print(f"  {lost} of {len(second[::WRITING])} orders sent by DM meanwhile missed their turn")
    print(f"  x{back.seconds / warm.seconds:.2f} the warm run's time, and x{back.seconds / least:.2f} the floor")
    return not lost and max(back.waits) <= POSTED_WITHIN and back.seconds <= SLOWER * least


def main(games=200):
    return asyncio.run(_run(games))


if __name__ == "__main__":
    raise SystemExit(not main(*map(int, sys.argv[1:])))
