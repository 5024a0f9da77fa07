"""One wizard's turn: battles, errors, events and the answers to INFO. The events given are those that it knows."""

from collections.abc import Sequence

from rules.core.prose import listed, many
from rules.core.report import Section
from rules.wizards import descriptions, stats
from rules.wizards.events import Battle, Event, Failed, Informed, Moved, Notice, Side
from rules.wizards.language import LANGUAGE
from rules.wizards.orders import Party
from rules.wizards.report import news
from rules.wizards.report.people import hero_sheet, ship_sheet, wizard
from rules.wizards.rulebook import Rules
from rules.wizards.view import View

FIELDS = {"ground": "", "air": " in the air", "tunnel": " underground"}


def battles(view: View, events: Sequence[Event]) -> Section:
    lines = []
    for battle in (event for event in events if isinstance(event, Battle)):
        lines.append(f"{battlefield(battle)}, {many(battle.rounds, 'round')}. {verdict(view, battle)}")
        lines += [f"  {spell}" for spell in battle.spells]
        lines += [line for side in battle.sides for line in _side(view, side)]
    return Section("Battles", lines)


def errors(view: View, events: Sequence[Event]) -> Section:
    lines = []
    for failed in (event for event in events if isinstance(event, Failed)):
        lines += [
            f"{'In part' if failed.partly else 'Failed'}: {LANGUAGE.write(view.rules, failed.order)}",
            f"  {failed.why}",
        ]
    return Section("Errors", lines)


def happenings(view: View, events: Sequence[Event]) -> Section:
    lines = [headline.text for headline in news.proclaimed(view, events)]
    for event in events:
        if isinstance(event, Notice):
            lines.append(notice(event))
        elif isinstance(event, Moved):
            lines.append(moved(view.rules, event))
    return Section("Events", lines)


def notice(event: Notice) -> str:
    return f"{event.at}: {event.text}" if event.at and event.at not in event.text else event.text


def information(view: View, events: Sequence[Event]) -> Section:
    asked = dict.fromkeys((event.subject, event.key) for event in events if isinstance(event, Informed))
    return Section("Information", [line for subject, key in asked for line in _answer(view, subject, key)])


def party_of(rules: Rules, party: Party) -> str:
    if party.what == "units":
        return descriptions.troops(rules, {party.kind: party.number})
    return f"{party.what.title()} {party.number}"


def battlefield(battle: Battle) -> str:
    where = f"Border battle between {battle.at} and {battle.border}" if battle.border else f"Battle at {battle.at}"
    return where + FIELDS[battle.level]


def verdict(view: View, battle: Battle) -> str:
    standing = [wizard(view, side.player) for side in battle.sides if side.stands]
    if len(standing) == len(battle.sides):
        return "Neither side could break the other."
    return f"{listed(standing, 'and')} held the field." if standing else "Nobody was left standing."


def _side(view: View, side: Side) -> list[str]:
    def named(units: dict[str, int], champions: tuple[str, ...]) -> str:
        return ", ".join(filter(None, [descriptions.troops(view.rules, units), *champions]))

    led = f", leadership {side.leadership}" * bool(side.leadership)
    healed = f", after {side.healed:,} were healed" * bool(side.healed)
    return [
        f"  {wizard(view, side.player)}{led}: {named(side.units, side.champions)}",
        f"    Lost {named(side.lost, side.fallen) or 'nobody'}{healed}",
    ]


def moved(rules: Rules, event: Moved, called: str = "") -> str:
    who, (start, *steps) = called or party_of(rules, event.party), event.path
    ended = f", and ended{FIELDS[event.level]}" if event.level != "ground" else ""
    if not steps:
        return f"{who} at {start} ended{FIELDS[event.level] or ' on the ground'}."
    return f"{who} {'advanced' if event.attack else 'moved'} from {start} to {', then '.join(steps)}{ended}."


def _answer(view: View, subject: str, key: str) -> list[str]:
    known = view.known
    if subject == "hero":
        heroes = {hero.number: hero for hero in view.me.offers.heroes} | known.heroes
        return hero_sheet(view, heroes[int(key)]) if int(key) in heroes else [f"Hero {key} is out of your sight."]
    if subject == "ship":
        return ship_sheet(view, known.ships[int(key)]) if int(key) in known.ships else [f"Ship {key} is out of sight."]
    return [_entry(view, subject, key)]


def _entry(view: View, subject: str, key: str) -> str:
    rules = view.rules
    if subject == "unit":
        unit = rules.units[key]
        costs = f"cost {stats.listed(unit.cost)}; upkeep {stats.listed(unit.upkeep)}; takes {unit.load} on a ship"
        return f"{unit.name} ({key}): {descriptions.figures(unit)} {costs}. {descriptions.talents(unit).capitalize()}"
    if subject == "building":
        use = descriptions.building(rules, key) if key in view.me.discovered else "its use is learnt by building it"
        return f"{rules.buildings[key].name} ({key}): cost {stats.listed(rules.buildings[key].cost)}; {use}."
    if subject == "artifact":
        return f"{rules.artifacts[key].name} ({key}): {descriptions.artifact(rules, key)}."
    if subject == "race":
        race = rules.races[key]
        own = listed((unit.name for unit in rules.units.values() if unit.race == key), "and") or "none"
        return f"{race.name}, of the {race.plane} plane. Their own units: {own}. {race.about}"
    land = rules.terrains[key]
    costs = f"movement cost {land.move}; defence +{land.defence}"
    return f"{land.name}, of the {land.plane} plane: {costs}; usual resources {descriptions.richness(land.resources)}."
