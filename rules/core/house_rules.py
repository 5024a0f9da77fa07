"""What games with a map have in common when they merge and check house rules."""

from collections.abc import Mapping, Sequence
from typing import Any

from rules.core.errors import DataError, KeyPath
from rules.core.schema import merge
from rules.core.spelling import find, shown


def part(data: Any, *keys: str) -> Any:
    """What a file gives under those keys, however it spells them; or None."""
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
