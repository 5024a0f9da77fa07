"""Turns the plain data of a file into msgspec types, forgiving how it was typed and naming each mistake by its path."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Annotated, Any, TypeVar, overload

import msgspec
from msgspec import Meta, inspect

from rules.core import scalars
from rules.core.errors import DataError, KeyPath
from rules.core.sheet import NAME_LIMIT
from rules.core.spelling import advice, bare, check_once, find, nearest, shown, slug

T = TypeVar("T")

Id = Annotated[str, Meta(extra={"form": "id"})]
"""Stored in lower case with underscores, however it was typed."""
Code = Annotated[str, Meta(extra={"form": "code"})]
"""A place's short code, stored in capitals."""
Name = Annotated[str, Meta(min_length=1, max_length=NAME_LIMIT)]

_Mapped = inspect.StructType | inspect.DictType
_Listed = inspect.CollectionType | inspect.TupleType


class UnknownKey(DataError):
    """The last step of the path is no key of that type."""


class _Missing(DataError):
    """A required key was left out, which is also what a misspelt id looks like."""


@overload
def convert(data: Any, kind: type[T], path: KeyPath = ()) -> T: ...
@overload
def convert(data: Any, kind: Any, path: KeyPath = ()) -> Any: ...
def convert(data: Any, kind: Any, path: KeyPath = ()) -> Any:
    """`data` as a `kind`. Raises DataError, whose path begins with `path`."""
    return _read(data, _describe(kind), path)


def to_plain(value: Any) -> dict[str, Any]:
    """A struct as a file would hold it, in dicts with text keys and lists: the reverse of `convert`."""
    return msgspec.json.decode(msgspec.json.encode(value), type=dict[str, Any])


def merge(layers: Sequence[Mapping[str, Any]], kind: Any, onto: Mapping[str, Any] | None = None) -> dict[str, Any]:
    """Lays each layer over those before it, for `convert`. Mappings merge, lists replace, and null removes an entry."""
    merged = dict(onto or {})
    for layer in layers:
        merged = _overlay(merged, layer, _describe(kind), ())
    return merged


@cache
def _describe(kind: Any) -> inspect.Type:
    return inspect.type_info(kind)


def _unwrap(kind: inspect.Type) -> inspect.Type:
    return kind.type if isinstance(kind, inspect.Metadata) else kind


def _overlay(under: Any, over: Any, kind: inspect.Type, path: KeyPath) -> Any:
    kind = _unwrap(kind)
    if isinstance(kind, inspect.UnionType):
        mapped = [option for option in map(_unwrap, kind.types) if isinstance(option, _Mapped)]
        kind = mapped[0] if len(mapped) == 1 else kind
    if not isinstance(over, Mapping) or not isinstance(kind, _Mapped):
        return over
    merged = dict(under) if isinstance(under, Mapping) else {}
    for key, value, inner in _entries(over, kind, path, list(merged)):
        if value is not None:
            merged[key] = _overlay(merged.get(key), value, inner, (*path, key))
        elif isinstance(kind, inspect.DictType):
            if key not in merged:
                problem = f"An empty value removes an entry, but there is no {shown(key)} to remove."
                raise DataError((*path, key), f"{problem} {advice(str(key), map(str, merged))}")
            del merged[key]
        elif not isinstance(_unwrap(inner), _Mapped):  # a heading with nothing under it changes nothing
            merged[key] = None
    return merged


def _entries(
    data: Mapping[Any, Any], kind: _Mapped, path: KeyPath, existing: Sequence[Any] = ()
) -> Iterator[tuple[Any, Any, inspect.Type]]:
    """Each key as it is stored, its value, and the type that the value should have."""
    fields = {field.encode_name: field.type for field in kind.fields} if isinstance(kind, inspect.StructType) else {}
    spellings = {} if fields else {bare(key): key for key in existing if isinstance(key, str)}
    seen = set[Any]()
    for typed, value in data.items():
        if isinstance(kind, inspect.DictType):
            key, inner = _read(typed, kind.key_type, (*path, typed)), kind.value_type
            if spellings and isinstance(key, str) and key not in existing:
                key = spellings.get(bare(key), key)
        elif key := typed if typed in fields else find(str(typed), fields):
            inner = fields[key]
        elif kind.tag_field and bare(str(typed)) == bare(kind.tag_field):
            continue
        else:
            raise UnknownKey((*path, typed), f"There is no key {shown(typed)} here. {advice(str(typed), fields)}")
        check_once(key, seen, (*path, typed))
        seen.add(key)
        yield key, value, inner


def _read(data: Any, kind: inspect.Type, path: KeyPath) -> Any:
    form = (kind.extra or {}).get("form") if isinstance(kind, inspect.Metadata) else None
    kind = _unwrap(kind)
    if isinstance(kind, inspect.AnyType):
        return data
    if isinstance(kind, inspect.UnionType):
        return _read_union(data, kind, path)
    if isinstance(kind, _Mapped):
        if not isinstance(data, Mapping | None):
            raise DataError(path, f"This must be a set of keys, each written as “key: value”, not {shown(data)}.")
        if isinstance(kind, inspect.StructType):
            return _read_struct(data or {}, kind, path)
        return _read_dict(data or {}, kind, path)
    if isinstance(kind, _Listed):
        return _read_list(data, kind, path)
    if isinstance(kind, inspect.StrType):
        return _read_text(data, kind, form, path)
    return _read_scalar(data, kind, path)


