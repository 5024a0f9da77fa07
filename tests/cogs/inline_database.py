"""The real store on the event loop's own thread, and with no wait for the disk.

Passing each query to a thread and back is a third of a simulated game's time. Every query still yields to the loop,
so tasks interleave at the same places. The tests of the store and the whole process, and the host's soak, keep the
threads.
"""

import asyncio
import sqlite3

import aiosqlite

from bot.store import database, schema


class _Reader:
    """A connection whose methods are awaited, as aiosqlite's are."""

    def __init__(self, connection):
        self._connection = connection

    def __getattr__(self, name):
        async def call(*arguments, **options):
            return getattr(self._connection, name)(*arguments, **options)

        return call

    async def execute_fetchall(self, sql, values):
        rows = self._connection.execute(sql, values).fetchall()
        await asyncio.sleep(0)  # after the read, so that the rows can go stale as they would in a thread
        return rows


async def _connect(path, **options):
    return _Reader(sqlite3.connect(path, **options))


async def _write(db, job):
    await asyncio.sleep(0)
    return job(db._writer)


def use_inline_database(monkeypatch):
    monkeypatch.setattr(aiosqlite, "connect", _connect)
    monkeypatch.setattr(database.Database, "_write", _write)
    for module in database, schema:
        monkeypatch.setattr(module, "DURABLE", "PRAGMA synchronous = OFF")
