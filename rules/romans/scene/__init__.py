"""The map as one reader may see it, and the chart of revenues."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import accumulate, combinations, groupby
from math import dist

from msgspec.structs import replace

from rules.core.charts import history
from rules.core.framing import located
from rules.core.land import Cell, Inscription, Look, Terrain, Window
from rules.core.prose import clipped
from rules.core.scene import (
    ALT_LIMIT,
    Chart,
    Gauge,
    Key,
    Land,
    Route,
    Scene,
    Season,
    Side,
    Spot,
    Swatch,
    Token,
    Town,
    Veil,
)  # fmt: skip
from rules.core.sheet import Sheet
from rules.romans import forces, realm, report, signup
from rules.romans.events import Battle, Event, Marched, Skirmish, Taken, known_to
from rules.romans.geography import KEYS, Geography, apart, read_cell, step
from rules.romans.language import dry_run
from rules.romans.orders import Order
from rules.romans.plan import Plan
from rules.romans.rulebook import Rules
from rules.romans.scene.focus import CLOSE, locate, places, zooms
from rules.romans.setup import first_owners
from rules.romans.state import Nation, State, Troops
from rules.romans.view import View, view_of

__all__ = ["chart", "close_up", "places", "scene", "signup_scene"]

_SEASONS: tuple[Season, ...] = ("winter", "spring", "summer", "autumn")
_WASH = 3
"""How far from a town its owner's colour reaches, as `apart` counts."""
_SHALLOWS = "\N{DEGREE SIGN}"


def scene(view: View, events: Sequence[Event], focus: str | None = None, draft: Sequence[Order] = ()) -> Scene:
    """The whole world, or a zoom on what `focus` names, or else on the draft's paths. Raises Refusal."""
    if focus:
        found = locate(view, focus)
        return _scene(view, events, draft, zooms(view).around(found.cells), found.marks)
    routes = _routes(dry_run(view, draft)[0], (), None) if draft else ()
    cells = [cell for route in routes if len(route.cells) > 1 for cell in route.cells]
    return _scene(view, events, draft, zooms(view).around(cells), {})


def close_up(view: View, events: Sequence[Event], marked: Sequence[str], draft: Sequence[Order]) -> Scene:
    """The reader's units and their paths, with their towns too if that is still close; or else what is marked."""
    frames, courses = zooms(view), dry_run(view, draft)[0].courses
    afield = [unit.at for unit in view.own.units.values()] + [at for each in courses.values() for at in each.cells]
    home = frames.around(afield + [view.geography.sites[town] for town in view.holdings()])
    if afield and (home is None or home[2] > CLOSE):
        home = frames.around(afield)
    found = located(marked, places(view), partial(locate, view))
    cells = [cell for each in found for cell in each.cells]
    cells += [cell for each in found if each.unit in courses for cell in courses[each.unit].cells]
    marks = {cell: name for each in reversed(found) for cell, name in each.marks.items()}
    return _scene(view, events, draft, frames.following(home, cells), marks)


