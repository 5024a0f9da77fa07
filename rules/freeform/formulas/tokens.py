"""Splits a formula into its numbers, dice, names, words and signs."""

import re
from collections.abc import Collection
from fractions import Fraction
from typing import NamedTuple

from rules.core import dice_notation
from rules.core.errors import Refusal
from rules.core.spelling import advice, bare, shown
from rules.freeform.formulas.tree import FUNCTIONS, LARGEST, Constant, FormulaError, Name, Node, Throw

_LONGEST_NAME = 6
"""In words."""
_KEYWORDS = ("if", "then", "else", "and", "or", "not")
_TRUTHS = {"true": 1, "false": 0}
_SAME_SIGNS = {
    "==": "=", "<>": "!=", "≠": "!=", "≥": ">=", "≤": "<=", "×": "*", "x": "*", "÷": "/", "−": "-", "–": "-", ";": ",",
    "&&": "and", "||": "or", "mod": "%",
}  # fmt: skip

_DICE = re.compile(r"\d*d(?:\d+|%|f)(?:!(?!=))?(?:[kd][hl]?\d*)?(?!\w)", re.IGNORECASE)
_NUMBER = re.compile(r"(\d+(?:\.\d+)?|\.\d+)(%(?! ?[\d(]))?")
_GROUPED = re.compile(r"\d{1,3},\d{3}(?!\d)")
_WORD = re.compile(r"\w+")
_NEXT_WORD = re.compile(r"[ .'’-]\w+")
_SIGN = re.compile(r"\*\*|//|[<>=!]=|<>|&&|\|\||[-+*/%(),;<>=^≠≥≤×÷−–]")


class Token(NamedTuple):
    start: int
    end: int
    sign: str = ""
    """A sign, a keyword or a function, in its one spelling."""
    atom: Node | None = None


def tokens(text: str, names: Collection[str]) -> tuple[Token, ...]:
    """The tokens of a text whose spaces are single. Raises FormulaError."""
    known = {_key(name): name for name in sorted(names)}
    found: list[Token] = []
    at = 0
    while at < len(text):
        found.append(_name(text, at, known) or _number(text, at) or _sign(text, at, known.values()))
        at = found[-1].end + text.startswith(" ", found[-1].end)
    return tuple(found)


def _key(name: str) -> str:
    return bare(re.sub(r"[.'’]", " ", name))


def _name(text: str, start: int, known: dict[str, str]) -> Token | None:
    """The longest name that starts here. `gold-armies` is a subtraction, unless a stat has that whole name."""
    best, word = None, _WORD.match(text, start)
    for _ in range(_LONGEST_NAME):
        if word is None:
            break
        typed, rest = text[start : word.end()], text[word.end() :].lstrip()
        name = known.get(_key(typed))
        is_call = typed.lower() in FUNCTIONS and rest.startswith("(")
        if name and not typed.isdigit() and not is_call and ("-" in name or "-" not in typed):
            best = Token(start, word.end(), atom=Name(name, start))
        word = _NEXT_WORD.match(text, word.end())
    return best


def _number(text: str, start: int) -> Token | None:
    if found := _DICE.match(text, start):
        try:
            return Token(start, found.end(), atom=Throw(dice_notation.parse(found[0]), start))
        except Refusal as refusal:
            raise FormulaError(str(refusal)) from None
    if found := _GROUPED.match(text, start):
        raise FormulaError(
            f"Write {found[0]} as {found[0].replace(',', '')} if it is one number, or as "
            f"{found[0].replace(',', ', ')} if it is two."
        )
    if not (found := _NUMBER.match(text, start)):
        return None
    number = Fraction(found[1]) / (100 if found[2] else 1)
    if number > LARGEST:
        raise FormulaError(f"A number in a formula can be at most {LARGEST:,}, and {shown(found[0])} is more.")
    return Token(start, found.end(), atom=Constant(int(number) if number.denominator == 1 else number))


def _sign(text: str, start: int, names: Collection[str]) -> Token:
    if found := _SIGN.match(text, start):
        if found[0] in ("**", "^"):
            raise FormulaError("A formula has no powers. Multiply instead, as in armies * armies.")
        return Token(start, found.end(), _SAME_SIGNS.get(found[0], found[0]))
    if not (found := _WORD.match(text, start)):
        raise FormulaError(f"{shown(text[start])} means nothing in a formula. It can have + - * / ( ) < = and >.")
    word = found[0].lower()
    if word in _TRUTHS:
        return Token(start, found.end(), atom=Constant(_TRUTHS[word]))
    if word in _KEYWORDS or word in FUNCTIONS or word in _SAME_SIGNS:
        return Token(start, found.end(), _SAME_SIGNS.get(word, word))
    if text[found.end() :].lstrip().startswith("("):
        raise FormulaError(f"A formula has no function {shown(found[0])}. {advice(word, [*FUNCTIONS, 'if'])}")
    raise FormulaError(f"{shown(found[0])} is not a number that this formula can use. {advice(word, names)}")
