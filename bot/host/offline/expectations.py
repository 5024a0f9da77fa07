"""A scenario's `expect`: which parts of a result differ from it."""

import json
from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from rules.core.errors import KeyPath
from rules.core.spelling import bare, find

PARTS = ("position", "accepted", "refused", "notes", "winners", "ending", "events")

_SPELT_OUT = {"yes": "true", "on": "true", "no": "false", "off": "false"}


class Difference(Struct, frozen=True):
    path: KeyPath
    expected: Any
    found: Any

    @property
    def problem(self) -> str:
        return f"Expected {_written(self.expected)}, but got {_written(self.found)}."


def differences(expected: Any, found: Any, path: KeyPath) -> Iterator[Difference]:
    """Where a result differs from what is expected, under one of PARTS. Keys that are not named may hold anything."""
    if isinstance(expected, dict) and expected and isinstance(found, dict | None):
        actual = found or {}
        for key, value in expected.items():
            yield from differences(value, actual.get(find(key, actual)), (*path, key))
    elif isinstance(found, list) and expected:
        yield from _list_differences(expected if isinstance(expected, list) else [expected], found, path)
    elif not _same(expected, found, path):
        yield Difference(path, expected, found)


def _list_differences(expected: list[Any], found: list[Any], path: KeyPath) -> Iterator[Difference]:
    if path == ("events",) or path[0] == "notes":  # too many to list, so each need only be among them
        for index, item in enumerate(expected):
            if not any(_fits(item, each, (*path, index)) for each in found):
                yield Difference((*path, index), item, found if path[0] == "notes" else None)
    elif len(expected) != len(found):
        yield Difference(path, expected, found)
    elif path[0] in ("accepted", "refused", "events"):
        for index, (item, actual) in enumerate(zip(expected, found, strict=True)):
            only_line = path[0] == "refused" and not isinstance(item, dict)
            yield from differences(item, actual["line"] if only_line else actual, (*path, index))
    elif not _pair_off(expected, found, path):
        yield Difference(path, expected, found)


def _pair_off(expected: list[Any], found: list[Any], path: KeyPath) -> bool:
    """Whether each item has a match of its own, in any order. The choosiest items choose first."""
    options = [[index for index, each in enumerate(found) if _fits(item, each, (*path, 0))] for item in expected]
    taken: set[int] = set()
    for indexes in sorted(options, key=len):
        taken.update([index for index in indexes if index not in taken][:1])
    return len(taken) == len(expected)


def _fits(expected: Any, found: Any, path: KeyPath) -> bool:
    return next(differences(expected, found, path), None) is None


def _same(expected: Any, found: Any, path: KeyPath) -> bool:
    if not expected:
        return not found
    if isinstance(expected, dict | list) or isinstance(found, dict | list):
        return False
    if isinstance(expected, int | float) and isinstance(found, int | float):
        return expected == found
    typed = str(expected).strip().lower()
    if not found:
        return _SPELT_OUT.get(typed, typed) in ("0", "false", "none")
    if isinstance(found, int | float):
        return _SPELT_OUT.get(typed, typed).lstrip("+") == str(found).lower()
    if path[0] == "notes" or path[-1] == "why":
        return bare(typed) in bare(found)
    return bare(typed) == bare(found)


def _written(value: Any) -> str:
    if value is None:
        return "nothing"
    text = f"“{value}”" if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return text if len(text) <= 600 else text[:600] + "…"
