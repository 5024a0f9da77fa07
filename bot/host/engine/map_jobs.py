"""The jobs that turn a GM's file into a map: reading, correcting, previewing and writing it.

Each imports what it needs itself, so that only a worker that is given a map loads NumPy, SciPy and Shapely.
"""

import re

from msgspec import Struct
from msgspec.structs import replace

from bot.host.engine.rulebooks import load_file, load_ruleset
from bot.maps import yaml_file
from bot.maps.limits import WHAT_WE_NEED, check_bytes, is_picture
from bot.maps.names_file import read_names
from config.text import Unreadable, decode
from rules.core.errors import DataError, Refusal
from rules.core.maps.checks import Trouble, troubles, well_formed
from rules.core.maps.form import ProvinceMap
from rules.core.maps.naming import typable

File = tuple[str, bytes]
"""A name and its bytes."""

_OTHER_SOURCES = "GeoJSON, and a list of borders in YAML, will do too."
_JSON = re.compile(r'\s*\{\s*"')


class Preview(Struct, frozen=True):
    png: bytes
    troubles: list[Trouble]
    """Why the map cannot be played. None, if it can."""


def read_map(file: File, names: File | None = None, *, art: bool = False, seed: int = 0) -> ProvinceMap:
    """The map in a picture, GeoJSON or YAML, named after its file. It need not be playable yet. Raises Refusal.

    `names` is a picture's names file, `art` keeps the picture as the ground, and `seed` picks a generated land.
    """
    name, raw = file
    check_bytes(name, len(raw))
    if is_picture(raw):
        points = read_names(*names) if names else []
        from bot.maps.picture import read_picture

        land = read_picture(name, raw, points)
    elif names:
        raise Refusal(f"A names file goes with a picture, and {name} is none. {WHAT_WE_NEED}")
    else:
        land = _read_text(name, raw, seed)
    try:
        well_formed(land)
    except DataError as error:
        raise Refusal(f"{name}: {error.problem}") from None
    if art and not land.picture:
        raise Refusal(f"{name} is no picture, so it has no art to keep.")
    stem = re.split(r"[/\\]", name)[-1].rpartition(".")[0]
    title = typable(re.sub("[-_]", " ", stem))
    return replace(land, name=land.name or title[:1].upper() + title[1:] or "The Land", art=art or land.art)


def correct_map(land: ProvinceMap, text: str) -> tuple[ProvinceMap, list[str]]:
    """The map after a GM's corrections, and a sentence for each thing done. Raises Refusal, and then does none."""
    from rules.core.maps.corrections import corrected

    return corrected(land, text)


def map_file(land: ProvinceMap) -> bytes:
    """The map as a house-rules file."""
    return yaml_file.written(land)


def map_troubles(land: ProvinceMap, game: str | None = None) -> list[Trouble]:
    """Why the map cannot be played: in any game, or else in this one."""
    if found := troubles(land):
        return found
    try:
        load_ruleset(game, house=("map", map_file(replace(land, art=False))))
    except Refusal as refusal:
        where, _, problem = str(refusal).partition(": ")
        return [Trouble(problem or where, tuple(code for code in where.split(".")[2:3] if code in land.provinces))]
    return []


def preview_map(land: ProvinceMap, game: str | None = None) -> Preview:
    """The numbered map, with the provinces that are the trouble marked on it."""
    from bot.drawing.provinces.preview import paint_preview

    found = map_troubles(land, game)
    return Preview(paint_preview(land, {code for trouble in found for code in trouble.codes}), found)


def _read_text(name: str, raw: bytes, seed: int) -> ProvinceMap:
    try:
        text = decode(raw)
    except Unreadable:
        text = ""
    if not text.strip() or text.lstrip().startswith("<"):
        raise Refusal(f"{name} is not a kind of map that we can read. {WHAT_WE_NEED} {_OTHER_SOURCES}")
    if _JSON.match(text) and '"type"' in text:
        from bot.maps.geojson import read_geojson

        return read_geojson(name, text)
    try:
        return load_file(name, raw, lambda each: yaml_file.read_map(each, seed))
    except Refusal as refusal:
        if name.lower().endswith((".yaml", ".yml")):
            raise
        raise Refusal(f"{refusal} {WHAT_WE_NEED} {_OTHER_SOURCES}") from None
