"""Units and forces in words."""

from collections.abc import Mapping

from rules.wargame.rulebook import LAND, Rules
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
_ROLES = {
    "bombers": "cut rival income",
    "air_defence": "downs bombers",
    "navy": "blockades merchants",
    "submarines": "sink merchants",
}


def called(unit: str) -> str:
    return unit.replace("_", " ")


def role(rules: Rules, unit: str) -> str:
    """What a type of unit is for."""
    kind = rules.units[unit]
    if unit in LAND:
        return f"attack {kind.attack}, defence {kind.defence}"
    if unit == "fighters":
        return f"add {kind.attack} to attacks"
    return f"earn {rules.income.merchant}; tech is escort" if unit == "merchants" else _ROLES[unit]


def counted(count: int, unit: str) -> str:
    return f"{count} {called(unit).removesuffix('s') if count == 1 else called(unit)}"


def units(counts: Mapping[str, int]) -> str:
    return ", ".join(counted(count, unit) for unit, count in counts.items() if count) or "no units"


def troops(force: Force, fighters: int = 0) -> str:
    return units({**dict(zip(LAND, force, strict=True)), "fighters": fighters})
