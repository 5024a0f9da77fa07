"""The real process on the loopback Discord, as the host's benchmarks set it up and time it."""

import asyncio
import os
import re
import tempfile
import time
from contextlib import asynccontextmanager, suppress
from datetime import timedelta
from pathlib import Path

from bot.host.core.host import utc_now
from tests.loopback import payloads
from tests.loopback.people import PATIENCE, until
from tests.loopback.process import Bot, proc_file
from tests.loopback.server import Discord
from tests.loopback.stock import Stock, play

SEATS = 6
DISCORD_ALLOWS = 3
"""Seconds for an interaction's first response."""
POSTED_WITHIN = 5
"""Seconds that a table may wait for its update, whatever the others are doing."""


@asynccontextmanager
async def installation():
    """With the default two workers. `bot.posted` has the time of each channel's latest update."""
    with tempfile.TemporaryDirectory() as folder:
        async with Discord() as discord:
            bot = Bot(discord, Path(folder) / "data", TURNWARDEN_WORKERS="2")
            bot.stock, bot.posted = Stock(bot.folder, discord), {}

            def note(channel_id, message):
                if "Seal: " in payloads.text_of(message):
                    bot.posted[channel_id] = time.monotonic()

            discord.on_post = note
            try:
                yield bot
            finally:
                await bot.kill()  # a stalled bot would not stop when asked
                for line in [line for line in bot.log.splitlines() if " ERROR " in line or " WARNING " in line][:5]:
                    print(f"  log: {line}")


async def full_tables():
    """Warlocks games in mid-play, in which nobody is out yet."""
    originals = [await play(SEATS, 8 + seed, seed=seed, rules={}) for seed in range(5)]
    return [original for original in originals if len(original.game.living) == SEATS]


async def start(bot, *, restarted=False):
    """Unless `restarted`, as if it had been running when the turns opened."""
    bot.stock.open_turns_at(utc_now() + timedelta(days=0 if restarted else 1))
    await bot.start()
    if not restarted:
        await asyncio.sleep(1.5)
        bot.stock.open_turns_at(utc_now())


async def close_alone(bot, table, seconds=PATIENCE):
    """Seconds from the GM's click to the update's arrival."""
    question = await table.gm.ask("gm close")
    began = time.monotonic()
    await table.gm.press(question, "Close it")
    return await until(lambda: bot.posted.get(table.channel_id), seconds) - began


async def warm_up(bot, tables):
    """Both workers draw a first map, which takes seconds."""
    await asyncio.gather(*(close_alone(bot, table) for table in tables))
    await bot.settle()


async def wait_for(holds, seconds):
    """Gives up in silence, so that whatever never came is counted as a miss."""
    with suppress(TimeoutError):
        await until(holds, seconds)


async def steadily(rate, acts):
    """Does each act at its own time, however slow the answers are."""
    began = time.monotonic()
    for number, act in enumerate(acts):
        await asyncio.sleep(began + number / rate - time.monotonic())
        await act()


def cpu_used(bot):
    """Seconds used by the bot's process, by its workers (those that it has replaced too), and by this one."""

    def used(pid, fields=slice(13, 15)):
        return sum(map(int, proc_file(pid, "stat").split()[fields])) / os.sysconf("SC_CLK_TCK")

    ended = used(bot.process.pid, slice(15, 17))
    return used(bot.process.pid), ended + sum(map(used, bot.workers())), time.process_time()


def memory_used(bot, file, field):
    """The MB of each process, the bot's own first, by that field of its file in /proc."""
    statuses = [proc_file(pid, file) for pid in (bot.process.pid, *bot.children())]
    return [int(found[1]) * 1024 / 1e6 for status in statuses if (found := re.search(rf"{field}:\s*(\d+)", status))]


def served(body):
    """A quick refusal, or an empty list of suggestions, is no service."""
    return bool(body and (body.get("choices") or body.get("components")) and "❌" not in payloads.text_of(body))


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]
