"""Numbered migrations. A database's `user_version` is the number of the last one applied."""

import sqlite3
from contextlib import closing
from importlib import resources
from pathlib import Path

from bot.store.errors import StoreError


def migrations() -> list[str]:
    files = (resources.files("bot.store") / "migrations").iterdir()
    return [file.read_text("utf-8") for file in sorted(files, key=lambda file: file.name) if file.name.endswith(".sql")]


def migrate(path: Path, scripts: list[str] | None = None) -> None:
    """Creates the database or brings it up to date, keeping a copy of an older one beside it first."""
    scripts = migrations() if scripts is None else scripts
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)  # it will hold open orders and dice keys
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        version = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > len(scripts):
            raise StoreError(
                f"{path} was written by a newer Turnwarden (format {version}; this one reads up to {len(scripts)}): "
                "upgrade to open it."
            )
        connection.execute("PRAGMA journal_mode = WAL")
        if 0 < version < len(scripts):
            copy(connection, path.with_name(f"{path.stem}-format-{version}{path.suffix}"))
        for number, script in enumerate(scripts[version:], version + 1):
            connection.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT")


def copy(source: sqlite3.Connection, target: Path) -> None:
    """A consistent copy in one file, which appears whole or not at all."""
    partial = target.with_name(f"{target.name}.partial")
    try:
        partial.unlink(missing_ok=True)
        partial.touch(mode=0o600)
        with closing(sqlite3.connect(partial)) as destination:
            source.backup(destination)
            destination.execute("PRAGMA journal_mode = DELETE")
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
