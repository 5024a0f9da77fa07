"""Logs in, stays connected, and stops cleanly when it is told to."""

import asyncio
import gc
import logging
import signal
import time
from contextlib import suppress
from pathlib import Path

from bot.cli.terminal import say
from bot.client import Turnwarden, point_at
from bot.host.workers.allocator import give_back_large_blocks
from config.settings import Settings

log = logging.getLogger(__name__)

FREE_STARTS = 5
LONGEST_WAIT = 300
"""Seconds. Discord resets a token after 1,000 logins in a day, and this allows under 300."""

_WINDOW = 3600


async def serve(settings: Settings) -> None:
    give_back_large_blocks()
    point_at(settings.api_url, settings.gateway_url)
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # on Windows, Ctrl-C cancels this task instead
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with Turnwarden(settings) as bot:
        playing, stopping = asyncio.create_task(_play(bot, settings)), asyncio.create_task(stop.wait())
        await asyncio.wait([playing, stopping], return_when=asyncio.FIRST_COMPLETED)
        stopping.cancel()
        if not playing.done():
            log.info("Stopping")
            await bot.close()
            playing.cancel()
        with suppress(asyncio.CancelledError):
            await playing


async def _play(bot: Turnwarden, settings: Settings) -> None:
    if wait := wait_before_login(settings.data / "starts.log", time.time()):
        log.warning("I have been started many times this hour, so I wait %d s before logging in", wait)
        await asyncio.sleep(wait)
    await bot.log_in(settings.token)
    gc.freeze()  # the code and commands are here to stay, and a full collection that walks them stalls everyone
    gc.set_threshold(5000)  # each answer leaves cycles, which would wait for minutes
    say(f"Invite me to a server: {bot.invite_link}")
    await bot.connect()


def wait_before_login(ledger: Path, now: float) -> int:
    """Notes this start, and says how many seconds to wait: more with each recent one, as in a crash loop."""
    recent = []
    with suppress(OSError, ValueError):
        recent = [at for at in map(float, ledger.read_text().split()) if 0 <= now - at < _WINDOW]
    with suppress(OSError):
        ledger.write_text("".join(f"{at:.0f}\n" for at in [*recent[-50:], int(now)]))
    return 0 if len(recent) < FREE_STARTS else min(LONGEST_WAIT, 5 << (len(recent) - FREE_STARTS))
