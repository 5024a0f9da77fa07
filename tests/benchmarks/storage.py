"""A late game of each kind as format 1 stored it, against the same database once it has been migrated."""

import asyncio
import sqlite3
import tempfile
import time
import zlib
from contextlib import closing
from pathlib import Path

from bot.host.engine import export_files, exports
from bot.host.engine.frozen import Frozen
from bot.store import schema
from bot.store.bundles import Chain
from bot.store.compression import inflate, inflate_text
from bot.store.database import FILE_NAME
from cogs.posts.outgoing import FILE_LIMIT
from tests.loopback.growing import LATE, grow

TARGET = 1 / 4
LEAST_BYTES = 5_000_000
"""A small game is stored several times over, so that half-filled pages count as they would on a real host."""
GAMES = [*((kind, *size, None) for kind, size in LATE.items()), ("wargame", 6, 20, {"supply": 2, "merge_forces": True})]
"""The last has the rules of the `fronts` preset, since a standard Wargame is soon over."""


def stock(path, original, copies):
    """Format 1 deflated records at level 3, and kept positions as text."""
    records = [(*row, zlib.compress(inflate(body), 3)) for *row, body in original.rows["records"]]
    positions = [(revision, inflate_text(body)) for revision, body in original.rows["positions"]]
    schema.migrate(path, schema.migrations()[:1])
    with closing(sqlite3.connect(path)) as db, db:
        for game_id in range(copies):
            db.executemany(f"INSERT INTO records VALUES ({game_id}, ?, ?, ?, ?)", records)
            db.executemany(f"INSERT INTO positions VALUES ({game_id}, ?, ?)", positions)


def sizes(original, copies):
    """The file's bytes before and after the migration, and the seconds that it took."""
    with tempfile.TemporaryDirectory() as folder:
        stock(path := Path(folder) / FILE_NAME, original, copies)
        before, began = path.stat().st_size, time.process_time()
        schema.migrate(path)
        return before, path.stat().st_size, time.process_time() - began


def export_of(original):
    game, positions = original.game, dict(original.rows["positions"])
    records = [(body, positions.get(revision)) for revision, *_, body in original.rows["records"]]
    contents = exports.Contents(Frozen(*original.rulebook[1:]), game.name, game.first_commitment, Chain(records))
    began = time.process_time()
    files = exports.as_files(contents, "game", FILE_LIMIT)
    seconds, unpacked = time.process_time() - began, len(export_files.unpack(files))
    return f"export of {unpacked / 1e6:.1f} MB sent as {sum(map(len, files.values())) / 1e6:.1f} MB in {seconds:.1f} s"


def main():
    shares = []
    for kind, seats, turn, rules in GAMES:
        original = asyncio.run(grow(kind, seats, turn, rules=rules))
        copies = 1 + LEAST_BYTES // sum(len(inflate(body)) for _, body in original.rows["positions"])
        (before, after, seconds), (empty_before, empty_after, _) = sizes(original, copies), sizes(original, 0)
        was, now = (size / copies / turn / 1000 for size in (before - empty_before, after - empty_after))
        shares.append(now / was)
        print(f"{kind}, {seats} seats, turn {turn}: {was:.1f} kB a turn, now {now:.1f}: {now / was:.0%}", flush=True)
        print(f"  migrated at {before / 1e6 / seconds:.1f} MB a second of CPU; {export_of(original)}")
    print(f"Target: at most {TARGET:.0%}")
    return max(shares) <= TARGET