def _scene(
    view: View, events: Sequence[Event], draft: Sequence[Order], window: Window | None, marked: dict[Cell, str]
) -> Scene:
    rules, known, board = view.rules, known_to(view.me, events), view.geography
    side = {key: index for index, key in enumerate(rules.powers)}
    mine = side.get(view.me or "")
    routes = list(_routes(dry_run(view, draft)[0], [] if draft else known, mine))
    veils: dict[Cell, Veil] = {cell: view.weather[name] for cell, name in board.regions.items() if name in view.weather}
    towns = tuple(
        Town(board.sites[name], name, rules.rank(name).look, side.get(owner), port=rules.map.towns[name].port)
        for name, owner in view.towns.items()
    )
    land = Land(
        _terrain(board),
        owners={cell: side[owner] for cell, town in _country(board) if (owner := view.towns[town]) in side},
        towns=towns,
        spots=_spots(view, known, side),
        routes=tuple(route for route in routes if len(route.cells) > 1),
        veils=veils,
        window=window,
        marked=marked,
    )
    date, revenue = realm.date(rules, view.turn), realm.revenues(rules, view.towns)
    standing = "; ".join(f"{rules.called(key)} {revenue[key]:,}" for key in rules.powers if key in revenue)
    reader = f"As {rules.called(view.me)} sees it" if view.me else "Armies and fleets are not shown"
    return Scene(
        "Romans at War",
        f"Turn {view.turn} · {date}",
        reader,
        _SEASONS[(realm.month(rules, view.turn) + 1) % 12 // 3],
        sides=_sides(view),
        legend=_legend(view, land),
        alt=clipped(f"The ancient world in {date}. {reader}. Revenues: {standing}.", ALT_LIMIT),
        text=[*report.situation(view), *report.standings(view)],
        lands=(land,),
    )


def signup_scene(rules: Rules, sheets: Sequence[Sheet]) -> Scene:
    seats = {sheet.answers.get(signup.KEY): sheet.name for sheet in sheets}
    state = State(1, {key: Nation(seats.get(key)) for key in rules.nations}, first_owners(rules))
    whole = scene(view_of(rules, state, None), ())
    sides = tuple(
        replace(each, note=seats.get(key, "Free")) for key, each in zip(rules.powers, whole.sides, strict=True)
    )
    return replace(whole, subtitle="Choose your power", caption="", sides=sides)


def chart(rules: Rules, views: Sequence[View]) -> Chart:
    sides = {key: Side(rules.called(key), rules.nations[key].colour) for key in rules.powers}
    revenues = [(view.turn, realm.revenues(rules, view.towns)) for view in views]
    return history("Revenue", sides, revenues, goal=rules.victory)


def _routes(plan: Plan, known: Sequence[Event], side: int | None) -> Iterator[Route]:
    """Last month's marches, this month's, and the rest of each journey."""
    for march in known:
        if isinstance(march, Marched) and march.unit not in plan.courses:
            yield Route(tuple(_without_pauses(march.cells)), "march", side)
    for name, course in plan.courses.items():
        if goal := plan.moves[name].goal:
            keys = plan.geography.way(course.end, goal, forces.navigation(plan.rules, plan.unit(name)))
            yield Route(tuple(accumulate(keys, step, initial=course.end)), "leap", side)
        yield Route(tuple(_without_pauses(course.cells)), "march", side, star=True)


def _without_pauses(cells: Sequence[Cell]) -> list[Cell]:
    return [cell for cell, _ in groupby(cells)]


def _sides(view: View) -> tuple[Side, ...]:
    rules, revenue = view.rules, realm.revenues(view.rules, view.towns)
    return tuple(
        Side(
            rules.called(key),
            rules.nations[key].colour,
            note="" if view.seats.get(key) == rules.called(key) else view.seats.get(key, ""),
            gauges=(Gauge("coin", "Revenue", min(revenue.get(key, 0), rules.victory), rules.victory),),
            out=key not in revenue,
            crowned=key in view.winners,
        )
        for key in rules.powers
    )


def _spots(view: View, known: list[Event], side: dict[str, int]) -> tuple[Spot, ...]:
    tokens, marks = dict[Cell, list[Token]](), dict[Cell, list[Token]]()

    def token(nation: str, troops: Troops) -> Token:
        chief = max(troops, key=lambda troop: troops[troop] * view.rules.troops[troop].price)
        return Token("flag", view.rules.troops[chief].emblem, side.get(nation), sum(troops.values()))

    for unit in view.own.in_order():
        tokens.setdefault(unit.at, []).append(Token("flag", unit.name, side[unit.nation], unit.size, large=True))
    for seen in view.sightings:
        tokens.setdefault(seen.at, []).append(token(seen.nation, seen.troops))
    for town in view.sieges:
        marks[view.geography.sites[town]] = [Token("badge", "catapult")]
    for event in known:
        if isinstance(event, Battle | Skirmish):
            marks[event.at] = [Token("burst", "swords")]
        elif isinstance(event, Taken):
            marks[view.geography.sites[event.town]] = [Token("badge", "pennant", side.get(event.by))]
    return tuple(Spot(at, tuple(tokens.get(at, ())), tuple(marks.get(at, ()))) for at in sorted({*tokens, *marks}))


def _legend(view: View, land: Land) -> tuple[Key, ...]:
    keys = [Key("Capital", Swatch("capital")), Key("City", Swatch("city")), Key("Town", Swatch("town"))]
    keys += [
        Key(f"{ground.name.capitalize()} +{ground.extra} km", Swatch(ground.look))
        for ground in view.rules.terrains.values()
        if ground.extra and not ground.water
    ]
    if view.me and view.own.units:
        unit = Token("flag", "1", list(view.rules.powers).index(view.me))
        keys.insert(0, Key("Your army 1, over its size", unit))
    keys += [Key("Later months' march", "leap")] * any(route.stroke == "leap" for route in land.routes)
    keys += [Key("Coastal water", Swatch("shallows")), Key("Open sea", Swatch("sea"))]
    keys += [Key(kind.capitalize(), Swatch(kind)) for kind in sorted(set(view.weather.values()))]
    labels = {"catapult": "Siege", "swords": "Battle", "pennant": "Taken"}
    drawn = {mark.emblem: mark for spot in land.spots for mark in spot.marks}
    return (*keys, *(Key(labels[emblem], mark) for emblem, mark in drawn.items()))


@lru_cache(maxsize=4)
def _country(board: Geography) -> list[tuple[Cell, str]]:
    """The land that takes a town's colour."""
    return [
        (cell, town)
        for cell, town in board.nearest.items()
        if not board.ground[cell].water
        and apart(cell, board.sites[town]) <= (1 if board.ground[cell].look == "desert" else _WASH)
    ]


@lru_cache(maxsize=4)
def _terrain(board: Geography) -> Terrain:
    chart, looks = board.chart, dict[str, Look]()
    letters = {name: chr(ord("A") + index) for index, name in enumerate(chart.provinces)}
    rows, provinces = [], []
    for y, row in enumerate(chart.rows):
        marks = [_SHALLOWS if board.depth[x, y] == 1 else mark for x, mark in enumerate(row)]
        looks |= {mark: "shallows" if mark == _SHALLOWS else board.ground[x, y].look for x, mark in enumerate(marks)}
        rows.append("".join(marks))
        provinces.append("".join(letters[chart.towns[board.nearest[x, y]].province] for x in range(board.width)))
    return Terrain(
        tuple(rows),
        tuple(sorted(looks.items())),
        "tall",
        "numbers",
        provinces=tuple(provinces),
        rivers=tuple(tuple(filter(None, map(read_cell, river))) for river in chart.rivers),
        ferries=tuple(link for cell, ground in board.ground.items() if ground.strait for link in _ferry(board, cell)),
        inscriptions=tuple(Inscription(read_cell(sea.at) or (0, 0), name) for name, sea in chart.seas.items()),
    )


def _ferry(board: Geography, strait: Cell) -> list[tuple[Cell, Cell]]:
    """The dotted lines from a strait to each of its two furthest shores."""
    shores = [cell for key in KEYS if board.admits(cell := step(strait, key), 0)]
    ends = max(combinations(shores, 2), key=lambda two: dist(*two), default=())
    return [(strait, end) for end in ends]
