"""Opening the database, and the one way to write to it."""

import asyncio
import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, Self

import aiosqlite

from bot.store.errors import ConflictError, StoreError
from bot.store.schema import migrate

FILE_NAME = "turnwarden.db"


class Write(NamedTuple):
    sql: str
    values: Sequence[Any] = ()
    must_change: bool = False
    """If it changes no row, the whole transaction is given up."""


class Database:
    """Two connections: reads have their own, so that they never see, or wait for, a transaction in progress."""

    def __init__(self, path: Path, writer: aiosqlite.Connection, reader: aiosqlite.Connection) -> None:
        self.path = path
        self._writer = writer
        self._reader = reader
        self._turn = asyncio.Lock()

    @classmethod
    async def open(cls, folder: Path) -> Self:
        path = folder / FILE_NAME
        try:
            await asyncio.to_thread(migrate, path)
            writer = await aiosqlite.connect(path, isolation_level=None)
            await writer.executescript(
                "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = FAST"
            )
            reader = await aiosqlite.connect(path, isolation_level=None)
            await reader.executescript("PRAGMA query_only = ON")
        except (sqlite3.Error, OSError) as error:
            raise StoreError(f"{path} cannot be opened ({error}): check the folder, or restore a backup.") from error
        return cls(path, writer, reader)

    async def close(self) -> None:
        async with self._turn:
            await self._reader.close()
            await self._writer.close()

    async def rows(self, sql: str, *values: Any) -> list[Any]:
        try:
            return list(await self._reader.execute_fetchall(sql, values))
        except sqlite3.Error as error:
            raise StoreError(f"The database cannot be read: {error}.") from error

    async def value(self, sql: str, *values: Any) -> Any:
        """The first column of the first row, or None."""
        rows = await self.rows(sql, *values)
        return rows[0][0] if rows else None

    async def commit(self, *writes: Write) -> None:
        """All or nothing, and on disk when it returns. Cancelling the caller does not cut a transaction short."""
        await asyncio.shield(self._transact(writes))

    async def compact(self) -> None:
        """Rewrites the file, so that nothing which was deleted is left in it."""
        async with self._turn:
            try:
                await self._writer.executescript("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")
            except sqlite3.Error as error:
                raise StoreError(f"That is deleted, but the file could not be compacted: {error}.") from error

    async def _transact(self, writes: Sequence[Write]) -> None:
        async with self._turn:
            try:
                await self._writer.execute("BEGIN IMMEDIATE")
                for write in writes:
                    cursor = await self._writer.execute(write.sql, write.values)
                    if write.must_change and cursor.rowcount == 0:
                        raise ConflictError("The game changed meanwhile.")
                await self._writer.execute("COMMIT")
            except sqlite3.IntegrityError as error:
                raise ConflictError(f"The database refused a change: {error}.") from error
            except sqlite3.Error as error:
                raise StoreError(f"The database cannot be written: {error}.") from error
            finally:
                if self._writer.in_transaction:
                    with suppress(sqlite3.Error):
                        await self._writer.execute("ROLLBACK")
