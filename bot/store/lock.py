"""One process to a data folder."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from bot.store.errors import FolderInUseError, StoreError


@contextmanager
def hold_folder(folder: Path) -> Iterator[None]:
    """Locks the data folder. SQLite's file lock works on every system, and goes however the process dies."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        connection = sqlite3.connect(folder / "turnwarden.lock", timeout=0, isolation_level=None)
    except (OSError, sqlite3.Error) as error:
        raise _unusable(folder, error) from error
    with closing(connection):
        try:
            connection.execute("PRAGMA journal_mode = OFF")
            connection.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                problem = "is in use by another Turnwarden: stop that one, or set TURNWARDEN_DATA to another folder"
                raise FolderInUseError(f"{folder} {problem}.") from error
            raise _unusable(folder, error) from error
        yield


def _unusable(folder: Path, error: Exception) -> StoreError:
    cause = getattr(error, "strerror", error)
    return StoreError(f"{folder} cannot be used ({cause}): set TURNWARDEN_DATA to a folder you can write.")


def is_held(folder: Path) -> bool:
    try:
        with hold_folder(folder):
            return False
    except FolderInUseError:
        return True
