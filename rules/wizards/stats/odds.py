"""The chances that a player can work out."""

import math

from rules.wizards.rulebook import PlaceType, Rules
from rules.wizards.state import Hero
from rules.wizards.stats.forces import attribute
from rules.wizards.terms import TESTED_BY, Challenge, Daring

_SUCCESS: dict[Daring, float] = {"cautious": 0.5, "normal": 1, "bold": 1.5}
_DANGER: dict[Daring, float] = {"cautious": 0, "normal": 1, "bold": 1.5}


def challenge_chance(rules: Rules, hero: Hero, challenge: Challenge, difficulty: int) -> float:
    """A hero's chance of conquering a special place, from 0 to 1: skill² ÷ (skill² + difficulty²)."""
    names = TESTED_BY[challenge]
    skill = sum(attribute(rules, hero, name) for name in names) / len(names)
    return skill * skill / (skill * skill + difficulty * difficulty)


def exploring_chance(rules: Rules, hero: Hero, place: PlaceType, daring: Daring) -> float:
    passes = math.prod(challenge_chance(rules, hero, *each) for each in place.challenges.items())
    return min(1.0, passes * _SUCCESS[daring])


def dying_chance(place: PlaceType, daring: Daring) -> float:
    """The chance that a hero dies after failing at a special place."""
    return min(1.0, place.danger / 100 * _DANGER[daring])


def tournament_chance(rules: Rules, purse: int, earlier: int, rivals: int) -> float:
    """What a purse adds, in per cent, to the chance that a hero comes."""
    pull = rules.heroes.purse_chance * math.sqrt(purse / rules.heroes.least_purse)
    return pull / (1 + earlier / 4) / (1 + rivals / 2)


def discovery_chance(stealth: int, awareness: int, units: int) -> float:
    """The chance, from 0 to 1, that an enemy's heroes and units find a spy in their shire."""
    watch = 1 + awareness + units / 25
    return watch / (watch + 4 * stealth)
