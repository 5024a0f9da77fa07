"""Games played through the real host, to be copied into a data folder by `stock.py`."""

import os
import sqlite3
import tempfile
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from string import ascii_uppercase

from bot.host.actions import drafts, gm_tools, lobby, new_games, rule_choice
from bot.host.core.guards import Actor
from bot.host.core.host import Host
from bot.host.engine.frozen import Frozen, load_state
from bot.host.engine.playing import status_of
from bot.host.engine.rulebooks import load_ruleset
from bot.host.service import timers
from bot.store import games, history
from bot.store.compression import inflate, inflate_text
from bot.store.database import FILE_NAME, Database
from bot.store.model import Chair, Game, Phase, Secrets
from bot.store.record import digest_of, read
from config.settings import Settings
from rules.core.dice import commitment, key_from_seed

NAMES = ("Ada", "Bo", "Cy", "Dee", "Eli", "Fay")
CALM = {"chances": dict.fromkeys(["node", "unknown", "hero", "independent_army", "independent_keep"], 0)}
GM, CO_GM = 98, 99
"""Places after the seats."""
LATE = {
    "warlocks": (6, 20),
    "wargame": (6, 8),
    "romans": (6, 18),
    "warlords": (8, 30),
    "wizards": (24, 30),
}
"""The seats and the turn of a large game of each kind, late on."""
TABLES = ("secrets", "drafts", "records", "positions")


@dataclass
class Original:
    game: Game
    """Each person's id is their place at the table."""
    rulebook: tuple
    rows: dict
    orders: list
    """Places, each with the lines that a computer player would give there now."""


async def play(seats=2, turns=0, *, seed=0, rules=CALM, active=None):
    """Warlocks between people. In its first `active` turns (by default all) each takes the computer's suggestion.

    The last turn is left open, and each draft lacks its last order.
    """
    with tempfile.TemporaryDirectory() as folder:
        async with _hosting(folder, seed) as host:
            await _create(host, load_ruleset("warlocks", overrides=rules))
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
            return await _all_but_drafted(host, orders)


async def grow(kind, seats, turn, *, people=2, seed=1, rules=None):
    """A game of any kind, played by `hard` computers until `turn` is open.

    People then take the leading seats, with empty drafts. In a seat-by-seat game it plays on to the first of them.
    """
    ruleset = load_ruleset(kind, overrides=rules)
    async with _taken_up(ruleset, await _grown(ruleset, seats, turn, seed), turn, people, seed) as host:
        original = await _original(host, [])
    assert original.game.turn >= turn, f"The game ended at turn {original.game.turn}"
    return original


async def ages(ruleset, seats, turns, seed):
    """One game at each of those turns that it reaches, with people in all its seats.

    Each draft lacks its last order.
    """
    if not ruleset.levels:
        return [await _play_freeform(ruleset, seats, turn, seed) for turn in turns]
    file, originals = await _grown(ruleset, seats, max(turns), seed), []
    for turn in turns:
        async with _taken_up(ruleset, file, turn, seats, seed) as host:
            if (await host.game(1)).turn == turn:
                originals.append(await _all_but_drafted(host, await _give_orders(host, suggested=True)))
    return originals


async def _play_freeform(ruleset, seats, turn, seed):
    """Each nation writes to the GM, recruits and claims land, and the GM publishes without a ruling."""
    with tempfile.TemporaryDirectory() as folder:
        async with _hosting(folder, seed) as host:
            await _create(host, ruleset)
            for place in range(seats):
                await lobby.join(host, 1, place, f"Realm {ascii_uppercase[place]}", {})
            await lobby.start(host, 1, Actor(GM))
            await _advance(host)
            while True:
                game, orders = await host.game(1), []
                lands = load_state(ruleset, (await host.position(game)).state).lands
                for chair in game.acting:
                    own = [ruleset.rules.map.provinces[code] for code in lands if lands[code].owner == chair.seat]
                    free = [near for province in own for near in province.neighbours if not lands[near].owner]
                    text = "\n".join(["do: I send envoys abroad.", *(f"claim {near}" for near in free[:1]), "recruit"])
                    orders.append((chair.user_id, (await drafts.add(host, 1, chair.user_id, text)).lines))
                if game.turn >= turn:
                    return await _all_but_drafted(host, orders)
                for _ in "lock", "publish":
                    await gm_tools.close(host, 1, Actor(GM), (await host.game(1)).revision)
                    await _advance(host)


