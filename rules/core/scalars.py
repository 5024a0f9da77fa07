"""Single values as people type them: `+2`, `50%`, `Yes`, `Mana Well`."""

import math
import re
import unicodedata
from typing import Any

from msgspec import inspect

from rules.core.errors import DataError, KeyPath
from rules.core.spelling import advice, find, shown

LARGEST = 10**9
"""The bound of any number whose type sets none."""

_FLAGS = {"true": True, "yes": True, "on": True, "1": True, "false": False, "no": False, "off": False, "0": False}
# "1.000" is one to some and a thousand to others, so it is not read.
_NUMBER = re.compile(r"[+-]?(\d{1,30}|[1-9]\d{0,2}([,_ ]\d{3}){1,9})(\.(?!\d{3}$)\d{1,30})?")


def number(value: Any, kind: inspect.IntType | inspect.FloatType, path: KeyPath) -> int | float:
    whole = isinstance(kind, inspect.IntType)
    amount = value
    if isinstance(value, str):
        typed = re.sub("[−–]", "-", unicodedata.normalize("NFKC", value)).removesuffix("%").strip()
        if _NUMBER.fullmatch(typed):
            amount = (float if "." in typed else int)(re.sub("[,_ ]", "", typed))
    if isinstance(amount, float) and amount.is_integer():
        amount = int(amount)
    if type(amount) is not int and (whole or type(amount) is not float or not math.isfinite(amount)):
        raise DataError(path, f"This must be a {'whole ' if whole else ''}number, not {shown(value)}.")
    for bound, broken, words in (
        (kind.ge, kind.ge is not None and amount < kind.ge, "at least"),
        (kind.gt, kind.gt is not None and amount <= kind.gt, "more than"),
        (kind.le, kind.le is not None and amount > kind.le, "at most"),
        (kind.lt, kind.lt is not None and amount >= kind.lt, "less than"),
        (LARGEST, kind.le is None and amount > LARGEST, "at most"),
        (-LARGEST, kind.ge is None and amount < -LARGEST, "at least"),
    ):
        if broken:
            raise DataError(path, f"This must be {words} {bound:,}, not {shown(value)}.")
    return int(amount) if whole else float(amount)


def flag(value: Any, path: KeyPath) -> bool:
    if isinstance(value, dict | list) or (answer := _FLAGS.get(str(value).strip().lower())) is None:
        raise DataError(path, f"This must be true or false, not {shown(value)}.")
    return answer


def text(value: Any, path: KeyPath) -> str:
    if not isinstance(value, str | int | float):
        raise DataError(path, f"This must be a word or some text, not {shown(value)}.")
    return unicodedata.normalize("NFC", str(value).lower() if isinstance(value, bool) else str(value)).strip()


def choice(value: Any, options: list[Any], path: KeyPath) -> Any:
    by_text = {text(option, path): option for option in options if option is not None}
    typed = text(value, path)
    if (found := find(typed, by_text)) is None:
        raise DataError(path, f"This cannot be {shown(value)}. {advice(typed, by_text)}")
    return by_text[found]


def check_length(size: int, least: int | None, most: int | None, path: KeyPath, unit: str) -> None:
    if least is not None and size < least:
        raise DataError(path, f"This needs at least {least:,} {unit}, and has {size:,}." if size else "This is empty.")
    if most is not None and size > most:
        raise DataError(path, f"This may have at most {most:,} {unit}, and has {size:,}.")
