"""What a wizard can zoom on. An unknown place is refused alike whether or not it exists."""

import re

from rules.core.errors import Refusal
from rules.core.names import Names
from rules.wizards.geography import region_of
from rules.wizards.map_inference import sites
from rules.wizards.terms import PLANES, Plane
from rules.wizards.view import View

_NUMBER = re.compile(r"\(?(?:region |shire )?([0-9]{1,6})(?: ?[,.] ?[1-5])?\)?", re.IGNORECASE)


def places(view: View) -> list[str]:
    return list(_named(view)) or ["Rankings"]


def find_focus(view: View, text: str) -> int | Plane:
    """The region or the whole plane that the text names."""
    if found := _NUMBER.fullmatch(text.strip()):
        if int(found[1]) not in sites(view.known):
            raise Refusal(f"You know of no region {int(found[1])}.")
        return int(found[1])
    named = _named(view)
    return named[Names({name: name for name in named}, "place", parts=True).find(text)]


def _named(view: View) -> dict[str, int | Plane]:
    known = view.known
    if view.player is None or not known.regions:
        return {}
    named: dict[str, int | Plane] = {}
    if view.me.city and region_of(view.me.city) in known.regions:
        named["City"] = region_of(view.me.city)
    planes = {region.plane for region in known.regions.values()}
    named |= {plane.title(): plane for plane in PLANES if plane in planes}
    for hero in view.heroes:
        named[f"Hero {hero.number}"] = region_of(hero.at)
        named.setdefault(hero.name, region_of(hero.at))
    named |= {f"Ship {ship.number}": region_of(ship.at) for ship in known.ships.values() if ship.owner == view.player}
    for number, region in known.regions.items():
        named.setdefault(region.name, number)
    return named
