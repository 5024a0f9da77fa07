"""Each shire in sight, and what the scouts say of those beyond."""

from collections.abc import Iterable

from rules.core.prose import many
from rules.core.report import Section
from rules.wizards import descriptions, stats
from rules.wizards.geography import inner_exits, parts, region_of
from rules.wizards.report.people import hero_title, ship_title, wizard
from rules.wizards.state import Scouting, Shire
from rules.wizards.stats import listed
from rules.wizards.terms import PRODUCE, Spot
from rules.wizards.view import View

_PLANES = {"ground": "", "astral": ", in the Astral Plane", "underworld": ", in the Underworld"}
_LEVELS = {"ground": "On the ground", "air": "In the air", "tunnel": "Underground"}
_HOLDERS = {"you": "yours", "ally": "an ally's", "enemy": "an enemy's", "monsters": "monsters", "nobody": "unclaimed"}


def in_sight(view: View) -> list[Spot]:
    """The shires in sight, the city first."""
    return sorted(view.sight, key=lambda at: (at != view.me.city, parts(at)))


def status(view: View) -> Section:
    lines = []
    for at in in_sight(view):
        shire = view.known.shires[at]
        details = [*_people(view, shire, at), *_place(view, shire), *_town(view, shire, at), *_exits(view, shire, at)]
        lines += [_heading(view, at), *(f"  {line}" for line in (*details, *forces(view, at))), ""]
    return Section("Shires", lines[:-1])


def scouting(view: View) -> Section:
    """The scouts' lines. Of a shire in sight, they add only what lurks in its special place."""
    found = {at: word for at, word in view.me.scouted.items() if at not in view.sight or word.lair}
    return Section("Scouting", [f"At {at}, {terrain(view, at)}: {scouted(found[at])}" for at in found])


def scouted(word: Scouting) -> str:
    lair = "" if word.lair is None else f"; a special place with {many(word.lair, 'monster')} inside"
    return f"{_HOLDERS[word.held_by]}; {many(word.units, 'unit')}{lair} ({word.accuracy}% accurate)"


def terrain(view: View, at: Spot) -> str:
    region = view.known.regions.get(region_of(at))
    return view.rules.terrains[region.terrain].name if region else "unknown land"


def forces(view: View, at: Spot) -> list[str]:
    known, lines = view.known, []

    def station(ship: int | None, level: str) -> str:
        return _LEVELS[level] if ship is None else f"Aboard ship {ship}"

    for band in (band for band in known.bands if band.at == at):
        units = descriptions.troops(view.rules, band.units)
        lines.append(f"{station(band.ship, band.level)}, {wizard(view, band.owner)}: {units}")
    for hero in (hero for hero in known.heroes.values() if hero.at == at):
        army = f", leading {descriptions.troops(view.rules, hero.army)}" * bool(hero.army)
        lines.append(f"{station(hero.ship, hero.level)}, {wizard(view, hero.owner)}: {hero_title(view, hero)}{army}")
    ships = (ship for ship in known.ships.values() if ship.at == at)
    return [*lines, *(f"Afloat, {wizard(view, ship.owner)}: {ship_title(view, ship)}" for ship in ships)]


def production(shire: Shire) -> str:
    quotas = [f"{shire.quotas[each]:,} on {each}" for each in PRODUCE if shire.quotas.get(each)]
    rest = stats.default_resource(shire)
    return ", ".join([*quotas, f"{'the rest' if quotas else 'all'} on {rest}" if rest else "nothing to produce"])


def _heading(view: View, at: Spot) -> str:
    region, shire = view.known.region(at), view.known.shires[at]
    cities = {each.city: "your city" if each is view.me else "a city" for each in view.known.living()}
    kind = cities.get(at) or ("a town" if view.rules.town_hall in shire.buildings else "")
    scried = ", seen by magic" * (at in view.me.scried)
    return f"[{at}] {region.name}, {terrain(view, at)}{_PLANES[region.plane]}{f': {kind}' * bool(kind)}{scried}"


def _people(view: View, shire: Shire, at: Spot) -> list[str]:
    rules, race = view.rules, view.known.region(at).race
    folk = f"{shire.peasants:,} {rules.races[race].name}" if race else "none"
    about = [rules.races[race].about] if race and at == view.me.city and rules.races[race].about else []
    ruler = f"Controlled by {wizard(view, shire.owner) if shire.owner else 'nobody'}"
    if shire.owner != view.player:
        return [ruler, f"Peasants: {folk}", f"Resources: {descriptions.richness(shire.resources)}"]
    usual = stats.default_resource(shire)
    rich = (f"{each} {shire.resources[each]}{'*' * (each == usual)}" for each in PRODUCE if shire.resources.get(each))
    mood = ", enslaved" if shire.enslaved else ", in rebellion" * (stats.rebellious(rules, shire) and bool(race))
    return [
        *about,
        ruler,
        f"Peasants: {folk} ({stats.recruit_limit(rules, shire)} can be recruited){mood}",
        f"Tax {shire.tax}, feed {shire.feed}, morale {shire.morale:.2f}",
        f"Resources: {', '.join(rich) or 'none'}",
        f"Production: {production(shire)}",
    ]


def _place(view: View, shire: Shire) -> list[str]:
    if shire.place is None:
        return []
    kind = view.rules.places[shire.place.kind]
    relic = f", with {view.rules.artifacts[kind.relic].name} to be found" if shire.place.relic and kind.relic else ""
    return [f"Special place: {kind.name}, {'conquered' if shire.place.conquered else 'unexplored'}{relic}"]


def _town(view: View, shire: Shire, at: Spot) -> list[str]:
    rules, known = view.rules, view.known
    standing = [
        rules.buildings[code].name + (f": {descriptions.building(rules, code)}" if code in view.me.discovered else "")
        for code in shire.buildings
    ]
    lines = _list("Buildings", standing)
    if shire.owner != view.player:
        return lines
    works = (f"{rules.buildings[code].name} ({code}) lacks {listed(left)}" for code, left in shire.works.items())
    fresh = [code for code in stats.buildable(rules, known, view.me, at) if code not in shire.works]
    units = {code: rules.units[code] for code in stats.recruitable(rules, known, at)}
    ships = {code: rules.ships[code] for code in stats.constructible(rules, known, at)}
    return [
        *lines,
        *_list("Being built", works),
        *_list("Can build", (f"{rules.buildings[c].name} ({c}): {listed(rules.buildings[c].cost)}" for c in fresh)),
        *_list(
            "Can recruit",
            (f"{unit.name} ({code}) {descriptions.figures(unit)}: {listed(unit.cost)}" for code, unit in units.items()),
        ),
        *_list("Can construct", (f"{ship.name} ({code}): {listed(ship.cost)}" for code, ship in ships.items())),
    ]


def _exits(view: View, shire: Shire, at: Spot) -> list[str]:
    beyond = ", ".join(f"{to} ({terrain(view, to)})" for to in shire.exits) or "none"
    return [f"Exits: {' '.join(inner_exits(at))}", f"Exits to other regions: {beyond}"]


def _list(title: str, entries: Iterable[str]) -> list[str]:
    lines = [f"  {entry}" for entry in entries]
    return [f"{title}:", *lines] if lines else []
