"""Starting up and closing a turn, with ten times the usual number of games, and in a game ten times as long.

For a trial at another size: python -m tests.benchmarks.load_growth 500
"""

import asyncio
import gc
import os
import sys
import time
from statistics import median

from tests.benchmarks._installation import SEATS, close_alone, installation, start, warm_up
from tests.loopback.stock import CALM, play

TURNS = 30
STARTS = 3
CLOSES = 15
SLOWER = 1.25
"""The ratio that counts as slowing down."""


async def _measure(games, channels, young, old):
    """The games that are not closed hold only their latest record, or they would fill gigabytes."""
    async with installation() as bot:
        short, long = (bot.stock.add([original] * CLOSES, a_server=100) for original in (young, old))
        rest = bot.stock.add([young] * (games - 2 * CLOSES), a_server=games // 500 or 1, history=False)
        # Discord lists its channels whether or not they hold games, so it is made the same size both times.
        for spare in range(games, channels):
            bot.discord.channels[2 * 10**9 + spare].guild_id = rest[spare % len(rest)].guild_id
        os.sync()
        gc.freeze()
        starts = []
        for _ in range(STARTS):
            await bot.stop()
            began = time.monotonic()
            await bot.start()
            await rest[-1].ada.ask("orders")
            starts.append(time.monotonic() - began)
        await bot.stop()
        await start(bot)
        await warm_up(bot, rest[:4])
        closes = [[await close_alone(bot, table) for table in pair] for pair in zip(short, long, strict=True)]
    figures = median(starts), *map(median, zip(*closes, strict=True))
    print(
        f"{games:,} games: start-up {figures[0]:.2f} s; close at turn {TURNS} {1000 * figures[1]:.0f} ms,"
        f" at turn {10 * TURNS} {1000 * figures[2]:.0f} ms; load average {os.getloadavg()[0]:.1f}"
    )
    return figures


async def _run(games):
    # Both games stand still after turn 12, so that they differ in length and hardly at all in position.
    young, old = [await play(SEATS, turns, rules=CALM, active=12) for turns in (TURNS, 10 * TURNS)]
    usual, large = [await _measure(size, 10 * games, young, old) for size in (games, 10 * games)]
    ratios = large[0] / usual[0], large[1] / usual[1], usual[2] / usual[1]
    print("Ten times the games: start-up x{:.2f}, close x{:.2f}. Ten times the length: close x{:.2f}".format(*ratios))
    return max(ratios) < SLOWER


def main(games=5000):
    return asyncio.run(_run(games))


if __name__ == "__main__":
    raise SystemExit(not main(*map(int, sys.argv[1:])))
