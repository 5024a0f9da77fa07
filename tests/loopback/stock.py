"""Fills a data folder with copies of the games that `growing.py` plays."""

import sqlite3
from contextlib import closing
from datetime import timedelta
from itertools import count

import msgspec

from bot.host.core.host import utc_now
from bot.host.time.wakeups import next_wake
from bot.store import games, people
from bot.store.database import FILE_NAME
from bot.store.schedules import Every
from bot.store.schema import migrate
from tests.loopback import payloads
from tests.loopback.growing import CALM, CO_GM, GM, LATE, Original, grow, play
from tests.loopback.growing import TABLES as _TABLES
from tests.loopback.people import Person, posts, updates

__all__ = ["CALM", "LATE", "SMALL", "Original", "Stock", "Table", "grow", "play"]

_TOWNS = ("Ashby", "Brook", "Cairn", "Dale", "Eyot")
SMALL = CALM | {"provinces": {name[0]: {"name": name, "at": [at, 0]} for at, name in enumerate(_TOWNS)}}
"""A fresh worker draws this map in a fifth of the time that it takes over Magica."""


class Table:
    """One stocked game, as it is seen from Discord."""

    def __init__(self, discord, game_id, guild_id, original, beside=None):
        self.discord, self.id, self.original = discord, game_id, original
        self.guild_id = beside.guild_id if beside else guild_id
        self._first_person = beside.ada.id if beside else 10**7 + 100 * game_id
        self.channel_id = 10**9 + game_id
        self.channel = discord.channels[self.channel_id]
        self.channel.guild_id = self.guild_id

    def person(self, place):
        return Person(self.discord, self._first_person + place, self.channel_id)

    ada = property(lambda self: self.person(0))
    bo = property(lambda self: self.person(1))
    gm = property(lambda self: self.person(GM))
    co_gm = property(lambda self: self.person(CO_GM))

    def updates(self):
        return updates(self.discord, self.channel_id)

    def heard(self, words):
        return sum(words in text for text in posts(self.discord, self.channel_id))


class Stock:
    """Add games only while no bot runs."""

    def __init__(self, folder, discord):
        self._path, self._discord, self._ids = folder / FILE_NAME, discord, count(1)
        migrate(self._path)

    def add(self, originals, *, length=timedelta(days=2), deadline=None, a_server=1, history=True, dms=0, beside=None):
        """A copy of each. The first `dms` players of each, or with None all, have sent the bot DMs before.

        With `beside`, they have that table's server and people.
        """
        tables = []
        with closing(sqlite3.connect(self._path)) as db, db:
            db.execute("PRAGMA synchronous = OFF")
            for original in originals:
                game_id = next(self._ids)
                table = Table(self._discord, game_id, 10**6 + game_id // a_server, original, beside)
                game = _copy(table, length, deadline)
                db.execute("INSERT OR IGNORE INTO rulebooks VALUES (?, ?, ?)", original.rulebook)
                players = [chair.user_id for chair in game.chairs if chair.user_id]
                members = games.set_members(game_id, {*game.gms, *players})
                for write in (games.insert(game, next_wake(game)), *members):
                    db.execute(write.sql, write.values)
                for name in _TABLES:
                    rows = original.rows[name]
                    for row in rows if history or name == "drafts" else rows[-1:]:
                        db.execute(f"INSERT INTO {name} VALUES (?{', ?' * len(row)})", (game_id, *row))
                for user_id in players[:dms]:
                    write = people.dm_handled(user_id, payloads.dm_channel(user_id), 1)
                    db.execute(write.sql, write.values)
                tables.append(table)
        return tables

    def open_turns_at(self, moment):
        """After the bot has connected, for one that was there when they opened and so has missed no DM."""
        with closing(sqlite3.connect(self._path)) as db, db:
            db.execute("UPDATE games SET body = json_set(body, '$.opened_at', ?)", (moment.isoformat(),))

    def fall_due(self, tables):
        """Moves their deadlines to now, for the bot's clock to find."""
        now = utc_now()
        with closing(sqlite3.connect(self._path, timeout=30)) as db, db:
            db.executemany(
                "UPDATE games SET wake_at = ?, body = json_set(body, '$.deadline', ?) WHERE id = ?",
                [(now.timestamp(), now.isoformat(), table.id) for table in tables],
            )


def _copy(table, length, deadline):
    game, now = table.original.game, utc_now()
    board = payloads.message(table.channel_id, payloads.BOT, {})
    table.channel.messages.append(board)
    return msgspec.structs.replace(
        game,
        id=table.id,
        name=f"Game {table.id}",
        guild_id=table.guild_id,
        channel_id=table.channel_id,
        board_id=int(board["id"]),
        gms=[table.gm.id, table.co_gm.id],
        chairs=[_seated(table, chair) for chair in game.chairs],
        schedule=Every(length),
        opened_at=now - timedelta(seconds=1),  # a DM's time is rounded down
        deadline=deadline or now + length,
        deadline_set_at=now,
        reminded=2,
    )


def _seated(table, chair):
    return chair if chair.user_id is None else msgspec.structs.replace(chair, user_id=table.person(chair.user_id).id)
