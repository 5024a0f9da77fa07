"""How one layer of house rules lies over the last."""

import re
from collections.abc import Mapping
from typing import Any

from rules.core.errors import DataError, KeyPath
from rules.core.house_rules import part
from rules.core.maps.sources import expanded
from rules.core.schema import merge
from rules.core.spelling import bare, check_once, find, nearest, shown, slug
from rules.core.work import MOST_ENTRIES
from rules.warlocks.rulebook import Map, Rules

TABLES = {
    "units": "Unit",
    "improvements": "improvement",
    "schools": "school",
    "deities": "deity",
    "spells": "spell",
    "topics": "topic",
    "traits": "trait",
}
"""Each table of the rules, and what it holds."""
_DESCRIBING = ("terrain", "region")


class Layers:
    """The layers merged so far, with what is needed to report a mistake as its own layer spells it."""

    def __init__(self) -> None:
        self.merged: dict[str, Any] = {}
        self.removed: set[tuple[str, str]] = set()
        """Each table and id that a layer took out."""
        self.conquest_out_of: int | None = None
        """The size of the map for which `victory.provinces` was set, if another map has replaced it since."""
        self._typed_ids: dict[KeyPath, str] = {}
        self._bare_map = False

    def add(self, layer: Mapping[str, Any]) -> None:
        layer = self._with_map_key(layer)
        layer = {key: expanded(value) if find(key, ["map"]) else value for key, value in layer.items()}
        if _has(part(layer, "map"), "provinces") and not self._only_describes(part(layer, "map", "provinces")):
            _refuse_patch(part(layer, "map", "provinces"))
            old_size = len(part(self.merged.pop("map", None), "provinces") or ())
            self.conquest_out_of = self.conquest_out_of or old_size or None
        if _has(part(layer, "victory"), "provinces"):
            self.conquest_out_of = None
        by_id = {
            key: self._by_id(table, value) if (table := find(key, TABLES)) and isinstance(value, Mapping) else value
            for key, value in layer.items()
        }
        self.merged = merge([by_id], Rules, onto=self.merged)

    def written(self, table: str) -> list[str]:
        """The table's ids, the last written last. Of two entries that clash, the newer is the one to blame."""
        return [str(key) for each, key in self._typed_ids if each == table]

    def as_typed(self, path: KeyPath) -> KeyPath:
        if path[:2] in self._typed_ids:
            return (path[0], self._typed_ids[path[:2]], *path[2:])
        return path[1:] if self._bare_map and path[:1] == ("map",) else path

    def _only_describes(self, provinces: Any) -> bool:
        """Whether the layer just gives terrains or regions to provinces of the map that is there."""
        known = part(self.merged, "map", "provinces") or {}
        return (
            isinstance(provinces, Mapping)
            and bool(provinces)
            and all(
                _has(known, str(code)) and isinstance(place, Mapping) and all(find(key, _DESCRIBING) for key in place)
                for code, place in provinces.items()
            )
        )

    def _with_map_key(self, layer: Mapping[str, Any]) -> Mapping[str, Any]:
        """The layer with its map under `map`. A map file has those keys at its top instead."""
        if not (_has(layer, "provinces") or _has(layer, "fair_starts")):
            self._bare_map &= not _has(layer, "map")
            return layer
        if _has(layer, "map"):
            self._bare_map = False
            raise DataError(("map",), "The map is given both here and at the top of the file. Keep it in one place.")
        self._bare_map = True
        own = {key: value for key, value in layer.items() if find(key, Map.__struct_fields__)}
        return {key: value for key, value in layer.items() if key not in own} | {"map": own}

    def _by_id(self, table: str, entries: Mapping[str, Any]) -> dict[str, Any]:
        """A layer's entries by id. One that exists may be called by name: `Mana Generator` for `generator`."""
        if len(entries) > MOST_ENTRIES:
            raise DataError((table,), f"This may have at most {MOST_ENTRIES} entries, and has {len(entries):,}.")
        known = self.merged.get(table) or {}
        spellings = {bare(str(part(entry, "name") or key)): key for key, entry in known.items()}
        spellings |= {bare(key): key for key in known}
        by_id: dict[str, Any] = {}
        for typed, entry in entries.items():
            key = spellings.get(bare(typed)) or _new_id(table, typed, entry, known)
            self._typed_ids.pop((table, key), None)
            self._typed_ids[table, key] = typed
            check_once(key, by_id, (table, key))
            if entry is None:
                self.removed.add((table, key))
            by_id[key] = entry
        return by_id


def _refuse_patch(provinces: Any) -> None:
    if isinstance(provinces, Mapping) and not any(
        _has(place, "at") or _has(place, "shape") for place in provinces.values()
    ):
        problem = "A map replaces Magica whole, so list every province, each with its “name” and “at”."
        raise DataError(("map", "provinces"), problem)


def _new_id(table: str, typed: str, entry: Any, known: Mapping[str, Any]) -> str:
    key = slug(re.sub("['’]", "", typed))
    if not re.fullmatch(r"[^\W\d_]\w{0,31}", key):
        raise DataError((table, typed), "An id is up to 32 letters, digits and spaces, and begins with a letter.")
    # Few keys are required, so a misspelt id would otherwise add something new and leave the old as it was.
    if known and entry is not None and not _has(entry, "name"):
        guess = nearest(key, known, within=0.34)
        if guess and re.sub(r"\d", "", guess) != re.sub(r"\d", "", key):
            problem = f"There is no {TABLES[table]} {shown(typed)}. Did you mean “{guess}”?"
            raise DataError((table, typed), f"{problem} If it is a new one, give it a name.")
    return key


def _has(data: Any, key: str) -> bool:
    return isinstance(data, Mapping) and find(key, map(str, data)) is not None
