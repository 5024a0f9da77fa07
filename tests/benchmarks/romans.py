"""A turn's map of Romans at War, from position to PNG, against Magica's. The two take turns, compared by CPU time."""

from statistics import mean

from bot.drawing import paint
from tests.benchmarks.drawing import WIDTH, new_game, ours, timed
from tests.rules.romans.kit import GAME, history

TURNS = 24
WARM_UP = 60
TARGET_RATIO = 2


def roman_map(state, events, seat):
    return paint(GAME.scene(GAME.view(state, seat), events), WIDTH)


def main():
    """The warm-up is another game, so each timed map has borders and weather that the process has not seen."""
    first = [timed(roman_map, state, events, None)[0] for _, state, events in history(1, 12)]
    for seed in range(WARM_UP):
        ours(*new_game(seed))
    romans, magica = [], []
    for number, (_, state, events) in enumerate(history(2, TURNS)):
        seats = [None, *GAME.standing(state).scores]
        romans.append(timed(roman_map, state, events, seats[number % len(seats)]))
        magica.append(timed(ours, *new_game(WARM_UP + number)))
    roman_time, magica_time = (mean(seconds for seconds, _ in runs) for runs in (romans, magica))
    print(f"Romans at War: {roman_time * 1000:.0f} ms (mean of {len(romans)}); slowest warm-up {max(first):.1f} s")
    print(f"Magica: {magica_time * 1000:.0f} ms")
    print(f"Ratio: {roman_time / magica_time:.2f} (target at most {TARGET_RATIO})")
    print(f"Largest PNG: {max(size for _, size in romans) / 1000:.0f} kB")
    return roman_time / magica_time <= TARGET_RATIO
