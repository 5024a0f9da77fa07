"""Units and forces in words."""

from collections.abc import Mapping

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
