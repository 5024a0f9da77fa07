"""Wordings of marches and attacks."""

from collections.abc import Iterable

from rules.core.orders.declaration import OrderSyntaxError, OrderType
from rules.core.orders.slots import Given, Slot
from rules.wizards import orders
from rules.wizards.language.plain import nouns
from rules.wizards.language.plain.nouns import Troops, homes, marchers, parties
from rules.wizards.language.plain.wordings.slots import WHO, WITH_PARTY, Who, is_named, shire_slot, wording
from rules.wizards.language.scope import Scope
from rules.wizards.orders import Order
from rules.wizards.terms import Altitude, Spot


def _near_route(scope: Scope, given: Given) -> Iterable[Spot]:
    found, first = list(homes(scope, given["who"])), given.get("via", given["route"])[0]
    return [at for at in found if first in scope.view.known.exits(at)] or found


def _march(level: Altitude, attack: bool, forms: str, example: str, verbs: str = "") -> OrderType:
    def make(scope: Scope, who: Who, at: Spot, route: tuple[Spot, ...], via: tuple[Spot, ...] = ()) -> list[Order]:
        return [orders.Move(at, party, via + route, attack, level) for party in marchers(scope, who, at, level)]

    way = Slot("route", nouns.ROUTE), Slot("via", nouns.ROUTE), shire_slot(_near_route, fixed=is_named)
    forms = "; ".join(f"{form} [via {{via}}]" for form in forms.split("; "))
    return wording(make, forms, example, WHO, *way, verbs=verbs)


def _scatter(scope: Scope, who: Troops, at: Spot, end: Spot) -> list[Order]:
    if not who.number:
        raise OrderSyntaxError("Say how many go to each.")
    return [orders.Move(at, party, (end,)) for party in parties(scope, who, at)]


def _capture(scope: Scope, who: Who, at: Spot, route: tuple[Spot, ...]) -> list[Order]:
    scope.inferred = True
    marches = [orders.Move(at, party, route, attack=True) for party in marchers(scope, who, at)]
    return [*marches, orders.Control(route[-1], True)]


def _going(verb: str) -> str:
    """The forms of a verb of movement."""
    return (
        f"{verb} {{who}} [from|in {{at}}] to {{route}}; {verb} {{who}} {{at}} to {{route}}; "
        f"{verb} {{who}} [from|in {{at}}] {{route}}; {{who}} [from|in {{at}}] {verb} [to] {{route}}; "
        f"{verb} to {{route}} with {{who}} [from|in {{at}}]"
    )


WORDINGS = (
    _march(
        "ground", False, _going("move"), "move 4 militia from 27,1 to 27,5",
        "march, send, go, walk, sail, advance, return, bring",
    ),
    wording(
        _scatter,
        "move {who} [from|in {at}] each to {end}; move {who} [from|in {at}] to each {end}; "
        "move {who} [from|in {at}] to {end} each",
        "move 5 militia each to 27,1 and 27,2",
        Slot("who", nouns.TROOPS), Slot("end", nouns.PLACE, several=True), WITH_PARTY,
        verbs="march, send",
    ),
    _march(
        "ground", True,
        "attack [at] {route} with {who} [from|in {at}]; {who} [from|in {at}] attack [at|to] {route}; "
        "attack {who} [from {at}] to {route}",
        "attack 27,1 with 20 militia from 27,5", "invade, assault, storm, fight, kill",
    ),
    wording(
        _capture, "capture {route} with {who} [from|in {at}]; {who} [from|in {at}] capture {route}",
        "capture 27,1 with 20 militia", WHO, Slot("route", nouns.ROUTE), shire_slot(_near_route, fixed=is_named),
        verbs="take, conquer, occupy, seize",
    ),
    _march("air", False, _going("fly"), "fly 6 sprites from 27,5 to 27,1", "flymove"),
    _march("tunnel", False, _going("tunnel"), "tunnel 4 worms from 27,5 to 27,1", "tunnelmove, burrow"),
    _march("air", True, _going("flyattack"), "flyattack 6 sprites from 27,5 to 27,1"),
    _march("tunnel", True, _going("tunnelattack"), "tunnelattack 4 worms from 27,5 to 27,1"),
)  # fmt: skip
