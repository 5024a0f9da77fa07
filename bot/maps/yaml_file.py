"""A map as a house-rules file: written out, and read back to be previewed or corrected."""

from typing import Annotated, Any

import yaml
from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from config.yamlfile import Document
from rules.core.errors import DataError, Refusal
from rules.core.house_rules import part
from rules.core.maps.checks import well_formed
from rules.core.maps.form import MOST_PROVINCES, HexCoordinate, Province, ProvinceMap
from rules.core.maps.sources import expanded, seeded
from rules.core.schema import Code, convert, to_plain
from rules.core.spelling import find

_HEADER = "# A map for Turnwarden. It is a house-rules file, so other rules may be added above `map`.\n"


class _Hex(Province, frozen=True, kw_only=True):
    at: tuple[HexCoordinate, HexCoordinate]


class _Hexes(Struct, frozen=True):
    provinces: Annotated[dict[Code, _Hex], Meta(min_length=2, max_length=MOST_PROVINCES)]


def written(land: ProvinceMap) -> bytes:
    """The house-rules file of a map. It holds the picture only if that is kept as art."""
    data = to_plain(land if land.art else replace(land, picture=""))
    ordered = {key: data[key] for key in ("name", "size", "art", "provinces", "picture") if key in data}
    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    text = yaml.dump(
        {"map": ordered}, Dumper=dumper, allow_unicode=True, sort_keys=False, default_flow_style=None, width=10**6
    )
    return (_HEADER + text).encode()


def read_map(document: Document, seed: int) -> ProvinceMap:
    """The map under a file's `map`, or at its top. It need not be playable. Raises Refusal."""
    nested = part(document.data, "map") is not None
    typed = part(seeded(document.data if nested else {"map": document.data}, seed), "map")
    if not any(part(typed, key) for key in ("provinces", "borders", "generate")):
        raise Refusal(f"{document.name} holds no map. It needs “provinces”, “borders” or “generate”, under “map”.")
    try:
        ours = {key: value for key, value in expanded(typed).items() if find(key, ProvinceMap.__struct_fields__)}
        land = well_formed(convert(_without_hexes(ours), ProvinceMap, ("map",)))
    except DataError as error:
        raise Refusal(document.explain(error.path if nested else error.path[1:], error.problem)) from None
    numbers = [place.number for place in land.provinces.values()]
    if 0 in numbers or len(set(numbers)) < len(numbers):
        places = enumerate(land.provinces.items(), 1)
        return replace(land, provinces={code: replace(place, number=number) for number, (code, place) in places})
    return land


def _without_hexes(typed: dict[str, Any]) -> dict[str, Any]:
    places = part(typed, "provinces")
    if not isinstance(places, dict) or not any(part(place, "at") for place in places.values()):
        return typed
    from rules.core.maps.layout import on_hexes

    hexes = convert({"provinces": places}, _Hexes, ("map",)).provinces
    plain = {code: Province(**{k: v for k, v in asdict(place).items() if k != "at"}) for code, place in hexes.items()}
    land = on_hexes(plain, [place.at for place in hexes.values()])
    return {key: value for key, value in typed.items() if not find(key, ["provinces"])} | to_plain(land)
