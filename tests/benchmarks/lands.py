"""Each tiled game's whole map, from position to PNG, against Magica's, all in one process as in a worker.

A full table of `hard` computers plays one whole game. The public maps of turns spread evenly through it are timed once
each, by CPU time, with the ground on disk, next to one of Magica with its ground in memory. The first few are the
warm-up, which draws the terrain. A seat's own map of each of those turns is timed too, and has no target.
"""

import resource
from statistics import mean

from bot.drawing import paint
from bot.drawing.painter import LAND_SIZE_TARGET
from bot.host.engine.playing import Run
from bot.host.offline.simulation import trial_ruleset
from rules.core.dice import Dice, key_from_seed
from tests.benchmarks.drawing import disk_cache, magica_time, new_game, ours, timed

TARGET_RATIOS = {"wargame": 2, "romans": 2, "warlords": 3}
WARM_UP, MAPS = 4, 14
MAGICA_WARM_UP = 40


def spread_turns(game):
    state, played = game.setup(game.trial_sheets(game.usual_seats, 1), Dice(key_from_seed(1))).state, []
    levels = dict.fromkeys(game.standing(state).scores, "hard")
    while not game.standing(state).ending:
        run = Run(game, state, Dice(key_from_seed(len(played))), levels, str(len(played)))
        run.close({})
        state = run.state
        played.append((state, run.events))
    return [played[index] for index in sorted({number * (len(played) - 1) // MAPS for number in range(MAPS)})]


def land_map(game, state, events, seat):
    return paint(game.scene(game.view(state, seat), events))


def compare(name, target, seeds):
    game, public, private, magica = trial_ruleset(name), [], [], []
    for state, events in spread_turns(game):
        scores = game.standing(state).scores
        public.append(timed(land_map, game, state, events, None))
        private.append(timed(land_map, game, state, events, max(scores, key=scores.get)))
        magica.append(magica_time(seeds))
    posted, own = (mean(seconds for seconds, _ in runs[WARM_UP:]) for runs in (public, private))
    theirs = mean(magica[WARM_UP:])
    largest = max(size for _, size in public + private)
    print(
        f"{name}: {posted * 1000:.0f} ms (mean of {len(public) - WARM_UP}), {posted / theirs:.2f} times Magica's "
        f"(target {target}); a seat's own {own * 1000:.0f} ms; the first {public[0][0]:.1f} s; "
        f"largest PNG {largest / 1000:.0f} kB (target {LAND_SIZE_TARGET // 1000})"
    )
    return posted / theirs <= target and largest <= LAND_SIZE_TARGET


@disk_cache()
def main():
    for seed in range(MAGICA_WARM_UP):
        ours(*new_game(seed))
    seeds = iter(range(MAGICA_WARM_UP, 1000))
    met = [compare(name, target, seeds) for name, target in TARGET_RATIOS.items()]
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"Peak memory of the process: {peak:.0f} MB")
    return all(met)
