"""The provinces, and the lands that their names group them into."""

from msgspec.structs import replace

from rules.core.maps.form import Province
from rules.core.maps.places import ground_of, place_of
from rules.core.names import Names
from rules.core.scene import Ground, Place
from rules.warlocks.rulebook import Rules
from rules.warlocks.view import View

_PREFIXES = ("North", "South", "East", "West", "Upper", "Lower")


def _land(place: Province) -> str:
    prefix, _, rest = place.name.partition(" ")
    return place.region or (rest if rest and prefix in _PREFIXES else place.name)


def _lands(rules: Rules) -> dict[str, tuple[str, ...]]:
    """The lands that have more than one province."""
    lands: dict[str, list[str]] = {}
    for code, place in sorted(rules.map.provinces.items()):
        lands.setdefault(_land(place), []).append(code)
    return {name: tuple(codes) for name, codes in lands.items() if len(codes) > 1}


def atlas(rules: Rules) -> tuple[Place, ...]:
    provinces = sorted(rules.map.provinces.items())
    if not any(rules.map.size):
        return tuple(replace(place_of(code, p), at=p.at or (0, 0), region=_land(p)) for code, p in provinces)
    lands = {code: name for name, codes in _lands(rules).items() for code in codes}
    return tuple(replace(place_of(code, p), region=lands.get(code, "")) for code, p in provinces)


def ground(rules: Rules) -> Ground | None:
    return ground_of(rules.map)


def _foci(rules: Rules) -> dict[tuple[str, ...], list[str]]:
    foci: dict[tuple[str, ...], list[str]] = {
        (code,): [place.name, code] for code, place in rules.map.provinces.items()
    }
    taken = {place.name for place in rules.map.provinces.values()}
    for name, codes in _lands(rules).items():
        foci[codes] = [f"Land of {name}", f"{name} land", f"all {name}", *([] if name in taken else [name])]
    return foci


def places(view: View) -> list[str]:
    return sorted(names[0] for names in _foci(view.rules).values())


def find_focus(rules: Rules, text: str) -> tuple[str, tuple[str, ...]]:
    """The name and the provinces of the place that was typed. Raises Refusal."""
    names = Names(_foci(rules), "province or land")
    codes = names.find(text)
    return names.name(codes), codes
