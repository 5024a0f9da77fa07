"""Dice expressions such as `3d6+2`: reading one as people type it, and rolling it."""

import operator
import re
import unicodedata
from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from msgspec import Struct

from rules.core.dice import Dice
from rules.core.errors import Refusal
from rules.core.prose import quoted

MOST_CHARACTERS = 100
MOST_DICE = 100
MOST_EXTRA_DICE = 200
"""Those that explosions add to one roll. After the last, dice stop exploding."""
LARGEST_NUMBER = 1_000_000

_EXAMPLES = "Try 3d6+2, d20, 2d20kh1, 4dF, 3d6! or 5d10>=8."
_COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    ">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt, "=": operator.eq,
}  # fmt: skip
_SIGNS = str.maketrans(dict.fromkeys("\u2212\u2010\u2013\u2014", "-") | {"≥": ">=", "≤": "<=", "\u00d7": "*", "`": ""})

_OPENING = re.compile(r"(?:/?r(?:oll)?\b:?)?")
_SIGN = re.compile(r"(\+|plus)|-|minus")
_DICE = re.compile(r"(\d*) ?d ?(\d+|%|f(?:ate|udge)?)")
_NUMBER = re.compile(r"\d+")
_EXPLODE = re.compile(r"!|explod(?:ing|es?)")
_ADVANTAGE = re.compile(r"(?:with )?(?:(adv)(?:antage)?|dis(?:adv(?:antage)?)?)\b")
_END = r"(?:(h(?:igh(?:est)?)?|best)|(l(?:ow(?:est)?)?|worst))"
_KEEP = re.compile(rf"(?:(keep|k)|drop|(?<! )d|d(?=[hl]))(?: the)? ?{_END}? ?(\d+)?(?![a-z])")
_TARGET = re.compile(r"(?:cs)?(>=|<=|>|<|=) ?(\d+)")
_TIMES = re.compile(r"[*x] ?(\d+)")


class Pool(Struct, kw_only=True):
    """Dice of one kind, and which of them count."""

    dice: int
    sides: int
    fate: bool = False
    """Its three faces are worth -1, 0 and +1."""
    explodes: bool = False
    keep: int | None = None
    lowest: bool = False
    """Whether it is the lowest that are kept."""
    target: tuple[str, int] | None = None
    """With a comparison and a number, the pool is worth as many as meet it."""

    def __str__(self) -> str:
        kept = f"k{'l' if self.lowest else 'h'}{self.keep}" if self.keep else ""
        target = "".join(map(str, self.target or ()))
        return f"{self.dice}d{'F' if self.fate else self.sides}{'!' * self.explodes}{kept}{target}"

    def is_met_by(self, face: int) -> bool:
        return self.target is not None and _COMPARISONS[self.target[0]](face, self.target[1])


class Term(NamedTuple):
    sign: int
    value: Pool | int
    times: int


class Result(NamedTuple):
    total: int
    working: str
    """Every die, as in `[6, 5, (1)] + 2 = 13`. A dropped one is in brackets, and `!` marks one that exploded."""


class Expression(Struct, frozen=True):
    terms: tuple[Term, ...]

    def __str__(self) -> str:
        """The one way of writing it, which `parse` reads back."""
        return self._joined([str(term.value) for term in self.terms], "")

    def roll(self, dice: Dice, label: str) -> Result:
        """Rolls it from left to right, as `label/1`, `label/2` and so on. A die's explosions come straight after it."""
        numbers = count(1)
        return self.evaluate(lambda sides: dice.roll(f"{label}/{next(numbers)}", sides))

    def evaluate(self, draw: Callable[[int], int]) -> Result:
        """Works it out from the faces that `draw` gives, for a die of so many sides."""
        total, parts, spare = 0, [], MOST_EXTRA_DICE
        for sign, value, times in self.terms:
            if isinstance(value, Pool):
                faces = _faces(value, draw, spare)
                spare -= len(faces) - value.dice
                worth, shown = _score(value, faces)
            else:
                worth, shown = value, str(value)
            total += sign * worth * times
            parts.append(shown)
        pools = [term.value for term in self.terms if isinstance(term.value, Pool)]
        unit = (" success" if total == 1 else " successes") if all(pool.target for pool in pools) else ""
        stopped = f" (explosions stop at {MOST_EXTRA_DICE} extra dice)" * (spare == 0)
        return Result(total, f"{self._joined(parts, ' ')} = {total}{unit}{stopped}")

    def _joined(self, parts: list[str], gap: str) -> str:
        text = "".join(
            f"{gap}{'+' if sign > 0 else '-'}{gap}{part}" + f"{gap}x{gap}{times}" * (times != 1)
            for (sign, _, times), part in zip(self.terms, parts, strict=True)
        )
        return text.lstrip(" +")


def _faces(pool: Pool, draw: Callable[[int], int], spare: int) -> list[int]:
    faces: list[int] = []
    due = pool.dice
    while len(faces) < due:
        faces.append(draw(pool.sides))
        due += pool.explodes and faces[-1] == pool.sides and due < pool.dice + spare
    return faces


