"""Choosing a shire."""

from collections.abc import Callable, Iterable
from functools import partial

from rules.wizards.geography import parts, region_of
from rules.wizards.menu.desk import Desk
from rules.wizards.menu.tree import Branch, Step, either
from rules.wizards.terms import Spot


def which_shire(desk: Desk, prompt: str, spots: Iterable[Spot], then: Callable[[Desk, Spot], Step]) -> Step:
    ordered = sorted(set(spots), key=lambda at: (at != desk.me.city, parts(at)))
    return either(prompt, (Branch(at, at, about(desk, at), more=partial(then, desk, at)) for at in ordered))


def about(desk: Desk, at: Spot) -> str:
    rules, known = desk.rules, desk.known
    region, shire, word = known.regions.get(region_of(at)), known.shires.get(at), desk.me.scouted.get(at)
    facts = [f"{region.name}, {rules.terrains[region.terrain].name}" if region else "Unknown land"]
    if at == desk.me.city:
        facts.append("your city")
    elif shire and shire.owner:
        facts.append("yours" if shire.owner == desk.me.number else f"{known.wizards[shire.owner].name}'s")
    if shire and shire.place and not shire.place.conquered:
        facts.append(rules.places[shire.place.kind].name)
    if word and word.units and at not in desk.view.sight:
        facts.append(f"about {word.units:,} units")
    return ", ".join(facts)
