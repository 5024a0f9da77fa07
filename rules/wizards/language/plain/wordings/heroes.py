"""Wordings of what heroes do, and of what they and ships carry."""

from typing import Any

from rules.core.errors import Refusal
from rules.core.orders.declaration import OrderSyntaxError, OrderType
from rules.core.orders.slots import Given, Slot
from rules.wizards import orders
from rules.wizards.language.plain import nouns
from rules.wizards.language.plain.nouns import Troops, parties
from rules.wizards.language.plain.wordings.slots import (
    HERO,
    NAME,
    WHO,
    WITH_CARRIER,
    WITH_HERO,
    Who,
    shire_slot,
    wording,
)
from rules.wizards.language.scope import Scope
from rules.wizards.orders import Order, Party
from rules.wizards.terms import WIZARD, Spot


def _transfer(off: bool, forms: str, example: str, verbs: str) -> OrderType:
    def make(scope: Scope, who: Who, carrier: Party, at: Spot) -> list[Order]:
        if isinstance(who, Party) and (who.what, carrier.what) != ("hero", "ship"):
            raise Refusal("Units join or leave a hero or a ship, and a hero boards or leaves a ship.")
        if off and isinstance(who, Troops) and not (who.number and who.called):
            raise OrderSyntaxError("Say how many leave, and of what type.")
        return [orders.Transfer(at, party, carrier, off) for party in parties(scope, who, at)]

    return wording(make, forms, example, WHO, Slot("carrier", nouns.CARRIER), WITH_CARRIER, verbs=verbs)


def _bearer(scope: Scope, given: Given) -> int:
    bearers = [hero.number for hero in scope.view.heroes if given["artifact"] in hero.artifacts]
    bearers += [WIZARD] * (given["artifact"] in scope.view.me.artifacts)
    if len(bearers := [each for each in bearers if each != given["taker"]]) != 1:
        raise OrderSyntaxError("Say who gives it.")
    return bearers[0]


def _explorer(scope: Scope, given: Given) -> int:
    at = given.get("at", scope.heading)
    if len(heroes := [hero.number for hero in scope.view.heroes if at in (None, hero.at)]) != 1:
        raise OrderSyntaxError("Say which hero explores.")
    return heroes[0]


def _explore(scope: Scope, hero: int, at: Spot, daring: Any = "normal", site: str = "") -> Order:
    shire = scope.view.known.shires.get(at)
    if site and not (shire and shire.place and shire.place.kind == site):
        raise Refusal(f"There is no {site.replace('_', ' ')} at {at}. A hero explores where it begins the turn.")
    return orders.Explore(at, hero, daring)


WORDINGS = (
    wording(
        _explore,
        "explore [{site}] [with {hero}] [at {at}] [{daring}]; {hero} explore [{site}] [at {at}] [{daring}]; "
        "explore {hero} [{daring}] [at {at}]; explore {at} [with {hero}] [{daring}]; {hero} explore {at} [{daring}]; "
        "{hero} {daring} explore [{site}] [at {at}]",
        "explore with hero 3, cautiously",
        Slot("hero", nouns.HERO, default=_explorer), Slot("site", nouns.SITE), Slot("daring", nouns.DARING), WITH_HERO,
        verbs="search",
    ),
    wording(
        lambda scope, hero, other, at: orders.Duel(at, hero, other),
        "duel {hero} [with|against] {other}; {hero} duel [with|against] {other}; {hero} {other} duel",
        "hero 3 duels hero 4", HERO, Slot("other", nouns.HERO), WITH_HERO,
        verbs="spar",
    ),
    wording(
        lambda scope, hero, name, at: orders.NameHero(at, hero, name), "name {hero} [as|to] {name}; {hero} name {name}",
        'name hero 3 "Rex"', HERO, NAME, WITH_HERO,
        verbs="rename, namehero, call",
    ),
    wording(
        lambda scope, ship, name, at: orders.NameShip(at, ship, name), "name {ship} [as|to] {name}",
        'name ship 3 "Tern"', Slot("ship", nouns.SHIP), NAME,
        shire_slot(lambda scope, given: scope.homes(Party("ship", given["ship"])), fixed=lambda *_: True),
        verbs="rename, nameship, call",
    ),
    _transfer(
        False,
        "transfer {who} to|on {carrier} [in {at}]; {who} join|board {carrier} [in {at}]; "
        "board {carrier} with {who} [in {at}]; give {carrier} {who}",
        "transfer 12 militia to hero 3", "give, assign, add, put, load, attach, embark",
    ),
    _transfer(
        True, "transfer {who} from {carrier} [in {at}]; {who} disembark [from] {carrier} [in {at}]",
        "transfer 12 militia from hero 3", "unload, detach, disembark, take",
    ),
    wording(
        lambda scope, giver, artifact, taker, at, count=1: orders.TransferArtifact(at, giver, count, artifact, taker),
        "give [{count}] {artifact} [from {giver}] to {taker}; {giver} give [{count}] {artifact} to {taker}; "
        "give {taker} {artifact}",
        "give the Magic Sword to hero 3",
        Slot("artifact", nouns.ARTIFACT), Slot("taker", nouns.HERO), Slot("giver", nouns.HERO, default=_bearer),
        Slot("count", nouns.COUNT),
        shire_slot(
            lambda scope, given: scope.homes(Party("hero", given["giver"] or given["taker"])), fixed=lambda *_: True
        ),
        verbs="transfer, hand",
    ),
)  # fmt: skip
