"""Reads GeoJSON: a feature for each country, or the cells of Azgaar's Fantasy Map Generator."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import count
from typing import Any

import msgspec
import numpy as np
import shapely
from msgspec import Struct
from msgspec.structs import replace

from bot.maps.projection import projected
from rules.core.errors import Refusal
from rules.core.maps.assembly import Area, assembled, check_count
from rules.core.maps.form import LONGEST_NAME, ProvinceMap
from rules.core.maps.geometry import Geometry, fitted_together, pieces_of, simplified
from rules.core.maps.naming import typable
from rules.core.names import fold
from rules.core.spelling import slug

_NAME_KEYS = ("name", "name_en", "admin", "name_long", "name_1", "nom", "nombre", "title", "label", "country")
_BIOMES = dict.fromkeys((1, 2), "desert") | dict.fromkeys(range(5, 10), "forest") | {12: "marsh"}
"""By Azgaar's numbers. The others are plains."""
_LEAST_PIECE = 6
"""In square units of the map. A province's smaller islands could not be seen."""


class _Shape(Struct):
    type: str
    coordinates: Any = None
    geometries: list["_Shape"] = []


class _Feature(Struct):
    geometry: _Shape | None = None
    properties: dict[str, Any] | None = None


class _Collection(Struct):
    features: list[_Feature]


def read_geojson(name: str, text: str) -> ProvinceMap:
    """The map of a FeatureCollection's polygons. Raises Refusal."""
    try:
        features = msgspec.json.decode(text, type=_Collection).features
        shaped = [(_lowered(each), pieces) for each in features if each.geometry and (pieces := _rings(each.geometry))]
    except (msgspec.DecodeError, ValueError, TypeError, IndexError, RecursionError) as error:
        need = "We need a GeoJSON FeatureCollection of polygons."
        raise Refusal(f"{name} is damaged, or is not GeoJSON ({str(error)[:100]}). {need}") from None
    cells = bool(shaped) and all({"state", "height"} <= each.keys() for each, _ in shaped)
    shaped = [(each, pieces) for each, pieces in shaped if not (cells and _is_water(each))]
    if not shaped:
        raise Refusal(f"{name} has no polygons of land. We need a Polygon or a MultiPolygon for each province.")
    facts = [each for each, _ in shaped]
    check_count(len({_cell_group(each) for each in facts}) if cells else len(shaped))
    outlines, size = projected(name, [pieces for _, pieces in shaped])
    areas = _grouped(facts, outlines) if cells else _countries(facts, outlines)
    check_count(len(areas))
    seen = [_visible(area.outline) for area in areas]
    fitted = fitted_together(seen, gap=1)
    if hidden := next((area for area, outline in zip(areas, fitted, strict=True) if not outline.area), None):
        raise Refusal(f"{name}: {hidden.name or 'A province'} lies wholly under others. Remove it, or them.")
    areas = [replace(area, outline=outline) for area, outline in zip(areas, simplified(fitted, 1.5), strict=True)]
    return assembled(areas, size)


def _lowered(feature: _Feature) -> dict[str, Any]:
    return {key.lower(): value for key, value in (feature.properties or {}).items()}


def _rings(shape: _Shape) -> list[list[np.ndarray]]:
    """Each polygon of a geometry, as its rings. Raises ValueError, TypeError or IndexError."""
    if shape.type == "GeometryCollection":
        return [piece for each in shape.geometries for piece in _rings(each)]
    pieces = {"Polygon": [shape.coordinates], "MultiPolygon": shape.coordinates}.get(shape.type, [])
    rings = [[np.array([point[:2] for point in ring], float) for ring in piece if len(ring) > 2] for piece in pieces]
    if not all(ring.shape[1:] == (2,) and (np.abs(ring) < 1e12).all() for piece in rings for ring in piece):
        raise ValueError("a position is not two numbers")
    return [piece for piece in rings if piece]


def _countries(facts: Sequence[dict[str, Any]], outlines: Sequence[Geometry]) -> list[Area]:
    areas, taken = [], set[str]()
    for each, outline in zip(facts, outlines, strict=True):
        stem = _text(each, _NAME_KEYS)
        names = (stem if number == 1 else f"{stem[: LONGEST_NAME - 5].rstrip()} {number}" for number in count(1))
        name = next(name for name in names if not stem or fold(name) not in taken)
        taken.add(fold(name))
        areas.append(Area(outline, name, slug(_text(each, ["terrain"])) or None, _text(each, ("region", "continent"))))
    return areas


def _text(facts: dict[str, Any], keys: Sequence[str]) -> str:
    return next((text for key in keys if isinstance(facts.get(key), str) and (text := typable(facts[key]))), "")


def _is_water(cell: dict[str, Any]) -> bool:
    return cell.get("type") in ("ocean", "lake") or _height(cell) < 0


def _height(cell: dict[str, Any]) -> float:
    return cell["height"] if isinstance(cell["height"], int | float) else 0


def _cell_group(cell: dict[str, Any]) -> tuple[str, str]:
    """What a cell belongs to. Azgaar's 0 is no province, or no state."""
    return next(((key, str(cell[key])) for key in ("province", "state") if cell.get(key)), ("", ""))


def _grouped(cells: Sequence[dict[str, Any]], outlines: Sequence[Geometry]) -> list[Area]:
    """A province for each of Azgaar's, or else for each state. Each stretch of land that is in neither is one too."""
    groups: dict[tuple[str, str], list[int]] = {}
    for index, cell in enumerate(cells):
        groups.setdefault(_cell_group(cell), []).append(index)
    areas = []
    for (key, _), members in groups.items():
        whole = shapely.union_all([outlines[index] for index in members])
        terrain = Counter(_terrain(cells[index]) for index in members).most_common(1)[0][0]
        name = _text(cells[members[0]], [key])
        if key:
            areas.append(Area(whole, name, terrain))
        else:
            areas += [
                Area(piece, "", terrain) for piece in pieces_of(whole) if piece.area > 3 * whole.area / len(members)
            ]
    if not areas:
        raise Refusal("These cells belong to no province or state. Generate some in Azgaar's, and export again.")
    return areas


def _terrain(cell: dict[str, Any]) -> str:
    if _height(cell) > 1000:
        return "mountains" if _height(cell) > 2500 else "hills"
    return _BIOMES.get(cell["biome"], "plains") if isinstance(cell.get("biome"), int) else "plains"


def _visible(outline: Geometry) -> Geometry:
    """The outline without its least islands. One that is itself too small to see becomes a dot."""
    if pieces := [piece for piece in pieces_of(outline) if piece.area >= _LEAST_PIECE]:
        return shapely.MultiPolygon(pieces)
    return outline.representative_point().buffer(math.sqrt(_LEAST_PIECE), quad_segs=2)
