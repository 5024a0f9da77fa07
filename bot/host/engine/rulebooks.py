"""A game's rules from its files: the defaults, then a preset, then a GM's house rules, then the host's own settings."""

import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Annotated, Any, TypeVar

from msgspec import Meta, Struct

from config import library, yamlfile
from config.text import Unreadable
from config.yamlfile import Document
from rules import catalogue
from rules.core.errors import DataError, KeyPath, Refusal
from rules.core.maps.sources import seeded
from rules.core.ruleset import AnyRuleset
from rules.core.schema import UnknownKey, convert, to_plain
from rules.core.spelling import find, lookup, nearest, shown

T = TypeVar("T")

FORMAT_VERSION = 1
"""The newest format of house rules, maps and scenarios."""

_PLAIN_PRESET = "classic"
_CACHED_SIZE = 4000


class Heading(Struct, frozen=True):
    """The keys that say what a file is, rather than what the rules are."""

    game: str | None = None
    preset: str | None = None
    version: Annotated[int, Meta(ge=1)] = FORMAT_VERSION
    about: str = ""


@dataclass(frozen=True)
class Layer:
    """Rules from one source: the whole of a document, its part at `prefix`, or no document at all."""

    data: Mapping[str, Any]
    document: Document | None = None
    prefix: KeyPath = ()


def load_ruleset(
    game: str | None,
    *,
    preset: str | None = None,
    house: tuple[str, bytes] | None = None,
    overrides: Mapping[str, Any] | None = None,
    land_seed: int = 0,
    land: Mapping[str, Any] | None = None,
) -> AnyRuleset:
    """The game, bound to its rules. Raises Refusal.

    `house` is a house-rules file's name and bytes. With no `game`, the game is that file's, or the default.
    `land_seed` picks the land where the rules generate one and give no seed of their own.
    `land` is a GM's own map, for which the house rules are written. A file with a map replaces it, as does a
    preset with one that is not generated.
    """
    load = partial(load_document, game, preset=preset, overrides=overrides, land_seed=land_seed, land=land)
    return load_file(*house, load) if house else load(None)


def load_file(name: str, raw: bytes, load: Callable[[Document], T]) -> T:
    """What `load` makes of a YAML file: as it is written, or else with its slips repaired. Raises Refusal.

    Only `load` knows whether `- Ra:Horus` is a name, or a key that lacks its space.
    """
    document = read_document(name, raw)
    try:
        return load(document)
    except Refusal:
        if (repaired := document.repaired()) is not None:
            with suppress(Refusal):
                return load(repaired)
        raise


def load_document(
    game: str | None,
    document: Document | None,
    *,
    preset: str | None = None,
    overrides: Mapping[str, Any] | None = None,
    land_seed: int = 0,
    land: Mapping[str, Any] | None = None,
    parts: Sequence[Layer] | None = None,
) -> AnyRuleset:
    """As `load_ruleset`, for a file that is already parsed. `parts` are its house rules, if it holds more."""
    name = game_named(game or catalogue.DEFAULT_GAME)
    layers, house = [], []
    if document is not None:
        heading, body = split_heading(document)
        if game and heading.game not in (None, name):
            raise Refusal(document.explain(("game",), f"This file is for {heading.game}, and this game is {name}."))
        name = heading.game or name
        body |= _about(name, heading)
        layers, house = preset_layers(name, heading.preset, document), list(parts or [Layer(body, document)])
    layers = [*preset_layers(name, preset), *layers]
    if land and all("generate" in layer.data["map"] for layer in layers if layer.data.get("map")):
        layers.append(Layer({"map": land}))
    layers += [*house, Layer(overrides or {})]
    return build(name, [replace(layer, data=seeded(layer.data, land_seed)) for layer in layers])


def presets(game: str) -> dict[str, str]:
    """Each preset's name and what it does. The first changes nothing."""
    documents = library.presets(game_named(game))
    names = sorted(documents, key=lambda name: name != _PLAIN_PRESET)
    return {name: split_heading(documents[name])[0].about for name in names}


def game_named(text: str) -> str:
    """The catalogue's name for a game as it was typed. Raises Refusal."""
    try:
        return _game(text, ())
    except DataError as error:
        raise Refusal(error.problem) from None


