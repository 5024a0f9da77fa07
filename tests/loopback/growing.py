"""Games played through the real host, to be copied into a data folder by `stock.py`."""

import hashlib
import os
import shutil
import tempfile
from contextlib import asynccontextmanager
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from bot import store
from bot.host import clockwork, drafts, lobby
from bot.host.frozen import Frozen
from bot.host.guards import Actor
from bot.host.host import Host
from bot.host.rulebooks import load_ruleset
from bot.store.database import FILE_NAME, Database
from bot.store.model import Game, Phase
from config.settings import Settings
from rules.core.dice import key_from_seed

NAMES = ("Ada", "Bo", "Cy", "Dee", "Eli", "Fay")
CALM = {"chances": dict.fromkeys(["node", "unknown", "hero", "independent_army", "independent_keep"], 0)}
GM, CO_GM = 98, 99
"""Places after the seats."""
LATE = {
    "warlocks": (6, 20),
    "wargame": (6, 8),
    "romans": (6, 18),
    "warlords": (8, 30),
    "wizards": (24, 69),
}
"""The seats and the turn of a large game of each kind, late on."""

_TABLES = ("secrets", "drafts", "records", "positions")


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
            for place, lines in orders:
                if lines:
                    await drafts.remove(host, 1, place, len(lines) - 1)
            return await _original(host, orders)


async def grow(kind, seats, turn, *, people=2, seed=1, rules=None):
    """A game of any kind, played by `hard` computers until `turn` is open.

    People then take the leading seats, with empty drafts. In a seat-by-seat game it plays on to the first of them.
    """
    ruleset = load_ruleset(kind, overrides=rules)
    names = _cache_names(ruleset, seats, turn, seed)
    if (kept := next((name for name in names if name.exists()), None)) is None:
        await _grow_into(kept := names[-1], ruleset, seats, turn, seed)
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(kept, Path(folder) / FILE_NAME)
        async with _hosting(folder, seed) as host:
            async with host.change(1) as change:
                game = change.game
                ranked = sorted(game.living, key=lambda chair: -game.standing.scores[chair.seat])
                for place, chair in enumerate(ranked[:people]):
                    chair.user_id, chair.level = place, None
                game.closing = not game.awaited
            await _advance(host)
            return await _original(host, [])


def _cache_names(ruleset, seats, turn, seed):
    """One for each database format, the oldest first: an older file is migrated like anybody's.

    A name covers the rules, the revision of their code and the text of the migrations, so a change to any of those
    grows the game afresh.
    """
    folder = Path(os.environ.get("GROWN_GAMES") or Path(__file__).parents[2] / "build" / "grown")
    digest, names = hashlib.sha256(f"{ruleset.revision}/{Frozen.of(ruleset).digest}".encode()), []
    for migration in sorted((Path(store.__file__).parent / "migrations").glob("*.sql")):
        digest.update(migration.read_bytes())
        names.append(folder / f"{ruleset.name}-{seats}-{turn}-{seed}-{digest.hexdigest()[:16]}.db")
    return names


async def _grow_into(file, ruleset, seats, turn, seed):
    print(f"Growing {ruleset.title} for {seats} to turn {turn}, once, into {file.parent}", flush=True)
    file.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=file.parent) as folder:
        async with _hosting(folder, seed) as host:
            await _create(host, ruleset)
            await lobby.add_computers(host, 1, Actor(GM), "hard", seats)
            await lobby.start(host, 1, Actor(GM))
            while (game := await host.game(1)).turn < turn:
                async with host.change(1) as change:
                    change.game.announced = change.game.closing = True
                await clockwork.attend(host, 1)
                now = await host.game(1)
                assert now.revision > game.revision, f"The game stuck at turn {now.turn}: {now.pause}"
                assert now.phase is Phase.PLAYING, f"The game ended at turn {now.turn}"
            async with host.change(1) as change:
                change.game.announced = True
        (Path(folder) / FILE_NAME).replace(file)


@asynccontextmanager
async def _hosting(folder, seed):
    keys, db = count(), await Database.open(Path(folder))
    try:
        yield Host(db, Settings(workers=0), new_key=lambda: key_from_seed(f"{seed}/{next(keys)}"))
    finally:
        await db.close()


async def _create(host, ruleset):
    await lobby.create(host, lobby.Place(1, 1), GM, lobby.Rules(Frozen.of(ruleset), "standard"))


async def _original(host, orders):
    game, db = await host.game(1), host.db
    assert game.phase is Phase.PLAYING
    rows = {table: [row[1:] for row in await db.rows(f"SELECT * FROM {table}")] for table in _TABLES}
    return Original(game, (await db.rows("SELECT * FROM rulebooks"))[0], rows, orders)


async def _give_orders(host, *, suggested):
    acting = (await host.game(1)).acting if suggested else []
    return [(chair.user_id, (await drafts.suggest(host, 1, chair.user_id)).lines) for chair in acting]


async def _advance(host):
    for _ in range(2):
        async with host.change(1) as change:
            change.game.announced = True
        await clockwork.attend(host, 1)
