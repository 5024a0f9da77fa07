"""The daily backup, taken in a thread so that play goes on."""

import asyncio
import logging
import threading
from datetime import datetime

from bot.store import backups
from bot.store.errors import StoreError
from config.settings import Settings

log = logging.getLogger(__name__)


async def back_up(settings: Settings, now: datetime) -> None:
    """Takes the day's backup if there is none, so it can be called often. Cancelling it abandons the copy."""
    stop = threading.Event()
    try:
        if taken := await asyncio.to_thread(backups.take_daily, settings.data, now.date(), settings.backups, stop):
            log.info("Backed up to %s", taken)
    except StoreError as error:
        log.error("Today's backup was not taken, and is tried again in an hour. %s", error)
    finally:
        stop.set()
