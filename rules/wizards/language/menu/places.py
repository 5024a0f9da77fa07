"""Choosing a shire, and the few words that tell what is in one."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial

from rules.core.prose import many
from rules.wizards import descriptions, stats
from rules.wizards.geography import parts, region_of
from rules.wizards.language.menu.steps import Branch, Step, either
from rules.wizards.orders import Move
from rules.wizards.plan import Plan
from rules.wizards.terms import Spot

_MOST_TYPES = 2


def land(plan: Plan, at: Spot) -> str:
    region = plan.known.regions.get(region_of(at))
    return f"{region.name}, {plan.rules.terrains[region.terrain].name}" if region else "Unknown land"


def about(plan: Plan, at: Spot) -> str:
    """The land, whose it is, and who stands there."""
    known, facts = plan.known, [land(plan, at)]
    shire, word = known.shires.get(at), plan.me.scouted.get(at)
    if shire and shire.owner:
        mine, city = shire.owner == plan.me.number, known.wizards[shire.owner].city == at
        facts.append(
            ("your city" if city else "yours") if mine else f"{known.wizards[shire.owner].name}'s" + " city" * city
        )
    if shire and shire.place and not shire.place.conquered:
        facts.append(plan.rules.places[shire.place.kind].name)
    if at not in plan.view.sight:
        facts += [f"about {many(word.units, 'unit')}"] if word and word.units else []
    elif foes := plan.view.enemies[at]:
        facts.append(many(foes, "enemy", "enemies"))
    return ", ".join(facts)


def forces(plan: Plan, at: Spot) -> str:
    """The wizard's forces there that have no new order."""
    units = sum((Counter(each) for (where, _), each in plan.loose.items() if where == at), Counter[str]())
    main = dict(units.most_common(_MOST_TYPES))
    others = units.total() - sum(main.values())
    names = [hero.name for hero in plan.heroes if hero.at == at]
    names += [descriptions.troops(plan.rules, main), f"{others:,} more" * bool(others)]
    ships = sum(ship.at == at and ship.owner == plan.me.number for ship in plan.known.ships.values())
    names += [many(ships, "ship")] * bool(ships)
    goals = dict.fromkeys(each.route[-1] for each in plan.standing if isinstance(each, Move) and each.at == at)
    bound = f"; marching to {' and '.join(goals)}" * bool(goals)
    return "Your city: " * (at == plan.me.city) + ", ".join(filter(None, names)) + bound


def people(plan: Plan, at: Spot) -> str:
    shire = plan.view.shires.get(at)
    if shire is None:
        return about(plan, at)
    mood = "slaves" if shire.enslaved else "in rebellion" if stats.rebellious(plan.rules, shire) else ""
    mood = mood or f"morale {shire.morale:.1f}"
    work = stats.default_resource(shire) or "nothing"
    return f"{many(shire.peasants, 'peasant')}, {mood}, feed {shire.feed}, tax {shire.tax}, making {work}"


def which_shire(
    plan: Plan,
    prompt: str,
    spots: Iterable[Spot],
    then: Callable[[Plan, Spot], Step],
    hint: Callable[[Plan, Spot], str] = about,
    rank: Callable[[Spot], int] = lambda at: 0,
    first: Iterable[Branch] = (),
) -> Step:
    """The shires by `rank`, and of equals the city and then by number, after any branches that come `first`."""
    ordered = sorted(set(spots), key=lambda at: (rank(at), at != plan.me.city, parts(at)))
    return either(prompt, [*first, *(Branch(at, at, hint(plan, at), more=partial(then, plan, at)) for at in ordered)])
