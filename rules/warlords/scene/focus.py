"""What a player can ask the map for: a report, or a place to zoom on."""

from rules.core.errors import Refusal
from rules.core.land import Window, window_on
from rules.core.names import fold, words
from rules.warlords.language.nouns import Nouns
from rules.warlords.scene.reports import REPORTS
from rules.warlords.view import View

_ZOOM = 21, 23
_CAPITAL = "capital"


def places(view: View) -> list[str]:
    rules, player = view.rules, view.state.players.get(view.seat or "")
    own = [_CAPITAL, *(f"stack {number}" for number in sorted(player.stacks))] if player and player.alive else []
    named = sorted(map(rules.place_name, [*rules.cities, *rules.map.sites]))
    return [*REPORTS, *own, *_heroes(view), *named, *(region.name for region in rules.map.regions)]


def report_named(text: str) -> str | None:
    asked = [word for word in words(text) if word != "report"]
    return next((report for report in REPORTS if asked == list(words(report))), None)


def _heroes(view: View) -> dict[str, int]:
    return {hero.name: stack.at for _, _, stack in view.state.stacks() for hero in stack.heroes}


def locate(view: View, text: str) -> int:
    """The square at the middle of the zoom. Raises Refusal."""
    rules, land, text = view.rules, view.rules.geography, " ".join(text.split())
    player, nouns = view.state.players.get(view.seat or ""), Nouns(view)
    known = {region.name: land.square(*region.at) for region in rules.map.regions} | _heroes(view)
    known |= {rules.place_name(key): squares[0] for key, squares in land.squares.items()}
    if (at := {fold(name): at for name, at in known.items()}.get(fold(text))) is not None:
        return at
    number = text.lower().removeprefix("my ").removeprefix("stack").strip(" #")
    if number == _CAPITAL:
        if player is None or player.capital is None:
            raise Refusal("You have no capital in this game. Name a city instead.")
        return land.squares[player.capital][0]
    if number.isdecimal() and len(number) <= 4:
        if player is None or int(number) not in player.stacks:
            raise Refusal(f"You have no stack {int(number)}. Name a city, a hero or a square such as 12,8.")
        return player.stacks[int(number)].at
    return land.spread(nouns.place(text))[0]


def window(view: View, square: int) -> Window:
    land = view.rules.geography
    return window_on(land.xy(square), _ZOOM, (land.width, land.height))


def shows(view: View, frame: Window | None, square: int) -> bool:
    x, y = view.rules.geography.xy(square)
    return frame is None or (0 <= x - frame[0] < frame[2] and 0 <= y - frame[1] < frame[3])