@asynccontextmanager
async def _taken_up(ruleset, file, turn, people, seed):
    with tempfile.TemporaryDirectory() as folder:
        async with _hosting(folder, f"{seed}/on") as host:
            await _create(host, ruleset)
            async with host.change(1) as change:
                _take_up(change, ruleset, file, turn)
                game = change.game
                ranked = sorted(game.living, key=lambda chair: -game.standing.scores[chair.seat])
                for place, chair in enumerate(ranked[:people]):
                    chair.user_id, chair.level = place, None
                game.closing = not game.awaited
            await _advance(host)
            yield host


def grown_folder():
    folder = Path(os.environ.get("GROWN_GAMES") or Path(__file__).parents[2] / "build" / "grown")
    folder.mkdir(parents=True, exist_ok=True)
    return folder


async def _grown(ruleset, seats, turn, seed):
    """The file's name covers the rules and the revision of their code, so a change to either grows the game afresh."""
    name = f"{ruleset.name}-{seats}-{turn}-{seed}-r{ruleset.revision}-{Frozen.of(ruleset).digest[:16]}.db"
    if not (file := grown_folder() / name).exists():
        await _grow_into(file, ruleset, seats, turn, seed)
    return file


def _take_up(change, ruleset, file, turn):
    """Only the dice key and what is sealed come from the cache, since every later release must read those."""
    with closing(sqlite3.connect(f"{file.resolve().as_uri()}?immutable=1", uri=True)) as db:
        secrets = Secrets(*db.execute("SELECT dice_key, computer_seed FROM secrets").fetchone())
        chain = db.execute(
            "SELECT records.body, positions.body FROM records JOIN positions USING (revision) ORDER BY revision"
        ).fetchall()
    records = [read(inflate(packed)) for packed, _ in chain]
    kept = sum(record.turn <= turn and record.commitment is not None for record in records)
    if kept < len(chain):
        chain, secrets = chain[:kept], Secrets(bytes.fromhex(records[kept].key), secrets.computer_seed)
    game = change.game
    for packed, position in chain:
        record, state = read(inflate(packed)), position if isinstance(position, str) else inflate_text(position)
        change.write(*history.append(game.id, record, inflate(packed), state))
    first = records[0]
    change.write(games.set_secrets(game.id, secrets))
    game.chairs = [Chair(sheet, level="hard") for sheet in first.sheets]
    game.first_commitment, game.commitment = commitment(bytes.fromhex(first.key)), record.commitment
    game.revision, game.seal = record.revision, digest_of(inflate(packed))
    game.phase, game.standing = Phase.PLAYING, status_of(ruleset, load_state(ruleset, state))


async def _grow_into(file, ruleset, seats, turn, seed):
    print(f"Growing {ruleset.title} for {seats} to turn {turn}, once, into {file.parent}", flush=True)
    with tempfile.TemporaryDirectory(dir=file.parent) as folder:
        async with _hosting(folder, seed) as host:
            await _create(host, ruleset)
            await lobby.add_computers(host, 1, Actor(GM), "hard", seats)
            await lobby.start(host, 1, Actor(GM))
            while (game := await host.game(1)).turn < turn and game.phase is not Phase.OVER:
                async with host.change(1) as change:
                    change.game.announced = change.game.closing = True
                await timers.attend(host, 1)
                now = await host.game(1)
                assert now.revision > game.revision, f"The game stuck at turn {now.turn}: {now.pause}"
        (Path(folder) / FILE_NAME).replace(file)


@asynccontextmanager
async def _hosting(folder, seed):
    keys, db = count(), await Database.open(Path(folder))
    try:
        yield Host(db, Settings(workers=0), new_key=lambda: key_from_seed(f"{seed}/{next(keys)}"))
    finally:
        await db.close()


async def _create(host, ruleset):
    await new_games.create(host, new_games.Channel(1, 1), GM, rule_choice.Rules(Frozen.of(ruleset), "standard"))


async def _original(host, orders):
    game, db = await host.game(1), host.db
    assert game.phase is Phase.PLAYING
    rows = {table: [row[1:] for row in await db.rows(f"SELECT * FROM {table}")] for table in TABLES}
    return Original(game, (await db.rows("SELECT * FROM rulebooks"))[0], rows, orders)


async def _all_but_drafted(host, orders):
    for place, lines in orders:
        if lines:
            await drafts.remove(host, 1, place, len(lines) - 1)
    return await _original(host, orders)


async def _give_orders(host, *, suggested):
    acting = (await host.game(1)).acting if suggested else []
    return [(chair.user_id, (await drafts.suggest(host, 1, chair.user_id)).lines) for chair in acting]


async def _advance(host):
    for _ in range(2):
        async with host.change(1) as change:
            change.game.announced = True
        await timers.attend(host, 1)
