"""How a game went: each Warlock's provinces, turn by turn."""

from collections.abc import Sequence

from rules.core.scene import Chart, Series
from rules.warlocks.scene.caption import alt_text
from rules.warlocks.scene.standings import alias, colours, everyone
from rules.warlocks.view import View

_TITLE = "Provinces by turn"


def chart(views: Sequence[View]) -> Chart:
    """Of several views of one turn, as after a GM's edit, the last counts."""
    if not views:
        return Chart(_TITLE, alt=f"{_TITLE}: nothing yet.")
    rules, last = views[-1].rules, views[-1].state
    states = dict(sorted({view.state.turn: view.state for view in views}.items()))
    liveries, goal = colours(last), rules.victory.provinces
    series = tuple(
        Series(seat, liveries[seat][1], tuple(len(s.owned(seat)) for s in states.values()), alias(rules, each.tower))
        for seat, each in everyone(last).items()
    )
    ends = [
        f"{each.name} ends with {each.values[-1]}, having held up to {max(each.values)}."
        for each in sorted(series, key=lambda each: -each.values[-1])
    ]
    return Chart(
        _TITLE,
        tuple(states),
        series,
        goal=goal,
        goal_label=f"{goal} to win" if goal else "",
        alt=alt_text([f"Chart of provinces by turn, from turn {min(states)} to {max(states)}.", *ends]),
    )
