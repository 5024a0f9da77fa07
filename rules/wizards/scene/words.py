"""A wizard's map for those who cannot see it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from rules.core.prose import clipped, many
from rules.core.report import Section
from rules.core.scene import ALT_LIMIT
from rules.wizards.descriptions import troops
from rules.wizards.events import Battle, Event
from rules.wizards.geography import shires_of
from rules.wizards.scene.public import subtitle
from rules.wizards.stats import castle_level
from rules.wizards.terms import Spot
from rules.wizards.view import View


def in_brief(view: View, regions: Sequence[int]) -> str:
    known = view.known
    lands = ", ".join(f"{number} {view.rules.terrains[known.regions[number].terrain].name}" for number in regions)
    held = many(len(view.shires), "shire")
    brief = f"The map of {view.me.name}. {subtitle(known)}. You control {held}. Regions shown: {lands}."
    return clipped(brief, ALT_LIMIT)


def in_words(view: View, events: Sequence[Event], regions: Sequence[int]) -> Iterator[Section]:
    known, forces = view.known, _forces(view)
    for at in {event.at for event in events if isinstance(event, Battle)}:
        forces[at].append("a battle was fought")
    for number in regions:
        region = known.regions[number]
        facts = {at: [*_shire(view, at), *forces[at]] for at in shires_of(number)}
        lines = [f"{at}: {'; '.join(told)}" for at, told in facts.items() if told] or ["No shire has been entered."]
        yield Section(f"{number} {region.name} ({view.rules.terrains[region.terrain].name}, {region.plane})", lines)


def _who(view: View, player: int | None) -> str:
    return view.known.wizards[player].name if player else "monsters"


def _shire(view: View, at: Spot) -> Iterator[str]:
    rules = view.rules
    if shire := view.known.shires.get(at):
        yield f"held by {_who(view, shire.owner)}" if shire.owner else "uncontrolled"
        if rules.town_hall in shire.buildings:
            yield "a city" if castle_level(rules, shire) else "a town"
        if shire.place:
            yield rules.places[shire.place.kind].name + ", explored" * shire.place.conquered
        if shire.exits:
            yield f"leads to {' and '.join(shire.exits)}"
        if at not in view.sight:
            yield f"last seen before turn {shire.seen}"
    if at not in view.sight and (word := view.me.scouted.get(at)) and word.units:
        yield f"scouts count about {word.units:,}"


def _forces(view: View) -> dict[Spot, list[str]]:
    rules, known = view.rules, view.known
    forces: dict[Spot, list[str]] = defaultdict(list)
    for band in known.bands:
        where = "" if band.level == "ground" else f", {band.level}"
        forces[band.at].append(f"{troops(rules, band.units)} ({_who(view, band.owner)}{where})")
    for hero in known.heroes.values():
        army = f" with {troops(rules, hero.army)}" if hero.army else ""
        forces[hero.at].append(f"hero {hero.number} {hero.name}{army} ({_who(view, hero.owner)})")
    for ship in known.ships.values():
        forces[ship.at].append(f"ship {ship.number} {ship.name} ({_who(view, ship.owner)})")
    return forces
