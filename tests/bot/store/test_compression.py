"""Format 1 kept positions as text. Its databases are deflated, bundled and compacted, whenever the power fails."""

import shutil
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from bot.store import bundles, compression, database, history, schema
from bot.store.database import FILE_NAME, Database, Write
from bot.store.record import read
from tests.bot.store.kit import stored_chain

ROOT = Path(__file__).parents[3]

# Dies without a word, that many of SQLite's steps after a statement that holds those words has begun.
CRASHING = """
import os, pathlib, sqlite3, sys
from bot.store import schema

path, words, steps = sys.argv[1:]
connect, begun, taken = sqlite3.connect, [], []

def step():
    taken.extend(begun[:1])
    if len(taken) > int(steps):
        os._exit(9)

def doomed(*arguments, **options):
    connection = connect(*arguments, **options)
    connection.execute("PRAGMA cache_size = 1")  # so that half the work is on disk
    connection.set_trace_callback(lambda sql: words in sql and begun.append(sql))
    connection.set_progress_handler(step, 1)
    return connection

sqlite3.connect = doomed
schema.migrate(pathlib.Path(path))
"""


@pytest.fixture
def old(tmp_path):
    return Path(shutil.copy(ROOT / "tests/formats/1.0" / FILE_NAME, tmp_path))


def rows(path, sql, *values):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(sql, values).fetchall()


def contents(path):
    """The JSON of every record and position, and the other columns of both tables."""
    if rows(path, "PRAGMA user_version") == [(1,)]:
        both = "SELECT records.body, positions.body FROM records LEFT JOIN positions USING (game_id, revision)"
        bodies = rows(path, f"{both} ORDER BY game_id, revision")
        json = [(compression.inflate(record), position and position.encode()) for record, position in bodies]
    else:
        games = rows(path, "SELECT id FROM games ORDER BY id")
        json = [each for (game_id,) in games for each in stored_chain(partial(rows, path), game_id).read()]
    kinds = rows(path, "SELECT game_id, revision, kind, turn FROM records ORDER BY 1, 2")
    return json, kinds, rows(path, "SELECT game_id, revision FROM positions ORDER BY 1, 2")


@pytest.mark.parametrize(
    ("words", "steps", "format_left"),
    [
        ("deflate(body)", 100, 1),
        pytest.param("RENAME TO positions", 0, 1, marks=pytest.mark.soak),
        ("REPLACE INTO positions", 20, 2),
        pytest.param("VACUUM", 2000, 2, marks=pytest.mark.soak),
        pytest.param("DELETE FROM facts", 0, 2, marks=pytest.mark.soak),
    ],
)
def test_a_migration_that_is_killed_loses_nothing_and_the_next_start_gives_the_space_back(
    old, words, steps, format_left
):
    before = contents(old)
    killed = subprocess.run([sys.executable, "-c", CRASHING, old, words, str(steps)], cwd=ROOT, check=False)
    assert killed.returncode == 9
    assert (rows(old, "PRAGMA user_version"), contents(old)) == ([(format_left,)], before)

    schema.migrate(old)
    assert contents(old) == contents(*schema.copies_before_migrations(old)) == before
    assert rows(old, "PRAGMA integrity_check") == [("ok",)]
    assert rows(old, "PRAGMA freelist_count") == [(0,)]
    assert rows(old, "SELECT * FROM facts WHERE name = 'compaction due'") == []
    assert rows(old, bundles.DUE) == []
    assert len(rows(old, "SELECT DISTINCT game_id FROM bundles")) == 5


def test_a_long_games_file_shrinks_to_a_quarter(old):
    with closing(sqlite3.connect(old)) as connection, connection:
        largest = "SELECT game_id, ?, body FROM positions ORDER BY length(body) DESC LIMIT 1"
        connection.executemany(f"INSERT INTO positions {largest}", [(revision,) for revision in range(100, 200)])
    size = old.stat().st_size
    schema.migrate(old)
    assert sum(path.stat().st_size for path in old.parent.glob(f"{FILE_NAME}*")) < size / 4


async def test_a_position_is_deflated_and_inflated_off_the_event_loop_and_goes_with_its_game(old, monkeypatch):
    threads = []
    for name in "deflate", "inflate_text":
        real = getattr(compression, name)
        monkeypatch.setattr(database, name, lambda body, real=real: threads.append(threading.get_ident()) or real(body))
    db, state = await Database.open(old.parent), '{"name":"Zoë 🐉"}'
    try:
        written = next((await history.chain(db, 1, 1)).read())[0].replace(b'"revision":1', b'"revision":99')
        await db.commit(*history.append(1, read(written), written, state))
        assert await history.position(db, 1, 99) == state
        assert len(threads) == 3
        assert threading.get_ident() not in threads
        await db.commit(Write("DELETE FROM games"))
        assert await db.rows("SELECT 1 FROM positions UNION SELECT 1 FROM bundles") == []
    finally:
        await db.close()
