"""The running bot's queue, jobs and caches, left in the database for `turnwarden doctor` to read."""

from contextlib import suppress
from datetime import datetime

from msgspec import Struct

from bot.host.core.host import Host
from bot.host.workers.caches import Counts, cache_counts
from bot.host.workers.meter import Workload
from bot.store import uptime
from bot.store.database import as_json
from bot.store.errors import StoreError

FACT = "vitals"


class Vitals(Struct, frozen=True):
    at: datetime
    workload: Workload
    caches: dict[str, Counts]
    """Summed over the bot's own process and its workers, since each cache was last empty."""


async def note(host: Host) -> None:
    own = cache_counts() | {"bot.host.core.host.rulebooks": host.rulebooks.cache_info()}
    caches: dict[str, Counts] = {}
    for process in own, *await host.workers.cache_counts():
        for name, counts in process.items():
            hits, misses = caches.get(name, (0, 0))
            caches[name] = Counts(hits + counts.hits, misses + counts.misses)
    vitals = Vitals(host.now(), host.workers.workload(), caches)
    with suppress(StoreError):  # the clock's own write fails too, and logs why
        await host.db.commit(uptime.set_fact(FACT, as_json(vitals)))
