"""Choosing a shire."""

from collections.abc import Callable, Iterable
from functools import partial

from rules.wizards.geography import parts, region_of
from rules.wizards.language.menu.steps import Branch, Step, either
from rules.wizards.plan import Plan
from rules.wizards.terms import Spot


def which_shire(plan: Plan, prompt: str, spots: Iterable[Spot], then: Callable[[Plan, Spot], Step]) -> Step:
    ordered = sorted(set(spots), key=lambda at: (at != plan.me.city, parts(at)))
    return either(prompt, (Branch(at, at, about(plan, at), more=partial(then, plan, at)) for at in ordered))


def about(plan: Plan, at: Spot) -> str:
    rules, known = plan.rules, plan.known
    region, shire, word = known.regions.get(region_of(at)), known.shires.get(at), plan.me.scouted.get(at)
    facts = [f"{region.name}, {rules.terrains[region.terrain].name}" if region else "Unknown land"]
    if at == plan.me.city:
        facts.append("your city")
    elif shire and shire.owner:
        facts.append("yours" if shire.owner == plan.me.number else f"{known.wizards[shire.owner].name}'s")
    if shire and shire.place and not shire.place.conquered:
        facts.append(rules.places[shire.place.kind].name)
    if word and word.units and at not in plan.view.sight:
        facts.append(f"about {word.units:,} units")
    return ", ".join(facts)
