"""Copies of the database: taking one, keeping the latest few, and putting one in the database's place."""

import shutil
import sqlite3
import tempfile
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import date, datetime
from pathlib import Path

from bot.store.database import FILE_NAME
from bot.store.errors import StoreError
from bot.store.schema import DURABLE, copy, reading

FOLDER = "backups"

_DAILY = "turnwarden-????-??-??.db"
_IDS_SKIPPED = 10_000


def take(folder: Path, target: Path, stop: threading.Event | None = None) -> None:
    """Copies the database. The copy may replace an earlier backup, and no other file."""
    source = folder / FILE_NAME
    with reading(source) as connection:
        if target.is_dir():
            raise StoreError(f"{target} is a folder: name a file, such as {target / 'backup.db'}.")
        if target.resolve().parent == folder.resolve() and target.name.startswith((FILE_NAME, "turnwarden.lock")):
            raise StoreError(f"{target} is one of the bot's own files: choose another name.")
        if target.exists() and target.stat().st_size and not _is_backup(target):
            raise StoreError(f"{target} exists and is not a Turnwarden backup, so it was left alone.")
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            copy(connection, target, stop)
        except (sqlite3.Error, OSError) as error:
            raise StoreError(f"{target} cannot be written: {getattr(error, 'strerror', error)}.") from error


def _is_backup(path: Path) -> bool:
    with suppress(StoreError), reading(path) as connection:
        return bool(connection.execute("PRAGMA journal_mode").fetchone()[0] != "wal")  # that would be a live one
    return False


def daily(folder: Path) -> list[Path]:
    """The daily backups, the oldest first."""
    return sorted((folder / FOLDER).glob(_DAILY))


def take_daily(folder: Path, today: date, keep: int, stop: threading.Event) -> Path | None:
    """Takes today's backup, or gives None if it exists. Old ones go only once the new one is whole."""
    target = folder / FOLDER / f"turnwarden-{today}.db"
    if target.exists():
        return None
    try:
        for leftover in target.parent.glob(f"{_DAILY}.partial*"):
            leftover.unlink()
        if shutil.disk_usage(folder).free < 2 * (folder / FILE_NAME).stat().st_size:
            raise StoreError("The disk is too full to hold a backup and leave the games room.")
        take(folder, target, stop)
        for old in [path for path in daily(folder) if path != target][::-1][keep - 1 :]:
            old.unlink()
    except OSError as error:
        raise StoreError(f"{target.parent} cannot be used: {error.strerror}.") from error
    return target


@contextmanager
def staged(backup: Path, folder: Path) -> Iterator[Path]:
    """A scratch data folder that holds a checked copy of the backup."""
    try:
        with tempfile.TemporaryDirectory(prefix="restoring-", dir=folder) as scratch:
            with reading(backup) as connection:
                copy(connection, Path(scratch) / FILE_NAME)
            with closing(sqlite3.connect(Path(scratch) / FILE_NAME)) as connection, connection:
                connection.executescript(DURABLE)
                if connection.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
                    raise StoreError(f"{backup} is damaged, so nothing was changed: try an earlier backup.")
                _skip_used_ids(connection, folder / FILE_NAME)
            yield Path(scratch)
    except (sqlite3.Error, OSError) as error:
        raise StoreError(f"{backup} cannot be restored: {error}.") from error


def _skip_used_ids(connection: sqlite3.Connection, replaced: Path) -> None:
    """Games made since the backup still have buttons about, which must never reach a new game."""
    last_id = "SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'games'"
    last = connection.execute(last_id).fetchone()[0]
    try:
        with reading(replaced) as later:
            last = max(last, later.execute(last_id).fetchone()[0])
    except StoreError:
        last += _IDS_SKIPPED
    connection.execute("DELETE FROM sqlite_sequence WHERE name = 'games'")
    connection.execute("INSERT INTO sqlite_sequence VALUES ('games', ?)", (last,))


def install(scratch: Path, folder: Path, now: datetime) -> Path | None:
    """Puts a backup in place, and says where the old database is kept: only renamed, since it may be damaged."""
    live, kept = folder / FILE_NAME, folder / f"replaced-{now:%Y-%m-%d-%H%M%S-%f}.db"
    for suffix in ("", "-wal"):
        with suppress(FileNotFoundError):
            Path(f"{live}{suffix}").rename(f"{kept}{suffix}")
    Path(f"{live}-shm").unlink(missing_ok=True)
    (scratch / FILE_NAME).rename(live)
    return kept if kept.exists() else None
