"""5,000 live games of every kind and age on the real process: in steady play, in a rush, and after a restart.

For a trial: python -m tests.benchmarks.load --games 400 --due 20 --sample 10 --minutes 0.2 --rate 6
To see that memory is flat over an hour: python -m tests.benchmarks.load --minutes 60
"""

import argparse
import asyncio
import gc
import itertools
import math
import os
import random
import time
from collections import Counter
from functools import partial
from statistics import mean

from tests.benchmarks._crowd import Crowd, own_waits
from tests.benchmarks._installation import (
    DISCORD_ALLOWS,
    close_alone,
    cpu_used,
    installation,
    memory_used,
    percentile,
    served,
    start,
    steadily,
)
from tests.benchmarks._population import PLAIN, population
from tests.loopback.people import until
from tests.loopback.server import RATE

SLOWEST = 0.25
"""Seconds at the 99th percentile, less the network."""
MOST_MB = 700
FLAT = 1.05
"""Memory in the last quarter of steady play, against the third."""
DEARER = 4
"""A mixed turn with nothing cached, against one of Warlocks."""
SLOWER = 1.5
"""The drain after a restart, against the warm one, or against the rate limit if that is slower."""
TURNS_A_SECOND = 0.25
"""In steady play. 5,000 games on two-day deadlines average 0.03."""
_IDLE = 0.05
"""Of a core."""


async def _publish(bot, table):
    """As a GM does, once the channel has been told that the turn is locked."""
    await until(lambda: len(table.channel.messages) > 1, None)
    await close_alone(bot, table, None)


async def _drain(bot, tables, closing):
    """Awaits `closing`, which makes the turns fall due, and then their updates and private reports."""
    async with asyncio.timeout(600 + 60 * len(tables)), asyncio.TaskGroup() as gms:
        for table in tables:
            if table.original.game.has_seatless_gm:
                gms.create_task(_publish(bot, table))
        await closing
        await until(lambda: all(table.channel_id in bot.posted for table in tables), None)
        while bot.rows(f"SELECT 1 FROM outbox WHERE game_id IN ({', '.join(str(each.id) for each in tables)}) LIMIT 1"):
            await asyncio.sleep(0.2)


def _fall_due(bot, tables):
    return asyncio.to_thread(bot.stock.fall_due, tables)


async def _cost(bot, tables):
    """The CPU seconds of a turn, in the bot and its workers, with nothing else going on, not even a start-up."""
    before = -math.inf
    while (used := sum(cpu_used(bot)[:2])) - before > _IDLE:
        before = used
        await asyncio.sleep(1)
    before = used
    await _drain(bot, tables, _fall_due(bot, tables))
    return (sum(cpu_used(bot)[:2]) - before) / len(tables)


class Run:
    """One stretch of play, with what it cost and how long its players waited."""

    def __init__(self, name, bot, crowd):
        self._name, self._bot, self._crowd, self.memory = name, bot, crowd, []
        self._peaks, self._workers = [], set()

    async def play(self, tables, closing):
        bot = self._bot
        began, before, requests = time.monotonic(), cpu_used(bot), bot.discord.counts["requests"]
        sampling = asyncio.create_task(steadily(1, itertools.repeat(self._sample)))
        async with self._crowd:
            await _drain(bot, tables, closing)
            self.seconds, self.requests = time.monotonic() - began, bot.discord.counts["requests"] - requests
            cores = [(now - then) / self.seconds for then, now in zip(before, cpu_used(bot), strict=True)]
        sampling.cancel()
        await self._sample()
        self.peak = max(self._peaks, key=sum)
        print(
            f"{self._name}: {len(tables):,} turns in {self.seconds:.0f} s, with {self.requests:,} requests;"
            f" memory at most {max(self.memory):.0f} MB\n"
            f"  each process's own peak: {' + '.join(f'{mb:.0f}' for mb in self.peak)} = {sum(self.peak):.0f} MB;"
            f" workers replaced: {len(self._workers) - len(bot.workers())}\n"
            f"  cores used: bot {cores[0]:.2f}, workers {cores[1]:.2f}, loopback {cores[2]:.2f};"
            f" load average {os.getloadavg()[0]:.1f}"
        )
        self.met = self._judge_waits() and sum(self.peak) < MOST_MB
        return self

    async def _sample(self):
        self.memory.append(sum(memory_used(self._bot, "smaps_rollup", "Pss")))
        self._peaks.append(memory_used(self._bot, "status", "VmHWM"))
        self._workers.update(self._bot.workers())

    def _judge_waits(self):
        asked = self._crowd.asked
        waits = own_waits(self._bot.discord, asked)
        missed = sum((each.exchange.acknowledged_in or math.inf) > DISCORD_ALLOWS for each in asked)
        print(f"  {missed} of {len(asked):,} interactions missed {DISCORD_ALLOWS} s")
        print(f"  full answers, less the network: {_spread(waits)}")
        for what in sorted({each.what for each in asked}):
            own = {each.exchange: wait for each, wait in zip(asked, waits, strict=True) if each.what == what}
            refused = sum(not served(exchange.body) for exchange in own)
            print(f"    {what}: {len(own):,}, {refused} refused or empty; {_spread(own.values())}")
            if pictured := [each.pictured_in for each in own if each.pictured_in]:
                print(f"      {len(pictured):,} pictures, with the network: {_spread(pictured)}")
        first = percentile([each.exchange.acknowledged_in or math.inf for each in asked], 0.99)
        print(f"  first response, with the network: 99th percentile {1000 * first:.0f} ms", flush=True)
        return not missed and percentile(waits, 0.99) < SLOWEST


