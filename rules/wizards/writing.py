"""An order's canonical text. It names its own shire, so that it reads back alone as the same order."""

import re

from rules.wizards import orders
from rules.wizards.naming import Table, exact
from rules.wizards.orders import Order, Party, ShireOrder, Subject
from rules.wizards.rulebook import Rules
from rules.wizards.terms import SPELLCRAFT

KEYWORDS = frozenset({"HERO", "SHIP", "GROUND", "NONE", "ARTIFACT", "SPELLCRAFT"})
"""A name that is one of these must stand in quotation marks."""
MOVE_PREFIXES = {"ground": "", "air": "FLY", "tunnel": "TUNNEL"}

_TYPABLE = re.compile(r"[A-Za-z0-9]+(?:[ '-][A-Za-z0-9]+)*")

_Words = tuple[object, ...]


def write(rules: Rules, order: Order) -> str:
    heading = f"SHIRE {order.at}: " if isinstance(order, ShireOrder) else ""
    return heading + under_heading(rules, order)


def under_heading(rules: Rules, order: Order) -> str:
    """As it stands in a file, below its SHIRE line."""
    words = _settings(order) or _city(rules, order) or _shire(rules, order) or _forces(rules, order)
    words = words or _heroes(rules, order)
    return "@" * order.repeat + " ".join(str(word) for word in words if word not in (None, ""))


def subjects(rules: Rules) -> dict[Subject, Table]:
    """What INFO looks up by name."""
    return {
        "unit": rules.units,
        "building": rules.buildings,
        "artifact": rules.artifacts,
        "race": rules.races,
        "terrain": rules.terrains,
    }


def _settings(order: Order) -> _Words:
    match order:
        case orders.Setting():
            return order.switch.upper(), _yes(order.on)
        case orders.Compress():
            return "COMPRESS", _yes(order.above is not None), order.above
        case orders.Template():
            return "TEMPLATE", _yes(order.on), _yes(order.detailed) if order.on else None
    return ()


def _city(rules: Rules, order: Order) -> _Words:
    match order:
        case orders.Ally():
            return "ALLY", order.player, _yes(order.on)
        case orders.Buy() | orders.Sell():
            return _verb(order), order.amount, order.resource.title()
        case orders.Cast():
            return "CAST", _called(rules.spells, order.spell), order.hero, order.target, order.count
        case orders.Hire():
            return "HIRE", _party(rules, order.party), order.name and f'"{order.name}"'
        case orders.Research():
            return "RESEARCH", "SPELLCRAFT" if order.area == SPELLCRAFT else _called(rules.disciplines, order.area)
        case orders.Tournament():
            return "TOURNAMENT", order.purse
        case orders.Trade():
            return "TRADE", order.amount, order.resource.title(), order.player, order.target
    return ()


def _shire(rules: Rules, order: Order) -> _Words:
    match order:
        case orders.Build():
            return "BUILD", _called(rules.buildings, order.building), order.resource.title(), order.amount
        case orders.Control():
            return "CONTROL", _yes(order.on)
        case orders.Enslave() | orders.Free() | orders.Pillage():
            return (_verb(order),)
        case orders.Feed():
            return "FEED", order.amount
        case orders.Info():
            table = subjects(rules).get(order.subject)
            return "INFO", order.key if table is None else _called(table, order.key), order.subject.upper()
        case orders.Produce():
            return "PRODUCE", *((order.resource.title(), order.peasants) if order.resource else ("NONE",))
        case orders.Tax():
            return "TAX", order.rate.title()
    return ()


def _forces(rules: Rules, order: Order) -> _Words:
    match order:
        case orders.Move():
            verb = MOVE_PREFIXES[order.level] + ("ATTACK" if order.attack else "MOVE")
            return verb, _party(rules, order.party), *order.route, "GROUND" * order.land
        case orders.Construct():
            return "CONSTRUCT", _called(rules.ships, order.kind), f'"{order.name}"', order.launch
        case orders.Disband():
            return "DISBAND", _party(rules, order.party)
        case orders.Give():
            return "GIVE", _party(rules, order.party), order.player
        case orders.NameShip():
            return "NAMESHIP", order.ship, f'"{order.name}"'
        case orders.Recruit():
            return "RECRUIT", order.count, _called(rules.units, order.kind)
        case orders.Transfer():
            pair = (order.carrier, order.party) if order.off else (order.party, order.carrier)
            return "TRANSFER", *(_party(rules, each) for each in pair)
    return ()


def _heroes(rules: Rules, order: Order) -> _Words:
    match order:
        case orders.Cancel():
            return "CANCEL", order.hero, _called(rules.spells, order.spell)
        case orders.Duel():
            return "DUEL", order.hero, order.other
        case orders.Explore():
            return "EXPLORE", order.hero, order.daring.upper()
        case orders.NameHero():
            return "NAMEHERO", order.hero, f'"{order.name}"'
        case orders.SetSpell(spell=str(spell)):
            return "SPELL", order.hero, _called(rules.spells, spell), order.enemies, order.cast_order
        case orders.SetSpell():
            return "SPELL", order.hero, "NONE"
        case orders.TransferArtifact():
            artifact = _called(rules.artifacts, order.artifact)
            return "TRANSFER ARTIFACT", order.giver, order.amount, artifact, order.taker
    raise TypeError(order)


def _verb(order: Order) -> str:
    return type(order).__name__.upper()


def _yes(on: bool) -> str:
    return "YES" if on else "NO"


def _party(rules: Rules, party: Party) -> str:
    return f"{party.number} {_called(rules.units, party.kind) if party.what == 'units' else party.what.upper()}"


def _called(table: Table, key: str) -> str:
    """The name, or the abbreviation where the name would not read back as this thing."""
    name = table[key].name if key in table else key
    if not _TYPABLE.fullmatch(name) or exact(table, name) != key:
        name = key
    return name if name.isalnum() and name[0].isalpha() and name.upper() not in KEYWORDS else f'"{name}"'
