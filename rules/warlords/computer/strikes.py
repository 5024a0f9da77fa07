"""The battles that can be fought this turn. A siege goes one wave to a batch, each judged by how the last one went."""

from collections import defaultdict
from collections.abc import Callable

from rules.warlords.armies import points
from rules.warlords.battle import win_chance
from rules.warlords.computer.bands import Band
from rules.warlords.computer.survey import Survey
from rules.warlords.orders import Attack, Order
from rules.warlords.rulebook import Place
from rules.warlords.state import Stack
from rules.warlords.ways import strikes_now

_SAFE_AMBUSH = 0.8
_POUNCE = 5
"""The most squares from which it ambushes."""


def strikes(survey: Survey) -> list[Order]:
    """The next batch of attacks. The first is sure to be fought, so a turn always comes to an end."""
    ready = _ready(survey, survey.may_strike)
    near: dict[str, list[Band]] = defaultdict(list)
    for band, left in ready.items():
        for cost, key in survey.nearest(band):
            if cost <= left + 1:
                near[key].append(band)
    orders: list[Order] = []
    for key in sorted(near, key=lambda key: -survey.prizes[key] / (3 + survey.defence(key))):
        bands = [band for band in near[key] if band in ready]
        if bands and survey.enough(bands, key):
            bands = [band for band in bands if _reaches(survey, band, key)]
            if bands and survey.enough(bands, key) and survey.dares((waves := _waves(survey, bands, key))[0], key):
                first = survey.fewest(waves[0], key)
                first = first if first is waves[0] or _reaches(survey, first, key) else waves[0]
                orders.append(Attack(first.number, key, first.part))
                for band in waves:
                    del ready[band]
    return orders or (_ambushes(survey) if survey.level.cunning else [])


def _ready(survey: Survey, wanted: Callable[[Stack], bool]) -> dict[Band, int]:
    """The bands of the wanted stacks that can still attack, each with its points."""
    rules, bands = survey.rules, survey.bands_of(key for key, stack in survey.me.stacks.items() if wanted(stack))
    return {band: left for band in bands if (left := points(rules, band.armies)) >= rules.movement.attack}


def _waves(survey: Survey, bands: list[Band], key: str) -> list[Band]:
    """The least band that will very likely win alone. Failing that, all of them, with the heroes last."""
    sure = [band for band in bands if band.power >= 2 * survey.defence(key) and survey.enough([band], key)]
    if sure:
        return [min(sure, key=lambda band: band.power)]
    return sorted(bands, key=lambda band: (band.led, -band.power))


def _ambushes(survey: Survey) -> list[Order]:
    """Attacks on stacks in the open, which have no walls, and whose heroes leave their artifacts."""
    land = survey.land
    orders: list[Order] = []
    hunted = [stack for seat in survey.foes for stack in survey.state.players[seat].stacks.values()]
    exposed = {stack.at: land.xy(stack.at) for stack in hunted if stack.at not in land.city_at}

    def prey(at: int, reach: int) -> list[int]:
        x, y = land.xy(at)
        return [at for at, (east, south) in exposed.items() if -reach <= east - x <= reach and abs(south - y) <= reach]

    for band, left in _ready(survey, lambda stack: bool(prey(stack.at, _POUNCE))).items():
        for at in prey(band.at, min(_POUNCE, left // 2)):
            if (
                win_chance(survey.rules, survey.state, survey.seat, band.armies, at) >= _SAFE_AMBUSH
                and survey.dares(band, at)
                and _reaches(survey, band, at)
            ):
                orders.append(Attack(band.number, at, band.part))
                del exposed[at]
                break
    return orders


def _reaches(survey: Survey, band: Band, place: Place) -> bool:
    return strikes_now(survey.rules, survey.state, survey.seat, band.at, band.armies, place)
