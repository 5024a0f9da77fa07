"""What a wizard should decide this turn, the most pressing first. A private report opens with it."""

from collections.abc import Iterator, Sequence

from rules.core.prose import listed, some
from rules.core.report import Section
from rules.wizards import stats
from rules.wizards.events import Event, Moved, Notice
from rules.wizards.orders import Finish, Move, Party
from rules.wizards.plan.forecast import dry_run
from rules.wizards.preview import dangers_of
from rules.wizards.report import empire
from rules.wizards.standing import columns, progress, who
from rules.wizards.terms import Spot
from rules.wizards.view import View

_MOST = 4
"""Lines, or names, of one sort."""


def decisions(view: View, events: Sequence[Event]) -> Section:
    stopped = [f"🛑 {each.text}" for each in events if isinstance(each, Notice) and each.topic == "stopped"]
    dangers = [f"⏳ As things stand: {danger}" for danger, _ in dangers_of(view, dry_run(view, []))]
    idle = [*_few(list(_arrivals(view, events))), *_offers(view), *_study(view), *_quests(view), *_works(view)]
    return Section("To decide", [*_few(stopped), *dangers, *idle])


def standing_orders(view: View, *, whole: bool = False) -> Section:
    lines = [progress(view.rules, view.known, column) for column in columns(view.me.standing)]
    return Section("Standing orders", lines if whole else _few([f"🔁 {line}" for line in lines]))


def _few(lines: list[str]) -> list[str]:
    if len(lines) <= _MOST + 1:
        return lines
    return [*lines[:_MOST], f"  The full report has {len(lines) - _MOST} more."]


def _arrivals(view: View, events: Sequence[Event]) -> Iterator[str]:
    arrived: dict[Spot, list[Party]] = {}
    for event in events:
        if isinstance(event, Moved) and event.arrived:
            arrived.setdefault(event.path[-1], []).append(event.party)
    for at, parties in arrived.items():
        free = at in view.sight and view.known.shires[at].owner is None
        arrival = f"{who(view.rules, view.known, parties)} reached {at}, where their march ends."
        yield f"📍 {arrival}" + " It is unclaimed." * free


def _offers(view: View) -> Iterator[str]:
    rules, here = view.rules, view.me.offers
    for hero in here.heroes:
        kind = rules.classes[hero.kind]
        yield f"🗡️ {hero.name} the {kind.name} will serve for {kind.cost:,} gold, this turn only."
    if hired := [f"{count} {rules.units[code].name}" for code, count in here.mercenaries.items()]:
        yield f"🪖 For hire, this turn only: {listed(hired, 'and')}."
    deals = [
        f"{verb} {listed((f'{each} at {deal.price}' for each, deal in goods.items()), 'and')}"
        for verb, goods in (("sells", here.selling), ("buys", here.buying))
        if goods
    ]
    if deals:
        yield f"🐫 A caravan, this turn only, {'; it '.join(deals)}."


def _study(view: View) -> Iterator[str]:
    me = view.me
    costs = stats.researchable(view.rules, me).items()
    if ready := [area for area, cost in costs if cost.points <= me.points and stats.affords(me.stock, cost.cost)]:
        yield f"📖 You can research {listed(empire.area_name(view, area) for area in ready)}."


def _quests(view: View) -> Iterator[str]:
    marching = [order.party for order in view.me.standing if isinstance(order, Move)]
    for hero in view.heroes[:_MOST]:
        place, ashore = view.known.shires[hero.at].place, hero.ship is None and hero.level == "ground"
        if place and not place.conquered and ashore and Party("hero", hero.number) not in marching:
            yield f"🔦 {hero.name} can explore the {view.rules.places[place.kind].name} at {hero.at}."


def _works(view: View) -> Iterator[str]:
    left = [
        f"{view.rules.buildings[code].name} at {at}"
        for at, shire in view.shires.items()
        for code in shire.works
        if Finish(at, code) not in view.me.standing
    ]
    if left:
        yield f"🏗️ Unfinished, with no standing order: {some(left, _MOST)}."
