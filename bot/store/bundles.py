"""Past turns are kept in bundles. One turn is much like the next, so many compress far better than each alone.

A bundled record or position keeps its row, with an empty body. A game's last bundle is remade until it is full.
"""

import bz2
import logging
import sqlite3
import zlib
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import msgspec
from msgspec import Struct

from bot.store.compression import inflate

log = logging.getLogger(__name__)

FULL = 900_000
"""Bytes of JSON in a bundle. bzip2 looks no further, and reading one old turn opens its whole bundle."""

DUE = (
    "SELECT game_id, max(revision) - 1 AS through FROM records WHERE kind IN ('setup', 'close', 'rollback')"
    " GROUP BY game_id HAVING through > (SELECT coalesce(max(last), 0) FROM bundles WHERE game_id = records.game_id)"
)
"""Each game with records from before its open turn or go that are in no bundle, and the last of those records."""

Statement = tuple[str, Sequence[Any]]

_BODIES = msgspec.msgpack.Decoder(dict[int, bytes])


class Chain(Struct, frozen=True):
    """A game's records, each with the position after it if that is kept. Still compressed, it is cheap to hand on."""

    rows: Sequence[tuple[bytes, bytes | None]]
    bundles: Sequence[tuple[bytes, bytes]] = ()

    def read(self) -> Iterator[tuple[bytes, bytes | None]]:
        """The JSON of each record and of its position, the earliest first."""
        bundled = self._bundled()
        for record, position in self.rows:
            yield (inflate(record), position and inflate(position)) if record else next(bundled)

    def _bundled(self) -> Iterator[tuple[bytes, bytes | None]]:
        for records, positions in (map(opened, bundle) for bundle in self.bundles):
            yield from ((record, positions.get(revision)) for revision, record in records.items())


def opened(packed: bytes) -> dict[int, bytes]:
    """A bundle's records, or its positions: the JSON of each, by revision."""
    return _BODIES.decode(bz2.decompress(packed))


def next_bundle(connection: sqlite3.Connection, game_id: int, through: int) -> list[Statement]:
    """One transaction, which fills a game's next bundle. It is empty once the game is bundled up to `through`."""
    try:
        return _next_bundle(connection, game_id, through)
    except (zlib.error, OSError, ValueError, msgspec.DecodeError) as error:
        log.error("Game %d: a past turn is damaged, so the game is left as it is: %s", game_id, error)
        return []


def _next_bundle(connection: sqlite3.Connection, game_id: int, through: int) -> list[Statement]:
    latest = "SELECT last, size, records, positions FROM bundles WHERE game_id = ? ORDER BY first DESC LIMIT 1"
    after, size, *packed = connection.execute(latest, (game_id,)).fetchone() or (0, FULL)
    if after >= through:
        return []
    records, positions = map(opened, packed) if size < FULL else ({}, {})
    size, last = size if size < FULL else 0, after
    span = "WHERE game_id = ? AND revision > ? AND revision <= ?"
    bodies = "SELECT revision, records.body, positions.body FROM records LEFT JOIN positions USING (game_id, revision)"
    for last, record, position in connection.execute(f"{bodies} {span} ORDER BY revision", (game_id, after, through)):
        records[last] = inflate(record)
        if position:
            positions[last] = inflate(position)
        size += len(records[last]) + len(positions.get(last, b""))
        if size >= FULL:
            break
    if last == after:  # the game has been deleted
        return []
    bundle = game_id, min(records), last, size, _packed(records), _packed(positions)
    return [  # An UPDATE would leave the rows' pages nearly empty, and free none.
        ("REPLACE INTO bundles VALUES (?, ?, ?, ?, ?, ?)", bundle),
        (f"REPLACE INTO records SELECT game_id, revision, kind, turn, x'' FROM records {span}", (game_id, after, last)),
        (f"REPLACE INTO positions SELECT game_id, revision, x'' FROM positions {span}", (game_id, after, last)),
    ]


def _packed(bodies: Mapping[int, bytes]) -> bytes:
    packed = bz2.compress(msgspec.msgpack.encode(bodies))
    if opened(packed) != bodies:  # it is about to be the only copy
        raise ValueError("its bundle did not read back as it was written")
    return packed
