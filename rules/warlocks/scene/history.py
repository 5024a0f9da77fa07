"""How a game went: each Warlock's provinces, turn by turn."""

from collections.abc import Sequence

from rules.core.charts import history
from rules.core.scene import Chart, Side
from rules.warlocks.scene.standings import alias, colours, everyone
from rules.warlocks.view import View

_TITLE = "Provinces by turn"


def chart(views: Sequence[View]) -> Chart:
    if not views:
        return history(_TITLE, {}, [])
    rules, last = views[-1].rules, views[-1].state
    liveries = colours(last)
    sides = {
        seat: Side(seat, liveries[seat][1], alias=alias(rules, each.tower)) for seat, each in everyone(last).items()
    }
    held = [(view.state.turn, {seat: len(view.state.owned(seat)) for seat in sides}) for view in views]
    return history(_TITLE, sides, held, goal=None if last.teams else rules.victory.provinces)
