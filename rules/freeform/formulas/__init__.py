"""A GM's formulas, such as `gold + 2 * provinces - 1d6`. They are read by a parser of their own, and never run as code.

A formula has no loops and no powers, so its length bounds its work.
"""

from collections.abc import Collection, Mapping
from functools import lru_cache
from itertools import count
from math import floor
from typing import NamedTuple

from msgspec import Struct

from rules.core.dice import Dice
from rules.freeform.formulas.parser import Parser
from rules.freeform.formulas.tokens import Token, tokens
from rules.freeform.formulas.tree import LARGEST, FormulaError, Name, Node, Run, Throw

__all__ = ["LARGEST", "MOST_CHARACTERS", "MOST_DICE", "Formula", "FormulaError", "Worked", "parse"]

MOST_CHARACTERS = 400
MOST_DICE = 100


class Worked(NamedTuple):
    value: int
    working: str
    """The formula with each stat's value and each die, as in `gold (10) + 2d6 [3, 4] = 17`."""
    rolled: bool
    names: frozenset[str]


class Formula(Struct, frozen=True):
    text: str
    names: frozenset[str]
    """The names that it uses, spelt as they were given to `parse`."""
    has_dice: bool
    cost: int
    """A measure of its work: its words and signs, and its dice."""
    tree: Node
    parts: tuple[Token, ...]

    def evaluate(self, values: Mapping[str, int], dice: Dice | None = None, label: str = "") -> int:
        """The value, exact until it is rounded down at the end. True is 1 and false is 0. Raises FormulaError.

        Dice are rolled from left to right, as `label/1`, `label/2` and so on, but not in a branch that is not taken.
        """
        return self._run(values, dice, label)[0]

    def work(self, values: Mapping[str, int], dice: Dice | None = None, label: str = "") -> Worked:
        """The value as `evaluate` gives it, and how that came about."""
        value, run = self._run(values, dice, label)
        shown, done = "", 0
        for part in self.parts:
            if part.start in run.met:
                shown, done = f"{shown}{self.text[done : part.end]} {run.met[part.start]}", part.end
        return Worked(value, f"{shown}{self.text[done:]} = {value}", self.has_dice, self.names)

    def _run(self, values: Mapping[str, int], dice: Dice | None, label: str) -> tuple[int, Run]:
        numbers = count(1)
        run = Run(self.text, values, (lambda sides: dice.roll(f"{label}/{next(numbers)}", sides)) if dice else None)
        return floor(self.tree.value(run)), run


def parse(text: str, names: Collection[str]) -> Formula:
    """Reads a formula that may use those names, in any case. Raises FormulaError, which names the mistake."""
    if len(text) > MOST_CHARACTERS:
        raise FormulaError(f"A formula can have at most {MOST_CHARACTERS} characters, and that has {len(text):,}.")
    return _parse(" ".join(text.split()).removeprefix("=").strip(), frozenset(names))


@lru_cache(maxsize=1024)
def _parse(text: str, names: frozenset[str]) -> Formula:
    parts = tokens(text, names)
    dice = sum(part.atom.dice for part in parts if isinstance(part.atom, Throw))
    if dice > MOST_DICE:
        raise FormulaError(f"A formula can roll at most {MOST_DICE} dice, and that rolls {dice:,}.")
    used = frozenset(part.atom.name for part in parts if isinstance(part.atom, Name))
    return Formula(text, used, dice > 0, len(parts) + dice, Parser(text, parts).formula(), parts)
