"""5,000 live games, 1,000 of them due in one second, and 50 orders a second, on the real process.

For a trial at another size: python -m tests.benchmarks.load --games 500 --due 100 --sample 20
"""

import argparse
import asyncio
import gc
import itertools
import os
import random
import time
from collections import Counter
from datetime import timedelta
from pathlib import Path

from bot.host.core.host import utc_now
from tests.benchmarks._installation import SEATS, close_alone, cpu_used, installation, percentile, start, warm_up
from tests.loopback.gateway import HEARTBEAT
from tests.loopback.people import until
from tests.loopback.server import RATE
from tests.loopback.stock import play

LATE = 0.25
"""Seconds by which a heartbeat, asked for every second, may trail."""


def _peak_memory(bot):
    """The sum of each process's own peak, so an upper bound."""
    lines = "".join(Path(f"/proc/{pid}/status").read_text() for pid in (bot.process.pid, *bot.children())).splitlines()
    return sum(int(line.split()[1]) for line in lines if line.startswith("VmHWM")) * 1024 / 1e6


async def _give_orders(tables, rate, exchanges):
    """At their own times, however slow the answers are. Each is the one that its seat's draft lacks."""
    whim, began = random.Random(1), time.monotonic()
    for number in itertools.count():
        await asyncio.sleep(began + number / rate - time.monotonic())
        table = whim.choice(tables)
        place, lines = whim.choice(table.original.orders)
        exchanges.append(await table.person(place).begin_command("order", text=lines[-1] if lines else "say Hold"))


async def _run(games, due, rate, sample, restarted):
    originals = [await play(SEATS, 10 + seed, seed=seed, rules={}) for seed in range(8)]

    def some(count):
        return itertools.islice(itertools.cycle(originals), count)

    async with installation() as bot:
        tables = bot.stock.add(some(games - due), a_server=10, dms=1)
        os.sync()
        deadline = utc_now() + timedelta(seconds=20 + due / 100)
        rush = bot.stock.add(some(due), a_server=10, dms=1, deadline=deadline)
        os.sync()
        gc.freeze()
        await start(bot, restarted=restarted)
        await warm_up(bot, tables[:4])
        await asyncio.sleep((deadline - utc_now()).total_seconds() - 2)
        assert utc_now() < deadline, "The machine is too busy to be ready in time"

        exchanges, counts = [], bot.discord.counts
        ordering = asyncio.create_task(_give_orders(tables[4 + sample :] + rush, rate, exchanges))
        await asyncio.sleep((deadline - utc_now()).total_seconds())
        began, requests, cpu = time.monotonic(), counts["requests"], cpu_used(bot)
        await until(lambda: len(bot.posted) == 4 + due, 60 + 2 * due)
        drained, requests = max(bot.posted.values()) - began, counts["requests"] - requests
        cpu = [after - before for before, after in zip(cpu, cpu_used(bot), strict=True)]
        ordering.cancel()
        await until(lambda: all(exchange.body for exchange in exchanges))
        beats = [at for at in bot.discord.gateway.beats if at > began - HEARTBEAT]
        load = os.getloadavg()[0]
        await bot.settle()
        assert all(table.updates() == [table.original.game.turn + 1] for table in rush)
        alone = sum([await close_alone(bot, table) for table in tables[4 : 4 + sample]]) / sample
        memory = _peak_memory(bot)

    acknowledged, answered = [e.acknowledged_in for e in exchanges], [e.answered_in for e in exchanges]
    fates = Counter("taken" if e.body.get("components") and "❌" not in str(e.body) else "refused" for e in exchanges)
    trailing = max(later - earlier for earlier, later in itertools.pairwise(beats)) - HEARTBEAT
    allowed = max(alone * due, requests / RATE)
    print(f"{games:,} games of {SEATS} seats at turns 10 to 17, {due:,} due at once, {rate} orders a second")
    print(f"  {len(exchanges):,} orders: {fates['taken']:,} taken, {fates['refused']:,} refused in words")
    for name, times in (("first response", acknowledged), ("receipt", answered)):
        median, high, worst = (1000 * percentile(times, share) for share in (0.5, 0.99, 1))
        print(f"  {name}: median {median:.0f} ms, 99th percentile {high:.0f} ms, worst {worst:.0f} ms")
    print(f"  heartbeat: at worst {1000 * trailing:.0f} ms behind; peak memory {memory:.0f} MB")
    print(f"  drained in {drained:.0f} s, with {requests:,} requests ({counts['over the rate']} over the rate limit)")
    print(f"  one by one: {alone * due:.0f} s (from {sample} turns); the rate limit imposes {requests / RATE:.0f} s")
    print(f"  CPU: bot {cpu[0]:.0f} s, workers {cpu[1]:.0f} s, loopback {cpu[2]:.0f} s; load average {load:.1f}")
    quick = max(acknowledged) < 3 and percentile(answered, 0.99) < 0.25 and trailing < LATE
    return quick and memory < 600 and drained <= allowed


def main(games=5000, due=1000, rate=50, sample=100, restarted=False):
    return asyncio.run(_run(games, due, rate, sample, restarted))


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    for option in ("games", "due", "rate", "sample"):
        parser.add_argument(f"--{option}", type=int, default=argparse.SUPPRESS)
    parser.add_argument("--restarted", action="store_true", help="with everyone's DMs still to be read")
    raise SystemExit(not main(**vars(parser.parse_args())))
