"""The numbered preview of a map, on which a GM checks how it was read. It knows no game."""

from collections.abc import Collection

from msgspec.structs import replace

from bot.drawing.base.encoding import png
from bot.drawing.provinces.page import paint_provinces, province_palette
from rules.core.maps.form import ProvinceMap
from rules.core.maps.places import ground_of, place_of
from rules.core.prose import many, some
from rules.core.scene import Holding, Key, Scene, Side, Token

_START = Token("beacon", "star")
_RED = "#e01818"
_TINTS = ("#b8a058", "#78a060", "#9890b8", "#78a8a8", "#988878", "#b0b070")
"""For neighbours to differ, so that each province's extent and islands can be seen."""


def _tints(land: ProvinceMap) -> dict[str, int]:
    """A greedy colouring, which uses the tints about equally."""
    tints: dict[str, int] = {}
    for code, place in sorted(land.provinces.items(), key=lambda each: -len(each[1].neighbours)):
        near = [tints.get(other) for other in place.neighbours]
        tints[code] = min(((len(tints) + step) % len(_TINTS) for step in range(len(_TINTS))), key=near.count)
    return tints


def preview_scene(land: ProvinceMap, trouble: Collection[str] = ()) -> Scene:
    """The map with each province's number for its code, its starts, and in red the provinces that are the trouble."""
    numbers = {code: str(place.number or code) for code, place in land.provinces.items()}
    if len(set(numbers.values())) < len(numbers):
        numbers = {code: code for code in numbers}
    places, holdings, tints = [], {}, _tints(land)
    for code, place in land.provinces.items():
        borders, links = (tuple(numbers[other] for other in near) for near in (place.borders, place.links))
        shown = place_of(numbers[code], place)
        places.append(replace(shown, borders=borders, links=links, terrain=shown.terrain or "bare"))
        holdings[numbers[code]] = Holding(0 if code in trouble else 1 + tints[code], marks=(_START,) * place.start)
    linked = sum(len(place.links) for place in places) // 2
    troubled = [number for code, number in numbers.items() if code in trouble]
    return Scene(
        title=land.name or "Your map",
        subtitle=many(len(places), "province"),
        caption=f"In red: {some(troubled, 5)}" if troubled else many(linked, "dotted link") if linked else "",
        places=tuple(places),
        ground=ground_of(land),
        sides=tuple(Side("", colour) for colour in (_RED, *_TINTS)),
        cards=False,
        holdings=holdings,
        legend=(Key("Start", _START),) * any(place.start for place in land.provinces.values()),
    )


def paint_preview(land: ProvinceMap, trouble: Collection[str] = ()) -> bytes:
    """The preview as a PNG. The map needs a shape for each of its one or more provinces, but need not be playable."""
    scene = preview_scene(land, trouble)
    palette = province_palette(scene, scene.season)
    return png(paint_provinces(scene, palette, scene.season, numbered=True), palette.channels)
