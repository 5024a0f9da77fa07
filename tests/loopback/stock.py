"""Fills a data folder with games: a few are played through the real host, and the rest are copies of those."""

import sqlite3
import tempfile
from contextlib import closing
from dataclasses import dataclass
from datetime import timedelta
from itertools import count
from pathlib import Path

import msgspec

from bot.host import clockwork, drafts, lobby
from bot.host.frozen import Frozen
from bot.host.guards import Actor
from bot.host.host import Host, utc_now
from bot.host.rulebooks import load_ruleset
from bot.host.timetable import next_wake
from bot.store import games, people
from bot.store.database import FILE_NAME, Database
from bot.store.model import Game, Phase
from bot.store.schedules import Every
from bot.store.schema import migrate
from config.settings import Settings
from rules.core.dice import key_from_seed
from tests.loopback import payloads
from tests.loopback.people import Person, posts, updates

NAMES = ("Ada", "Bo", "Cy", "Dee", "Eli", "Fay")
_TOWNS = ("Ashby", "Brook", "Cairn", "Dale", "Eyot")
CALM = {"chances": dict.fromkeys(["node", "unknown", "hero", "independent_army", "independent_keep"], 0)}
SMALL = CALM | {"provinces": {name[0]: {"name": name, "at": [at, 0]} for at, name in enumerate(_TOWNS)}}
"""A fresh worker draws this map in a fifth of the time that it takes over Magica."""
GM, CO_GM = 8, 9
"""Places after the seats."""

_TABLES = ("secrets", "drafts", "records", "positions")


@dataclass
class Original:
    game: Game
    rulebook: tuple
    rows: dict
    orders: list
    """For each seat, the lines that a computer player would give now."""


async def play(seats=2, turns=0, *, seed=0, rules=CALM, active=None):
    """In its first `active` turns (by default all) each seat takes the computer's suggestion, and later ones hold.

    The last turn is left open, and each draft lacks its last order.
    """
    with tempfile.TemporaryDirectory() as folder:
        keys, db = count(), await Database.open(Path(folder))
        host = Host(db, Settings(workers=0), new_key=lambda: key_from_seed(f"{seed}/{next(keys)}"))
        try:
            frozen = Frozen.of(load_ruleset("warlocks", overrides=rules))
            await lobby.create(host, lobby.Place(1, 1), GM, lobby.Rules(frozen, "standard"))
            for place, name in enumerate(NAMES[:seats]):
                await lobby.join(host, 1, place, name, {})
            await lobby.start(host, 1, Actor(GM))
            await _advance(host)
            orders = []
            for turn in range(turns):
                orders = await _give_orders(host, suggested=active is None or turn < active)
                if turn < turns - 1:
                    for chair in (await host.game(1)).awaited:
                        await drafts.set_ready(host, 1, chair.user_id, True)
                    await _advance(host)
            for place, lines in orders:
                if lines:
                    await drafts.remove(host, 1, place, len(lines) - 1)
            game = await host.game(1)
            assert game.phase is Phase.PLAYING
            rows = {table: [row[1:] for row in await db.rows(f"SELECT * FROM {table}")] for table in _TABLES}
            return Original(game, (await db.rows("SELECT * FROM rulebooks"))[0], rows, orders)
        finally:
            await db.close()


async def _give_orders(host, *, suggested):
    acting = (await host.game(1)).acting if suggested else []
    return [(chair.user_id, (await drafts.suggest(host, 1, chair.user_id)).lines) for chair in acting]


async def _advance(host):
    for _ in range(2):
        async with host.change(1) as change:
            change.game.announced = True
        await clockwork.attend(host, 1)


class Table:
    """One stocked game, as it is seen from Discord."""

    def __init__(self, discord, game_id, guild_id, original):
        self.discord, self.id, self.guild_id, self.original = discord, game_id, guild_id, original
        self.channel_id = 10**9 + game_id
        self.channel = discord.channels[self.channel_id]
        self.channel.guild_id = guild_id

    def person(self, place):
        return Person(self.discord, 10**7 + 10 * self.id + place, self.channel_id)

    ada = property(lambda self: self.person(0))
    bo = property(lambda self: self.person(1))
    gm = property(lambda self: self.person(GM))
    co_gm = property(lambda self: self.person(CO_GM))

    def updates(self):
        return updates(self.discord, self.channel_id)

    def heard(self, words):
        return sum(words in text for text in posts(self.discord, self.channel_id))


class Stock:
    """Use it only while no bot runs."""

    def __init__(self, folder, discord):
        self._path, self._discord, self._ids = folder / FILE_NAME, discord, count(1)
        migrate(self._path)

    def add(self, originals, *, length=timedelta(days=2), deadline=None, a_server=1, history=True, dms=0):
        """A copy of each. The first `dms` players of each have sent the bot DMs before."""
        tables = []
        with closing(sqlite3.connect(self._path)) as db, db:
            db.execute("PRAGMA synchronous = OFF")
            for original in originals:
                game_id = next(self._ids)
                table = Table(self._discord, game_id, 10**6 + game_id // a_server, original)
                game = _copy(table, length, deadline)
                db.execute("INSERT OR IGNORE INTO rulebooks VALUES (?, ?, ?)", original.rulebook)
                members = games.set_members(game_id, {*game.gms, *(chair.user_id for chair in game.chairs)})
                for write in (games.insert(game, next_wake(game)), *members):
                    db.execute(write.sql, write.values)
                for name, rows in original.rows.items():
                    for row in rows if history or name == "drafts" else rows[-1:]:
                        db.execute(f"INSERT INTO {name} VALUES (?{', ?' * len(row)})", (game_id, *row))
                for chair in game.chairs[:dms]:
                    write = people.dm_handled(chair.user_id, payloads.dm_channel(chair.user_id), 1)
                    db.execute(write.sql, write.values)
                tables.append(table)
        return tables

    def open_turns_at(self, moment):
        """After the bot has connected, for one that was there when they opened and so has missed no DM."""
        with closing(sqlite3.connect(self._path)) as db, db:
            db.execute("UPDATE games SET body = json_set(body, '$.opened_at', ?)", (moment.isoformat(),))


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
        chairs=[msgspec.structs.replace(chair, user_id=table.person(chair.user_id).id) for chair in game.chairs],
        schedule=Every(length),
        opened_at=now - timedelta(seconds=1),  # a DM's time is rounded down
        deadline=deadline or now + length,
        deadline_set_at=now,
        reminded=2,
    )
