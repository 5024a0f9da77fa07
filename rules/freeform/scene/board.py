"""The map: owners, pieces and provinces' stats, with the last update's changes or the reader's own draft."""

from collections.abc import Collection, Sequence
from functools import partial

from msgspec.structs import replace

from rules.core.framing import located
from rules.core.maps.form import ProvinceMap
from rules.core.maps.places import ground_of, place_of
from rules.core.names import fold
from rules.core.prose import clipped, fitted, many
from rules.core.report import Section
from rules.core.scene import ALT_LIMIT, Arrow, Holding, Key, Place, Scene, Season, Token
from rules.freeform.events import Event, Owned
from rules.freeform.orders import Act, Order, written
from rules.freeform.rulebook import Rules
from rules.freeform.rulebook.common import label
from rules.freeform.scene.focus import around, locate, places, presences, realm
from rules.freeform.scene.standings import held, order, sides
from rules.freeform.sheets import as_number, shown
from rules.freeform.state import Land
from rules.freeform.view import View

_TITLE_LIMIT = 32
_MOST_PIECES, _MOST_WORKS = 8, 4
"""In one province. The map's text has them all."""
_SEASONS: dict[str, Season] = {"spring": "spring", "autumn": "autumn", "fall": "autumn", "winter": "winter"}
_EMBLEMS = {"army": "swords", "fleet": "ship", "city": "temple", "castle": "fort", "spy": "eye", "farm": "wheat"}
"""For common names that are not an emblem's own."""


def signup_scene(rules: Rules, land: ProvinceMap) -> Scene:
    title, size = _title(rules, land), many(len(land.provinces), "province")
    return Scene(
        title,
        "Sign-up",
        size,
        places=_atlas(land),
        ground=ground_of(land),
        alt=f"Map of {title} at sign-up, with {size}.",
        text=[Section("Provinces", sorted(f"{place.name} ({code})" for code, place in land.provinces.items()))],
    )


def scene(
    rules: Rules, land: ProvinceMap, view: View, events: Sequence[Event], focus: str | None, draft: Sequence[Order]
) -> Scene:
    """The whole map, or a zoom on what `focus` names. Raises Refusal."""
    title, focused = locate(land, view, focus) if focus and focus.strip() else ("", ())
    return _scene(rules, land, view, events, draft, title, focused)


def close_up(
    rules: Rules, land: ProvinceMap, view: View, events: Sequence[Event], marked: Sequence[str], draft: Sequence[Order]
) -> Scene:
    """The reader's land and its neighbours, widened for a mark or an order that lies outside."""
    named = [name for name in places(land, view) if name not in view.characters] if marked else []
    codes = [code for _, found in located(marked, named, partial(locate, land, view)) for code in found]
    focused = realm(land, view, [*codes, *(code for code, _ in _aims(land, view, draft))])
    return _scene(rules, land, view, events, draft, (view.seat or "") if focused else "", focused, codes)


def _title(rules: Rules, land: ProvinceMap) -> str:
    return clipped(land.name or rules.title or "The map", _TITLE_LIMIT)


def _atlas(land: ProvinceMap) -> tuple[Place, ...]:
    return tuple(place_of(code, place) for code, place in sorted(land.provinces.items()))


def _aims(land: ProvinceMap, view: View, draft: Sequence[Order]) -> list[tuple[str, Act]]:
    """The reader's actions on provinces, each with its province's code."""
    codes = {place.name or code: code for code, place in land.provinces.items()}
    acts = [each for each in draft if isinstance(each, Act) and not each.words and view.seat in view.characters]
    return [(codes[act.target], act) for act in acts if act.target in codes]


def _emblem(key: str) -> str:
    return _EMBLEMS.get(key, key.replace("_", " "))


