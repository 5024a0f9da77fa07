"""Shire orders, which stand under a SHIRE heading."""

from collections.abc import Callable
from typing import get_args

from rules.core.errors import Refusal
from rules.wizards import orders
from rules.wizards.orders import Order, Party, Subject
from rules.wizards.reading.clause import Clause
from rules.wizards.reading.words import Misfit
from rules.wizards.terms import MOST_FEED, TAX_RATES, Daring, Level
from rules.wizards.writing import MOVE_PREFIXES, subjects

_LEVELS: dict[str, Level] = {
    MOVE_PREFIXES[level] + verb: level for level in get_args(Level) for verb in ("MOVE", "ATTACK")
}
_RATES = {spelling.upper(): rate for rate in TAX_RATES for spelling in (rate, rate[0], rate[:3])}
_DARINGS: dict[str, Daring] = {each.upper() + ending: each for each in get_args(Daring) for ending in ("", "LY")}
_SUBJECTS: dict[str, Subject] = {subject.upper(): subject for subject in get_args(Subject)} | {"ARTEFACT": "artifact"}
_LONGEST_ROUTE = 50
_LAST_TO_CAST = 3


def _move(clause: Clause) -> Order:
    words, level = clause.words, _LEVELS[clause.verb]
    party = clause.everyone() if words.keyword("ALL") else clause.party()
    route = [words.spot()] if level == "ground" else []
    while words.next_is("spot"):
        route.append(words.spot())
    land = level != "ground" and bool(words.keyword("GROUND"))
    if not (route or land):
        raise words.lacking("a shire or GROUND")
    if len(route) > _LONGEST_ROUTE:
        raise Refusal(f"A route can name {_LONGEST_ROUTE} shires at most.")
    return orders.Move(clause.at(party=party), party, tuple(route), clause.verb.endswith("ATTACK"), level, land)


def _build(clause: Clause) -> Order:
    words = clause.words
    if len(words.left) < 3 or words.left[-1].kind != "number" or words.left[-2].kind not in ("word", "quoted"):
        raise Misfit("Name the building, then one resource, then how much of it to add, as in BUILD Well Wood 100.")
    building = clause.thing(clause.rules.buildings, "building", words.up_to_last(2, "the building"))
    resource, amount = clause.resource(), words.number("the number of peasants", least=1)
    towns = [] if building == clause.rules.town_hall else clause.towns()
    return orders.Build(clause.at(likely=towns), building, resource, amount)


def _cancel(clause: Clause) -> Order:
    hero = clause.numbered("hero")
    return orders.Cancel(clause.at(hero=hero), hero, clause.spell())


def _construct(clause: Clause) -> Order:
    words = clause.words
    if not words.left:
        raise words.lacking("the ship type")
    named_apart = any(word.kind == "quoted" for word in words.left)
    kind = clause.thing(clause.rules.ships, "ship type", "" if named_apart else words.left.pop(0).text)
    return orders.Construct(clause.at(likely=clause.towns()), kind, words.name(), words.spot() if words.left else None)


def _control(clause: Clause) -> Order:
    words = clause.words
    at = words.spot() if words.next_is("spot") else clause.at()
    return orders.Control(at, not words.left or words.yes())


def _disband(clause: Clause) -> Order:
    party = clause.party()
    return orders.Disband(clause.at(party=party), party)


def _duel(clause: Clause) -> Order:
    hero = clause.numbered("hero")
    return orders.Duel(clause.at(hero=hero), hero, clause.numbered("hero"))


def _explore(clause: Clause) -> Order:
    hero = clause.numbered("hero")
    mode = clause.words.left.pop(0).text.upper() if clause.words.left else "NORMAL"
    clause.guessed |= mode not in _DARINGS
    return orders.Explore(clause.at(hero=hero), hero, _DARINGS.get(mode, "normal"))


def _give(clause: Clause) -> Order:
    party = clause.party()
    return orders.Give(clause.at(party=party), party, clause.player())


