"""The six reports: a figure for each empire, drawn as a chart of bars or beside a map."""

from collections.abc import Sequence

from msgspec import Struct

from rules.core.charts import history
from rules.core.prose import clipped
from rules.core.scene import ALT_LIMIT, Chart, Series
from rules.core.sheet import Seat
from rules.warlords.scene.ground import side
from rules.warlords.view import View, grade, income, standing

REPORTS = ("armies", "cities", "gold", "hatred", "production", "winning")


class Tally(Struct, frozen=True):
    measure: str
    values: dict[Seat, int]
    figures: dict[Seat, str]
    most: int
    """The value of a full bar."""

    def lines(self) -> list[str]:
        return [f"{seat}: {self.figures[seat]}" for seat in sorted(self.values, key=lambda seat: -self.values[seat])]


def army_count(view: View, seat: Seat) -> int:
    return sum(len(stack.armies) for stack in view.state.players[seat].stacks.values())


def hated(view: View) -> Seat:
    """Whom the report of hatred is about: the reader or, for anybody with no empire, the leader."""
    scores = standing(view.rules, view.state).scores
    return view.seat if view.seat is not None and view.seat in scores else max(scores, key=scores.__getitem__)


def tally(view: View, report: str) -> Tally:
    rules, state = view.rules, view.state
    held = dict(standing(rules, state).scores)
    if report == "hatred":
        grades = {seat: grade(rules, state, seat, hated(view)) for seat in held if seat != hated(view)}
        names = {seat: rules.hatred.grades[value] for seat, value in grades.items()}
        return Tally(f"How each empire regards {hated(view)}", grades, names, len(rules.hatred.grades) - 1)
    if report == "production":
        busy = {seat: sum(state.cities[key].job is not None for key in state.cities_of(seat)) for seat in held}
        return _percent(
            "The share of each empire's cities that are producing", {s: busy[s] / held[s] for s in held}, 100
        )
    if report == "winning":
        return _percent("Each empire's share of all cities, income and army strength", _shares(view, held), 0)
    measure, values = {
        "armies": ("Armies, with heroes", {seat: army_count(view, seat) for seat in held}),
        "cities": (f"Cities held, of {sum(not city.razed for city in state.cities.values())}", held),
        "gold": ("Gold in the treasury", {seat: state.players[seat].gold for seat in held}),
    }[report]
    return Tally(measure, values, {seat: f"{value:,}" for seat, value in values.items()}, max([1, *values.values()]))


def _percent(measure: str, shares: dict[Seat, float], most: int) -> Tally:
    values = {seat: round(100 * share) for seat, share in shares.items()}
    return Tally(measure, values, {seat: f"{value}%" for seat, value in values.items()}, max(1, most, *values.values()))


def _shares(view: View, held: dict[Seat, int]) -> dict[Seat, float]:
    players = view.state.players
    strength = {s: sum(a.strength for stack in players[s].stacks.values() for a in stack.armies) for s in held}
    tables = [held, {seat: income(view.rules, view.state, seat) for seat in held}, strength]
    counted = [table for table in tables if any(table.values())]
    return {seat: sum(table[seat] / sum(table.values()) for table in counted) / len(counted) for seat in held}


def _series(view: View, seat: Seat, values: tuple[int, ...], figure: str = "") -> Series:
    empire = view.rules.empires[view.state.players[seat].empire]
    return Series(seat, empire.colour, values, empire.name, figure)


def charts(view: View) -> list[Chart]:
    made = []
    for report in REPORTS:
        counted = tally(view, report)
        series = tuple(
            _series(
                view, seat, (counted.values[seat],) if seat in counted.values else (), counted.figures.get(seat, "")
            )
            for seat in view.state.players
        )
        title = f"{report.title()}, turn {view.state.turn}"
        alt = clipped(f"{title}. {counted.measure}. {'; '.join(counted.lines())}.", ALT_LIMIT)
        if counted.values:
            made.append(Chart(title, (), series, counted.measure, counted.most, alt=alt))
    return made


def chart(views: Sequence[View]) -> Chart:
    sides = {seat: side(view, seat) for view in views[-1:] for seat in view.state.players}
    return history("Cities held", sides, [(view.state.turn, standing(view.rules, view.state).scores) for view in views])
