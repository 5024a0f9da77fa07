"""The chart of how a game went."""

from collections.abc import Hashable, Iterable, Mapping
from typing import TypeVar

from rules.core.prose import fitted
from rules.core.scene import ALT_LIMIT, Chart, Series, Side

KeyT = TypeVar("KeyT", bound=Hashable)


def history(
    title: str,
    sides: Mapping[KeyT, Side],
    figures: Iterable[tuple[int, Mapping[KeyT, int]]],
    *,
    step_label: str = "Turn",
    goal: int | None = None,
) -> Chart:
    """A line for each side, from each turn's number and figures. A side with no figure has 0.

    Of several entries for one turn, as after a GM's edit, the last counts.
    """
    turns = dict(sorted(dict(figures).items()))
    if not turns:
        return Chart(title, alt=f"{title}: nothing yet.")
    series = tuple(
        Series(side.name, side.colour, tuple(each.get(key, 0) for each in turns.values()), side.alias)
        for key, side in sides.items()
    )
    ends = [
        f"{each.name} ends with {each.values[-1]:,}, from a peak of {max(each.values):,}."
        for each in sorted(series, key=lambda each: -each.values[-1])
    ]
    alt = fitted([f"{title}, from {step_label.lower()} {min(turns)} to {max(turns)}.", *ends], ALT_LIMIT)
    return Chart(title, tuple(turns), series, step_label, goal, f"{goal:,} to win" if goal else "", alt)
