"""The daily bundling of past turns, done in a thread and at a slow pace so that play goes on."""

import asyncio
import logging
import time
from datetime import date
from functools import partial

from bot.store import bundles, uptime
from bot.store.database import Database, Write
from bot.store.errors import ConflictError, StoreError

log = logging.getLogger(__name__)

_LAST_DONE = "bundled on"
_REST = 4
"""After each bundle it rests this many times as long as that took."""


async def bundle_past_turns(db: Database, today: date) -> None:
    """Does nothing if it has been done today, so it can be called often. Cancelling it loses nothing."""
    try:
        if await uptime.fact(db, _LAST_DONE) != str(today):
            for game_id, through in await db.scan(bundles.DUE):
                await _bundle_game(db, game_id, through)
            await db.commit(uptime.set_fact(_LAST_DONE, str(today)))
    except StoreError as error:
        log.error("Past turns were not bundled, and that is tried again in an hour. %s", error)


async def _bundle_game(db: Database, game_id: int, through: int) -> None:
    job = partial(bundles.next_bundle, game_id=game_id, through=through)
    began = time.monotonic()
    while statements := await db.read_aside(job):
        try:
            await db.commit(*(Write(*each) for each in statements))
        except ConflictError:  # the game has been deleted meanwhile
            return
        await asyncio.sleep(_REST * (time.monotonic() - began))
        began = time.monotonic()
