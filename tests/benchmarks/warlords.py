"""A late round of computer turns in Warlords, by CPU time. `lands.py` times its map.

Eight `hard` computers play one whole game as the host plays it. A late round is one of the last ten in which seven or
more empires took their turns. The slowest round is played again with nothing cached, as a worker's first would be.
"""

import time
from statistics import mean

from bot.host.engine.playing import Run
from bot.host.offline.simulation import trial_ruleset
from rules.core.dice import Dice, key_from_seed
from rules.warlords.geography import geography_of

SEED = 1
LATE = 10
TARGET_SECONDS = 3


def play_round(ruleset, state):
    seed = f"{SEED}/{state.turn}"
    run = Run(ruleset, state, Dice(key_from_seed(seed)), dict.fromkeys(state.players, "hard"), seed)
    start = time.process_time()
    run.close({})
    return time.process_time() - start, run.state


def main():
    ruleset, rounds = trial_ruleset("warlords"), []
    state = ruleset.setup(ruleset.trial_sheets(8, SEED), Dice(key_from_seed(SEED))).state
    while not state.ending:
        seconds, after = play_round(ruleset, state)
        rounds.append((seconds, state))
        state = after
    late = [(seconds, start.turn) for seconds, start in rounds if len(ruleset.standing(start).scores) >= 7][-LATE:]
    slowest, start = max(rounds[1:], key=lambda each: each[0])
    fresh = trial_ruleset("warlords")
    vars(fresh.rules).clear()
    geography_of.cache_clear()
    cold, _ = play_round(fresh, start)
    print(f"The game ended in {state.ending} on turn {state.turn}")
    print(f"A late round: {mean(seconds for seconds, _ in late):.2f} s (mean of turns {late[0][1]} to {late[-1][1]})")
    print(f"The slowest round, turn {start.turn}: {slowest:.2f} s")
    print(f"The same with nothing cached: {cold:.2f} s (target {TARGET_SECONDS})")
    return max(slowest, cold) <= TARGET_SECONDS
