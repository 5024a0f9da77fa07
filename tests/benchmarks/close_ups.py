"""Close-ups and wizards' own maps against Magica's whole map, as in a worker with its cache on disk.

Each is timed by CPU time, from its Scene to its PNG, twice: when no worker has drawn that ground, and when another has,
so that it is on disk and not in memory. The first third of each kind are the warm-up.
"""

import tempfile
from pathlib import Path
from statistics import mean

from msgspec.structs import replace

from bot.drawing import paint
from bot.drawing.base.cache import GROUNDS
from bot.drawing.base.disk_cache import DISK
from bot.host.engine.playing import Run
from bot.host.offline.simulation import trial_ruleset
from rules.core.dice import Dice, key_from_seed
from rules.core.framing import compact
from rules.warlocks.scene import scene
from tests.benchmarks.drawing import new_game, ours, timed
from tests.benchmarks.rotation import rules_on
from tests.bot.drawing.positions import NAMES, late_game

WARM_UP, PICTURES = 30, 12
TARGET_RATIO = 2


def zooms(whole):
    return [compact(replace(whole, focus=(place.code,))) for place in whole.places[::4][:PICTURES]]


def wizards_maps():
    """Those of four `hard` computers, at turns 3, 6 and 9."""
    game = trial_ruleset("wizards")
    state = game.setup(game.trial_sheets(4, 1), Dice(key_from_seed(1))).state
    levels = dict.fromkeys(game.standing(state).scores, "hard")
    for turn in range(1, 10):
        run = Run(game, state, Dice(key_from_seed(turn)), levels, str(turn))
        run.close({})
        state = run.state
        yield from (game.scene(game.view(state, seat), run.events) for seat in levels if turn % 3 == 0)


def compare(name, scenes, seeds):
    runs = []
    for each in scenes:
        new, _ = timed(paint, each)
        GROUNDS.clear()
        stored, _ = timed(paint, each)
        runs.append([new, stored])
    ours(*new_game(next(seeds)))
    for run in runs:
        run.append(timed(ours, *new_game(next(seeds)))[0])
    new, stored, magica = map(mean, zip(*runs[len(runs) // 3 :], strict=True))
    print(
        f"{name}: new {new * 1000:.0f} ms, {new / magica:.1f} times Magica's; "
        f"from disk {stored * 1000:.0f} ms, {stored / magica:.1f} times (target {TARGET_RATIO})"
    )
    return max(new, stored) <= TARGET_RATIO * magica


def main():
    colours = ["#aa3322", "#2233aa", "#22aa33", "#aaaa22", "#22aaaa", "#aa22aa"]
    kinds = {
        "A close-up of Magica": zooms(scene(*new_game(0))),
        "One of a generated map": zooms(scene(*late_game(1, NAMES[:6], colours, 21, rules=rules_on(1)))),
        "A wizard's own map": list(wizards_maps()),
    }
    with tempfile.TemporaryDirectory() as folder:
        DISK.use(Path(folder))
        for seed in range(WARM_UP):
            ours(*new_game(seed))
        seeds = iter(range(WARM_UP, 1000))
        met = [compare(name, scenes, seeds) for name, scenes in kinds.items()]
        DISK.use(None)
    return all(met)