def _read_scalar(data: Any, kind: inspect.Type, path: KeyPath) -> Any:
    if isinstance(kind, inspect.IntType | inspect.FloatType):
        return scalars.number(data, kind, path)
    if isinstance(kind, inspect.BoolType):
        return scalars.flag(data, path)
    if isinstance(kind, inspect.LiteralType):
        return scalars.choice(data, list(kind.values), path)
    if isinstance(kind, inspect.EnumType):
        return kind.cls(scalars.choice(data, [member.value for member in kind.cls], path))
    raise TypeError(f"No file can hold a {kind}")


def _read_text(data: Any, kind: inspect.StrType, form: str | None, path: KeyPath) -> str:
    text = scalars.text(data, path)
    if form:
        text = slug(text) if form == "id" else text.upper()
    scalars.check_length(len(text), kind.min_length or (1 if form else None), kind.max_length, path, "characters")
    if kind.pattern and not re.search(kind.pattern, text):
        raise DataError(path, f"{shown(data)} does not have the form {kind.pattern}.")
    return text


def _read_struct(data: Mapping[Any, Any], kind: inspect.StructType, path: KeyPath) -> Any:
    given = {key: value for key, value, _ in _entries(data, kind, path)}
    values = {}
    for field in kind.fields:
        key = field.encode_name
        nullable = isinstance(field.type, inspect.UnionType) and field.type.includes_none
        if given.get(key) is not None or (key in given and nullable):
            values[field.name] = _read(given[key], field.type, (*path, key))
        elif field.required and key in given:
            raise DataError((*path, key), "This needs a value.")
        elif field.required:
            missing = [
                f"“{each.encode_name}”" for each in kind.fields if each.required and each.encode_name not in given
            ]
            raise _Missing(path, f"This lacks {', '.join(missing)}.")
    try:
        return kind.cls(**values)
    except (ValueError, msgspec.ValidationError) as error:  # from the type's own __post_init__
        raise DataError(path, str(error)) from None


def _read_dict(data: Mapping[Any, Any], kind: inspect.DictType, path: KeyPath) -> dict[Any, Any]:
    scalars.check_length(len(data), kind.min_length, kind.max_length, path, "entries")
    entries: dict[Any, Any] = {}
    for key, value, inner in _entries(data, kind, path):
        try:
            entries[key] = _read(value, inner, (*path, key))
        except _Missing as error:
            guess = nearest(str(key), map(str, entries)) if error.path == (*path, key) and len(str(key)) > 3 else None
            raise DataError(error.path, error.problem + (f" Or did you mean “{guess}”?" if guess else "")) from None
    return entries


def _read_list(data: Any, kind: _Listed, path: KeyPath) -> Any:
    if isinstance(data, list | tuple):
        items = list(data)
    elif isinstance(data, str):  # the brackets were left out
        items = [part.strip() for part in data.split(",") if part.strip()]
    else:
        items = [] if data is None or data == {} else [data]
    if isinstance(kind, inspect.TupleType):
        if len(items) != len(kind.item_types):
            raise DataError(path, f"This must be a list of {len(kind.item_types)} values, and has {len(items):,}.")
        return tuple(_read(item, kind.item_types[place], (*path, place)) for place, item in enumerate(items))
    scalars.check_length(len(items), kind.min_length, kind.max_length, path, "entries")
    make = {inspect.VarTupleType: tuple, inspect.SetType: set, inspect.FrozenSetType: frozenset}.get(type(kind), list)
    return make(_read(item, kind.item_type, (*path, place)) for place, item in enumerate(items))


def _read_union(data: Any, kind: inspect.UnionType, path: KeyPath) -> Any:
    options = [option for option in kind.types if not isinstance(option, inspect.NoneType)]
    if kind.includes_none and (data is None or (_means_nothing(data) and inspect.StrType() not in options)):
        return None
    tagged = {str(each.tag): each for each in options if isinstance(each, inspect.StructType) and each.tag_field}
    if len(tagged) > 1 and isinstance(data, Mapping):
        tag_field = str(next(iter(tagged.values())).tag_field)
        key = find(tag_field, map(str, data))
        if key is None:
            raise DataError(path, f"This lacks “{tag_field}”, which is one of {', '.join(tagged)}.")
        return _read(data, tagged[scalars.choice(data[key], list(tagged), (*path, key))], path)
    shape = (isinstance(data, Mapping), isinstance(data, list | tuple))
    options.sort(key=lambda each: (isinstance(_unwrap(each), _Mapped), isinstance(_unwrap(each), _Listed)) != shape)
    errors = []
    for option in options:
        try:
            return _read(data, option, path)
        except DataError as error:
            errors.append(error)
    raise errors[0]


def _means_nothing(data: Any) -> bool:
    return isinstance(data, str) and data.strip().lower() in ("", "none", "off")
