"""Whole numbers as spreadsheets write them, in any country."""

import re
from decimal import Decimal

from rules.core.errors import Refusal
from rules.core.prose import quoted

_LONGEST = 30
_SIGNS = str.maketrans({"−": "-", "–": "-", "’": "'", " ": "'"})
_SLACK = Decimal("1e-6")
"""A formula's 110.00000000000001 is 110."""


def whole_number(text: str, thousands: str, before: int | None) -> int:
    """Reads a cell that held `before`, in a file whose digits are known to be grouped by `thousands`, if by anything.

    A cell that can be read as what it held has only been formatted. Raises Refusal, rather than guess at `1.500`.
    """
    if not text:
        raise Refusal("It is empty, and needs a number. For none, write 0.")
    typed = re.sub(r"^\((.+)\)$|^(.+)-$", r"-\1\2", " ".join(text.split()).translate(_SIGNS))
    readings = {mark: read for mark in ",." if (read := _reading(typed, mark)) is not None}
    if before is not None and any(_could_be(number, before, "e" in typed.lower()) for number in readings.values()):
        return before
    if thousands in readings and len(set(readings.values())) > 1:
        readings = {thousands: readings[thousands]}
    if len(numbers := set(readings.values())) > 1:
        raise Refusal(f"{quoted(text)} has a mark that could be a decimal's or a thousand's. Write it with none.")
    if not numbers or abs((number := numbers.pop()) - round(number)) > _SLACK:
        raise Refusal(f"{quoted(text)} is not a whole number.")
    return round(number)


def _reading(text: str, thousands: str) -> Decimal | None:
    point = "," if thousands == "." else "."
    digits = rf"\d+|[1-9]\d{{0,2}}(?:[{thousands}']\d{{2,3}})*[{thousands}']\d{{3}}"
    if len(text) > _LONGEST or not re.fullmatch(rf"[+-]?(?:{digits})(?:[{point}]\d*)?(?:[eE][+-]?[01]?\d)?", text):
        return None
    return Decimal(text.replace(thousands, "").replace("'", "").replace(point, "."))


def _could_be(number: Decimal, before: int, scientific: bool) -> bool:
    """Excel saves 123456789012 as 1.23457E+11."""
    last_place = Decimal(10) ** int(number.as_tuple().exponent)
    return number == before or (scientific and abs(number - before) <= last_place / 2)