def _info(clause: Clause) -> Order:
    words = clause.words
    if len(words.left) < 2 or words.left[-1].text.upper() not in _SUBJECTS:
        raise Misfit("Name the thing, then say what kind of thing it is.")
    subject = _SUBJECTS[words.left.pop().text.upper()]
    if subject == "hero" or subject == "ship":
        party = Party(subject, words.number(f"the {subject}'s number"))
        return orders.Info(clause.at(party=party), subject, str(party.number))
    text, words.left = " ".join(word.text for word in words.left), []
    key = clause.thing(subjects(clause.rules)[subject], subject, text)
    return orders.Info(clause.at(likely=[clause.view.me.city]), subject, key)


def _name_hero(clause: Clause) -> Order:
    hero = clause.numbered("hero")
    return orders.NameHero(clause.at(hero=hero), hero, clause.words.name())


def _name_ship(clause: Clause) -> Order:
    ship = clause.numbered("ship")
    return orders.NameShip(clause.at(party=Party("ship", ship)), ship, clause.words.name())


def _produce(clause: Clause) -> Order:
    words = clause.words
    if words.keyword("NONE"):
        return orders.Produce(clause.at(), None)
    resource = clause.resource()
    return orders.Produce(clause.at(), resource, words.number("the number of peasants") if words.left else None)


def _recruit(clause: Clause) -> Order:
    words = clause.words
    if words.left and words.left[-1].kind == "number" and not words.next_is("number"):
        words.left.insert(0, words.left.pop())
    count, kind = words.number("the number", least=1), clause.unit(held=False)
    return orders.Recruit(clause.at(likely=clause.towns()), count, kind)


def _spell(clause: Clause) -> Order:
    words, hero = clause.words, clause.numbered("hero")
    if words.keyword("NONE"):
        return orders.SetSpell(clause.at(hero=hero), hero, None)
    spell = clause.spell()
    enemies = words.number("the number of enemies") if len(words.left) > 1 else 0
    cast_order = words.number("the cast order", 1, _LAST_TO_CAST) if words.left else 1
    return orders.SetSpell(clause.at(hero=hero), hero, spell, enemies, cast_order)


def _transfer(clause: Clause) -> Order:
    if clause.words.keyword("ARTIFACT", "ARTEFACT"):
        return _transfer_artifact(clause)
    first, second = clause.party(), clause.party()
    if first.what == second.what:
        raise Misfit("Units join or leave a hero or a ship, and a hero boards or leaves a ship.")
    off = first.what == "ship" or second.what == "units"
    party, carrier = (second, first) if off else (first, second)
    return orders.Transfer(clause.at(party=carrier), party, carrier, off)


def _transfer_artifact(clause: Clause) -> Order:
    giver, amount = clause.numbered("hero"), clause.words.number("the amount", least=1)
    held = [*clause.view.me.artifacts, *(code for hero in clause.view.heroes for code in hero.artifacts)]
    artifact = clause.thing(clause.rules.artifacts, "artifact", near=held)
    taker = clause.numbered("hero")
    return orders.TransferArtifact(clause.at(hero=giver or taker), giver, amount, artifact, taker)


SHIRE_ORDERS: dict[str, Callable[[Clause], Order]] = {
    **dict.fromkeys(_LEVELS, _move),
    "BUILD": _build,
    "CANCEL": _cancel,
    "CONSTRUCT": _construct,
    "CONTROL": _control,
    "DISBAND": _disband,
    "DUEL": _duel,
    "EXPLORE": _explore,
    "ENSLAVE": lambda clause: orders.Enslave(clause.at()),
    "FEED": lambda clause: orders.Feed(clause.at(), clause.words.number("the ration", most=MOST_FEED)),
    "FREE": lambda clause: orders.Free(clause.at()),
    "GIVE": _give,
    "INFO": _info,
    "NAMEHERO": _name_hero,
    "NAMESHIP": _name_ship,
    "PILLAGE": lambda clause: orders.Pillage(clause.at()),
    "PRODUCE": _produce,
    "RECRUIT": _recruit,
    "SPELL": _spell,
    "TAX": lambda clause: orders.Tax(clause.at(), clause.words.one_of(_RATES, "the tax rate")),
    "TRANSFER": _transfer,
}
