"""Crossing water: who flies, which port needs a navy, who boards it, and which coast it raids."""

from functools import lru_cache

from rules.warlords.armies import can_stand, part_of, passengers, ships
from rules.warlords.computer.bands import Band
from rules.warlords.computer.batch import Batch
from rules.warlords.computer.survey import Survey
from rules.warlords.geography import FAR, Gait, Geography
from rules.warlords.orders import Attack, Join, Move
from rules.warlords.state import Stack

_FLIGHT = 30
"""In squares. Flyers look no further overseas while there is anything to march on."""
_INLAND = 10
"""The most points that raiders march from their landing."""
_VOYAGE = 90
"""In a navy's points. It sails no further while there is anything to march on."""
_CITIES_FOR_A_NAVY, _CITIES_FOR_ANOTHER = 5, 12
_RAIDERS = 2.5
"""The least power with which a navy that has room for more puts to sea."""


def cross(batch: Batch, survey: Survey, bands: list[Band]) -> list[Band]:
    """Gives the flyers and navies their orders, and returns the bands that are left."""
    bands = _fly(batch, survey, bands)
    for number, navy in navies(survey).items():
        if navy.goal:
            batch.busy.add(number)
        elif survey.is_free(number):
            batch.busy.add(number)
            bands = _sail(batch, survey, number, bands)
    return bands


def navies(survey: Survey) -> dict[int, Stack]:
    return {number: stack for number, stack in survey.me.stacks.items() if ships(survey.rules, stack.armies)}


