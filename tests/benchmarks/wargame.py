"""A turn's map of The Wargame, from position to PNG, against one of Magica. The two take turns, by CPU time."""

import time
from statistics import mean

from bot.drawing import paint
from tests.benchmarks.drawing import WIDTH, new_game, ours, timed
from tests.rules.wargame.kit import GAME, years

GAMES = 6
TARGET_RATIO = 2


def europe(state, events, seat):
    return paint(GAME.scene(GAME.view(state, seat), events), WIDTH)


def main():
    played = [years(("normal",) * 6, 9, seed) for seed in range(GAMES + 1)]
    start = time.process_time()
    europe(*played[0][-1], None)
    cold = time.process_time() - start
    for seed in range(20):
        ours(*new_game(seed))
    for state, events in played[0]:
        europe(state, events, None)
    magica, public, private = [], [], []
    for number, (state, events) in enumerate(year for game in played[1:] for year in game[3::2]):
        magica.append(timed(ours, *new_game(100 + number)))
        public.append(timed(europe, state, events, None))
        private.append(timed(europe, state, events, state.acting))
    theirs, posted, own = (mean(seconds for seconds, _ in runs) for runs in (magica, public, private))
    print(f"Magica: {theirs * 1000:.0f} ms (mean of {len(magica)})")
    print(f"Europe, as posted: {posted * 1000:.0f} ms; the first in a process {cold:.1f} s")
    print(f"Europe, a player's own, which may be a zoom that is drawn for the first time: {own * 1000:.0f} ms")
    print(f"Largest PNG: {max(size for _, size in public + private) / 1000:.0f} kB")
    print(f"Ratio of the posted maps: {posted / theirs:.2f} (target at most {TARGET_RATIO})")
    return posted / theirs <= TARGET_RATIO
