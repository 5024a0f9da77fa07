"""Heroes: whom to hire, where they search, and when they run."""

from collections.abc import Iterable, Iterator
from statistics import fmean

from rules.warlords.battle import chances, line_up
from rules.warlords.computer.bands import Band
from rules.warlords.computer.batch import Batch
from rules.warlords.computer.survey import Survey
from rules.warlords.orders import Hire, Take
from rules.warlords.rulebook import Place
from rules.warlords.turn.heroes import within_reach
from rules.warlords.ways import is_hostile

Task = tuple[float, str, Place]
"""Its worth, its verb and its place."""
_ONLY_HEROS_RISK, _RISK = 0.04, 0.08
"""The most chance of death that a hero runs in a ruin, with and without another to take over."""


def hire(batch: Batch) -> None:
    if batch.view.me.offer:
        batch.give(Hire())


def pick_up(batch: Batch, numbers: Iterable[int]) -> None:
    """The heroes of those stacks take whatever artifacts lie where they are."""
    rules, state, stacks = batch.view.rules, batch.view.state, batch.view.me.stacks
    for stack in [stacks[number] for number in sorted(numbers)] if state.items else ():
        if stack.heroes and within_reach(rules, state, stack.at):
            batch.give(Take(stack.heroes[0].name))


def shelter(batch: Batch, survey: Survey, bands: list[Band]) -> list[Band]:
    """Heroes who could be overwhelmed where they stand make for a safer city. Returns the other bands."""
    return [band for band in bands if not (band.led and _flees(batch, survey, band))]


def _flees(batch: Batch, survey: Survey, band: Band) -> bool:
    home = survey.land.city_at.get(band.at)
    held = survey.defence(home) if home in survey.mine and home else band.power
    peril = survey.threat(home or band.at) - 0.8 * held
    if peril <= 0:
        return False
    near = [key for key in survey.mine if 0 < survey.cost(band, key) <= 2 * band.pace]
    safer = [key for key in near if survey.threat(key) - 0.8 * (survey.defence(key) + band.power) < peril / 2]
    haven = min(safer, key=lambda key: (not is_haven(survey, band, key), survey.cost(band, key)), default=None)
    return haven is not None and batch.send(band, "move", haven)


def is_haven(survey: Survey, band: Band, key: str) -> bool:
    """Whether a hero's band would be safe in one of its own cities."""
    return survey.threat(key) <= 0.6 * (survey.defence(key) + band.power)


def quests(survey: Survey, band: Band) -> Iterator[Task]:
    """The sites and artifacts that are worth a band's visit."""
    state, keen = survey.state, survey.level.quests
    pious = survey.level.cunning and len(band.armies) >= 4
    if not keen or not (band.led or pious):
        return
    reach = band.pace * (1 if len(band.armies) == 1 and survey.roomy else 4)  # alone, it had better wait for an escort
    for key, site in survey.rules.map.sites.items():
        spent = site.kind == "library" or key in state.explored or not (band.led or site.kind == "temple")
        if spent or survey.cost(band, key) > reach or (band.led and survey.threat(key) > 0.6 * band.power):
            continue
        if site.kind == "temple":
            unblessed = [army for army in band.armies if key not in army.blessed]
            worth = 0.15 * len(unblessed) * (pious and len(unblessed) >= 4)
            if worth := max(worth, 0.9 * keen * any(army.name for army in unblessed)):
                yield worth, "search", key
        elif site.kind == "sage" or _braves(survey, band, key):
            lore = state.lore.get(key)
            yield keen * (1.6 if site.kind == "sage" or (lore and lore.artifact) else 1.2), "search", key
    if band.led:
        yield from ((1.5 * keen, "move", at) for at in state.items if _lies_free(survey, band, at))


def _braves(survey: Survey, band: Band, ruin: str) -> bool:
    """Whether the duel with the ruin's monster, or with whichever it may be, is worth the risk."""
    rules, state = survey.rules, survey.state
    force, _ = line_up(rules, state, survey.seat, band.armies, survey.square(ruin))
    strength = max(fighter.strength for fighter in force.fighters if fighter.hero)
    monsters = rules.searching.monsters
    met = [monsters[state.lore[ruin].monster]] if ruin in state.lore else monsters.values()
    wins = [chances(rules.combat, (strength,), (min(rules.combat.cap, each.strength),)).win for each in met]
    return 1 - fmean(wins) <= (_RISK if survey.hero_count > 1 else _ONLY_HEROS_RISK)


def _lies_free(survey: Survey, band: Band, at: int) -> bool:
    near = survey.land.apart(band.at, at) <= band.pace
    ashore = survey.land.terrain(at) in survey.rules.armies[band.armies[0].kind].costs
    return (
        near
        and ashore
        and not is_hostile(survey.rules, survey.state, survey.seat, at)
        and survey.threat(at) <= 0.6 * band.power
    )
