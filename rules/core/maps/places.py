"""A map of provinces as a Scene takes it."""

from rules.core.maps.form import Province, ProvinceMap
from rules.core.scene import Ground, Place


def place_of(code: str, province: Province) -> Place:
    return Place(
        code,
        province.name,
        region=province.region,
        shape=province.shape,
        borders=province.borders,
        links=province.links,
        terrain=province.terrain or "",
    )


def ground_of(land: ProvinceMap) -> Ground | None:
    return Ground(land.size, land.picture if land.art else "") if all(land.size) else None
