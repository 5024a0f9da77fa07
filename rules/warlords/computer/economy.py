"""Gold: production, where it is sent, walls, and what is not worth keeping."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from rules.warlords.armies import part_of
from rules.warlords.computer import ferries
from rules.warlords.computer.bands import weight
from rules.warlords.computer.batch import Batch
from rules.warlords.computer.survey import Survey
from rules.warlords.geography import FAR
from rules.warlords.orders import BuildTower, Disband, Fortify, Produce, Raze, Stop
from rules.warlords.rulebook import HERO, Recipe, stepped
from rules.warlords.state import Army
from rules.warlords.view import income, upkeep, wall_price

_REAR = 24
"""Points from the nearest prize. Further back, sending an army is quicker than marching it."""
_ARMIES_TO_A_FLYER = 8
_INFANCY = 3
"""With no more cities than this, it wants its armies soon above all."""
_RESERVE = 30
_RICHES = 800
"""Gold enough for any hero that is likely to come."""
_HOPELESS = 3
"""Times a city's defence, in the power that threatens it."""
_SOLVENT = 2
"""It disbands once its gold would last fewer turns than this."""


def produce(batch: Batch, survey: Survey) -> None:
    rules, state, level = survey.rules, survey.state, survey.level
    armies = [army for stack in survey.me.stacks.values() for army in stack.armies]
    jobs = {key: job for key in survey.mine if (job := state.cities[key].job)}
    flyers = sum(rules.armies[kind].flying for kind in [a.kind for a in armies] + [j.kind for j in jobs.values()])
    wings = len(armies) // _ARMIES_TO_A_FLYER - flyers if level.cunning else 0
    poor, fronts = is_poor(survey) and not level.wasteful, fronts_of(survey)
    yard = None if level.caretaker else ferries.shipyard(survey)
    for key in sorted(survey.mine, key=fronts.__getitem__):
        city, recipes = state.cities[key], rules.cities[key].armies
        job = city.job
        if level.caretaker and (job or city.resting):
            continue
        begun = job is not None and job.left is not None and job.left < recipes[job.kind].time
        flying = [kind for kind in recipes if rules.armies[kind].flying]
        if job and (begun or (level.wasteful and not rules.armies[job.kind].sails)) and key != yard:
            kind: str | None = job.kind
        elif key == yard:
            kind = next(each for each in recipes if rules.armies[each].sails)
        elif not job and survey.whim.fraction() < level.forgets:
            continue
        elif flying and (wings > 0 or (job and job.kind in flying and wings == 0)) and _is_quiet(survey, key):
            kind, wings = flying[0], wings - (not job or job.kind not in flying)
        else:
            kind = best(survey, key, poor=poor)
        if kind is None:
            if job:
                batch.give(Stop(key))
            continue
        to = destination(survey, key, fronts) if level.vectors and not rules.armies[kind].sails else None
        if job is None or (job.kind, job.to) != (kind, to):
            batch.give(Produce(key, kind, to))


def is_poor(survey: Survey) -> bool:
    spare = income(survey.rules, survey.state, survey.seat) - upkeep(survey.rules, survey.state, survey.seat)
    return spare + survey.me.gold // 10 < 2 * len(survey.mine)


