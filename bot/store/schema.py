"""Numbered migrations. A database's `user_version` is the number of the last one applied."""

import logging
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib import resources
from pathlib import Path

from bot.store import bundles
from bot.store.compression import deflate
from bot.store.errors import StoreError

log = logging.getLogger(__name__)

DURABLE = "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON"
"""For each connection that writes. On macOS a plain fsync leaves the data in the drive's own cache."""

_PAGES_A_STEP = 1024


def migrations() -> list[str]:
    files = (resources.files("bot.store") / "migrations").iterdir()
    return [file.read_text("utf-8") for file in sorted(files, key=lambda file: file.name) if file.name.endswith(".sql")]


def current_format() -> int:
    """The format of the database and of exports. It rises whenever anything that is stored changes its shape."""
    return len(migrations())


def migrate(path: Path, scripts: list[str] | None = None) -> None:
    """Creates the database or brings it up to date, keeping a copy of an older one beside it first."""
    scripts = migrations() if scripts is None else scripts
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)  # it will hold open orders and dice keys
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        version = _version(connection, path, len(scripts))
        connection.executescript(f"{DURABLE}; PRAGMA journal_mode = WAL; PRAGMA secure_delete = FAST")
        connection.create_function("deflate", 1, deflate)
        if 0 < version < len(scripts):
            log.info("Migrating the database from format %d to %d", version, len(scripts))
            copy(connection, path.with_name(f"{path.stem}-format-{version}{path.suffix}"))
        for number, script in enumerate(scripts[version:], version + 1):
            connection.executescript(f"BEGIN; {script}\n; PRAGMA user_version = {number}; COMMIT")
        _compact_if_due(connection)


def _compact_if_due(connection: sqlite3.Connection) -> None:
    """Bundles past turns and gives back the free space. The fact outlives a crash, so the next start finishes."""
    due = "FROM facts WHERE name = 'compaction due'"
    if connection.execute(f"SELECT 1 {due}").fetchall():
        try:
            for game_id, through in connection.execute(bundles.DUE).fetchall():
                while statements := bundles.next_bundle(connection, game_id, through):
                    with connection:
                        for sql, values in [("BEGIN", ()), *statements]:
                            connection.execute(sql, values)
            connection.executescript(f"VACUUM; DELETE {due}; PRAGMA wal_checkpoint(TRUNCATE)")
        except sqlite3.OperationalError as error:
            log.warning("The database could not be compacted (%s). The next start will try again", error)


def copies_before_migrations(path: Path) -> list[Path]:
    return sorted(path.parent.glob(f"{path.stem}-format-*{path.suffix}"))


def _version(connection: sqlite3.Connection, path: Path, latest: int) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > latest:
        raise StoreError(
            f"{path} was written by a newer Turnwarden (format {version}; this one reads up to {latest}): "
            "upgrade to open it."
        )
    return version


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """A database of ours as it is at this moment, whatever the bot goes on to write."""
    try:
        if not path.is_file():
            raise StoreError(f"There is no database at {path}.")
        uri = f"{path.resolve().as_uri()}?mode=ro"
        with closing(sqlite3.connect(uri, uri=True, isolation_level=None)) as connection:
            connection.execute("BEGIN")
            _version(connection, path, current_format())
            if not connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'rulebooks'").fetchall():
                raise StoreError(f"{path} is not a Turnwarden database.")
            yield connection
    except (sqlite3.Error, OSError) as error:
        raise StoreError(f"{path} cannot be read as a Turnwarden database: {error}.") from error


def copy(source: sqlite3.Connection, target: Path, stop: threading.Event | None = None) -> None:
    """A consistent copy in one file, which appears whole or not at all."""

    def step(status: int, remaining: int, total: int) -> None:
        if stop is not None and stop.is_set():
            raise StoreError("The copy was abandoned.")

    partial = target.with_name(f"{target.name}.partial")
    try:
        partial.unlink(missing_ok=True)
        partial.touch(mode=0o600)
        with closing(sqlite3.connect(partial)) as destination:
            destination.executescript(DURABLE)
            source.backup(destination, pages=_PAGES_A_STEP, progress=step)
            destination.execute("PRAGMA journal_mode = DELETE")
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
