"""What a wizard can zoom on. An unknown place is refused alike whether or not it exists."""

import re

from msgspec import Struct

from rules.core.errors import Refusal
from rules.core.framing import bare
from rules.core.names import Names, fold
from rules.wizards.geography import region_of, spot
from rules.wizards.map_inference import sites
from rules.wizards.terms import PLANES, Plane, Spot
from rules.wizards.view import View

_NUMBER = re.compile(r"\(?(?:region |shire )?([0-9]{1,6})(?: ?[,.] ?([1-5]))?\)?", re.IGNORECASE)
_HOME = ("capital", "castle", "home", "tower", "wizard")


class Aim(Struct, frozen=True):
    """A whole plane, or else a region with perhaps one shire of it."""

    plane: Plane | None = None
    region: int | None = None
    shire: Spot | None = None


def places(view: View) -> list[str]:
    return list(_named(view)) or ["Rankings"]


def find_focus(view: View, text: str) -> Aim:
    """What the text names: a region, shire, plane, hero, ship or wizard. Raises Refusal."""
    if found := _NUMBER.fullmatch(text.strip()):
        if (region := int(found[1])) not in sites(view.known):
            raise Refusal(f"You know of no region {region}.")
        return Aim(region=region, shire=spot(region, int(found[2])) if found[2] else None)
    named = _named(view)
    names = Names({name: name for name in named}, "place", parts=True)
    if not names.match(text):
        text = "City" if fold(bare(text)) in _HOME else bare(text)
    rivals = {wizard.name: wizard.name for wizard in view.known.wizards.values()}
    if not names.match(text) and (rival := Names(rivals, parts=True).match(text)) and rival.value:
        raise Refusal(f"You have seen no shire that {rival.value} holds.")
    return named[names.find(text)]


def _shire(at: Spot) -> Aim:
    return Aim(region=region_of(at), shire=at)


def _named(view: View) -> dict[str, Aim]:
    known = view.known
    if view.player is None or not known.regions:
        return {}
    named: dict[str, Aim] = {}
    if view.me.city and region_of(view.me.city) in known.regions:
        named["City"] = _shire(view.me.city)
    planes = {region.plane for region in known.regions.values()}
    named |= {plane.title(): Aim(plane) for plane in PLANES if plane in planes}
    for hero in view.heroes:
        named[f"Hero {hero.number}"] = _shire(hero.at)
        named.setdefault(hero.name, _shire(hero.at))
    for ship in known.ships.values():
        if ship.owner == view.player:
            named[f"Ship {ship.number}"] = _shire(ship.at)
            named.setdefault(ship.name, _shire(ship.at))
    for number, region in known.regions.items():
        named.setdefault(region.name, Aim(region=number))
    # A wizard is looked for in a town of theirs, if one has been seen.
    for at, shire in sorted(known.shires.items(), key=lambda each: view.rules.town_hall not in each[1].buildings):
        if shire.owner in known.wizards and shire.owner:
            named.setdefault(known.wizards[shire.owner].name, _shire(at))
            named.setdefault(f"Player {shire.owner}", _shire(at))
    return named
