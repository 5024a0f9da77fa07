"""Chance in bulk. One recorded roll seeds a stream, so that a battle of thousands costs the record one line."""

from rules.core.dice import Dice, Whim

_SEEDS = 2**52
"""The most that JSON's readers all hold exactly."""


class Luck(Whim):
    def __init__(self, dice: Dice, label: str) -> None:
        super().__init__(dice.roll(label, _SEEDS))

    def chance(self, percent: float) -> bool:
        return self.fraction() * 100 < percent

    def between(self, least: int, most: int) -> int:
        return least + int(self.fraction() * (most - least + 1))

    def rounded(self, amount: float) -> int:
        """Rounds up or down by chance, so that on average nothing is lost."""
        return int(amount + self.fraction())
