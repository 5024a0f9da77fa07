"""The map: the whole land, a zoom on part of it, or one of the six reports laid over it."""

import re
from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from rules.core.framing import located
from rules.core.land import Cell, Look, Window
from rules.core.prose import fitted, many
from rules.core.report import Section
from rules.core.scene import ALT_LIMIT, Gauge, Key, Land, Route, Scene, Side, Spot, Swatch, Token, Town
from rules.core.sheet import Sheet
from rules.warlords.events import Event
from rules.warlords.orders import Order
from rules.warlords.rulebook import Rules
from rules.warlords.scene import arrows, pieces, wording
from rules.warlords.scene.focus import CLOSE, empire, locate, places, report_named, shows, zooms
from rules.warlords.scene.ground import side, terrain
from rules.warlords.scene.reports import army_count, chart, charts, tally
from rules.warlords.view import View

__all__ = ["chart", "charts", "close_up", "places", "scene", "signup_scene"]

_REACH = 9
_GROUND: tuple[Look, ...] = ("forest", "hills", "mountains", "marsh")
_BADGES = {"ruin": "Ruin", "temple": "Temple", "book": "Library", "sage": "Sage", "fort": "Tower", "chest": "Artifact"}
_GAUGES = {
    "armies": "helm",
    "cities": "fort",
    "gold": "coin",
    "hatred": "skull",
    "production": "hammer",
    "winning": "crown",
}


def scene(view: View, events: Sequence[Event], focus: str | None = None, draft: Sequence[Order] = ()) -> Scene:
    """The whole map, or the zoom or report that `focus` names. Raises Refusal."""
    focus = focus.strip() if focus else None
    if report := report_named(focus or ""):
        return _overlay(view, report)
    if not focus:
        return _scene(view, events, draft, view.rules.map.name, None, {})
    found = locate(view, focus)
    return _scene(view, events, draft, found.title, found.window(view), found.marks)


def close_up(view: View, events: Sequence[Event], marked: Sequence[str], draft: Sequence[Order]) -> Scene:
    """The reader's cities and stacks, or else what is marked."""
    if not (home := empire(view, view.seat or "")):
        return scene(view, events, None, draft)
    frames, found = zooms(view), located(map(_place_in, marked), places(view), partial(locate, view))
    frame = frames.following(frames.around(home), [cell for each in found for cell in each.cells])
    marks = {cell: name for each in reversed(found) for cell, name in each.marks.items()}
    return _scene(view, events, draft, view.seat or "", frame, marks)


def _place_in(label: str) -> str:
    """What a button is about: the target, if it is a whole attack."""
    attack = re.fullmatch(r"Attack (.+) with \d+", label)
    return attack[1] if attack else label


def _scene(
    view: View,
    events: Sequence[Event],
    draft: Sequence[Order],
    subject: str,
    frame: Window | None,
    marked: dict[Cell, str],
) -> Scene:
    zoomed, land = frame is not None and frame[2] <= CLOSE, view.rules.geography
    routes = [*arrows.made(view, events, zoomed=zoomed), *arrows.planned(view, draft, zoomed=zoomed)]
    shown = Land(
        terrain(view.rules),
        reach=0 if zoomed else _REACH,
        towns=pieces.towns(view, None, zoomed=zoomed),
        spots=tuple(s for s in pieces.spots(view, events, None, zoomed=zoomed) if _seen(view, frame, s)),
        routes=tuple(r for r in routes if any(shows(view, frame, land.square(*cell)) for cell in r.cells)),
        window=frame,
        marked=marked,
    )
    text = wording.close_up(view, frame) if frame else wording.overview(view)
    lines = [line for section in text for line in section.lines] if zoomed else tally(view, "cities").lines()
    opening = f"{subject}, turn {view.state.turn}.{'' if zoomed else ' Cities held:'}"
    return Scene(
        subject,
        f"Turn {view.state.turn}",
        _caption(view),
        sides=tuple(_standing(view, seat) for seat in view.state.players),
        legend=_legend(view, shown),
        alt=fitted([opening, *(f"{line}." for line in lines)], ALT_LIMIT),
        text=text,
        lands=(shown,),
    )


def _seen(view: View, frame: Window | None, spot: Spot) -> bool:
    return shows(view, frame, view.rules.geography.square(*spot.at))


def _caption(view: View) -> str:
    state = view.state
    if state.ending:
        return f"Won by {' and '.join(state.winners)}"
    neutral = sum(city.owner is None and not city.razed for city in state.cities.values())
    go = f"{state.first} goes first" if state.first else f"{state.acting} to play"
    return go + (f" · {many(neutral, 'neutral city', 'neutral cities')}" if neutral else "")


