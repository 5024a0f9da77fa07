"""The stored orders, and how units and troops are named in text."""

from msgspec import Struct

from rules.core.land import Cell
from rules.romans.rulebook import Rules
from rules.romans.state import FLEETS

STANDARD = 3
STANCES = {1: "Scout", 2: "Probe", 3: "Standard", 4: "Stubborn", 5: "All out"}
FORCED, BOARD, DEBARK, TRAIN, RECRUIT = "FBDTR"


class _Order(Struct, frozen=True, tag=str.lower):
    pass


class Move(_Order, frozen=True):
    unit: str
    path: str
    """As the chapter writes it, such as `F44414`, `D66` or `T`. Empty to hold."""
    aggression: int = STANDARD
    goal: Cell | None = None
    """For a journey of more than a month. Its keys are worked out each month, so the path has only its letters."""


class Split(_Order, frozen=True):
    unit: str
    troops: tuple[tuple[str, int], ...]
    into: str


class Join(_Order, frozen=True):
    unit: str
    into: str


class Disband(_Order, frozen=True):
    unit: str


class Buy(_Order, frozen=True):
    troop: str
    count: int
    town: str


class Muster(_Order, frozen=True):
    town: str


class Hire(_Order, frozen=True):
    unit: str


class War(_Order, frozen=True):
    nation: str


class Peace(_Order, frozen=True):
    nation: str


class Say(_Order, frozen=True):
    text: str


Order = Move | Split | Join | Disband | Buy | Muster | Hire | War | Peace | Say


def title(unit: str) -> str:
    return f"fleet {unit}" if unit in FLEETS else f"army {unit}"


def heading(unit: str) -> str:
    return f"Fleet {unit}" if unit in FLEETS else f"Army {unit}"


def counted(rules: Rules, troop: str, count: int) -> str:
    """A count with its troop's name. Only ships have a singular, since land troops are hundreds of men."""
    plural = count != 1 and troop in rules.troops and rules.troops[troop].ship and not troop.endswith("s")
    return f"{count} {troop.replace('_', ' ')}{'s' * plural}"


def roster(rules: Rules, troops: dict[str, int]) -> str:
    return ", ".join(counted(rules, troop, count) for troop, count in troops.items() if count) or "nothing"
