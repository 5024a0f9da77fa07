"""Marches made and planned, and where production is sent."""

from collections.abc import Iterator, Sequence

from rules.core.errors import Refusal
from rules.core.scene import Route
from rules.warlords.events import Event, Fought, Marched
from rules.warlords.language import LANGUAGE, empty_plan
from rules.warlords.orders import Order
from rules.warlords.rallies import bound_for
from rules.warlords.view import View
from rules.warlords.ways import way


def made(view: View, events: Sequence[Event], *, zoomed: bool) -> Iterator[Route]:
    """Arrows for the marches in the events. The whole map shows only those that ended in a battle."""
    xy, sides = view.rules.geography.xy, list(view.state.players)
    paths: dict[tuple[str, int], tuple[int, ...]] = {}
    for event in events:
        if isinstance(event, Marched):
            if zoomed and (earlier := paths.get((event.seat, event.stack))):
                yield Route(tuple(map(xy, earlier)), "march", sides.index(event.seat))
            paths[event.seat, event.stack] = event.path
        elif isinstance(event, Fought) and not event.monster:
            path = paths.pop((event.seat, event.stack), ())
            path = path if path[-1:] == (event.start,) else (event.start,)
            yield Route(tuple(map(xy, (*path, event.at))), "attack", sides.index(event.seat))
    if zoomed:
        yield from (Route(tuple(map(xy, path)), "march", sides.index(seat)) for (seat, _), path in paths.items())


def planned(view: View, draft: Sequence[Order], *, zoomed: bool) -> Iterator[Route]:
    """Arrows for the reader's draft and the rest of its journeys. A zoom shows older standing orders too."""
    rules, seat = view.rules, view.seat
    if seat is None or seat not in view.state.players or not (zoomed or draft):
        return
    plan = LANGUAGE.dry_run(empty_plan(view), draft)
    yield from made(view, plan.turn.events, zoomed=True)
    for number, stack in plan.after.me.stacks.items():
        before = view.me.stacks.get(number)
        if stack.goal and (zoomed or before is None or before.goal != stack.goal):
            try:
                squares = way(rules, plan.after.state, seat, stack.at, stack.armies, stack.goal).squares
            except Refusal:
                continue
            if squares:
                yield Route(
                    tuple(map(rules.geography.xy, (stack.at, *squares))), "leap", list(view.state.players).index(seat)
                )


def vectors(view: View) -> Iterator[Route]:
    """An arrow from each producing city to where its armies go: the city that it sends to, or its rally point."""
    land, sides = view.rules.geography, list(view.state.players)
    for key, city in view.state.cities.items():
        to = bound_for(view.rules, view.state, key)
        if to is not None and city.owner and view.seat in (None, city.owner):
            yield Route((land.xy(land.squares[key][0]), land.xy(land.spread(to)[0])), "leap", sides.index(city.owner))