def _standing(view: View, seat: str) -> Side:
    plain, player = side(view, seat), view.state.players[seat]
    if not player.alive:
        return replace(plain, note="fallen")
    note = f"{many(army_count(view, seat), 'army', 'armies')} · {player.gold:,} gold"
    standing = sum(not city.razed for city in view.state.cities.values())
    return replace(plain, note=note, gauges=(Gauge("fort", "Cities", len(view.state.cities_of(seat)), standing),))


def _legend(view: View, land: Land, flag: str = "Stack") -> tuple[Key, ...]:
    """The legend, with only what is in the picture."""
    tokens = [token for spot in land.spots for token in (*spot.tokens, *spot.marks)]
    emblems = {token.emblem for token in tokens}
    keys = [Key("Capital", Swatch("capital"))]
    keys += [Key(label, Token("badge", emblem)) for emblem, label in _BADGES.items() if emblem in emblems]
    if pieces.RALLY in emblems:
        keys.append(Key("Rally point", Token("banner", pieces.RALLY)))
    if any(token.large and token.shape == "flag" for token in tokens):
        keys.append(Key("Your armies; # is a stack's number", Token("flag", "soldier", count=3)))
    if land.window and land.window[2] <= CLOSE:
        drawn = {kind.name: pieces.emblem(view.rules, key) for key, kind in view.rules.armies.items()}
        keys += [Key(name, Token("flag", emblem)) for name, emblem in drawn.items() if emblem in emblems]
        keys += [Key(look.title(), Swatch(look)) for look in _GROUND]
    elif any(token.shape == "flag" for token in tokens):
        keys.append(Key(flag, Token("flag", "soldier")))
    strokes = {route.stroke for route in land.routes}
    arrowed = (Key("March", "march"), Key("Attack", "attack"), Key("Bound for", "leap"))
    return (*keys, *(key for key in arrowed if key.sample in strokes))


def _overlay(view: View, report: str) -> Scene:
    counted = tally(view, report)
    routes: tuple[Route, ...] = tuple(arrows.vectors(view)) if report == "production" else ()
    shown = Land(
        terrain(view.rules),
        reach=0 if report in ("armies", "production") else _REACH,
        towns=pieces.towns(view, report, zoomed=False),
        spots=pieces.spots(view, (), report, zoomed=False),
        routes=routes,
    )
    whole = {"hatred": counted.most, "production": 100, "winning": 100}.get(report, sum(counted.values.values()) or 1)
    sides = []
    for seat in view.state.players:
        plain = side(view, seat)
        if seat in counted.values:
            gauge = Gauge(_GAUGES[report], report.title(), counted.values[seat], whole)
            plain = replace(plain, note=counted.figures[seat] if report == "hatred" else "", gauges=(gauge,))
        sides.append(plain)
    title, turn = report.title(), f"Turn {view.state.turn}"
    return Scene(
        title,
        turn,
        counted.measure,
        sides=tuple(sides),
        legend=_legend(view, shown, "In production" if report == "production" else "Stack"),
        alt=fitted([f"{title}. {turn}. {counted.measure}.", *(f"{line}." for line in counted.lines())], ALT_LIMIT),
        text=[Section(counted.measure, counted.lines() or ["No rival is left."])],
        lands=(shown,),
    )


def signup_scene(rules: Rules, sheets: Sequence[Sheet]) -> Scene:
    taken = {sheet.answers["start"]: sheet.name for sheet in sheets if "start" in sheet.answers}
    seats = {empire.capital: index for index, empire in enumerate(rules.empires.values())}
    towns = tuple(
        Town(rules.map.cities[key], town.name, "capital" if key in seats else "city", seats.get(key), span=2)
        for key, town in rules.cities.items()
    )
    notes = {key: f"{rules.place_name(each.capital)}: {taken.get(key, 'free')}" for key, each in rules.empires.items()}
    lines = [f"{empire.name}, at {notes[key]}" for key, empire in rules.empires.items()]
    return Scene(
        rules.map.name,
        "Choose an empire",
        sides=tuple(Side(empire.name, empire.colour, notes[key]) for key, empire in rules.empires.items()),
        legend=(Key("Capital", Swatch("capital")), *(Key(look.title(), Swatch(look)) for look in _GROUND)),
        alt=fitted([f"{rules.map.name} and its empires.", *(f"{line}." for line in lines)], ALT_LIMIT),
        text=[Section("Empires", lines)],
        lands=(Land(terrain(rules), reach=_REACH // 2, towns=towns),),
    )
