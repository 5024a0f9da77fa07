"""Each tiled game's whole map, from position to PNG, against Magica's, all in one process as in a worker.

Computers play each game, and every turn's public map is timed once, by CPU time, next to one of Magica. The first turns
are the warm-up, which draws the terrain.
"""

import resource
from statistics import mean

from bot.drawing import paint
from bot.drawing.painter import LAND_SIZE_TARGET
from bot.host.playing import Run
from bot.host.rulebooks import load_ruleset
from rules.core.dice import Dice, key_from_seed
from tests.benchmarks.drawing import new_game, ours, timed

TARGET_RATIOS = {"wargame": 2, "romans": 2, "warlords": 3}
TARGET_MEGABYTES = 200
WARM_UP, TURNS = 4, 14
MAGICA_WARM_UP = 40


def turns(game):
    sheets = game.trial_sheets(6, 1)
    state = game.setup(sheets, Dice(key_from_seed(1))).state
    levels = dict.fromkeys(game.standing(state).scores, "normal")
    for turn in range(TURNS):
        run = Run(game, state, Dice(key_from_seed(turn)), levels, str(turn))
        run.close({})
        state = run.state
        yield state, run.events
        if game.standing(state).ending:
            return


def land_map(game, state, events):
    return paint(game.scene(game.view(state, None), events))


def main():
    for seed in range(MAGICA_WARM_UP):
        ours(*new_game(seed))
    met, seeds = True, iter(range(MAGICA_WARM_UP, 1000))
    for name, target in TARGET_RATIOS.items():
        game = load_ruleset(name)
        runs = [(*timed(land_map, game, *turn), timed(ours, *new_game(next(seeds)))[0]) for turn in turns(game)]
        seconds, sizes, magica = zip(*runs[WARM_UP:], strict=True)
        ratio = mean(seconds) / mean(magica)
        print(
            f"{name}: {mean(seconds) * 1000:.0f} ms (mean of {len(seconds)}), {ratio:.2f} times Magica's "
            f"(target {target}); the first {runs[0][0]:.1f} s; largest PNG {max(sizes) / 1000:.0f} kB"
        )
        met &= ratio <= target and max(sizes) <= LAND_SIZE_TARGET
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"Peak memory of the process: {peak:.0f} MB (target {TARGET_MEGABYTES})")
    return met and peak <= TARGET_MEGABYTES