def fronts_of(survey: Survey) -> dict[str, int]:
    """How far each of its cities is from the war. A port in which a navy waits is near it."""
    fronts = {key: survey.front(key) for key in survey.mine}
    return fronts | {key: min(fronts[key], _REAR // 2) for key in ferries.quays(survey)}


def _is_quiet(survey: Survey, key: str) -> bool:
    """Whether the city can afford the many turns that a flyer takes."""
    return not survey.threat(key) and not _is_frontier(survey, key)


def _is_frontier(survey: Survey, key: str) -> bool:
    """Whether a neutral city lies within a few turns' march."""
    field = survey.field(key)
    return any(field[at] <= _REAR for at in survey.neutral)


def best(survey: Survey, key: str, *, poor: bool) -> str | None:
    """The army type to produce: numbers and speed while there is land to grab, then strength for the upkeep."""
    rules = survey.rules
    recipes = {kind: each for kind, each in rules.cities[key].armies.items() if not rules.armies[kind].sails}
    if not recipes:
        return None
    if survey.level.wasteful:
        return survey.whim.pick(list(recipes))
    haste = 0.6 if not _is_frontier(survey, key) else 1.0 if len(survey.mine) > _INFANCY else 1.5

    def merit(recipe: Recipe) -> float:
        return float(weight(rules, recipe.strength) * recipe.move**0.7 / recipe.time**haste / (1 + recipe.cost) ** 0.5)

    kind = max(recipes, key=lambda each: merit(recipes[each]))
    feeble = weight(rules, recipes[kind].strength) < 0.6
    return None if poor and feeble and not survey.threat(key) else kind


def destination(survey: Survey, key: str, fronts: dict[str, int]) -> str | None:
    cities, limit = survey.state.cities, survey.rules.production.senders
    if fronts[key] <= _REAR or (survey.threat(key) and len(survey.garrisons[key]) < 2):
        return None
    senders = Counter(job.to for own in survey.mine if own != key and (job := cities[own].job))
    roomy = [
        own
        for own in survey.mine
        if fronts[own] + _REAR // 2 < fronts[key]
        and senders[own] < limit
        and len(survey.garrisons[own]) < 3 * survey.rules.movement.stack
        and survey.threat(own) <= 2 * survey.defence(own) + 3
    ]
    job, at = cities[key].job, survey.square(key)
    current = job.to if job else None
    return min(
        roomy,
        key=lambda own: fronts[own] + survey.land.apart(at, survey.square(own)) / 4 - 6 * (own == current),
        default=None,
    )


def burn(batch: Batch, survey: Survey) -> bool:
    """Razes a city just taken, far from its others, that a hated rival is sure to take back. Returns whether it did."""
    rules, state = survey.rules, survey.state
    if not survey.level.cunning:
        return False
    loathed = [seat for seat, hatred in survey.foes.items() if hatred >= len(rules.hatred.grades) - 2]
    for key in survey.mine:
        if state.cities[key].job or key == survey.me.capital or not survey.garrisons[key]:
            continue
        field = survey.field(key)
        away = {other: field[survey.square(other)] for other, city in state.cities.items() if city.owner}
        del away[key]
        nearest = min(away, key=away.__getitem__)
        raided = state.cities[nearest].owner in loathed and all(away.get(own, FAR) > _REAR for own in survey.mine)
        if raided and survey.threat(key) > _HOPELESS * survey.defence(key) and batch.give(Raze(key)):
            return True
    return False


def disband(batch: Batch, survey: Survey) -> bool:
    """As the gold runs out, idle armies far from the war go, the worst value first. Returns whether any did."""
    rules, state, me = survey.rules, survey.state, survey.me
    deficit = upkeep(rules, state, survey.seat) - income(rules, state, survey.seat)
    if deficit * _SOLVENT <= me.gold or survey.level.wasteful or survey.level.caretaker:
        return False
    quiet = {key for key in survey.mine if not survey.threat(key) and survey.front(key) > _REAR}
    idle = [
        (number, army)
        for number, stack in me.stacks.items()
        if survey.land.city_at.get(stack.at) in quiet and not stack.goal and survey.is_free(number)
        for army in stack.armies
        if army.cost and army.kind != HERO
    ]
    going: dict[int, list[Army]] = defaultdict(list)
    saved = 0.0
    for number, army in sorted(idle, key=lambda each: weight(rules, each[1].strength) / each[1].cost):
        if saved < deficit:
            going[number].append(army)
            saved += army.cost * rules.production.upkeep / 100
    given = [batch.give(Disband(number, part_of(armies))) for number, armies in going.items()]
    return any(given)


def build(batch: Batch, survey: Survey, keys: Sequence[str]) -> None:
    """Builds walls where the next point of defence gives a bonus that is needed, or there is gold to spare."""
    rules, me = survey.rules, survey.me
    for key in keys:
        defence = survey.state.cities[key].defence
        gains = stepped(rules.combat.walls, defence + 1) > stepped(rules.combat.walls, defence)
        price = wall_price(rules, defence)
        reserve = price + _RESERVE if gains else _RICHES
        if survey.garrisons[key] and me.gold >= price + reserve and survey.threat(key) > 1:
            batch.give(Fortify(key))
    if survey.level.wasteful and me.stacks and me.gold > 2 * rules.building.tower:
        number = survey.whim.pick(list(me.stacks))
        if not batch.give(BuildTower(number)) and (home := survey.land.city_at.get(me.stacks[number].at)):
            batch.give(Fortify(home))
