"""A player's own report: what was done to them, and what they have."""

from collections.abc import Iterator

from rules.core.prose import many, some
from rules.core.report import Section
from rules.wargame import strength
from rules.wargame.phrases import ICONS, called, counted, troops
from rules.wargame.rulebook import FOES, LAND, UNITS
from rules.wargame.state import NO_FORCE, Assault, Pay, Raid
from rules.wargame.view import View

_FORCES_LISTED = 8


def sections(view: View) -> list[Section]:
    parts = {"Since your last go": list(_news(view))}
    if not view.me.fell:
        parts |= {
            "Treasury": list(_treasury(view)),
            "Arms": list(_arms(view)),
            "Largest forces": list(_forces(view)),
            "Intelligence": list(_intelligence(view)),
        }
    return [Section(title, lines) for title, lines in parts.items() if lines]


def _news(view: View) -> Iterator[str]:
    news = view.me.news
    for seat in dict.fromkeys(item.by for item in news):
        yield from (_raid(item) for item in news if item.by == seat and isinstance(item, Raid))
        assaults = [item for item in news if item.by == seat and isinstance(item, Assault)]
        if taken := [item for item in assaults if not item.held]:
            lost = NO_FORCE
            for item in taken:
                lost = strength.plus(lost, item.lost)
            yield f"⚔️ {seat} took {some([item.area for item in taken], 10)}. You lost {troops(lost)}."
        for item in assaults:
            if item.held:
                yield f"🛡️ {view.rules.place(item.area)} threw back {seat}'s attack, and lost {troops(item.lost)}."
    if view.me.fell:
        yield f"💀 You were eliminated in {view.rules.year(view.me.fell)}."


def _raid(raid: Raid) -> str:
    lost = f" You lost {counted(raid.lost, FOES[raid.arm])}." if raid.lost else " You lost no units."
    effect = " You were blockaded." if raid.blockade else f" They did {raid.damage} damage." if raid.damage else ""
    return f"{ICONS[raid.arm]} {raid.by}'s {raid.arm} attacked you.{lost}{effect}"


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
        yield f"{rules.place(area)}: {troops(forces[area])}. Attack {ours}, defence {held}."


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
