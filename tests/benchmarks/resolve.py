"""A mid-game six-player close of Warlocks, against `process()` of a mid-game movement phase in `diplomacy`.

Ours are turns 12 to 20 of games between normal computer players. Theirs are the movement phases of 1905 to 1909 in
games of random legal orders. Each figure is the median over those turns of the least CPU time in five tries.
"""

import random
from copy import deepcopy
from functools import partial
from statistics import median
from time import process_time

from diplomacy import Game

from rules.core.dice import Whim
from rules.warlocks.computer import computer
from rules.warlocks.setup import setup
from rules.warlocks.signup import trial_sheets
from rules.warlocks.turn import resolve
from rules.warlocks.view import View
from tests.rules.warlocks.kit import check, default_rules, dice

OUR_GAMES = 12
"""With fewer, which games happen to be played moves the median by more than the margin."""
THEIR_GAMES = 3
TRIES = 5
FASTER = 1.5


def seconds(job):
    start = process_time()
    job()
    return process_time() - start


def our_turns(seed):
    """Yields for each a function that readies the job to be timed, and its number of orders."""
    rules, whim = default_rules(), Whim(seed)
    state = setup(rules, trial_sheets(rules, 6, seed), dice(seed)).state
    while state.turn <= 20 and not state.ending:
        views = {seat: View(rules, state, seat) for seat in state.warlocks}
        orders = {seat: check(view, computer(view, "normal", whim)).orders for seat, view in views.items()}
        close = partial(resolve, rules, state, orders, [])
        key = f"{seed}/{state.turn}"
        if state.turn >= 12 and len(orders) == 6:
            yield (lambda close=close, key=key: partial(close, dice(key))), sum(map(len, orders.values()))
        state = close(dice(key)).state


def their_turns(seed):
    game, chance = Game(), random.Random(seed)
    while (year := int(game.get_current_phase()[1:5])) <= 1909:
        possible = game.get_all_possible_orders()
        for power, places in game.get_orderable_locations().items():
            game.set_orders(power, [chance.choice(sorted(possible[place])) for place in places if possible[place]])
        if year >= 1905 and game.phase_type == "M":
            ordered = deepcopy(game)
            yield (lambda ordered=ordered: deepcopy(ordered).process), sum(map(len, game.get_orders().values()))
        game.process()


def main() -> bool:
    ours = [turn for seed in range(OUR_GAMES) for turn in our_turns(seed)]
    theirs = [turn for seed in range(THEIR_GAMES) for turn in their_turns(seed)]
    # The two take turns, so that a busy spell on the machine slows both.
    tries = [[[seconds(ready()) for ready, _ in turns] for turns in (ours, theirs)] for _ in range(TRIES)]
    medians = []
    for side, (name, turns) in enumerate([("Warlocks resolve", ours), ("diplomacy process", theirs)]):
        medians.append(median(map(min, *(each[side] for each in tries))))
        orders = median(count for _, count in turns)
        print(f"{name}: {medians[-1] * 1000:.2f} ms over {len(turns)} turns of about {orders:.0f} orders")
    ratio = medians[1] / medians[0]
    print(f"{ratio:.2f} times as fast; the target is {FASTER}")
    return ratio >= FASTER
