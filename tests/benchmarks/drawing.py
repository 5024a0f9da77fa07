"""A late-game map, from position to PNG, against `diplomacy` and `resvg-py` drawing theirs at the same width.

Every map is of a game that the process has not seen, with names and colours of its own, so only the caches that all
games share are warm. The two take turns, and are compared by CPU time.
"""

import gc
import random
import resource
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import mean, median

from bot.drawing import paint
from bot.drawing.base.disk_cache import DISK
from rules.warlocks.scene import scene
from tests.bot.drawing.positions import NAMES, late_game

WIDTH = 1800
WARM_UP = 60
ROUNDS = 10
MAPS_A_ROUND = 6
TARGET_RATIO = 13
TARGET_BYTES = 600_000


def new_game(seed):
    """Six to eight Warlocks, in each season by turns."""
    luck = random.Random(seed)
    names = [f"{name} {seed}" for name in NAMES[: 6 + seed % 3]]
    return late_game(seed, names, [f"#{luck.randrange(1 << 24):06x}" for _ in names], turn=20 + seed % 20)


def timed(job, *arguments):
    start = time.process_time()
    made = job(*arguments)
    return time.process_time() - start, len(made)


def ours(view, events):
    return paint(scene(view, events), WIDTH)


def magica_time(seeds):
    """The time of a map of Magica whose ground is in memory."""
    ours(*new_game(next(seeds)))
    return timed(ours, *new_game(next(seeds)))[0]


@contextmanager
def worker_collection():
    """Sets the garbage collector as `bot.host.workers.inside` does."""
    usual = gc.get_threshold()
    gc.freeze()
    gc.set_threshold(20_000)
    try:
        yield
    finally:
        gc.set_threshold(*usual)
        gc.unfreeze()


@contextmanager
def disk_cache():
    """Keeps drawings on disk, as a worker does, in a folder that starts empty."""
    with worker_collection(), tempfile.TemporaryDirectory() as folder:
        DISK.use(Path(folder))
        try:
            yield Path(folder)
        finally:
            DISK.use(None)


def main():
    cold, _ = timed(ours, *new_game(0))
    for seed in range(1, WARM_UP):
        ours(*new_game(seed))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024

    import resvg_py
    from diplomacy import Game

    def theirs(game):
        return resvg_py.svg_to_bytes(svg_string=game.render(incl_abbrev=True), width=WIDTH)

    game, our_runs, their_runs = Game(), [], []
    theirs(game)
    with worker_collection():
        for first in range(WARM_UP, WARM_UP + ROUNDS * MAPS_A_ROUND, MAPS_A_ROUND):
            their_runs.append(timed(theirs, game))
            our_runs += [timed(ours, *new_game(seed)) for seed in range(first, first + MAPS_A_ROUND)]
    our_time, their_time = (mean(seconds for seconds, _ in runs) for runs in (our_runs, their_runs))
    sizes = [size for _, size in our_runs]
    print(f"Turnwarden: {our_time * 1000:.0f} ms (mean of {len(our_runs)}); the first in a process {cold:.1f} s")
    print(f"diplomacy + resvg: {their_time * 1000:.0f} ms (mean of {len(their_runs)})")
    print(f"Ratio: {their_time / our_time:.1f} (target {TARGET_RATIO})")
    print(
        f"PNG: median {median(sizes) / 1000:.0f} kB, largest {max(sizes) / 1000:.0f} kB (target {TARGET_BYTES // 1000})"
    )
    print(f"Peak memory of the process after {WARM_UP} games: {peak:.0f} MB")
    return their_time / our_time >= TARGET_RATIO and max(sizes) <= TARGET_BYTES
