"""What stands on the land: cities, sites, stacks, and the marks of battles."""

from collections import defaultdict
from collections.abc import Sequence

from rules.core.scene import Settlement, Spot, Token, Town
from rules.warlords.events import Event, Fought
from rules.warlords.idle import foremost_first
from rules.warlords.rallies import rally_points
from rules.warlords.rulebook import HERO, Rules
from rules.warlords.scene.reports import hated
from rules.warlords.state import Army
from rules.warlords.view import View, grade

_MOST_NUMBERED = 12
"""From afar, only so many of the reader's stacks are drawn large. More would hide the land."""
RALLY = "star"
SITE_EMBLEMS = {"ruin": "ruin", "temple": "temple", "library": "book", "sage": "sage"}
_EMBLEMS = {
    "light_infantry": "spear",
    "heavy_infantry": "soldier",
    "giants": "giant",
    "dwarves": "dwarf",
    "elven_archers": "archer",
    "cavalry": "rider",
    "wolf_riders": "wolf",
    "navy": "ship",
    "pegasi": "pegasus",
    "griffins": "griffin",
    "wizards": "wizard",
    "undead": "ghost",
    "demons": "demon",
    "devils": "devil",
    "dragons": "dragon",
    HERO: "hero",
}


def emblem(rules: Rules, kind: str) -> str:
    """An army type's symbol. An army of a GM's own goes by its initials."""
    return _EMBLEMS.get(kind) or rules.armies[kind].name


def foremost(rules: Rules, armies: Sequence[Army]) -> str:
    """The kind that stands for a stack: its navy, its hero, or else its strongest."""
    return max(armies, key=lambda army: (rules.armies[army.kind].sails, army.kind == HERO, army.strength)).kind


def towns(view: View, report: str | None, *, zoomed: bool) -> tuple[Town, ...]:
    rules, state = view.rules, view.state
    sides = {seat: index for index, seat in enumerate(state.players)}
    capitals = {player.capital for player in state.players.values()}
    made = []
    for key, city in state.cities.items():
        kind: Settlement = "ruin" if city.razed else "capital" if key in capitals else "city"
        note = "" if city.razed else _note(view, key, "cities" if zoomed else report)
        side = None if city.owner is None else sides[city.owner]
        made.append(Town(rules.map.cities[key], rules.cities[key].name, kind, side, span=2, note=note))
    return tuple(made)


def _note(view: View, key: str, report: str | None) -> str:
    rules, city = view.rules, view.state.cities[key]
    if report == "cities":
        return f"def {city.defence}"
    if report == "gold":
        return f"+{rules.cities[key].income}"
    if city.owner is None:
        return ""
    if report == "hatred" and city.owner != hated(view) and view.state.players[city.owner].capital == key:
        return rules.hatred.grades[grade(rules, view.state, city.owner, hated(view))]
    if report == "production" and view.seat in (None, city.owner):
        return "idle" if city.job is None else "unpaid" if city.job.left is None else f"in {city.job.left}"
    return ""


def spots(view: View, events: Sequence[Event], report: str | None, *, zoomed: bool) -> tuple[Spot, ...]:
    """The stacks' tokens, with the reader's own large and numbered. From afar, a city's stacks are one garrison."""
    rules, state, land = view.rules, view.state, view.rules.geography
    sides = {seat: index for index, seat in enumerate(state.players)}
    tokens: dict[int, list[Token]] = defaultdict(list)
    marks: dict[int, list[Token]] = defaultdict(list)
    tags: dict[int, list[int]] = defaultdict(list)
    crowds: dict[tuple[int, str], list[Army]] = defaultdict(list)
    numbered_stacks = foremost_first(view)[:_MOST_NUMBERED] if view.seat in state.players else []
    for seat, number, stack in state.stacks() if report in (None, "armies") else ():
        city = None if zoomed and seat != view.seat else land.city_at.get(stack.at)
        at = land.squares[city][3] if city else stack.at
        crowds[at, seat] += stack.armies
        if seat == (view.seat or state.acting) and (zoomed or (view.seat and number in numbered_stacks)):
            tags[at].append(number)
    for (at, seat), armies in crowds.items():
        chief = emblem(rules, foremost(rules, armies))
        tokens[at].append(Token("flag", chief, sides[seat], len(armies), large=seat == view.seat and at in tags))
    for key, each in state.cities.items():
        if zoomed and each.guards:
            guard = Token("flag", emblem(rules, foremost(rules, each.guards)), count=len(each.guards))
            tokens[land.squares[key][3]].append(guard)
        if report == "production" and each.job and each.owner and view.seat in (None, each.owner):
            tokens[land.squares[key][3]].append(Token("flag", emblem(rules, each.job.kind), sides[each.owner]))
    for at, token in _features(view, zoomed=zoomed) if report is None else ():
        (marks if tokens.get(at) else tokens)[at].append(token)
    battles = {event.at for event in events if isinstance(event, Fought) and not event.monster}
    for at in sorted(battles) if report is None else ():
        (marks if tokens.get(at) else tokens)[at].append(Token("burst", "swords"))
    for at in _banners(view) if report in (None, "production") else ():
        tokens[at].insert(0, Token("banner", RALLY, sides[str(view.seat)], large=True))
    names = {at: rules.place_name(key) for at, key in land.site_at.items()} if zoomed else {}
    numbered = {at: " ".join(f"#{number}" for number in sorted(numbers)) for at, numbers in tags.items()}
    return tuple(
        Spot(land.xy(at), tuple(tokens[at][:4]), tuple(marks[at][:2]), numbered.get(at, ""), name=names.get(at, ""))
        for at in sorted(tokens)
    )


def _banners(view: View) -> list[int]:
    """The squares of the reader's rally points."""
    if view.seat is None or view.seat not in view.state.players:
        return []
    return [view.rules.geography.spread(place)[0] for place in rally_points(view.rules, view.state, view.seat)]


def _features(view: View, *, zoomed: bool) -> list[tuple[int, Token]]:
    state, land = view.state, view.rules.geography
    found = [(at, Token("badge", "chest")) for at in state.items] + [
        (at, Token("badge", "fort")) for at in state.towers
    ]
    for key, site in view.rules.map.sites.items():
        empty = site.kind == "ruin" and key in state.explored
        if zoomed or not empty:
            found.append((land.squares[key][0], Token("badge", SITE_EMBLEMS[site.kind], faded=empty)))
    return found + [(at, Token("badge", "fort", faded=True)) for at in state.rubble if zoomed]
