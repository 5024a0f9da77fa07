"""A turn in words: the news for everyone, and each power's own dispatches."""

from collections.abc import Iterator, Sequence

from rules.core.prose import listed, many
from rules.core.report import Headline, Quote, Report, Section
from rules.core.story import MOST_THREATS
from rules.romans import forces, realm
from rules.romans.events import Battle, Combatant, Event, Marched, Note, Said, Skirmish, Taken, known_to
from rules.romans.geography import ARROWS
from rules.romans.orders import heading, roster, title
from rules.romans.report.story import FATES, menaces, pressing, skirmish, story_of
from rules.romans.state import Unit
from rules.romans.view import View

_ICONS = {"war": "⚔️", "peace": "🕊️", "fallen": "💀", "snow": "❄️", "storm": "🌊", "ice": "🧊"}
_NEAR_VICTORY = 80


def report(view: View, events: Sequence[Event]) -> Report:
    """A month's report. Like the map beside it, it is titled with the month that is now open."""
    known = known_to(view.me, events)
    news = _news(view, known)
    quiet = "The powers muster their armies." if view.turn == 1 else "No town changed hands."
    return Report(
        realm.date(view.rules, view.turn),
        news[:6] or [Headline(quiet, "🏛️")],
        list(_alerts(view)),
        [Quote(view.seats[event.nation], event.text) for event in known if isinstance(event, Said)],
        _filled([Section("News", [each.text for each in news]), *_dispatches(view, known), *standings(view)]),
        _private(view, known) if view.me else [],
    )


def _private(view: View, known: list[Event]) -> list[Section]:
    accounts = situation(view, after_story=True)
    for treasury in (section for section in accounts if section.title == "Treasury"):
        treasury.lines.extend(f"  {e.text}" for e in known if isinstance(e, Note) and e.kind == "accounts")
    return story_of(view, known).sections(accounts)


def _filled(sections: list[Section]) -> list[Section]:
    return [section for section in sections if section.lines]


def named(view: View, key: str) -> str:
    name, seat = view.rules.called(key), view.seats.get(key)
    return name if seat in (None, name) else f"{name} ({seat})"


def _news(view: View, known: list[Event]) -> list[Headline]:
    rules, revenue = view.rules, realm.revenues(view.rules, view.towns)
    news = [Headline(f"{named(view, key)} wins, with a revenue of {revenue[key]:,}.", "👑") for key in view.winners]
    news += [
        Headline(each.text, _ICONS.get(each.kind, "")) for each in known if isinstance(each, Note) and not each.nation
    ]
    for taken in sorted((each for each in known if isinstance(each, Taken)), key=lambda t: -rules.rank(t.town).revenue):
        by, loser = rules.nations[taken.by].spoken, rules.nations[taken.lost_by].spoken
        news.append(Headline(f"{taken.town} falls to {by}, taken from {loser}.", "🏛️"))
    return news


def _alerts(view: View) -> Iterator[Headline]:
    if view.ending:
        return
    rules, last = view.rules, realm.last_turn(view.rules)
    for key, revenue in realm.revenues(rules, view.towns).items():
        if key in view.seats and revenue * 100 >= rules.victory * _NEAR_VICTORY:
            yield Headline(f"{named(view, key)} is {rules.victory - revenue} revenue from victory.", "👑")
    if last and last - view.turn < 3:
        yield Headline(f"The game ends after {realm.date(rules, last)}, and the highest revenue wins.", "⏳")
    yield from _weather(view)


def _weather(view: View) -> list[Headline]:
    """Warnings of the weather in the month to come."""
    regions = {kind: [name for name in view.weather if view.weather[name] == kind] for kind in view.weather.values()}
    month = realm.MONTHS[realm.month(view.rules, view.turn)]
    return [
        Headline(f"{kind.capitalize()} in {month}: {listed(names, 'and')}.", _ICONS[kind])
        for kind, names in sorted(regions.items())
    ]


def standings(view: View) -> list[Section]:
    """What everyone knows of the position."""
    rules, revenue = view.rules, realm.revenues(view.rules, view.towns)
    lines = []
    for key in sorted(revenue, key=lambda each: (each not in rules.powers, -revenue[each], each)):
        towns = listed((town for town, owner in view.towns.items() if owner == key), "and")
        lines += [f"{named(view, key)}: revenue {revenue[key]:,}", f"  {towns}"]
    wars = [f"{rules.called(one)} and {rules.called(other)}" for one, other in view.wars]
    weather = [each.text for each in _weather(view)]
    return _filled([Section("Nations", lines), Section("At war", wars), Section("Weather", weather)])


