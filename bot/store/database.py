"""Opening the database, and the one way to write to it."""

import asyncio
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, Self, TypeVar

import aiosqlite
import msgspec

from bot.store.compression import deflate, inflate_text
from bot.store.errors import ConflictError, StoreError
from bot.store.schema import DURABLE, migrate, reading

FILE_NAME = "turnwarden.db"

_LOG_ATTEMPTS = 20

T = TypeVar("T")


class Write(NamedTuple):
    sql: str
    values: Sequence[Any] = ()
    must_change: bool = False
    """If it changes no row, the whole transaction is given up."""


class Database:
    """Two connections: reads have their own, so that they never see, or wait for, a transaction in progress.

    The writer has a thread of ours, where a whole batch runs in one trip. Through aiosqlite each statement would be a
    trip, and each trip waits for the GIL.
    """

    def __init__(self, path: Path, writer: sqlite3.Connection, reader: aiosqlite.Connection) -> None:
        self.path = path
        self._writer = writer
        self._thread = ThreadPoolExecutor(1, "database")
        self._reader = reader
        self._turn = asyncio.Lock()
        self._scanning = asyncio.Lock()
        self._waiting: list[tuple[Sequence[Write], asyncio.Future[Exception | None]]] = []
        self._flushes: set[asyncio.Task[None]] = set()

    @classmethod
    async def open(cls, folder: Path) -> Self:
        path = folder / FILE_NAME
        try:
            writer = await asyncio.to_thread(_open_writer, path)
            reader = await aiosqlite.connect(path, isolation_level=None)
            await reader.executescript("PRAGMA query_only = ON")
            await reader.create_function("inflate_text", 1, inflate_text)
        except (sqlite3.Error, OSError) as error:
            raise StoreError(f"{path} cannot be opened ({error}): check the folder, or restore a backup.") from error
        return cls(path, writer, reader)

    async def close(self) -> None:
        if self._flushes:
            await asyncio.wait(self._flushes)
        async with self._turn:
            await self._reader.close()
            await self._write(sqlite3.Connection.close)

    async def rows(self, sql: str, *values: Any) -> list[Any]:
        try:
            return list(await self._reader.execute_fetchall(sql, values))
        except sqlite3.Error as error:
            raise StoreError(f"The database cannot be read: {error}.") from error

    async def scan(self, sql: str, *values: Any) -> list[Any]:
        """`rows` for a query that reads a whole table. No game waits for it."""
        return await self.read_aside(lambda connection: connection.execute(sql, values).fetchall())

    async def read_aside(self, job: Callable[[sqlite3.Connection], T]) -> T:
        """Runs a slow job that only reads, with a thread and a connection of its own."""

        def run() -> T:
            with reading(self.path) as connection:
                return job(connection)

        async with self._scanning:
            return await asyncio.to_thread(run)

    async def value(self, sql: str, *values: Any) -> Any:
        """The first column of the first row, or None."""
        rows = await self.rows(sql, *values)
        return rows[0][0] if rows else None

    async def commit(self, *writes: Write) -> None:
        """Writes a transaction, which is on disk when this returns. Cancelling the caller does not cut it short."""
        outcome: asyncio.Future[Exception | None] = asyncio.get_running_loop().create_future()
        self._waiting.append((writes, outcome))
        if len(self._waiting) == 1:
            flush = asyncio.create_task(self._flush())
            self._flushes.add(flush)
            flush.add_done_callback(self._flushes.discard)
        if failure := await outcome:
            raise failure

    async def empty_log(self) -> None:
        """Deleted rows are zeroed in the file at once, but the write-ahead log holds their pages until it is emptied.

        A long reader, such as a backup, prevents that. It is not waited for: the log is overwritten in time anyway.
        """
        for _ in range(_LOG_ATTEMPTS):
            async with self._turn:
                with suppress(sqlite3.Error):
                    if await self._write(_empty_log):
                        return
            await asyncio.sleep(0.05)

    async def compact(self) -> None:
        """Rewrites the file, to give its free space back. Nothing else can write meanwhile, so stop the bot first."""
        async with self._turn:
            try:
                await self._write(lambda writer: writer.executescript("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)"))
            except sqlite3.Error as error:
                raise StoreError(f"That is deleted, but the file could not be compacted: {error}.") from error

    async def _write(self, job: Callable[[sqlite3.Connection], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, job, self._writer)

    async def _flush(self) -> None:
        """All that waited during one write to the disk shares the next, so a slow disk does not limit the rate."""
        async with self._turn:
            batch, self._waiting = self._waiting, []
            transactions = [writes for writes, _ in batch]
            try:
                errors = await self._write(lambda writer: _transact(writer, transactions))
            except sqlite3.Error as error:
                errors = [StoreError(f"The database cannot be written: {error}.") for _ in batch]
        for (_, outcome), failure in zip(batch, errors, strict=True):
            if not outcome.done():
                outcome.set_result(failure)


def _open_writer(path: Path) -> sqlite3.Connection:
    migrate(path)
    writer = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    writer.executescript(f"{DURABLE}; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")
    writer.create_function("deflate", 1, deflate)
    return writer


def _empty_log(writer: sqlite3.Connection) -> bool:
    (patience,) = writer.execute("PRAGMA busy_timeout").fetchone()
    writer.execute("PRAGMA busy_timeout = 0")
    try:
        busy, _, _ = writer.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        return not busy
    finally:
        writer.execute(f"PRAGMA busy_timeout = {patience}")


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


def as_json(value: Any) -> str:
    return msgspec.json.encode(value).decode()
