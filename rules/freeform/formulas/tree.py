"""The parts of a parsed formula, and what each is worth."""

import math
import operator
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import NamedTuple, Protocol

from msgspec import Struct

from rules.core.dice_notation import Expression, Pool
from rules.core.errors import Refusal
from rules.core.spelling import shown

LARGEST = 10**12
"""No step of a formula may pass this, on either side of 0."""

Number = int | Fraction

COMPARISONS: dict[str, Callable[[Number, Number], bool]] = {
    "<": operator.lt, "<=": operator.le, "=": operator.eq, "!=": operator.ne, ">=": operator.ge, ">": operator.gt,
}  # fmt: skip
_DIVISIONS: dict[str, Callable[[Number, Number], Number]] = {"/": Fraction, "//": operator.floordiv, "%": operator.mod}
_ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul, **_DIVISIONS}


class Function(NamedTuple):
    apply: Callable[..., Number]
    takes_several: bool = False


def _round(number: Number) -> int:
    """A half goes away from 0, as in a spreadsheet."""
    return -_round(-number) if number < 0 else math.floor(number + Fraction(1, 2))


FUNCTIONS = {
    "min": Function(min, takes_several=True),
    "max": Function(max, takes_several=True),
    "abs": Function(abs),
    "round": Function(_round),
    "floor": Function(math.floor),
    "ceil": Function(math.ceil),
}


class FormulaError(Refusal):
    """A formula cannot be read, or cannot be worked out from these values."""


class Run(Struct):
    """One working out of a formula."""

    text: str
    values: Mapping[str, int]
    draw: Callable[[int], int] | None
    met: dict[int, str] = {}
    """What each name and throw came to, by where it starts in the text."""

    def error(self, problem: str) -> FormulaError:
        return FormulaError(f"The formula {shown(self.text)} {problem}.")


class Node(Protocol):
    def value(self, run: Run) -> Number: ...


class Constant(Struct, frozen=True):
    number: Number

    def value(self, run: Run) -> Number:
        return self.number


class Name(Struct, frozen=True):
    name: str
    start: int

    def value(self, run: Run) -> Number:
        try:
            number = run.values[self.name]
        except KeyError:
            raise run.error(f"needs {self.name}, which has no value here") from None
        run.met[self.start] = f"({number})"
        return number


class Throw(Struct, frozen=True):
    expression: Expression
    start: int

    @property
    def dice(self) -> int:
        return sum(term.value.dice for term in self.expression.terms if isinstance(term.value, Pool))

    def value(self, run: Run) -> Number:
        if run.draw is None:
            raise run.error("has dice, and none can be rolled here")
        total, working = self.expression.evaluate(run.draw)
        run.met[self.start] = working.partition(" = ")[0]
        return total


class Arithmetic(Struct, frozen=True):
    sign: str
    left: Node
    right: Node
    right_text: str = ""

    def value(self, run: Run) -> Number:
        left, right = self.left.value(run), self.right.value(run)
        if right == 0 and self.sign in _DIVISIONS:
            raise run.error(f"divides by zero, because {self.right_text} is 0")
        result: Number = _ARITHMETIC[self.sign](left, right)
        if not -LARGEST <= result <= LARGEST:
            raise run.error(f"passes {LARGEST:,}, the largest number that a formula can reach")
        return result


class Comparison(Struct, frozen=True):
    """A chain of them, such as `1 <= armies < 5`, holds if each link does."""

    first: Node
    links: tuple[tuple[str, Node], ...]

    def value(self, run: Run) -> Number:
        left = self.first.value(run)
        for sign, node in self.links:
            right = node.value(run)
            if not COMPARISONS[sign](left, right):
                return 0
            left = right
        return 1


class Conditional(Struct, frozen=True):
    test: Node
    then: Node
    otherwise: Node

    def value(self, run: Run) -> Number:
        return (self.then if self.test.value(run) else self.otherwise).value(run)


class Call(Struct, frozen=True):
    function: Function
    arguments: tuple[Node, ...]

    def value(self, run: Run) -> Number:
        return self.function.apply(*(argument.value(run) for argument in self.arguments))
