"""A late round of computer turns in Warlords, and its whole-land map against Magica's, by CPU time.

The rounds are the last ten of whole games of eight `hard` computers, played as the host plays them. A game's first
round in a process is timed too, from the same late position with nothing cached. The two maps take turns, and their
still terrain is already drawn, as it is for every post but a process's first.
"""

import time
from statistics import mean

import msgspec

from bot.drawing import paint
from bot.host.playing import Run
from bot.host.simulation import trial_ruleset
from rules.core.dice import Dice, key_from_seed
from rules.warlocks.scene import scene
from rules.warlords.land import land_of
from tests.benchmarks.drawing import WARM_UP, new_game

GAMES = 2
LATE = 10
TARGET_SECONDS = 3
TARGET_RATIO = 3


def play_round(ruleset, state, seed):
    run = Run(ruleset, state, Dice(key_from_seed(seed)), dict.fromkeys(state.players, "hard"), seed)
    start = time.process_time()
    run.close({})
    return time.process_time() - start, run


def rounds(ruleset, seed):
    state = ruleset.setup(ruleset.trial_sheets(8, seed), Dice(key_from_seed(seed))).state
    while not state.ending:
        seconds, run = play_round(ruleset, state, f"{seed}/{state.turn}")
        state = run.state
        yield seconds, run


def seconds_to_draw(draw, view, events):
    start = time.process_time()
    paint(draw(view, events))
    return time.process_time() - start


def main():
    ruleset = trial_ruleset("warlords")
    games = [list(rounds(ruleset, seed)) for seed in range(GAMES)]
    late = [each for game in games for each in game[-LATE:]]
    slowest = max(seconds for game in games for seconds, _ in game)
    crowded = [seconds for game in games for seconds, run in game if len(run.standing.scores) >= 7][-LATE:]
    land_of.cache_clear()
    fresh = type(ruleset)(msgspec.convert(msgspec.to_builtins(ruleset.rules), type(ruleset.rules)))
    cold, _ = play_round(fresh, late[-3][1].state, "cold")
    print("Games:", ", ".join(f"{game[-1][1].state.ending} on turn {game[-1][1].state.turn}" for game in games))
    print(f"A late round: {mean(seconds for seconds, _ in late):.2f} s (mean of {len(late)})")
    print(f"The last rounds with seven or more empires left: {mean(crowded):.2f} s (mean of {len(crowded)})")
    print(f"The slowest round: {slowest:.2f} s; with nothing cached {cold:.2f} s (target {TARGET_SECONDS})")

    for seed in range(WARM_UP):
        seconds_to_draw(scene, *new_game(seed))
    ours, magica = [], []
    for seed, (_, run) in enumerate(late, WARM_UP):
        ours.append(seconds_to_draw(ruleset.scene, ruleset.view(run.state, None), run.events))
        magica.append(seconds_to_draw(scene, *new_game(seed)))
    warm = len(late) // 2
    land, theirs = mean(ours[warm:]), mean(magica[warm:])
    print(f"The whole land: {land * 1000:.0f} ms (the first in a process {ours[0]:.1f} s)")
    print(f"Magica: {theirs * 1000:.0f} ms (mean of {len(late) - warm} each)")
    print(f"Ratio: {land / theirs:.1f} (target at most {TARGET_RATIO})")
    return max(slowest, cold) <= TARGET_SECONDS and land / theirs <= TARGET_RATIO
