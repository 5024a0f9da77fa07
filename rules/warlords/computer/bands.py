"""Armies as a computer player counts them: by their power, and in the bands that are free to march."""

from collections.abc import Sequence
from functools import lru_cache

from rules.warlords.armies import divide, pace, part_of
from rules.warlords.orders import Part
from rules.warlords.rulebook import HERO, Rules, stepped
from rules.warlords.state import Army, Stack


def weight(rules: Rules, strength: int) -> float:
    """A strength's worth in battle. Armies land hits in the ratio of their weights, so weights can be added."""
    return _weight(rules.combat.die, rules.combat.cap, strength)


@lru_cache(maxsize=256)
def _weight(die: int, cap: int, strength: int) -> float:
    strength = max(1, min(cap, strength))
    return strength / (die - strength)


def power(rules: Rules, armies: Sequence[Army], bonus: int = 0) -> float:
    """The armies' total weight with their own modifiers, leaving out terrain."""
    combat, kinds = rules.combat, rules.armies
    flying = special = False
    hero = 0
    for army in armies:
        kind = kinds[army.kind]
        flying, special = flying or kind.flying, special or kind.special
        if army.kind == HERO:
            hero = max(hero, army.strength)
            bonus += sum([item.bonus for key in army.items if (item := rules.artifacts[key]).kind == "command"])
    bonus += combat.flying * flying + combat.special * special + (stepped(combat.hero, hero) if hero else 0)
    die, cap = combat.die, combat.cap
    return sum([_weight(die, cap, army.strength + bonus) for army in armies])


class Band:
    """The armies of one stack that are free to march."""

    def __init__(self, rules: Rules, number: int, stack: Stack, armies: Sequence[Army]) -> None:
        self.number, self.stack, self.at = number, stack, stack.at
        self.part: Part = () if len(armies) == len(stack.armies) else part_of(armies)
        self.armies = divide(rules, stack.armies, self.part)[0]
        self.power, self.pace = power(rules, self.armies), pace(rules, self.armies)
        others = [rules.armies[army.kind].flying for army in self.armies if army.kind != HERO]
        self.led = len(others) < len(self.armies)
        self.flies = bool(others) and all(others)
