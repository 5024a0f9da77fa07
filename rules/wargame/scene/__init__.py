"""The Wargame's pictures. A player's own map counts their units; any other area shows only its owner and sign."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain

from rules.core.charts import history
from rules.core.framing import located
from rules.core.land import Window
from rules.core.prose import many
from rules.core.scene import Chart, Key, Land, Route, Scene, Side, Spot, Swatch, Token
from rules.core.sheet import Sheet
from rules.wargame import strength
from rules.wargame.events import Battle, Captured, Ended, Event, Moved, Started, known_to
from rules.wargame.naming import find_square
from rules.wargame.plan import Plan
from rules.wargame.report.public import headlines
from rules.wargame.rulebook import LAND, Rules
from rules.wargame.scene import atlas, words
from rules.wargame.scene.focus import locate, places
from rules.wargame.signup import liveries
from rules.wargame.view import View

__all__ = ["chart", "close_up", "places", "scene", "signup_scene"]

TITLE = "The Wargame"
_MOST_ARROWS = 24
"""More would hide the map, so none are drawn."""


def scene(plan: Plan, events: Sequence[Event], focus: str | None) -> Scene:
    """The whole map, or a zoom on the area or player that `focus` names. Raises Refusal."""
    areas = locate(plan.view, focus) if focus else []
    square = areas[0] if len(areas) == 1 else None
    return _scene(plan, events, atlas.window(plan.rules, areas), [square] if square else [], square)


def close_up(plan: Plan, events: Sequence[Event], marked: Sequence[str]) -> Scene:
    """The reader's theatre of war, or else the marked areas."""
    view, rules = plan.view, plan.rules
    squares = located(marked, rules.ground, partial(find_square, rules))
    home = atlas.window(rules, _theatre(view, [*known_to(view.seat, events), *chain(*plan.events)]))
    window = atlas.zooms(rules).following(home, [rules.geography.cells[square] for square in squares])
    return _scene(plan, events, window, squares, None)


def _scene(
    plan: Plan, events: Sequence[Event], window: Window | None, marked: Sequence[str], square: str | None
) -> Scene:
    view, rules, state = plan.view, plan.rules, plan.view.known
    known = known_to(view.seat, events)
    planned = [event for each in plan.events for event in each]
    sides, cells = {seat: index for index, seat in enumerate(state.players)}, rules.geography.cells
    captures = [event for event in known if isinstance(event, Captured)]
    lit = [each.area for each in captures] if len({each.seat for each in captures}) == 1 else []
    lit += [area for event in known if isinstance(event, Started) for area in event.starts.values()]
    land = Land(
        atlas.terrain(rules),
        owners={cells[area]: sides[owner] for area, owner in state.owners.items()},
        spots=tuple(_spots(view, known)),
        routes=_routes(view, known, planned),
        veils={cells[area]: "glow" for area in ([] if marked else lit)},
        window=window,
        marked={cells[area]: area for area in marked},
    )
    caption = next((line.text for line in headlines(view, known)), "")
    own = [Key("Your units", Token("shield", side=sides[view.seat], count=7))] if view.seat else []
    signs = [Key(f"Mostly {unit}", Token("sign", unit)) for unit in LAND]
    glow = [Key("Newly held", Swatch("glow"))] if lit and not marked else []
    go = "" if state.ending else f" · {state.first} goes first" if state.first else f" · {state.acting}'s go"
    return Scene(
        f"{rules.map.name}, {rules.year(state.turn)}",
        f"{view.seat}'s own map" if view.seat else TITLE + go,
        caption,
        sides=_sides(view),
        legend=(*own, *signs, *glow, *atlas.terrain_keys(rules)),
        alt=words.alt(view, caption),
        text=words.text(view, square),
        lands=(land,),
    )


def _theatre(view: View, events: Sequence[Event]) -> list[str]:
    """What a player's own map must show: where they have just acted in the middle of a go, or else all they hold."""
    if view.seat is None or view.known.ending:
        return []
    fought = [area for each in events if isinstance(each, Battle) for area in (each.start, each.area)]
    if fought and not any(isinstance(event, Ended) for event in events):
        return [*fought, *(each.end for each in events if isinstance(each, Moved))]
    return view.known.held(view.seat)


def _spots(view: View, events: Sequence[Event]) -> Iterator[Spot]:
    state, seats = view.known, list(view.known.players)
    repulses = {event.area for event in events if isinstance(event, Battle) and not event.won}
    for area, cell in view.rules.geography.cells.items():
        tokens: tuple[Token, ...] = ()
        if area in state.forces:
            side, count = seats.index(state.owners[area]), sum(state.forces[area])
            tokens = (Token("shield", side=side, count=count, large=True),)
        elif area in view.signs:
            tokens = (Token("sign", view.signs[area]),)
        if tokens or area in repulses:
            yield Spot(cell, tokens, (Token("burst", "swords"),) if area in repulses else ())


def _routes(view: View, events: Sequence[Event], planned: Sequence[Event]) -> tuple[Route, ...]:
    cells, seats = view.rules.geography.cells, list(view.known.players)
    steps = [each for each in events if isinstance(each, Captured) or (isinstance(each, Battle) and not each.won)]
    routes: list[Route] = []
    for step in [*(steps if len(steps) <= _MOST_ARROWS else ()), *planned]:
        if isinstance(step, Moved):
            routes.append(Route((cells[step.start], cells[step.end]), "march", seats.index(step.seat)))
        elif isinstance(step, Captured | Battle):
            side, start = seats.index(step.seat), cells[step.start]
            goes_on = routes and (routes[-1].cells[-1], routes[-1].side, routes[-1].stroke) == (start, side, "attack")
            routes.append(Route((*(routes.pop().cells if goes_on else (start,)), cells[step.area]), "attack", side))
    return tuple(routes)


def _sides(view: View) -> tuple[Side, ...]:
    rules, state = view.rules, view.known
    lands, sizes = strength.production(rules, state), Counter(state.owners.values())
    return tuple(
        Side(
            seat,
            player.hex,
            f"Fell in {rules.year(player.fell)}" if player.fell else f"Land income {lands[seat]}",
            "" if player.fell else many(sizes[seat], "area"),
            out=bool(player.fell),
            crowned=seat in state.winners,
            alias=f"Player {number}",
        )
        for number, (seat, player) in enumerate(state.players.items(), 1)
    )


def signup_scene(rules: Rules, sheets: Sequence[Sheet]) -> Scene:
    colours, caption = liveries(sheets), "Starts and the order of play are rolled when the game begins."
    return Scene(
        f"{rules.map.name}, {rules.first_year}",
        TITLE,
        caption,
        sides=tuple(Side(sheet.name, colours[sheet.name][1], colours[sheet.name][0]) for sheet in sheets),
        legend=tuple(atlas.terrain_keys(rules)),
        alt=f"Map of {rules.map.name}, with {many(len(rules.ground), 'land area')}, all neutral. {caption}",
        lands=(Land(atlas.terrain(rules)),),
    )


def chart(views: Sequence[View]) -> Chart:
    sides = {side.name: side for view in views[-1:] for side in _sides(view)}
    years = [(view.rules.year(view.known.turn), strength.production(view.rules, view.known)) for view in views]
    return history("Land income by year", sides, years, step_label="Year")
