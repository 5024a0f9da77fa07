"""What games have in common when they merge and check house rules: maps, references and distinct names."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any

from rules.core.errors import DataError, KeyPath
from rules.core.names import fold
from rules.core.schema import merge
from rules.core.spelling import find, require, shown

Spelling = tuple[str, KeyPath, str]
"""A name, where in the file it is written, and what it stands for."""


def part(data: Any, *keys: str) -> Any:
    """The value that a file gives under those nested keys, however it spells them; or None."""
    for key in keys:
        data = data.get(find(key, map(str, data))) if isinstance(data, Mapping) else None
    return data


def merge_with_maps(layers: Sequence[Mapping[str, Any]], kind: Any) -> dict[str, Any]:
    """As `merge`, but a layer that gives `map.rows` brings a whole new map, with nothing of the old one."""
    merged: dict[str, Any] = {}
    for layer in layers:
        if part(layer, "map", "rows") is not None:
            merged.pop("map", None)
        merged = merge([layer], kind, merged)
    return merged


def check_rows(rows: Sequence[str], terrains: Mapping[str, str]) -> None:
    """Raises DataError unless `map.rows` is a rectangle of the letters in `terrains`, which says what each is."""
    for index, row in enumerate(rows):
        path: KeyPath = ("map", "rows", index)
        if len(row) != len(rows[0]):
            raise DataError(path, f"This row is {len(row)} wide, and the first is {len(rows[0])}.")
        if strange := sorted(set(row) - set(terrains)):
            key = ", ".join(f"{letter} {name}" for letter, name in terrains.items())
            raise DataError(path, f"{shown(strange[0])} is no terrain. Use {key}.")


def check_references(
    record: object, keys: Iterable[str], known: Collection[str], what: str, path: KeyPath = ()
) -> None:
    """Raises DataError unless whatever the record names under those keys is a known `what`.

    A key is dotted, with `*` for every entry of a table: `map.towns.*.owner`. It may hold a name, a list of names, a
    mapping whose keys are names, or None.
    """
    for key in keys:
        for where, value in _values(record, key.split("."), path):
            for name in [value] if isinstance(value, str) else value or ():
                require(name, known, (*where, name) if isinstance(value, Mapping) else where, what)


def _values(record: Any, steps: Sequence[str], path: KeyPath) -> Iterator[tuple[KeyPath, Any]]:
    if not steps or record is None:
        yield path, record
        return
    for key, inner in record.items() if steps[0] == "*" else [(steps[0], getattr(record, steps[0]))]:
        yield from _values(inner, steps[1:], (*path, key))


def check_distinct(spellings: Iterable[Spelling], normalise: Callable[[str], str] = fold) -> None:
    """Raises DataError at the later of two names that stand for different things, but that orders would read alike."""
    meanings: dict[str, str] = {}
    for name, path, meaning in spellings:
        if (other := meanings.setdefault(normalise(name), meaning)) != meaning:
            raise DataError(path, f"{shown(name)} already stands for {other}. Each needs a name of its own.")