def shipyard(survey: Survey) -> str | None:
    """The port that should be building a navy: the one with the best raid in reach, if the empire can use another."""
    rules, cities = survey.rules, survey.state.cities
    ports = _ports(survey)
    marooned = all(survey.front(key) == FAR for key in survey.mine)
    wanted = max(marooned, (len(survey.mine) - _CITIES_FOR_A_NAVY) // _CITIES_FOR_ANOTHER + 1)
    if len(navies(survey)) >= wanted or (survey.roomy and not marooned):
        return None
    if building := [key for key in ports if (job := cities[key].job) and job.kind in rules.navies]:
        return building[0]
    worth = {key: raids[0][0] for key in ports if not survey.threat(key) and (raids := _raids(survey, key))}
    return max(worth, key=worth.__getitem__, default=None)


def quays(survey: Survey) -> list[str]:
    """The player's cities beside which a navy waits for troops."""
    land = survey.land
    idle = [navy.at for navy in navies(survey).values() if not navy.goal]
    keys = [land.city_at[near] for at in idle for near in land.neighbours[at] if near in land.city_at]
    return [key for key in keys if key in survey.mine and _raids(survey, key)]


def _ports(survey: Survey) -> list[str]:
    return [key for key in survey.mine if not survey.rules.navies.isdisjoint(survey.rules.cities[key].armies)]


@lru_cache(maxsize=8)
def _landings(land: Geography, foot: Gait, sail: Gait) -> dict[str, list[tuple[int, int]]]:
    """For each city near the coast: the squares from which passengers could land, and the points from there to it."""
    afloat, walkable = land.costs(sail), land.costs(foot)
    coast = [(at, near) for at in range(land.size) if afloat[at] for near in land.neighbours[at] if walkable[near]]
    found = {}
    for key in dict.fromkeys(land.city_at.values()):
        field = land.distances(foot, land.squares[key])
        found[key] = [(at, field[near]) for at, near in coast if field[near] <= _INLAND]
    return {key: squares for key, squares in found.items() if squares}


@lru_cache(maxsize=128)
def _voyages(land: Geography, foot: Gait, sail: Gait, start: tuple[int, ...]) -> dict[str, int]:
    """The points by sea from the start to each city near the coast. The march inland, being slower, counts double."""
    sea = land.distances(sail, start)
    costs = {key: min(sea[at] + 2 * walk for at, walk in each) for key, each in _landings(land, foot, sail).items()}
    return {key: cost for key, cost in costs.items() if cost < FAR}


def _by_sea(survey: Survey, place: str | int) -> dict[str, int]:
    rules = survey.rules
    return _voyages(survey.land, rules.walking, rules.gaits[min(rules.navies)], survey.land.spread(place))


def _raids(survey: Survey, port: str | int) -> list[tuple[float, str]]:
    """The cities that are much sooner reached from here by sea than on foot, each with its worth, the best first."""
    at, marooned = survey.square(port), all(survey.front(key) == FAR for key in survey.mine)
    found = [
        (survey.prizes[key] / (20 + cost) / (3 + survey.defence(key)), key)
        for key, cost in _by_sea(survey, port).items()
        if key in survey.prizes and (marooned or cost <= _VOYAGE) and cost < 1.4 * survey.field(key)[at]
    ]
    return sorted(found, reverse=True)


def _sail(batch: Batch, survey: Survey, number: int, bands: list[Band]) -> list[Band]:
    """Takes on whoever is in port, and raids with them if they are enough. Failing that, it makes for the best port."""
    rules, land, navy = survey.rules, survey.land, survey.me.stacks[number]
    port = next((key for key in quays(survey) if navy.at in land.ring(key)), None)
    for band in [band for band in bands if port and land.city_at.get(band.at) == port and not band.led]:
        if band.number in survey.whole:
            continue
        room = rules.movement.stack - len(navy.armies)
        boarding = sorted(band.armies, key=lambda army: -army.strength)[:room]
        if boarding and batch.give(Join(band.number, number, part_of(boarding))):
            bands = [each for each in bands if each is not band]
    if aboard := passengers(rules, navy.armies):
        troops, full = Band(rules, number, navy, aboard), len(navy.armies) == rules.movement.stack
        for _, key in _raids(survey, port or navy.at)[:3] if full or troops.power >= _RAIDERS or not port else ():
            if (survey.enough([troops], key) or (full and not troops.led)) and batch.give(Attack(number, key)):
                return bands
    if port:
        return _call_troops(batch, survey, port, bands)
    away = _by_sea(survey, navy.at)
    worth = {
        key: raids[0][0] / (30 + away[key]) for key in _ports(survey) if key in away and (raids := _raids(survey, key))
    }
    if worth:
        berths = [at for at in land.ring(max(worth, key=worth.__getitem__)) if can_stand(rules, navy.armies, at)]
        batch.give(Move(number, min(berths, key=lambda at: land.apart(at, navy.at))))
    elif aboard:
        batch.give(Move(number, min(survey.mine, key=lambda key: land.apart(navy.at, survey.square(key)))))
    return bands


def _call_troops(batch: Batch, survey: Survey, port: str, bands: list[Band]) -> list[Band]:
    called = min((band for band in bands if not band.led), key=lambda band: survey.cost(band, port), default=None)
    reach = FAR if survey.front(port) == FAR else 2 * called.pace if called else 0
    if called and 0 < survey.cost(called, port) < reach and batch.send(called, "move", port):
        return [band for band in bands if band is not called]
    return bands


def _fly(batch: Batch, survey: Survey, bands: list[Band]) -> list[Band]:
    """Flyers leave their stack for a city overseas that they can take. Returns the bands left unsent."""
    rules, unsent = survey.rules, []
    claimed = {stack.goal.place for stack in survey.me.stacks.values() if stack.goal}
    for band in bands:
        wings = [army for army in band.armies if rules.armies[army.kind].flying]
        home = survey.land.city_at.get(band.at)
        goal = _overseas(survey, home) if wings and home and not band.flies and not band.led else None
        if goal and goal not in claimed and band.number not in survey.whole:
            flight = Band(rules, band.number, band.stack, wings)
            if survey.enough([flight], goal) and batch.send(flight, "attack", goal):
                claimed.add(goal)
                continue
        unsent.append(band)
    return unsent


def _overseas(survey: Survey, home: str) -> str | None:
    """The nearest city that it wants and cannot walk to from this one."""
    field, at = survey.field(home), survey.square(home)
    beyond = [key for key in survey.prizes if field[survey.square(key)] == FAR]
    nearest = min(beyond, key=lambda key: survey.land.apart(at, survey.square(key)), default=None)
    if nearest and (len(beyond) == len(survey.prizes) or survey.land.apart(at, survey.square(nearest)) <= _FLIGHT):
        return nearest
    return None
