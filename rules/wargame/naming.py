"""The names that people type for the Wargame's areas, unit types and players."""

import re

from rules.core.errors import Refusal
from rules.core.names import Names
from rules.core.prose import quoted
from rules.core.sheet import Seat
from rules.wargame.rulebook import Rules

GRID_NAME = re.compile(r"([A-Za-z])0?([0-9]{1,2})")

UNIT_NAMES = {
    "infantry": ("infantry", "inf", "soldier"),
    "cavalry": ("cavalry", "calvary", "cav", "horse", "tank"),
    "artillery": ("artillery", "art", "arty", "gun"),
    "fighters": ("fighters", "fighter"),
    "bombers": ("bombers", "bomber"),
    "air_defence": ("air defence", "air defense", "anti air", "aa", "ad"),
    "navy": ("navy", "fleet", "warship", "ship"),
    "submarines": ("submarines", "submarine", "sub"),
    "merchants": ("merchants", "merchant", "merchant ship"),
}


def find_square(rules: Rules, text: str) -> str:
    """The square with that grid reference, or that city's. Raises Refusal."""
    if grid := GRID_NAME.fullmatch("".join(text.split())):
        square = f"{grid[1].upper()}{int(grid[2])}"
        if square not in rules.geography.cells:
            raise Refusal(f"{square} is off the map, which runs from A1 to {next(reversed(rules.geography.cells))}.")
        return square
    names = Names(rules.map.names, "city")
    if not names.suggest(text):
        raise Refusal(f"{quoted(text)} is no area. Give its letter and number, such as K8, or a city's name.")
    return names.find(text)


def find_area(rules: Rules, text: str) -> str:
    if (square := find_square(rules, text)) not in rules.ground:
        raise Refusal(f"{square} is sea, where land units cannot go.")
    return square


def find_seat(seats: list[Seat], text: str) -> Seat:
    return Names({seat: seat for seat in seats}, "player", parts=True).find(text)
