"""The few lines that a wizard reads first, on a phone."""

from collections.abc import Sequence

from rules.core.prose import many
from rules.core.report import Section
from rules.wizards import stats
from rules.wizards.events import Event
from rules.wizards.report import empire
from rules.wizards.report.people import ordinal
from rules.wizards.report.story import story_of
from rules.wizards.terms import RESOURCES
from rules.wizards.view import View

_MOST = 5


def summary(view: View, events: Sequence[Event]) -> list[Section]:
    story = story_of(view, events)
    if view.me.vanquished is not None:
        return story.sections([])
    accounts = [_empire(view, events)]
    if not view.known.ending:
        offers = [line for line in empire.offers(view).lines if not line.startswith(" ")]
        accounts += [Section("In the city, for this turn only", _few(offers)), Section("Next", _advice(view))]
    return story.sections(accounts)


def _few(lines: list[str]) -> list[str]:
    if len(lines) <= _MOST:
        return lines
    return [*lines[: _MOST - 1], f"The full report has {len(lines) - _MOST + 1} more."]


def _empire(view: View, events: Sequence[Event]) -> Section:
    me, (spent, gained) = view.me, empire.flows(events)
    stocks = [
        f"{me.stock.get(each, 0):,} {each}" + (f" ({change:+,})" if (change := gained[each] - spent[each]) else "")
        for each in RESOURCES
        if me.stock.get(each) or spent[each]
    ]
    units = sum(sum(band.units.values()) for band in view.bands) + sum(sum(each.army.values()) for each in view.heroes)
    peasants = sum(shire.peasants for shire in view.shires.values())
    heroes = f", {many(len(view.heroes), 'hero', 'heroes')}" * bool(view.heroes)
    who = f"Player {me.number}, of {view.known.region(me.city).name} at {me.city}. " * (view.known.turn > 1)
    return Section(
        "Your empire",
        [
            f"{who}Rated {me.ratings.empire:,} ({ordinal(me.ranks.empire)}).",
            f"{many(len(view.shires), 'shire')}, {many(peasants, 'peasant')}, {many(units, 'unit')}{heroes}, "
            f"{many(me.points, 'research point')}",
            ", ".join(stocks) or "Your stores are empty.",
        ],
    )


def _advice(view: View) -> list[str]:
    rules, me, lines = view.rules, view.me, []
    costs = stats.researchable(rules, me).items()
    ready = [area for area, cost in costs if cost.points <= me.points and stats.affords(me.stock, cost.cost)]
    if ready:
        lines.append(f"You can research {', '.join(empire.area_name(view, area) for area in ready)}.")
    return lines
