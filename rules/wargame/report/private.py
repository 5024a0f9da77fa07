"""A player's own report: their story, and then what they have."""

from collections.abc import Iterator, Sequence

from rules.core.prose import many
from rules.core.report import Section
from rules.wargame import strength
from rules.wargame.events import Event
from rules.wargame.phrases import ICONS, called, counted, troops
from rules.wargame.report.story import story_of
from rules.wargame.rulebook import LAND, UNITS
from rules.wargame.state import Pay
from rules.wargame.view import View

_FORCES_LISTED = 5


def sections(view: View, own: Sequence[Event]) -> list[Section]:
    """A player's private report. `own` holds the events that were the player's doing."""
    parts = {"Treasury": _treasury, "Arms": _arms, "Largest forces": _forces, "Intelligence": _intelligence}
    accounts = [] if view.me.fell else [Section(title, list(part(view))) for title, part in parts.items()]
    return story_of(view, own).sections(accounts)


def _income(pay: Pay) -> str:
    if pay == Pay(pay.land):
        return f"{pay.land}, all from land"
    parts = [
        f"{pay.land} from land",
        f"{pay.merchants} from merchants" * bool(pay.merchants),
        f"less {pay.bombed} to bombing" * bool(pay.bombed),
        "merchants blockaded" * pay.blockaded,
    ]
    return f"{pay.total} ({', '.join(filter(None, parts))})"


def _treasury(view: View) -> Iterator[str]:
    assert view.seat is not None
    yield f"You have {view.me.money} to spend, and hold {many(len(view.known.held(view.seat)), 'area')}."
    if view.my_go and view.known.go.pay.land:
        yield f"This year's income was {_income(view.known.go.pay)}."
    else:
        land = strength.production(view.rules, view.known)[view.seat]
        yield f"Your next income would be {_income(strength.pay(view.rules, view.me, land))}."


def _arms(view: View) -> Iterator[str]:
    me = view.me
    for unit in UNITS:
        placed = sum(force[LAND.index(unit)] for force in view.known.forces.values()) if unit in LAND else 0
        if (count := placed + me.count(unit)) or me.level(unit):
            level = me.level(unit)
            yield f"{ICONS[unit]} {counted(count, unit)}, tech {level} ({view.rules.model(unit, level)})"
    if any(waiting := strength.waiting(me)):
        yield f"Waiting to arrive: {troops(waiting)}."


def _forces(view: View) -> Iterator[str]:
    rules, forces, tech = view.rules, view.known.forces, view.me.tech
    for area in sorted(forces, key=lambda area: -sum(forces[area]))[:_FORCES_LISTED]:
        ours, held = strength.attack(rules, forces[area], tech), strength.defence(rules, forces[area], tech, area)
        yield f"{rules.place(area)}: {troops(forces[area])}"
        yield f"  Attack {ours}, defence {held}"


def _intelligence(view: View) -> Iterator[str]:
    year = view.rules.year
    for seat in view.rivals:
        known = [
            f"{called(unit) if unit in LAND else counted(each.count, unit)} at tech {each.tech} ({year(each.turn)})"
            for unit, each in view.me.estimates.get(seat, {}).items()
        ]
        if known:
            yield f"{seat}: {', '.join(known)}."
    for area, seen in view.me.sightings.items():
        yield f"{view.rules.place(area)} held {troops(seen.force)} in {year(seen.turn)}."
