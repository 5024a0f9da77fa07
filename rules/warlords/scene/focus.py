"""What a player can ask the map for: a report, or whatever their orders name."""

from contextlib import suppress

from msgspec import Struct

from rules.core.errors import Refusal
from rules.core.framing import Zooms, bare, holds
from rules.core.land import Cell, Window, window_on
from rules.core.names import Names, fold, words
from rules.warlords.language.nouns import Nouns
from rules.warlords.rulebook import HERO, Place
from rules.warlords.scene.reports import REPORTS
from rules.warlords.view import View

_ZOOM = 21, 23
_SIZES = (21, 21), (30, 30), (42, 42), (56, 60), (78, 84)
CLOSE = 30
"""In columns: the widest view that shows every square."""
_CAPITAL = "capital"


class Found(Struct, frozen=True):
    title: str
    cells: list[Cell]
    marks: dict[Cell, str] = {}

    def window(self, view: View) -> Window | None:
        frames = zooms(view)
        return window_on(self.cells[0], _ZOOM, frames.whole) if len(self.cells) == 1 else frames.around(self.cells)


def zooms(view: View) -> Zooms:
    return Zooms((view.rules.geography.width, view.rules.geography.height), _SIZES, margin=2)


def empire(view: View, seat: str) -> list[Cell]:
    """Where a seat's cities and stacks are."""
    if (player := view.state.players.get(seat)) is None:
        return []
    cities = [view.rules.map.cities[key] for key in view.state.cities_of(seat)]
    return cities + [view.rules.geography.xy(stack.at) for stack in player.stacks.values()]


def places(view: View) -> list[str]:
    rules, player = view.rules, view.state.players.get(view.seat or "")
    own = [_CAPITAL, *(f"stack {number}" for number in sorted(player.stacks))] if player and player.alive else []
    named = sorted(map(rules.place_name, [*rules.cities, *rules.map.sites]))
    empires = [seat for seat, each in view.state.players.items() if each.alive]
    return [*REPORTS, *own, *_heroes(view), *empires, *named, *(region.name for region in rules.map.regions)]


def report_named(text: str) -> str | None:
    asked = [word for word in words(text) if word != "report"]
    return next((report for report in REPORTS if asked == list(words(report))), None)


def _heroes(view: View) -> dict[str, int]:
    return {hero.name: stack.at for _, _, stack in view.state.stacks() for hero in stack.heroes}


def locate(view: View, text: str) -> Found:
    """A city, site, square, region, hero, empire, or one of the reader's stacks. Raises Refusal."""
    rules, land, text = view.rules, view.rules.geography, " ".join(text.split())
    places: dict[str, Place] = {fold(rules.place_name(key)): key for key in land.squares}
    if fold(text) in places:
        return _place(view, places[fold(text)])
    known = {region.name: land.square(*region.at) for region in rules.map.regions} | _heroes(view)
    if name := next((name for name in known if fold(name) == fold(text)), None):
        return _square(view, known[name], name)
    player, nouns = view.state.players.get(view.seat or ""), Nouns(view)
    if fold(bare(text)) == _CAPITAL:
        if player is None or player.capital is None:
            raise Refusal("You have no capital in this game. Name a city instead.")
        return _place(view, player.capital)
    if player and fold(bare(text)) == HERO:
        return locate(view, nouns.hero(HERO))
    number = bare(text).lower().removeprefix("stack").removeprefix("army").strip(" #")
    if number.isdecimal() and len(number) <= 4:
        return _stack(view, int(number))
    try:
        return _place(view, nouns.place(text))
    except Refusal:
        with suppress(Refusal):
            if player:
                return _stack(view, nouns.stack(text))
        empires = {seat: (seat, rules.empires[each.empire].name) for seat, each in view.state.players.items()}
        if (match := Names(empires, parts=True).match(bare(text))) and (cells := empire(view, match.value or "")):
            return Found(match.value or "", cells)
        raise


def _place(view: View, place: Place) -> Found:
    return _square(view, view.rules.geography.spread(place)[0], view.rules.place_name(place))


def _stack(view: View, number: int) -> Found:
    player = view.state.players.get(view.seat or "")
    if player is None or number not in player.stacks:
        raise Refusal(f"You have no stack {number}. Name a city, a hero or a square such as 12,8.")
    return _square(view, player.stacks[number].at, f"Stack {number}")


def _square(view: View, square: int, name: str) -> Found:
    """A city is marked as a whole, by its first square."""
    land = view.rules.geography
    marked = land.squares[land.city_at[square]][0] if square in land.city_at else square
    return Found(f"Around {view.rules.where(square)}", [land.xy(square)], {land.xy(marked): name})


def shows(view: View, frame: Window | None, square: int) -> bool:
    return holds(frame, view.rules.geography.xy(square))
