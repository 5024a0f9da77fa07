import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.store import schema, uptime
from bot.store.database import FILE_NAME, Database, Write
from bot.store.errors import ConflictError, StoreError
from bot.store.lock import hold_folder


@pytest.fixture
async def db(tmp_path):
    db = await Database.open(tmp_path)
    yield db
    await db.close()


async def test_a_transaction_that_fails_takes_no_other_with_it(db):
    failing = db.commit(uptime.set_fact("a", "1"), Write("UPDATE games SET live = 0", must_change=True))
    failed, _ = await asyncio.gather(failing, db.commit(uptime.set_fact("b", "2")), return_exceptions=True)
    assert isinstance(failed, ConflictError)
    assert await db.rows("SELECT * FROM facts") == [("b", "2")]


async def test_records_are_append_only_but_go_with_their_game(db):
    await db.commit(
        Write("INSERT INTO rulebooks VALUES ('r', 'game', '{}')"),
        Write("INSERT INTO games VALUES (1, 1, 1, 1, 1, NULL, 'r', '{}')"),
        Write("INSERT INTO records VALUES (1, 1, 'setup', 1, x'')"),
    )
    for sql in "UPDATE records SET turn = 2", "DELETE FROM records":
        with pytest.raises(ConflictError, match="append-only"):
            await db.commit(Write(sql))
    await db.commit(Write("DELETE FROM games"))
    assert await db.rows("SELECT * FROM records") == []


def version(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("PRAGMA user_version").fetchone()[0]


def test_a_migration_follows_a_backup_and_is_all_or_nothing(tmp_path):
    path, scripts = tmp_path / FILE_NAME, schema.migrations()
    schema.migrate(path)
    with pytest.raises(sqlite3.Error):
        schema.migrate(path, [*scripts, "CREATE TABLE later (x); nonsense"])
    assert version(path) == version(tmp_path / f"turnwarden-format-{len(scripts)}.db") == len(scripts)
    schema.migrate(path, [*scripts, "CREATE TABLE later (x)"])
    assert version(path) == len(scripts) + 1
    with pytest.raises(StoreError, match="newer Turnwarden"):
        schema.migrate(path)


async def test_a_file_that_is_no_database_is_refused_and_left_alone(tmp_path):
    (tmp_path / FILE_NAME).write_text("shopping list " * 100)
    with pytest.raises(StoreError, match="cannot be opened"):
        await Database.open(tmp_path)
    assert (tmp_path / FILE_NAME).read_text().startswith("shopping")


def test_one_process_to_a_folder(tmp_path):
    with hold_folder(tmp_path), pytest.raises(StoreError, match="in use by another"), hold_folder(tmp_path):
        pass
    with hold_folder(tmp_path):
        pass
