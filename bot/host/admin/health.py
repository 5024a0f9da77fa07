"""Judges an installation from outside the bot: its clock, its outbox, its load, its database and its disk."""

import shutil
from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Literal, NamedTuple

import msgspec

from bot.host.admin import slowness
from bot.host.service import vitals
from bot.store import backups, health, schema
from bot.store.database import FILE_NAME
from bot.store.lock import is_held
from config.settings import Settings

SILENCE = timedelta(minutes=2)
"""The bot notes every 15 s that it is connected."""

STUCK = timedelta(minutes=15)
"""Longer than a backlog of a thousand turns takes."""

_LEAST_ROOM = 100_000_000
_MOST_LISTED = 10


class Finding(NamedTuple):
    level: Literal["ok", "note", "FAULT"]
    text: str


def pulse(settings: Settings, now: datetime) -> Iterator[Finding]:
    """Whether a bot is at work on the folder. Raises StoreError."""
    beat, clock, post = health.signs(settings.data)
    if beat is None or now - beat > SILENCE:
        since = f"for {_minutes(now - beat)}" if beat else "yet"
        yield Finding("FAULT", f"The clock has not ticked {since}: the bot is stopped, cut off or cannot write.")
    elif clock and now - clock.since > STUCK:
        yield Finding("FAULT", f"The clock is stuck: game {clock.game_id} fell due {_minutes(now - clock.since)} ago.")
    else:
        yield Finding("ok", "The clock is going.")
    if post and now - post.since > STUCK:
        waited = _minutes(now - post.since)
        yield Finding("FAULT", f"The outbox is stuck: a post of game {post.game_id} has waited {waited}.")
    else:
        yield Finding("ok", "The outbox is moving.")


def workload(settings: Settings, now: datetime) -> Iterator[Finding]:
    """What a running bot last noted of its queue, jobs and caches. Raises StoreError."""
    try:
        noted = msgspec.json.decode(health.fact(settings.data, vitals.FACT) or "", type=vitals.Vitals)
    except msgspec.DecodeError:  # there are none yet, or they are another release's
        noted = None
    if noted is None or now - noted.at > SILENCE:
        yield Finding("note", "The bot has not lately noted its queue and caches, as it does every 15 seconds.")
        return
    load, due = noted.workload, f"Games due: {health.games_due(settings.data, now):,}."
    if not settings.workers:
        yield Finding("note", f"{due} No job is queued or timed: TURNWARDEN_WORKERS is 0.")
    else:
        yield Finding("ok" if load.longest_wait < slowness.LONG_WAIT else "note", f"{due} {slowness.queue(load)}")
        yield Finding("note", "\n".join(slowness.slowest_jobs(load.jobs)))
    yield Finding("note", "\n".join(slowness.hit_rates(noted.caches)))


def examine(settings: Settings, now: datetime) -> Iterator[Finding]:
    """Checks an installation, for `turnwarden doctor`. Raises StoreError."""
    if settings.token:
        yield Finding("ok", "The settings can be read, and hold a token (which was not tried).")
    else:
        yield Finding("FAULT", "DISCORD_TOKEN is not set: `turnwarden run` says how to get one.")
    path = settings.data / FILE_NAME
    if not path.exists():
        yield Finding("note", f"There is no database at {path} yet: `turnwarden run` makes one.")
        return
    if damage := health.damage(settings.data):
        yield Finding("FAULT", f"{path} is damaged ({damage}): restore a backup.")
        return
    census, size = health.census(settings.data), path.stat().st_size
    games = f"{census.live:,} live, {census.finished:,} finished"
    yield Finding("ok", f"{path} is sound: {size / 1e6:,.1f} MB. Games: {games}. Posts waiting: {census.posts:,}.")
    if is_held(settings.data):
        yield from pulse(settings, now)
        yield from workload(settings, now)
    else:
        yield Finding("note", "The bot is not running, so its clock, outbox and load were not judged.")
    for game_id, reason in census.stalled[:_MOST_LISTED]:
        yield Finding("note", f"Game {game_id} waits for its GM: it is paused because {reason}.")
    if (more := len(census.stalled) - _MOST_LISTED) > 0:
        yield Finding("note", f"So do {more:,} more.")
    yield from _safekeeping(settings, size, now)


def _safekeeping(settings: Settings, size: int, now: datetime) -> Iterator[Finding]:
    free, needed = shutil.disk_usage(settings.data).free, max(2 * size, _LEAST_ROOM)
    if free < needed:
        yield Finding("FAULT", f"The disk has {free / 1e6:,.0f} MB free, and should have {needed / 1e6:,.0f} MB.")
    else:
        yield Finding("ok", f"The disk has {free / 1e6:,.0f} MB free.")
    for copy in schema.copies_before_migrations(settings.data / FILE_NAME):
        frees = f"{copy.stat().st_size / 1e6:,.1f} MB"
        yield Finding("note", f"{copy} is from before an upgrade. If all is well, delete it to free {frees}.")
    kept = backups.daily(settings.data)
    if not settings.backups:
        yield Finding("note", "Daily backups are off: TURNWARDEN_BACKUPS is 0.")
    elif not kept:
        yield Finding("note", "There is no daily backup yet.")
    else:
        fresh = now.timestamp() - kept[-1].stat().st_mtime < timedelta(days=2).total_seconds()
        yield Finding(
            "ok" if fresh else "note", f"The latest daily backup is {kept[-1]}{'' if fresh else ', and old'}."
        )


def _minutes(length: timedelta) -> str:
    return f"{length // timedelta(minutes=1):,} minutes"