def _game(text: str, path: KeyPath) -> str:
    """The catalogue's name for the game with that name or title. Raises DataError."""
    names = {game.title: name for name, game in catalogue.GAMES.items()}
    return names[title] if (title := find(text, names)) else lookup(text, catalogue.GAMES, path, "game")


def read_document(name: str, raw: bytes) -> Document:
    """A YAML file that holds a set of keys. Raises Refusal."""
    try:
        document = yamlfile.parse(name, raw)
    except Unreadable as error:
        raise Refusal(str(error)) from None
    if document.data is None:
        raise Refusal(f"{name}: This file is empty. It needs at least one “key: value” line.")
    if not isinstance(document.data, dict):
        raise Refusal(document.explain((), f"The file must be made of “key: value” lines, not {shown(document.data)}."))
    return document


def split_heading(document: Document) -> tuple[Heading, dict[str, Any]]:
    """The heading, with its game's name as the catalogue has it, and the file's other keys. Raises Refusal."""
    ours = {key: value for key, value in document.data.items() if find(key, Heading.__struct_fields__)}
    try:
        heading = convert(ours, Heading)
        if heading.version > FORMAT_VERSION:
            problem = f"This file is in format {heading.version}, which is newer than {FORMAT_VERSION}."
            raise DataError(("version",), f"{problem} Upgrade Turnwarden to read it.")
        game = _game(heading.game, ("game",)) if heading.game else None
    except DataError as error:
        raise Refusal(document.explain(error.path, error.problem)) from None
    body = {key: value for key, value in document.data.items() if key not in ours}
    return Heading(game, heading.preset, heading.version, heading.about), body


def preset_layers(game: str, preset: str | None, named_in: Document | None = None) -> list[Layer]:
    if not preset:
        return []
    documents = library.presets(game)
    try:
        document = documents[lookup(preset, documents, ("preset",), "preset")]
    except DataError as error:
        raise Refusal(named_in.explain(error.path, error.problem) if named_in else error.problem) from None
    heading, body = split_heading(document)
    return [Layer(body and body | _about(game, heading))]


def _about(game: str, heading: Heading) -> dict[str, str]:
    """A file's `about` as one of the rules, in a game that tells it to its players."""
    told = "about" in getattr(catalogue.GAMES[game].rules_type, "__struct_fields__", ())
    return {"about": heading.about} if told and heading.about else {}


def build(game: str, layers: Sequence[Layer]) -> AnyRuleset:
    """The game under its defaults and these layers. Raises Refusal."""
    changes = [layer.data for layer in layers if layer.data]
    try:
        text = json.dumps(changes)
        return _bind_cached(game, text) if len(text) <= _CACHED_SIZE else _bind(game, changes)
    except DataError as error:
        raise Refusal(_blame(error, layers)) from None


def build_over(ruleset: AnyRuleset, layers: Sequence[Layer]) -> AnyRuleset:
    """The game under these layers, with a game's own rules in place of the defaults. Raises Refusal."""
    try:
        return type(ruleset)(ruleset.build_rules([to_plain(ruleset.rules), *(layer.data for layer in layers)]))
    except DataError as error:
        raise Refusal(_blame(error, layers)) from None


@lru_cache(maxsize=64)
def _bind_cached(game: str, changes: str) -> AnyRuleset:
    """`_bind`, for changes as JSON. Rules are immutable, so all who ask for the same ones can share them."""
    return _bind(game, json.loads(changes))


def _bind(game: str, changes: Sequence[Mapping[str, Any]]) -> AnyRuleset:
    kind = catalogue.GAMES[game]
    return kind(kind.build_rules([*(document.data for document in library.defaults(game)), *changes]))


def _blame(error: DataError, layers: Sequence[Layer]) -> str:
    """The error's message, with the file and line at fault, unless a layer above the file sets that key."""
    for layer in reversed(layers):
        elsewhere = layer.prefix and error.path and not find(str(error.path[0]), layer.data)
        if layer.document is not None and not (elsewhere and sum(bool(each.document) for each in layers) > 1):
            path, problem = (*layer.prefix, *error.path), error.problem
            top_key = isinstance(error, UnknownKey) and len(path) == 1
            if top_key and (guess := nearest(str(path[0]), Heading.__struct_fields__, within=0.2)):
                problem = f"There is no key {shown(path[0])} here. Did you mean “{guess}”?"
            return layer.document.explain(path, problem)
        if error.path and find(str(error.path[0]), layer.data):
            break
    return str(error)
