"""What fighters are worth. Two armies whose might adds up alike are about evenly matched."""

import math
from collections.abc import Mapping

from rules.wizards.rulebook import Rules, Unit

_BEHIND = 0.3
"""The share of their might that counts for units which fight only when all the rest have fallen."""


def might(offence: float, defence: float, attacks: int = 1, hits: int = 1) -> float:
    return math.pow(attacks, 0.45) * math.pow(hits, 0.7) * math.pow(max(offence, 0.1) * max(defence, 0.5), 0.37)


def unit_might(unit: Unit, offence: int = 0, defence: int = 0) -> float:
    """A unit type's might, with those bonuses. A volley counts apart from the melee, since nothing answers it."""
    ranged = unit.ranged and unit.ranged + offence
    melee = might(unit.offence + offence, unit.defence + defence, unit.attacks, unit.hits)
    return melee * (_BEHIND if unit.position == "behind" else 1) + 1.5 * unit.attacks * ranged / (ranged + 4)


def army_might(rules: Rules, units: Mapping[str, int], offence: int = 0, defence: int = 0) -> float:
    return sum(unit_might(rules.units[code], offence, defence) * count for code, count in units.items())
