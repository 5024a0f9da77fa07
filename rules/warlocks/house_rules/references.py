"""Turns every mention of a school, deity, topic, Unit, improvement or trait into the id of one that exists."""

from collections.abc import Collection, Mapping
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from rules.core.errors import DataError, KeyPath
from rules.core.spelling import advice, bare, shown
from rules.warlocks.effects import NODE, Effect, Raze, Spawn
from rules.warlocks.house_rules.layers import TABLES
from rules.warlocks.rulebook import ARMY, Deity, Magic, Rules

EntryT = TypeVar("EntryT", bound=Struct)
MagicT = TypeVar("MagicT", bound=Magic)

_MENTIONS = {
    "school": "schools",
    "deity": "deities",
    "needs": "topics",
    "antithesis": "units",
    "excludes": "traits",
    "acts_as": "improvements",
}
"""Each key that names something, and the table in which it must be."""
_RIVALRIES = ("antithesis", "excludes")


def linked(rules: Rules, removed: Collection[tuple[str, str]]) -> Rules:
    """The rules with every reference turned into an id. Raises DataError.

    A school or deity that is removed takes its Units and spells along, and a rivalry ends with either side.
    """
    links = _Links(rules, removed)
    units = {key: unit for key, unit in rules.units.items() if not links.gone("schools", unit.school)}
    spells = {
        key: spell
        for key, spell in rules.spells.items()
        if not links.gone("schools", spell.school) and not links.gone("deities", spell.deity)
    }
    links = _Links(replace(rules, units=units), {*removed, *(("units", key) for key in rules.units)})
    return replace(
        rules,
        units=links.table("units", units),
        spells={key: links.magic(spell, ("spells", key)) for key, spell in links.table("spells", spells).items()},
        deities={key: links.deity(deity, ("deities", key)) for key, deity in rules.deities.items()},
        topics=links.table("topics", rules.topics),
        traits=links.table("traits", rules.traits),
        start=replace(
            rules.start,
            improvements=links.each("improvements", rules.start.improvements, ("start", "improvements")),
            knows=links.each("topics", rules.start.knows, ("start", "knows")),
        ),
    )


class _Links:
    def __init__(self, rules: Rules, removed: Collection[tuple[str, str]]) -> None:
        self._tables: dict[str, Mapping[str, Any]] = {table: getattr(rules, table) for table in TABLES}
        self._removed = {(table, bare(key)): key for table, key in removed}
        self._spawnable = {bare(word): ARMY for word in (ARMY, rules.army.name, rules.army.plural)}
        self._spawnable |= {NODE: NODE, "mananode": NODE}

    def gone(self, table: str, typed: str | None) -> bool:
        return typed is not None and self._find(table, typed) is None and (table, bare(typed)) in self._removed

    def table(self, table: str, entries: Mapping[str, EntryT]) -> dict[str, EntryT]:
        return {key: self._entry(entry, (table, key)) for key, entry in entries.items()}

    def each(self, table: str, typed: tuple[str, ...], path: KeyPath) -> tuple[str, ...]:
        ids = [self._id(table, word, (*path, place)) for place, word in enumerate(typed)]
        return tuple(dict.fromkeys(ids))

    def deity(self, deity: Deity, path: KeyPath) -> Deity:
        if deity.prayer is None:
            return deity
        prayer = self.magic(deity.prayer, (*path, "prayer"))
        return replace(deity, prayer=replace(prayer, name=prayer.name or "Grand Prayer"))

    def magic(self, magic: MagicT, path: KeyPath) -> MagicT:
        effects = [self._effect(effect, (*path, "effects", place)) for place, effect in enumerate(magic.effects)]
        return replace(magic, effects=tuple(effects))

    def _effect(self, effect: Effect, path: KeyPath) -> Effect:
        if isinstance(effect, Raze):
            return replace(effect, improvement=self._id("improvements", effect.improvement, (*path, "improvement")))
        if isinstance(effect, Spawn):
            what = self._spawnable.get(bare(effect.what))
            return replace(effect, what=what or self._id("units", effect.what, (*path, "what"), also=(ARMY, NODE)))
        return effect

    def _entry(self, entry: EntryT, path: KeyPath) -> EntryT:
        changes: dict[str, str | None] = {}
        for key, table in _MENTIONS.items():
            if (typed := getattr(entry, key, None)) is None:
                continue
            blank = bare(typed) in ("", "none") and self._find(table, typed) is None
            lapsed = key in _RIVALRIES and self.gone(table, typed)
            changes[key] = None if blank or lapsed else self._id(table, typed, (*path, key))
        return replace(entry, **changes)

    def _find(self, table: str, typed: str) -> str | None:
        entries = self._tables[table]
        if typed in entries:
            return typed
        word = bare(typed)
        by_id = (key for key in entries if bare(key) == word)
        return next(by_id, None) or next((key for key, entry in entries.items() if bare(entry.name) == word), None)

    def _id(self, table: str, typed: str, path: KeyPath, also: tuple[str, ...] = ()) -> str:
        if key := self._find(table, typed):
            return key
        if key := self._removed.get((table, bare(typed))):
            user = ".".join(step for step in path if isinstance(step, str))
            raise DataError((table, key), f"This is removed, but {user} still names it. Change or remove that too.")
        known = [*also, *self._tables[table]]
        raise DataError(path, f"There is no {TABLES[table]} {shown(typed)}. {advice(typed, known)}")