def _score(pool: Pool, faces: list[int]) -> tuple[int, str]:
    """What a pool's faces are worth, and how they are shown."""
    kept = set(sorted(range(len(faces)), key=faces.__getitem__, reverse=not pool.lowest)[: pool.keep])
    worth, shown = 0, []
    for index, face in enumerate(faces):
        text = "-0+"[face - 1] if pool.fate else f"{face}{'!' * (pool.explodes and face == pool.sides)}"
        if index in kept:
            worth += pool.is_met_by(face) if pool.target else face - 2 * pool.fate
        shown.append(text + "✓" * pool.is_met_by(face) if index in kept else f"({text})")
    return worth, f"[{', '.join(shown)}]"


class _Reader:
    def __init__(self, text: str) -> None:
        self.rest = text
        self._text = text

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self._text, len(self._text) - len(self.rest)):
            self.rest = self._text[found.end() :].lstrip()
        return found


def parse(typed: str) -> Expression:
    """Reads a dice expression. Raises Refusal, with the cause, if it is not one or is past a limit."""
    if len(typed) > MOST_CHARACTERS:
        raise Refusal(f"A roll can have at most {MOST_CHARACTERS} characters, and that has {len(typed):,}.")
    visible = "".join(each for each in typed if unicodedata.category(each) != "Cf").translate(_SIGNS)
    reader = _Reader(" ".join(visible.lower().split()).rstrip(". "))
    reader.take(_OPENING)
    terms: list[Term] = []
    while reader.rest:
        sign = reader.take(_SIGN)
        if terms and not sign:
            raise Refusal(_why_not(reader.rest))
        value, times = _value(reader), reader.take(_TIMES)
        terms.append(Term(-1 if sign and not sign[1] else 1, value, _number(times[1]) if times else 1))
    dice = sum(term.value.dice for term in terms if isinstance(term.value, Pool))
    if not dice:
        raise Refusal(f"That has no dice in it. {_EXAMPLES}")
    if dice > MOST_DICE:
        raise Refusal(f"A roll can have at most {MOST_DICE} dice, and that has {dice:,}.")
    return Expression(tuple(terms))


def _value(reader: _Reader) -> Pool | int:
    if found := reader.take(_DICE):
        return _pool(reader, found[1], found[2])
    if found := reader.take(_NUMBER):
        return _number(found[0])
    if not reader.rest:
        raise Refusal("That ends with a sign. Put a number or dice after it, as in 3d6+2.")
    raise Refusal(f"I cannot read {quoted(reader.rest)} as dice. {_EXAMPLES}")


def _number(digits: str) -> int:
    if int(digits) > LARGEST_NUMBER:
        raise Refusal(f"A number in a roll can be at most {LARGEST_NUMBER:,}, and {digits} is more.")
    return int(digits)


def _pool(reader: _Reader, dice: str, kind: str) -> Pool:
    fate = kind.startswith("f")
    pool = Pool(dice=_number(dice or "1"), sides=3 if fate else _number(kind.replace("%", "100")), fate=fate)
    if pool.dice < 1 or pool.sides < 2:
        raise Refusal(f"{pool} cannot be rolled: it takes at least one die, of at least two sides.")
    pool.explodes = bool(reader.take(_EXPLODE))
    _read_keep(reader, pool)
    if found := reader.take(_TARGET):
        pool.target = found[1], _number(found[2])
    if pool.fate and (pool.explodes or pool.target):
        raise Refusal("Fate dice cannot explode or count successes. Roll them as in 4dF+2.")
    if pool.explodes and pool.keep:
        raise Refusal("Dice can explode or be kept and dropped, but not both, since games differ on what that means.")
    if pool.target and not any(map(pool.is_met_by, (1, min(pool.target[1], pool.sides) or 1, pool.sides))):
        raise Refusal(f"{pool} counts each die that meets the target, and no d{pool.sides} can. For a sum, omit it.")
    return pool


def _read_keep(reader: _Reader, pool: Pool) -> None:
    if found := reader.take(_ADVANTAGE):
        if pool.dice > 1:
            raise Refusal("Advantage is for one die, as in d20 adv. With more, say what to keep, as in 3d20kh1.")
        pool.dice, pool.keep, pool.lowest = 2, 1, not found[1]
    elif found := reader.take(_KEEP):
        keeps, highest, lowest, many = found[1], found[2], found[3], _number(found[4] or "1")
        pool.keep, pool.lowest = (many, bool(lowest)) if keeps else (pool.dice - many, bool(highest))
        if not 0 < pool.keep <= pool.dice:
            verb = "keep" if keeps else "drop"
            raise Refusal(f"You cannot {verb} {many} of {pool.dice}d{pool.sides}. 4d6kh3 keeps the highest 3 of 4.")


def _why_not(rest: str) -> str:
    """The refusal for what follows a whole term with no sign between."""
    if _TARGET.match(rest):
        return "A target goes straight after its dice and counts those that meet it, as in 5d10>=8. A sum has none."
    if _ADVANTAGE.match(rest):
        return "Advantage goes straight after its die, as in d20 adv +5."
    if _DICE.match(rest) or _NUMBER.match(rest):
        return f"Put + or - before {quoted(rest)}."
    if rest[0].isalpha():
        return f"I cannot read {quoted(rest)} as dice. What a roll is for goes in its reason. {_EXAMPLES}"
    return f"I cannot read {quoted(rest)} as dice. {_EXAMPLES}"
