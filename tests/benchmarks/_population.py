"""The load benchmark's distinct games: every kind, at every age, from the histories of a few seeds."""

import hashlib
import pickle
from pathlib import Path
from typing import NamedTuple

from bot.host.engine.frozen import Frozen
from bot.host.engine.rulebooks import load_ruleset
from tests.loopback.growing import ages, grown_folder

_SHAPES = Path(__file__).parents[1] / "bot" / "store" / "shapes.json"


class History(NamedTuple):
    """One game, of which the position at each of `turns` is taken."""

    group: str
    kind: str
    seats: int
    turns: range | tuple
    seed: int = 1
    preset: str | None = None
    provinces: int = 0
    """Of a map of its own."""


PLAIN = "Warlocks"
"""The group on Magica with the standard rules, which sends no private reports."""

HISTORIES = [
    History(PLAIN, "warlocks", 6, range(1, 21)),
    History(PLAIN, "warlocks", 6, range(1, 21), seed=2),
    History("Warlocks in fog", "warlocks", 6, range(1, 21), seed=3, preset="fog"),
    *(History("Warlocks, own map", "warlocks", 4 + n % 3, (1 + n % 12,), n, None, 32 + n) for n in range(25)),
    *(History("Freeform", "freeform", 4 + n % 7, (1 + n % 12,), n, "nations", 40 + 2 * n) for n in range(25)),
    History("Wizards", "wizards", 6, range(1, 31, 2)),
    History("Wizards of 24", "wizards", 24, range(6, 31, 6)),
    History("Warlords", "warlords", 8, range(1, 26)),
    History("Romans at War", "romans", 6, range(1, 19)),
    History("Romans at War", "romans", 6, range(1, 14), seed=2),
    *(History("The Wargame", "wargame", 6, range(1, 9), seed) for seed in (1, 2, 3)),
]


async def population():
    """Each distinct game, after its History."""
    return [(history, original) for history in HISTORIES for original in await _originals(history)]


async def _originals(history):
    """They are kept beside the grown games, until their rules or any stored shape changes."""
    land = {"map": {"generate": history.provinces, "seed": history.seed}} if history.provinces else None
    ruleset = load_ruleset(history.kind, preset=history.preset, overrides=land)
    key = repr((history, ruleset.revision, Frozen.of(ruleset).digest)).encode() + _SHAPES.read_bytes()
    file = grown_folder() / f"{history.kind}-{hashlib.sha256(key).hexdigest()[:16]}.pickle"
    if not file.exists():
        file.write_bytes(pickle.dumps(await ages(ruleset, history.seats, history.turns, history.seed)))
    return pickle.loads(file.read_bytes())
