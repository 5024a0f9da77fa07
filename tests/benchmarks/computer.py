"""A `hard` player's turn against drawing the map, on the same positions of whole six-player games, by CPU time."""

import time
from statistics import mean, quantiles

from bot.drawing import paint
from bot.host.offline.simulation import trial_ruleset
from rules.core.dice import Dice, Whim, key_from_seed

GAMES = 4
TARGET = 0.25


def timed(job, *arguments):
    start = time.process_time()
    made = job(*arguments)
    return time.process_time() - start, made


def draw(ruleset, outcome):
    return paint(ruleset.scene(ruleset.view(outcome.state, None), outcome.events))


def main():
    ruleset, thinking, drawing = trial_ruleset("warlocks"), [], []
    for seed in range(GAMES):
        outcome = ruleset.setup(ruleset.trial_sheets(6, seed), Dice(key_from_seed(seed)))
        draw(ruleset, outcome)  # fonts and tiles are loaded once for a game, not once a map
        while not (state := outcome.state).ending:
            drawing.append(timed(draw, ruleset, outcome)[0])
            orders = {}
            for seat in state.warlocks:
                whim = Whim(f"{seed}/{state.turn}/{seat}")
                seconds, orders[seat] = timed(ruleset.computer, ruleset.view(state, seat), "hard", whim)
                thinking.append(seconds)
            outcome = ruleset.resolve(state, orders, (), Dice(key_from_seed(f"{seed}/{state.turn}")))
    ratio = mean(thinking) / mean(drawing)
    slow = quantiles(thinking, n=100)[-1]
    print(
        f"A hard turn: {mean(thinking) * 1000:.1f} ms (mean of {len(thinking)}); 99th percentile {slow * 1000:.1f} ms"
    )
    print(f"A map: {mean(drawing) * 1000:.0f} ms (mean of {len(drawing)})")
    print(f"Ratio: {ratio:.3f} (target at most {TARGET})")
    return ratio <= TARGET
