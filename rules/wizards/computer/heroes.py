"""Heroes are hired, and sent to the special places that they stand a fair chance of conquering."""

from rules.core.paths import path_back
from rules.wizards.computer.council import RICH, Council
from rules.wizards.orders import Explore, Hire, Party, Tournament
from rules.wizards.state import Hero
from rules.wizards.stats import hero_points
from rules.wizards.stats.odds import exploring_chance
from rules.wizards.terms import Spot

_FAIR_CHANCE = 0.25
_RANGE = 8


def hire_and_quest(council: Council) -> None:
    for hero in council.me.offers.heroes[: max(0, council.level.heroes - len(council.view.heroes))]:
        if council.spend({"gold": council.rules.classes[hero.kind].cost}):
            council.orders.append(Hire(Party("hero", hero.number)))
    purse, short = council.rules.heroes.least_purse, council.level.heroes - len(council.view.heroes)
    wanting = council.level.deals and council.at_war and short > len(council.me.offers.heroes)
    if wanting and council.purse["gold"] > RICH + purse and council.spend({"gold": purse}):
        council.orders.append(Tournament(purse))
    places = [at for at, shire in council.known.shires.items() if shire.place and not shire.place.conquered]
    for hero in list(council.idle) if council.level.heroes else ():
        worthwhile = {at for at in places if _worth_trying(council, hero, at)}
        trail = council.ways.spread(hero.at, _RANGE) if worthwhile else {}
        if goal := next((at for at in trail if at in worthwhile), None):
            places.remove(goal)
            council.idle.remove(hero)
            if goal == hero.at:
                council.orders.append(Explore(goal, hero.number))
            else:
                route = council.ways.stage(path_back(trail, goal)[::-1], hero_points(council.rules, hero, "ground"))
                council.send(hero.at, Party("hero", hero.number), route)


def _worth_trying(council: Council, hero: Hero, at: Spot) -> bool:
    rules, shire = council.rules, council.known.shires[at]
    if not shire.place or council.ways.wet(at) or council.hostile(shire.owner):
        return False
    if (council.ways.regions_apart(at, hero.at) or 0) > _RANGE // 2:
        return False
    place = rules.places[shire.place.kind]
    lair = council.mights[place.monster] * place.breeds * rules.war.brood if place.monster else 0
    return council.hero_power(hero) >= lair and exploring_chance(rules, hero, place, "normal") >= _FAIR_CHANCE
