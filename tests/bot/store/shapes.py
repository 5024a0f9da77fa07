"""A digest of each stored shape. `python -m tests.bot.store.shapes` writes them to shapes.json for today's format."""

import json
from pathlib import Path

import msgspec
from msgspec import inspect

from bot.host.engine.exports import Export
from bot.store.model import Attendance, Draft, Game, HeldText, OwnPart
from bot.store.posts import Post
from bot.store.record import Record, digest
from bot.store.schema import current_format
from rules.catalogue import GAMES

FILE = Path(__file__).with_name("shapes.json")


def shape(kind, within=()):
    """All that decides how a type is written and read, and nothing else: not class names, nor docstrings."""
    if isinstance(kind, inspect.StructType | inspect.NamedTupleType):
        if kind.cls in within:
            return within.index(kind.cls)
        fields = [(each.encode_name, shape(each.type, (*within, kind.cls)), _default(each)) for each in kind.fields]
        return [[getattr(kind, option, None) for option in ("tag_field", "tag", "array_like")], fields]
    if isinstance(kind, inspect.EnumType):
        return sorted(member.value for member in kind.cls)
    if isinstance(kind, inspect.UnionType):
        return sorted(digest(shape(each, within)) for each in kind.types)
    if kind == inspect.CustomType(object):  # it is read and written as Any is
        return shape(inspect.AnyType())
    if isinstance(kind, inspect.Metadata):
        return shape(kind.type, within)
    if isinstance(kind, inspect.Type):
        parts = msgspec.structs.asdict(kind).items()
        return [type(kind).__name__, {name: shape(part, within) for name, part in parts if part is not None}]
    return [shape(each, within) for each in kind] if isinstance(kind, tuple) else kind


def _default(field):
    if field.required:
        return "required"
    value = field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()
    return msgspec.json.encode(value, order="deterministic").decode()


def digests():
    stored = {"host": [Game, Draft, HeldText, Post, Export[Record], OwnPart, Attendance]}
    stored |= {
        name: [game.rules_type, game.state_type, game.order_type, game.event_type] for name, game in GAMES.items()
    }
    return {name: digest([shape(inspect.type_info(kind)) for kind in kinds])[:16] for name, kinds in stored.items()}


def recorded():
    """By format."""
    return json.loads(FILE.read_bytes())


if __name__ == "__main__":
    FILE.write_text(json.dumps(recorded() | {str(current_format()): digests()}, indent=2) + "\n", encoding="utf-8")
