"""What a house-rules file changes, in words, so that its GM sees a slip before the game is played under it."""

from collections.abc import Iterator, Mapping, Sequence
from enum import Enum, IntEnum
from typing import Any, NamedTuple

from msgspec import Struct, structs

from config.yamlfile import Document
from rules.core.prose import clipped, many, some
from rules.core.ruleset import AnyRuleset
from rules.core.spelling import bare

_MOST_IN_MAP = 8
"""A map that differs in more values than this is another map, and gets one line."""
_VALUE_LIMIT = 60


class _Kind(IntEnum):
    REMOVES = 0
    ADDS = 1
    CHANGES = 2


class _Change(NamedTuple):
    kind: _Kind
    path: tuple[str, ...]
    detail: str = ""
    values: tuple[Any, ...] = ()
    """What was added, or else the old value and the new."""

    def __str__(self) -> str:
        return f"{self.kind.name.capitalize()} {'.'.join(self.path)}{self.detail}"


def describe_game(before: AnyRuleset, after: AnyRuleset, document: Document) -> list[str]:
    """`describe`, after the game's own cautions."""
    return [*(f"⚠️ {line}" for line in after.cautions()), *describe(before.rules, after.rules, document)]


def describe(before: object, after: object, document: Document) -> list[str]:
    """A line for each value that the file leaves blank, and then for each difference between the rules, removals first.

    `before` and `after` are a game's rules without the file and with it.
    """
    changes = list(_differences(before, after, ()))
    if sum(change.path[:1] == ("map",) for change in changes) > _MOST_IN_MAP:
        changes = [_Change(_Kind.CHANGES, ("the map",)), *(each for each in changes if each.path[:1] != ("map",))]
    lines = [str(change) for change in sorted(changes, key=lambda change: change.kind)]
    return blanks(before, after, document) + (lines or ["Changes nothing"])


def blanks(before: object, after: object, document: Document) -> list[str]:
    changes = _differences(before, after, ())
    removed = {tuple(map(bare, change.path)) for change in changes if change.kind is _Kind.REMOVES}
    return [
        document.explain(
            path,
            "This is blank, which removes it. Write null if you mean that, or delete the line to keep it."
            if tuple(bare(str(step)) for step in path) in removed
            else "This is blank. Give it a value, or delete the line.",
        )
        for path in document.blanks()
    ]


def in_full(before: object, after: object) -> list[str]:
    """A line for each difference, with every new value written out: players must see all that they are to play by."""
    lines = []
    for change in sorted(_differences(before, after, ()), key=lambda change: change.kind):
        if change.values:
            change = change._replace(detail=": " + " → ".join(_written(value) for value in change.values))
        lines.append(str(change))
    return lines


def removed_ids(before: object, after: object) -> list[str]:
    """The entries that the rules' tables have lost."""
    changes = _differences(before, after, ())
    return [change.path[-1] for change in changes if change.kind is _Kind.REMOVES and not change.detail]


def _written(value: Any, *, inner: bool = False) -> str:
    """A whole value as a file would have it on one line, without the keys that are at their defaults."""
    if isinstance(value, Struct):
        config = value.__struct_config__
        given = [
            (field.encode_name, each)
            for field in structs.fields(value)
            for each in [getattr(value, field.name)]
            if each != (field.default_factory() if callable(field.default_factory) else field.default)
        ]
        value = dict([(config.tag_field, config.tag)] * bool(config.tag) + given)
    if isinstance(value, Mapping):
        keys = ", ".join(f"{_shown(key)}: {_written(each, inner=True)}" for key, each in value.items())
        return f"{{{keys}}}" if inner or not keys else keys
    if _is_list(value):
        return f"[{', '.join(_written(item, inner=True) for item in value)}]"
    return value if isinstance(value, str) else "null" if value is None else _shown(value)


def abridged(lines: Sequence[str], most: int) -> list[str]:
    """The first of those lines, and a count of the rest."""
    if len(lines) <= most:
        return list(lines)
    return [*lines[: most - 1], f"… and {len(lines) - most + 1:,} more, which “turnwarden check” lists"]


def _differences(old: Any, new: Any, path: tuple[str, ...]) -> Iterator[_Change]:
    if old == new:
        return
    if new is None:
        yield _Change(_Kind.REMOVES, path, "" if _entries(old) else f" (was {_shown(old)})")
    elif type(old) is type(new) and (was := _entries(old)) is not None and (now := _entries(new)) is not None:
        for key in was | now:
            if key in was and key in now:
                yield from _differences(was[key], now[key], (*path, key))
            elif key in now:
                yield _Change(_Kind.ADDS, (*path, key), values=(now[key],))
            else:
                yield _Change(_Kind.REMOVES, (*path, key))
    elif old is None or old == "":
        yield _Change(_Kind.ADDS, path, "" if _entries(new) else f": {_shown(new)}", (new,))
    elif _is_list(old) and _is_list(new) and old and not new:
        yield _Change(_Kind.REMOVES, path, f" (was {_shown(old)})")
    elif _are_names(old) and _are_names(new) and set(new) < set(old):
        yield _Change(_Kind.REMOVES, path, f": {_shown([name for name in old if name not in new])}")
    else:
        detail = "" if _shown(old) == _shown(new) else f": {_shown(old)} → {_shown(new)}"
        yield _Change(_Kind.CHANGES, path, detail, (old, new))


def _entries(value: Any) -> dict[str, Any] | None:
    """A record's or a table's values by their keys in a file."""
    if isinstance(value, Struct):
        return {field.encode_name: getattr(value, field.name) for field in structs.fields(value)}
    return {_shown(key): each for key, each in value.items()} if isinstance(value, Mapping) else None


def _is_list(value: Any) -> bool:
    return isinstance(value, list | tuple | set | frozenset)


def _are_names(value: Any) -> bool:
    return _is_list(value) and all(isinstance(item, str) for item in value)


def _shown(value: Any) -> str:
    if isinstance(value, Enum):
        return str(value.value)
    if isinstance(value, bool):
        return str(value).lower()
    if _is_list(value):
        if any(_is_list(item) or _entries(item) is not None for item in value):
            return many(len(value), "entry", "entries")
        return clipped(some([*map(_shown, value)], 8), _VALUE_LIMIT) or "none"
    return many(len(entries), "key") if (entries := _entries(value)) is not None else clipped(str(value), _VALUE_LIMIT)