def _dispatches(view: View, known: list[Event]) -> list[Section]:
    notes = [each for each in known if isinstance(each, Note) and each.nation]
    battles = [line for each in known if isinstance(each, Battle | Skirmish) for line in _battle(view, each)]
    marches = [
        f"{heading(each.unit)}: {''.join(ARROWS[key] for key in each.path)}★ {each.km} km, "
        f"to {view.geography.name(each.cells[-1])}."
        for each in known
        if isinstance(each, Marched)
    ]
    return [
        Section("Battles", battles),
        Section("Marches", marches),
        Section("Dispatches", [note.text for note in notes if note.kind != "order"]),
        Section("Your orders", [note.text for note in notes if note.kind == "order"]),
    ]


def _battle(view: View, battle: Battle | Skirmish) -> list[str]:
    if isinstance(battle, Skirmish):
        return [skirmish(view, battle)]
    nations, place = view.rules.nations, view.geography.name(battle.at)
    result = f"{nations[battle.winner].spoken} won" if battle.winner else "neither side held the field"
    rounds = many(battle.rounds, "round")
    return [
        f"Battle at {place}, in impulse {battle.impulse}: {result} after {rounds}.",
        _combatant(view, battle.attacker, "attacked"),
        _combatant(view, battle.defender, "defended"),
    ]


def _combatant(view: View, side: Combatant, did: str) -> str:
    ours = side.nation == view.me
    who = f"Your {title(side.unit)}" if ours else view.rules.called(side.nation)
    spirit = f" (morale {side.morale}, fortune {side.fortune:+})" if ours else ""
    losses = " + ".join(map(str, [*side.losses, *filter(None, [side.lost - sum(side.losses)])]))
    fate = FATES[side.fate] + ", pursued" * side.pursued
    return f"  {who} {did} with {roster(view.rules, side.troops)}{spirit}; lost {losses}; {fate}."


def situation(view: View, *, after_story: bool = False) -> list[Section]:
    """What only this power knows of the position. `after_story` leaves out what its story tells already."""
    rules, own = view.rules, view.own
    if not view.holdings():
        return []
    purse = [f"{own.treasury:,} talents, {own.manpower:,} manpower, upkeep {forces.upkeep(rules, own):,}."]
    purse += [f"Garrison: {roster(rules, own.garrison)}."] * bool(own.garrison)
    purse += [f"{rules.called(by)} offers peace." for by, to in view.offers if to == view.me and not after_story]
    told = menaces(view)[: max(0, MOST_THREATS - len(pressing(view)))] if after_story else []
    seen = [
        f"{rules.called(each.nation)}, at {view.geography.name(each.at)}: {roster(rules, each.troops)}"
        for each in view.sightings
        if each not in told
    ]
    sieges = [
        f"{town}, by {rules.nations[works.by].spoken}: {works.done} of {rules.rank(town).walls} walls down"
        for town, works in view.sieges.items()
        if not after_story
    ]
    units = [line for unit in own.in_order() for line in _unit(view, unit)]
    return _filled(
        [
            Section("Your forces", units),
            Section("Treasury", purse),
            Section("Sieges", sieges),
            Section("In sight", seen),
        ]
    )


def _unit(view: View, unit: Unit) -> list[str]:
    rules = view.rules
    where = f"aboard fleet {unit.aboard}" if unit.aboard else f"at {view.geography.name(unit.at)}"
    where += f", bound for {view.geography.name(unit.journey.goal)}" if unit.journey else ""
    leader = f"{unit.leader} ({unit.skill})" if unit.leader else "no leader"
    room = (
        f"room for {forces.free_room(rules, view.own, unit)}"
        if unit.fleet
        else f"needs room for {forces.bulk(rules, unit.troops)} at sea"
    )
    return [
        f"{heading(unit.name)} {where}: {roster(rules, unit.troops)}",
        f"  Morale {unit.morale}, {leader}, {forces.reach(rules, unit)} km, {room}",
    ]