def _holding(rules: Rules, land: Land, index: dict[str, int], legend: dict[str, Token]) -> Holding:
    """What is in a province. Each kind of token is added to `legend`."""
    pieces, works = list[Token](), list[Token]()
    for piece in land.pieces[:_MOST_PIECES]:
        token = Token("shield", rules.pieces[piece.kind].emblem or _emblem(piece.kind))
        legend[label(piece.kind)] = token
        pieces.append(replace(token, side=index.get(piece.seat or ""), count=piece.count * (piece.count > 1)))
    for key, value in land.stats.items():
        stat = rules.province_stats[key]
        if stat.ladder and fold(str(value)) != fold(stat.start_text or stat.ladder[0]) and len(works) < _MOST_WORKS:
            legend[f"{label(key)}: {value}"] = token = Token("badge", _emblem(str(value)))
            works.append(token)
        elif not stat.ladder and (number := as_number(stat, value)) and len(works) < _MOST_WORKS:
            legend[label(key)] = token = Token("badge", _emblem(key))
            works.append(replace(token, count=number * (number != 1)))
    return Holding(index.get(land.owner or ""), tuple(pieces), tuple(works))


def _in_words(name: str, land: Land) -> str:
    pieces = [f"{label(piece.kind)} {piece.count:,} ({piece.seat or 'nobody'})" for piece in land.pieces]
    stats = [f"{label(key)} {shown(value)}" for key, value in land.stats.items() if value]
    return f"{name}: {'; '.join([land.owner or 'free', *pieces, *stats])}"


def _scene(
    rules: Rules,
    land: ProvinceMap,
    view: View,
    events: Sequence[Event],
    draft: Sequence[Order],
    title: str,
    focused: tuple[str, ...],
    marked: Collection[str] = (),
) -> Scene:
    index, legend = order(view), dict[str, Token]()
    holdings = {code: _holding(rules, each, index, legend) for code, each in view.lands.items()}
    visible, arrows, notes = around(land, focused) or set(view.lands), [], []
    name = {code: f"{place.name} ({code})" for code, place in land.provinces.items()}

    def mark(code: str, meaning: str, token: Token) -> None:
        legend[meaning] = replace(token, side=None)
        holdings[code] = replace(holdings[code], marks=(token,))

    if aims := _aims(land, view, draft):
        own = set(presences(view)[view.seat or ""])
        for code, act in aims:
            mark(code, "Your order", Token("flag", "pennant", side := index[view.seat or ""], faded=True))
            notes.append(written(act))
            if code not in own and (starts := sorted(own.intersection(land.provinces[code].neighbours))):
                arrows.append(Arrow(starts[0], code, "attack" if view.lands[code].owner else "march", side))
    else:
        for event in events:
            if isinstance(event, Owned) and event.province in visible:
                if event.before and event.after:
                    mark(event.province, "Changed hands", Token("burst", "swords"))
                elif event.after:
                    mark(event.province, "Newly held", Token("flag", "pennant", index.get(event.after)))
                notes.append(f"{name[event.province]} goes to {event.after or 'nobody'}")
    for code in marked:
        holdings[code] = replace(holdings[code], marked=True)

    title, seasons = title or _title(rules, land), rules.calendar.seasons
    turn = f"Turn {view.turn}" + (f" of {rules.turn_limit}" if rules.turn_limit else "")
    captions = [turn] * (turn != view.title) + ["your secret draft"] * bool(aims) + ["the end"] * bool(view.ending)
    realms = [f"{seat} holds {many(count, 'province')}." for seat, count in held(view).most_common() if seat]
    lines = sorted(_in_words(name[code], view.lands[code]) for code in visible)
    return Scene(
        title=title,
        subtitle=view.title,
        caption=" · ".join(captions),
        season=_SEASONS.get(seasons[(view.turn - 1) % len(seasons)].casefold(), "summer") if seasons else "summer",
        places=_atlas(land),
        ground=ground_of(land),
        sides=sides(view),
        holdings=holdings,
        arrows=tuple(dict.fromkeys(arrows)),
        legend=tuple(Key(meaning, token) for meaning, token in legend.items()),
        focus=focused,
        alt=fitted(
            [f"Map of {title}, {view.title}.", *([f"{line}." for line in lines] if focused else realms)], ALT_LIMIT
        ),
        text=[
            Section("Provinces", lines),
            *([Section("Your draft" if aims else "What just happened", notes)] if notes else []),
        ],
    )
