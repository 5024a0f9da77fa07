"""The routine departments, which do less than a computer player would: they start no war, and lose no work begun."""

from collections.abc import Collection, Sequence

from rules.warlords.computer import economy, marches
from rules.warlords.computer.batch import Batch
from rules.warlords.computer.survey import Survey
from rules.warlords.orders import Produce
from rules.warlords.rallies import rally_point, rally_points
from rules.warlords.rulebook import HERO

_FRONT = 16
"""Points from a city that it wants, within which a stack is where its player can use it."""


def produce(batch: Batch, survey: Survey, keys: Sequence[str]) -> None:
    """Sets producing the cities that are idle and were not stopped, those nearest the war first."""
    cities = survey.state.cities
    for key in sorted([key for key in keys if not (cities[key].job or cities[key].resting)], key=survey.front):
        if kind := economy.best(survey, key, poor=economy.is_poor(survey)):
            batch.give(Produce(key, kind))


def send(batch: Batch, survey: Survey, keys: Sequence[str]) -> None:
    """Changes where armies are sent, and never what they are. A city with a rally point is left to that."""
    rules, state = survey.rules, survey.state
    fronts = economy.fronts_of(survey) if keys else {}
    for key in sorted(keys, key=fronts.__getitem__):
        job = state.cities[key].job
        if job is None or job.left is None or job.kind in rules.navies or state.cities[key].rally is not None:
            continue
        to = economy.destination(survey, key, fronts) if survey.me.rally is None else job.to
        if to != job.to:
            batch.give(Produce(key, job.kind, to))


def join_up(batch: Batch, numbers: Collection[int]) -> None:
    """Merges idle stacks of ordinary walkers. Heroes, flyers and allies are the player's to place."""
    kinds, stacks = batch.view.rules.armies, batch.view.me.stacks
    special = {key for key, kind in kinds.items() if key == HERO or kind.flying or kind.special}
    idle = [number for number in numbers if not stacks[number].goal]
    marches.merge(batch, [key for key in idle if special.isdisjoint(army.kind for army in stacks[key].armies)])


def bring_forward(batch: Batch, survey: Survey) -> None:
    """Idle stacks in the rear go to their city's rally point or, with none, to the city nearest their best target."""
    rules, state, land = survey.rules, survey.state, survey.land
    gathered = {
        at for place in rally_points(rules, state, survey.seat) for at in (*land.spread(place), *land.ring(place))
    }
    for band in survey.bands:
        near, home = survey.nearest(band), land.city_at.get(band.at)
        if band.led or band.stack.goal or band.at in gathered or (near and near[0][0] <= _FRONT):
            continue
        place = rally_point(rules, state, home) if home in survey.mine and home else survey.me.rally
        if place is None and not marches.awaits_company(survey, band) and (target := marches.target_of(survey, band)):
            place = marches.camp_for(survey, target)
        if place is not None and place != home:
            batch.send(band, "gather", place)
