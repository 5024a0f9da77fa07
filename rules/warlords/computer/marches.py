"""Where the spare armies go: each to a prize that it can win alone, or else to mass for a siege."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from rules.warlords.armies import ships
from rules.warlords.battle import win_chance
from rules.warlords.computer import ferries, heroes
from rules.warlords.computer.bands import Band
from rules.warlords.computer.batch import Batch
from rules.warlords.computer.survey import Survey
from rules.warlords.orders import Join
from rules.warlords.paths import route
from rules.warlords.rulebook import Place
from rules.warlords.ways import aim, is_hostile

_RESOLVE = 1.3
"""A band favours the task that it is on by this much, or it would dither."""
_COLUMN = 3
"""Fewer armies than this wait in their city for company."""
_Errands = Callable[[Survey, Band], Iterable[heroes.Task]]


def merge(batch: Batch, numbers: Iterable[int]) -> None:
    """Neighbouring stacks become one, when they share a city or a task, or one has none."""
    rules, land, stacks = batch.view.rules, batch.view.rules.geography, batch.view.me.stacks
    free = [key for key in numbers if not ships(rules, stacks[key].armies)]
    free.sort(key=lambda key: (stacks[key].at not in land.city_at, -len(stacks[key].armies), key))
    for index, number in enumerate(free):
        stack = stacks[number]
        for other in free[:index]:
            host = stacks.get(other)
            if host and land.apart(stack.at, host.at) <= 1 + (stack.at not in land.city_at):
                apart = stack.goal and host.goal and stack.goal.place != host.goal.place
                fits = len(stack.armies) + len(host.armies) <= rules.movement.stack
                if fits and not apart and batch.give(Join(number, other)):
                    break


def deploy(batch: Batch, survey: Survey, bands: list[Band]) -> None:
    """Gives every band the best thing that it has to do."""
    bands = heroes.shelter(batch, survey, bands)
    if survey.level.caretaker:
        assign(batch, survey, bands)
    else:
        mass(batch, survey, assign(batch, survey, ferries.cross(batch, survey, bands)))


def assign(batch: Batch, survey: Survey, bands: list[Band], errands: _Errands | None = None) -> list[Band]:
    """Sends bands to what they can do alone, or only on those `errands`. Returns the bands left unsent."""

    def ranked(band: Band) -> list[heroes.Task]:
        return sorted((errands or _tasks)(survey, band), key=lambda task: -task[0])

    claimed, tasks = survey.spoken_for(), {band: ranked(band) for band in bands}
    unsent = []
    while tasks:
        band = max(tasks, key=lambda each: tasks[each][0][0] if tasks[each] else 0)
        if not tasks[band]:
            break
        _, verb, place = tasks[band].pop(0)
        if place in claimed:
            continue
        going = survey.fewest(band, str(place)) if verb == "attack" and band.at in survey.land.city_at else band
        if batch.send(going, verb, place):
            claimed.add(place)
            del tasks[band]
            left = [army for army in band.armies if any(army is each for each in band.stack.armies)]
            if going is not band and left:
                rest = Band(survey.rules, band.number, band.stack, left)
                tasks[rest] = ranked(rest)
        else:
            del tasks[band]
            unsent.append(band)
    return [*unsent, *tasks]


def _favour(band: Band, place: Place) -> float:
    return _RESOLVE if band.stack.goal and band.stack.goal.place == place else 1.0


def _tasks(survey: Survey, band: Band) -> Iterator[heroes.Task]:
    """What a band could do alone, each with its worth for the time that it takes."""
    near = survey.nearest(band)
    for cost, key in near:
        turns, held = cost / band.pace, survey.state.cities[key].owner is not None
        growth = 0.4 * turns if held else 0.0
        in_time = turns <= 3 or (not held and cost <= near[0][0] + 2 * band.pace)
        if in_time and band.power >= survey.defence(key) + growth and survey.enough([band], key):
            yield survey.prizes[key] * _favour(band, key) / (1 + turns), "attack", key
    yield from quests(survey, band)
    if (survey.level.cunning or survey.level.caretaker) and not band.led:
        for key, short in survey.shortfalls.items():
            if short < 1.5 * band.power and 0 < survey.cost(band, key) <= band.pace:
                yield 0.6, "move", key


def quests(survey: Survey, band: Band) -> Iterator[heroes.Task]:
    """The searches that are near enough to be worth the time."""
    for worth, verb, place in heroes.quests(survey, band):
        if (turns := survey.cost(band, place) / band.pace) <= 2.5 * worth:
            yield worth * _favour(band, place) / (1 + turns), verb, place


def target_of(survey: Survey, band: Band) -> str | None:
    """The city that a band had best help to besiege."""
    toil = {
        key: (10 + cost + 1.5 * survey.defence(key)) / survey.prizes[key] / _favour(band, key)
        for cost, key in survey.nearest(band)
    }
    return min(toil, key=toil.__getitem__, default=None)


def camp_for(survey: Survey, target: str) -> str:
    field = survey.field(target)
    return min(survey.mine, key=lambda own: field[survey.square(own)])


def mass(batch: Batch, survey: Survey, bands: list[Band], verb: str = "move") -> None:
    """Bands collect in the city nearest their target, and leave it together once they are enough."""
    sieges: dict[str, list[Band]] = defaultdict(list)
    for band in bands:
        if target := target_of(survey, band):
            sieges[target].append(band)
    for key, host in sieges.items():
        camp = camp_for(survey, key)
        line = survey.field(key)[survey.square(camp)] + 4
        van = [band for band in host if survey.cost(band, key) <= line]
        ready = bool(van) and survey.enough(van, key)
        for band in host:
            charges = ready and band in van
            wary = band.led and not heroes.is_haven(survey, band, camp)
            stays = survey.land.city_at.get(band.at) == camp or wary or awaits_company(survey, band)
            if charges or not (stays or batch.send(band, verb, camp)):
                _advance(batch, survey, band, key)


def awaits_company(survey: Survey, band: Band) -> bool:
    city = survey.state.cities.get(survey.land.city_at.get(band.at, ""))
    growing = city is not None and city.job is not None and city.job.to is None
    return growing and len(band.armies) < (2 if band.led else _COLUMN) and not band.stack.goal


def _advance(batch: Batch, survey: Survey, band: Band, key: str) -> None:
    """Marches up to the walls or, if every way there is barred, against whatever bars the shortest."""
    rules, state, seat = survey.rules, survey.state, survey.seat
    if band.at in survey.land.ring(key) or batch.send(band, "move", key):
        return
    way = route(rules, band.at, band.armies, key, frozenset())
    bar = next((at for at in way.squares if is_hostile(rules, state, seat, at)), None) if way else None
    if bar is not None and bar in survey.rivals.squares and survey.dares(band, bar):
        full = len(band.armies) >= rules.movement.stack - 1
        if full or win_chance(rules, state, seat, band.armies, bar) >= 0.5:
            batch.send(band, "attack", aim(rules, state, seat, bar))
