"""What an action may be aimed at, and the names by which seats and provinces are typed."""

from typing import Literal, NamedTuple

from rules.core.errors import Refusal
from rules.core.names import Names, fold, words
from rules.core.sheet import Seat
from rules.freeform.figures import Board, Figures
from rules.freeform.rulebook import Rules

Kind = Literal["", "player", "province", "text"]

NOBODY = ("nobody", "none", "free")
"""What may be typed for no seat."""
_KINDS: dict[str, Kind] = {
    **dict.fromkeys(("player", "seat"), "player"),
    **dict.fromkeys(("province", "neighbour", "neighbor"), "province"),
    "text": "text",
}
_WHOSE = {"any": "", "free": "free", "own": "own", "enemy": "enemy", "rival": "enemy", "other": "other"}
_FORMS = (
    "A target is “player”, “other player”, “text”, or “province” or “neighbour” after any of free, own, enemy or other."
)


class Aim(NamedTuple):
    kind: Kind = ""
    whose: str = ""
    near: bool = False


def aim_of(target: str) -> Aim:
    """An action's `target`. Raises Refusal."""
    if not (typed := words(target)):
        return Aim()
    *first, noun = typed
    kind, whose = _KINDS.get(noun), _WHOSE.get(" ".join(first) or "any")
    if kind is None or whose is None or (kind != "province" and whose not in ("", "other")):
        raise Refusal(_FORMS)
    return Aim(kind, whose, noun.startswith("neighbo"))


def province_name(rules: Rules, code: str) -> str:
    return rules.map.provinces[code].name if rules.map and code in rules.map.provinces else code


def province_codes(rules: Rules) -> dict[str, str]:
    """Each province's code, by its name."""
    return {place.name: code for code, place in rules.map.provinces.items()} if rules.map else {}


def province_names(rules: Rules) -> Names[str]:
    places = rules.map.provinces if rules.map else {}
    return Names({code: (place.name, code) for code, place in places.items()}, "province")


def seat_names(board: Board) -> Names[Seat]:
    """Any one word of a name will do, unless it is another's whole name."""
    whole = {"the", "of", *map(fold, board.characters)}
    return Names({seat: [seat, *(w for w in words(seat) if w not in whole)] for seat in board.characters}, "player")


def allowed(rules: Rules, board: Board, seat: Seat, aim: Aim) -> list[str]:
    """The seats, or the provinces' codes, at which that seat may aim. To one with no land, all provinces are near."""
    if aim.kind == "player":
        return [each for each, sheet in board.characters.items() if not (sheet.out or (aim.whose and each == seat))]
    places = rules.map.provinces if rules.map else {}
    own = [code for code, land in board.lands.items() if land.owner == seat]
    near = {other for code in own for other in places[code].neighbours} if aim.near and own else places

    def fits(owner: Seat | None) -> bool:
        tests = {"free": not owner, "own": owner == seat, "enemy": owner not in (None, seat), "other": owner != seat}
        return tests.get(aim.whose, True)

    return [code for code, land in board.lands.items() if code in near and fits(land.owner)]


def figures_for(rules: Rules, board: Board, seat: Seat, aim: Aim, target: str) -> Figures:
    """A seat's figures with those of its target, which is a seat or a province's code."""
    has_figures = aim.kind in ("player", "province")
    aimed = Figures(rules, board, target, province=aim.kind == "province") if has_figures else None
    return Figures(rules, board, seat, target=aimed)
