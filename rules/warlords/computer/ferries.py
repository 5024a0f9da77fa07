"""Crossing water: who flies, which port needs a navy, who boards it, and where it sails."""

from rules.warlords.armies import part_of, passengers, ships
from rules.warlords.computer.batch import Batch
from rules.warlords.computer.survey import Band, Survey
from rules.warlords.geography import FAR
from rules.warlords.orders import Attack, Join, Move
from rules.warlords.state import Stack

_VOYAGE = 30
"""In squares. It looks no further overseas while there is anything to march on."""


def _overseas(survey: Survey, port: str) -> str | None:
    """The nearest city that it wants and cannot walk to from this one."""
    field, at = survey.field(port), survey.square(port)
    beyond = [key for key in survey.prizes if field[survey.square(key)] == FAR]
    nearest = min(beyond, key=lambda key: survey.land.apart(at, survey.square(key)), default=None)
    if nearest and (len(beyond) == len(survey.prizes) or survey.land.apart(at, survey.square(nearest)) <= _VOYAGE):
        return nearest
    return None


def harbour(survey: Survey) -> tuple[str, str] | None:
    """The port from which to cross, and the city to cross to. An island is a base only for an empire with no other."""
    rules, square = survey.rules, survey.square
    ports = [key for key in survey.mine if any(rules.armies[kind].sails for kind in rules.cities[key].armies)]
    crossings = [(port, goal) for port in ports if (goal := _overseas(survey, port))]
    if any(survey.front(key) < FAR for key in survey.mine):
        crossings = [(port, goal) for port, goal in crossings if survey.front(port) < FAR]
    return min(crossings, key=lambda pair: survey.land.apart(square(pair[0]), square(pair[1])), default=None)


def fly(batch: Batch, survey: Survey, bands: list[Band]) -> list[Band]:
    """Flyers leave their stack for a city overseas that they can take. Returns the bands left unsent."""
    rules, unsent = survey.rules, []
    claimed = {stack.goal.place for stack in survey.me.stacks.values() if stack.goal}
    for band in bands:
        wings = [army for army in band.armies if rules.armies[army.kind].flying]
        home = survey.land.city_at.get(band.at)
        goal = _overseas(survey, home) if wings and home and not band.flies and not band.led else None
        if goal and goal not in claimed:
            flight = Band(rules, band.number, band.stack, wings)
            if survey.enough([flight], goal) and batch.send(flight, "attack", goal):
                claimed.add(goal)
                continue
        unsent.append(band)
    return unsent


def sail(batch: Batch, survey: Survey, bands: list[Band]) -> list[Band]:
    """Gives the navies their orders, and returns the bands that they have no need of."""
    navies = {key: stack for key, stack in survey.me.stacks.items() if ships(survey.rules, stack.armies)}
    crossing = harbour(survey) if navies else None
    for number, navy in navies.items():
        if navy.goal:
            batch.busy.add(number)
        elif crossing:
            bands = _ferry(batch, survey, number, navy, crossing, bands)
        elif passengers(survey.rules, navy.armies):
            batch.busy.add(number)
            batch.give(Move(number, min(survey.mine, key=lambda key: survey.land.apart(navy.at, survey.square(key)))))
    return bands


def _ferry(
    batch: Batch, survey: Survey, number: int, navy: Stack, crossing: tuple[str, str], bands: list[Band]
) -> list[Band]:
    rules, (port, goal) = survey.rules, crossing
    batch.busy.add(number)
    docked = navy.at in survey.land.ring(port)
    if docked:
        for band in sorted(bands, key=lambda band: survey.cost(band, port)):
            room = rules.movement.stack - len(navy.armies)
            if room and survey.cost(band, port) == 0:
                boarding = sorted(band.armies, key=lambda army: -army.strength)[:room]
                if batch.give(Join(band.number, number, part_of(boarding))):
                    bands = [each for each in bands if each is not band]
    aboard = passengers(rules, navy.armies)
    troops = [Band(rules, number, navy, aboard)] if aboard else []
    full = len(navy.armies) == rules.movement.stack
    if troops and (full or (len(aboard) >= 3 and survey.enough(troops, goal))) and batch.give(Attack(number, goal)):
        return bands
    if not docked:
        batch.give(Move(number, port))
    called = min(bands, key=lambda band: survey.cost(band, port), default=None)
    idle = survey.front(port) == FAR
    if called and not called.led and 0 < survey.cost(called, port) < (FAR if idle else 2 * called.pace):
        batch.send(called, "move", port)
        return [band for band in bands if band is not called]
    return bands
