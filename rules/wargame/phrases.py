"""Units, forces and chances in words."""

from collections.abc import Mapping, Sequence

from rules.core.names import listed
from rules.wargame.rulebook import LAND
from rules.wargame.state import Force

ICONS = {
    "infantry": "🪖",
    "cavalry": "🐎",
    "artillery": "💥",
    "fighters": "🛩️",
    "bombers": "💣",
    "air_defence": "🛡️",
    "navy": "⚓",
    "submarines": "🦈",
    "merchants": "🚢",
}


def called(unit: str) -> str:
    return unit.replace("_", " ")


def counted(count: int, unit: str) -> str:
    return f"{count} {called(unit).removesuffix('s') if count == 1 else called(unit)}"


def units(counts: Mapping[str, int]) -> str:
    return ", ".join(counted(count, unit) for unit, count in counts.items() if count) or "no units"


def troops(force: Force, fighters: int = 0) -> str:
    return units({**dict(zip(LAND, force, strict=True)), "fighters": fighters})


def many(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def some(items: Sequence[str], most: int = 6, joint: str = "and") -> str:
    """A list in prose, cut short if it is long."""
    return listed(items if len(items) <= most else [*items[: most - 1], f"{len(items) - most + 1} more"], joint)


def percent(chance: float) -> str:
    """Never rounds a risk away: only a certainty is 0% or 100%."""
    if 0 < chance < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= chance < 1 else f"{chance:.0%}"
