"""What a player can zoom on: whatever their orders name."""

import re

from msgspec import Struct

from rules.core.errors import Refusal
from rules.core.framing import Zooms, bare
from rules.core.land import Cell
from rules.core.names import Fit, fold
from rules.romans import naming
from rules.romans.orders import heading, title
from rules.romans.view import View

_SIZES = (13, 7), (20, 8), (28, 11), (38, 15), (52, 20), (66, 26)
CLOSE = 38
"""In columns: the widest view in which towns' names can be read on a phone."""


class Found(Struct, frozen=True):
    cells: list[Cell]
    marks: dict[Cell, str] = {}
    unit: str = ""


def zooms(view: View) -> Zooms:
    return Zooms((view.geography.width, view.geography.height), _SIZES, margin=2)


def places(view: View) -> list[str]:
    rules, mine = view.rules, view.holdings()
    units = [heading(unit.name) for unit in view.own.in_order()]
    powers = [rules.called(key) for key in rules.powers if key in view.towns.values()]
    return list(dict.fromkeys([*units, *sorted(mine), *powers, *sorted(rules.map.towns), *rules.map.provinces]))


def locate(view: View, text: str) -> Found:
    """A unit, a town, a space, a nation or its player, or a province. Raises Refusal."""
    name = bare(text)
    if unit := re.fullmatch(naming.UNIT, name.lower()) or re.fullmatch(r"#?(\d{1,3})|([a-z])", name.lower()):
        return _unit(view, naming.unit(unit[1], unit[2]))
    town = naming.towns(view.rules).match(name)
    if not (town and town.fit is Fit.EXACT) and (towns := _towns(view, name)):
        return Found([view.geography.sites[each] for each in towns])
    cell = naming.space(view.rules, name)
    return Found([cell], {cell: view.geography.name(cell)})


def _unit(view: View, name: str) -> Found:
    if (unit := view.own.units.get(name)) is None:
        raise Refusal(f"You have no {title(name)}. Name one of your units, a town, a nation or a space such as 30,7.")
    return Found([unit.at], {unit.at: heading(name)}, name)


def _towns(view: View, name: str) -> list[str]:
    """The towns that the name stands for, if it is that of a province, a nation, a player or the reader's capital."""
    rules = view.rules
    if fold(name) == "capital":
        return [town for town in view.holdings() if rules.rank(town).look == "capital"][:1]
    try:
        nation = naming.nation(rules, view.seats, name)
    except Refusal:
        nation = None
    held = [town for town, owner in view.towns.items() if owner == nation]
    return held or [town for town, each in rules.map.towns.items() if fold(bare(each.province)) == fold(name)]
