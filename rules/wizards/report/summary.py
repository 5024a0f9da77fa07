"""The few lines that a wizard reads first, on a phone: what to decide, the threats, and then the turn's story."""

from collections.abc import Sequence

from rules.core.prose import many
from rules.core.report import Section
from rules.wizards.events import Event
from rules.wizards.report import empire
from rules.wizards.report.decisions import decisions, standing_orders
from rules.wizards.report.people import ordinal
from rules.wizards.report.story import story_of
from rules.wizards.terms import RESOURCES
from rules.wizards.view import View


def summary(view: View, events: Sequence[Event]) -> list[Section]:
    story = story_of(view, events)
    if view.me.vanquished is not None:
        return story.sections([])
    if view.known.ending:
        return story.sections([_empire(view, events)])
    sections = story.sections([standing_orders(view), _empire(view, events)])
    opening, threats = ([each for each in sections if each.title == title] for title in ("Where you stand", "Threats"))
    first = [*opening, decisions(view, events), *threats]
    return [each for each in first if each.lines] + [each for each in sections if each not in first]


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
