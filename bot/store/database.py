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
        self._waiting: list[tuple[Sequence[Write], asyncio.Future[Exception | None]]] = []
        self._flushes: set[asyncio.Task[None]] = set()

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
        if self._flushes:
            await asyncio.wait(self._flushes)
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
        outcome: asyncio.Future[Exception | None] = asyncio.get_running_loop().create_future()
        self._waiting.append((writes, outcome))
        if len(self._waiting) == 1:
            flush = asyncio.create_task(self._flush())
            self._flushes.add(flush)
            flush.add_done_callback(self._flushes.discard)
        if failure := await outcome:
            raise failure

    async def compact(self) -> None:
        """Rewrites the file, so that nothing which was deleted is left in it."""
        async with self._turn:
            try:
                await self._writer.executescript("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")
            except sqlite3.Error as error:
                raise StoreError(f"That is deleted, but the file could not be compacted: {error}.") from error

    async def _flush(self) -> None:
        """All that waited during one write to the disk shares the next, so a slow disk does not limit the rate."""
        async with self._turn:
            batch, self._waiting = self._waiting, []
            transactions = [writes for writes, _ in batch]
            try:
                # aiosqlite has no public way to run a function in its thread, and each trip there waits for the GIL.
                errors = await self._writer._execute(_transact, self._writer._conn, transactions)  # type: ignore[no-untyped-call]
            except (sqlite3.Error, ValueError) as error:  # the latter when it is closed
                errors = [StoreError(f"The database cannot be written: {error}.") for _ in batch]
        for (_, outcome), failure in zip(batch, errors, strict=True):
            if not outcome.done():
                outcome.set_result(failure)


def _transact(connection: sqlite3.Connection, transactions: Sequence[Sequence[Write]]) -> list[Exception | None]:
    try:
        connection.execute("BEGIN IMMEDIATE")
        errors = [_attempt(connection, writes) for writes in transactions]
        connection.execute("COMMIT")
        return errors
    finally:
        with suppress(sqlite3.Error):
            connection.rollback()


def _attempt(connection: sqlite3.Connection, writes: Sequence[Write]) -> Exception | None:
    """One transaction's failure is its own, unless SQLite gives up the whole batch, as on a full disk."""
    failure: Exception | None = None
    connection.execute("SAVEPOINT one")
    try:
        for write in writes:
            if connection.execute(write.sql, write.values).rowcount == 0 and write.must_change:
                raise ConflictError("The game changed meanwhile.")
    except Exception as error:
        if not connection.in_transaction:
            raise
        connection.execute("ROLLBACK TO one")
        failure = error
        if isinstance(error, sqlite3.IntegrityError):
            failure = ConflictError(f"The database refused a change: {error}.")
        elif isinstance(error, sqlite3.Error):
            failure = StoreError(f"The database cannot be written: {error}.")
    connection.execute("RELEASE one")
    return failure