def _spread(waits):
    median, high, worst = (1000 * percentile(waits, share) for share in (0.5, 0.99, 1))
    return f"median {median:.0f} ms, 99th percentile {high:.0f} ms, worst {worst:.0f} ms"


def _deal(originals, count, shift):
    """An even mix. With another `shift` it is much the same mix, but of other positions if there are enough."""
    picks = [originals[(n * len(originals) // count + shift) % len(originals)] for n in range(count)]
    return random.Random(1).sample(picks, count)


async def _run(games, due, rate, sample, minutes, turns):
    distinct = await population()
    originals, plain = [each for _, each in distinct], [each for history, each in distinct if history.group == PLAIN]
    groups = ", ".join(f"{count} {group}" for group, count in Counter(each.group for each, _ in distinct).items())
    print(f"{games:,} games, of {len(distinct)} distinct: {groups}", flush=True)
    async with installation() as bot:

        def some(count, among=originals, shift=0, history=True):
            return bot.stock.add(_deal(among, count, shift), a_server=10, dms=None, history=history)

        spare, mixed, alike = some(sample), some(sample), some(sample, plain)
        slow = some(math.ceil(60 * minutes * turns), shift=2)
        first, second = some(due), some(due, shift=1)
        closed = 3 * sample + len(slow) + 2 * due
        crowd = partial(Crowd, some(games - closed, history=False), rate)
        os.sync()
        gc.freeze()
        bot.discord.be_realistic()
        await start(bot)

        cold, again, usual = [await _cost(bot, tables) for tables in (spare, mixed, alike)]
        print(
            f"A mixed turn costs {1000 * cold:.0f} ms of CPU with nothing cached, and then {1000 * again:.0f} ms\n"
            f"  x{cold / usual:.2f} and x{again / usual:.2f} a turn of Warlocks, which costs {1000 * usual:.0f} ms",
            flush=True,
        )

        one_by_one = steadily(turns, [partial(_fall_due, bot, [table]) for table in slow])
        steady = await Run("Steady play", bot, crowd(1)).play(slow, one_by_one)
        size = len(steady.memory)
        quarters = [mean(steady.memory[size * n // 4 : size * (n + 1) // 4]) for n in range(4)]
        print(f"  memory in each quarter of it: {', '.join(f'{mb:.0f}' for mb in quarters)} MB", flush=True)

        warm = await Run("A rush", bot, crowd(2)).play(first, _fall_due(bot, first))
        await bot.stop()
        await _fall_due(bot, second)
        await bot.start()
        back = await Run("Restarted", bot, crowd(3)).play(second, asyncio.sleep(0))

    # Each player's DMs are read before their turn closes. Reading everyone else's is no excuse.
    needed = warm.requests + sum(len(table.original.game.living) for table in second)
    slower = back.seconds / max(warm.seconds, needed / RATE)
    print(f"After the restart the backlog took x{slower:.2f} what the warm run or the rate limit imposes")
    flat = quarters[3] <= FLAT * quarters[2]
    return steady.met and warm.met and back.met and flat and cold <= DEARER * usual and slower <= SLOWER


def main(games=5000, due=70, rate=10, sample=42, minutes=1, turns=TURNS_A_SECOND):
    return asyncio.run(_run(games, due, rate, sample, minutes, turns))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(argument_default=argparse.SUPPRESS)
    parser.add_argument("--games", type=int)
    parser.add_argument("--due", type=int, help="turns in each rush")
    parser.add_argument("--rate", type=float, help="interactions a second")
    parser.add_argument("--sample", type=int, help="turns from which a turn's cost is taken")
    parser.add_argument("--minutes", type=float, help="of steady play")
    parser.add_argument("--turns", type=float, help="that close each second in steady play")
    raise SystemExit(not main(**vars(parser.parse_args())))
