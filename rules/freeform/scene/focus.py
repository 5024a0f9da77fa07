"""What the map can zoom on: a province, a region or a seat's land."""

from collections import defaultdict
from collections.abc import Collection

from rules.core.errors import Refusal
from rules.core.framing import bare
from rules.core.maps.form import ProvinceMap
from rules.core.names import Fit, Names
from rules.core.sheet import Seat
from rules.freeform.view import View

_MOST = 0.65
"""A close-up that would show more than this share of the provinces is no closer than the whole map."""


def presences(view: View) -> dict[Seat, tuple[str, ...]]:
    """The provinces that each seat owns, or has pieces in that the reader can see."""
    found: dict[Seat | None, list[str]] = defaultdict(list)
    for code, land in view.lands.items():
        for seat in {land.owner, *(piece.seat for piece in land.pieces)}:
            found[seat].append(code)
    return {seat: tuple(found[seat]) for seat in view.characters}


def around(land: ProvinceMap, codes: Collection[str]) -> set[str]:
    return {each for code in codes for each in (code, *land.provinces[code].neighbours)}


def _foci(land: ProvinceMap, view: View) -> dict[str, tuple[str, ...]]:
    """Provinces by what `/map` calls them. A seat or region that has a province's name is "Land of" it."""
    foci: dict[str, tuple[str, ...]] = {place.name or code: (code,) for code, place in land.provinces.items()}
    regions: dict[str, tuple[str, ...]] = {}
    for code, place in land.provinces.items():
        regions[place.region] = (*regions.get(place.region, ()), code)
    realms = presences(view)
    groups = {f"Land of {name}" if name in foci else name: codes for name, codes in (regions | realms).items() if name}
    return groups | dict(sorted(foci.items()))


def places(land: ProvinceMap, view: View) -> list[str]:
    return [name for name, codes in _foci(land, view).items() if codes]


def locate(land: ProvinceMap, view: View, text: str) -> tuple[str, tuple[str, ...]]:
    """The title and the provinces of what was typed. Raises Refusal."""
    foci = _foci(land, view)
    spellings = {name: [name] for name in foci}
    for code, place in land.provinces.items():
        spellings[place.name or code].append(code)
    names = Names(spellings, "province, region or player")
    whole = names.match(text)
    name = names.find(text if whole and whole.fit is Fit.EXACT else bare(text))
    if not foci[name]:
        raise Refusal(f"{name} has nothing on the map to zoom on.")
    return name, foci[name]


def realm(land: ProvinceMap, view: View, also: Collection[str]) -> tuple[str, ...]:
    """The provinces that frame the reader's own and those others, or none for the whole map."""
    if view.seat is None or view.seat not in view.characters:
        return ()
    framed = set(presences(view)[view.seat])
    framed |= set(also) - around(land, framed)
    return tuple(sorted(framed)) if len(around(land, framed)) <= _MOST * len(land.provinces) else ()
