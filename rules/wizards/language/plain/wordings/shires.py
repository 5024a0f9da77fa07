"""Wordings of a shire's work: building, recruiting, tax, food and production. Halting is here too."""

from dataclasses import replace
from typing import Any

from rules.core.errors import Refusal
from rules.core.orders.declaration import OrderSyntaxError
from rules.core.orders.slots import Slot
from rules.core.prose import listed
from rules.wizards import orders, stats
from rules.wizards.language.plain import nouns
from rules.wizards.language.plain.nouns import Troops
from rules.wizards.language.plain.wordings.slots import GOODS, NAME, PEASANTS, WITH_CARRIER, Who, shire_slot, wording
from rules.wizards.language.scope import Scope
from rules.wizards.language.shire import building_site, standing_at
from rules.wizards.orders import Order, Party
from rules.wizards.standing import halt_for
from rules.wizards.terms import PRODUCE, Resource, Spot

_RULED = shire_slot(lambda scope, _: scope.view.shires, several=True)
_TOWN = shire_slot(lambda scope, _: scope.towns(), several=True)


def _build(scope: Scope, building: str, at: Spot, goods: tuple[int, Resource] | None = None) -> list[Order]:
    """With no material named, all that the building still lacks."""
    if goods:
        return [orders.Build(at, building, goods[1], goods[0])]
    shire = scope.view.known.shires.get(at)
    lacking = (shire.works if shire else {}).get(building, scope.rules.buildings[building].cost)
    scope.inferred = True
    return [orders.Build(at, building, each, lacking[each]) for each in PRODUCE if lacking.get(each)]


def _halt_all(scope: Scope) -> list[Order]:
    if not scope.view.me.standing:
        raise Refusal("You have no standing orders.")
    return list(dict.fromkeys(map(halt_for, scope.view.me.standing)))


def _recruit(scope: Scope, who: Troops, at: Spot) -> Order:
    if not (who.number and who.called):
        shire = scope.view.shires.get(at)
        room = f" There is room for {stats.recruit_limit(scope.rules, shire)} at {at}." if shire else ""
        raise OrderSyntaxError(f"Say how many, and of what type.{room}")
    return orders.Recruit(at, who.number, replace(scope, heading=at).unit(who.called, held=False)[0])


def _hire(scope: Scope, who: Who, name: str = "") -> Order:
    if isinstance(who, Party):
        return orders.Hire(who, name)
    offered = scope.view.me.offers.mercenaries
    kinds = [scope.unit(who.called)[0]] if who.called else list(offered)
    if name or len(kinds) != 1 or kinds[0] not in offered:
        on_offer = listed(scope.rules.units[kind].name for kind in offered)
        raise Refusal(f"You can hire {on_offer or 'no mercenaries this turn'}. RECRUIT raises units in a town.")
    return orders.Hire(Party("units", who.number or offered[kinds[0]], kinds[0]))


def _produce(scope: Scope, resource: Resource, at: Spot, peasants: int | None = None) -> list[Order]:
    """An order for every shire passes over those that lack the resource, if any has it."""
    rich = [each for each, shire in scope.view.shires.items() if shire.resources.get(resource)]
    passed = scope.everywhere and rich and at not in rich
    return [] if passed else [orders.Produce(at, resource, peasants)]


def _not_by_yield(scope: Scope, **given: Any) -> Order:
    resource = given["goods"][1]
    raise Refusal(
        f'PRODUCE counts peasants, not {resource}. Write "produce {resource} with 50 peasants", or '
        f'"produce {resource}" for all who are free.'
    )


WORDINGS = (
    wording(
        _build,
        "build {building} [with {goods}] [in {at}]; build {building} {goods} [in {at}]; "
        "add|put|spend {goods} to|on|for {building} [in {at}]; build {goods} to|on|for {building} [in {at}]",
        "build a tavern in 27,5",
        Slot("building", nouns.BUILDING, several=True), GOODS, shire_slot(building_site, several=True),
        verbs="construct, erect, upgrade, continue, work on, building, continue building",
    ),
    wording(
        lambda scope, building, at: orders.Finish(at, building), "finish {building} [in {at}]",
        "build a tavern in 27,5 until done",
        Slot("building", nouns.BUILDING, several=True), shire_slot(building_site, several=True),
        verbs="complete, finish building",
    ),
    wording(
        lambda scope, at, building="": orders.Halt(at, building), "halt [{building}] [in|from {at}]; halt {at}",
        "halt the march in 27,5", Slot("building", nouns.BUILDING), shire_slot(standing_at),
    ),
    wording(
        lambda scope, carrier, at: orders.Halt(at), "halt {carrier}", "halt hero 3",
        Slot("carrier", nouns.CARRIER), WITH_CARRIER,
    ),
    wording(_halt_all, "halt all|everything|everywhere", "halt everything"),
    wording(
        lambda scope, kind, name, at, launch=None: orders.Construct(at, kind, name, launch),
        "construct {kind} [named|called] {name} [in {at}] [to {launch}]", "construct a galley called Tern",
        Slot("kind", nouns.SHIP_TYPE), NAME, Slot("launch", nouns.PLACE), _TOWN,
        verbs="build, launch",
    ),
    wording(
        _recruit, "recruit {who} [in {at}]; {at} recruit {who}", "recruit 10 militia in 27,5",
        Slot("who", nouns.TROOPS, several=True), _TOWN,
        verbs="train, raise, enlist, muster",
    ),
    wording(
        _hire, "hire {who} [as {name}]; hire {who} named|called {name}", "hire hero 23",
        Slot("who", nouns.HIRELING, several=True), NAME,
        verbs="employ",
    ),
    wording(
        lambda scope, rate, at: orders.Tax(at, rate),
        "tax [to|at] {rate} [in|for {at}]; tax {at} [to|at] {rate}; {rate} tax [in|for {at}]; "
        "{at} tax [to|at] {rate}; raise|lower|increase|reduce|cut|drop|put tax|taxes [to|at] {rate} [in|for {at}]",
        "set tax to high in 27,5", Slot("rate", nouns.TAX_RATE), _RULED,
        verbs="taxes, taxation",
    ),
    wording(
        lambda scope, amount, at: orders.Feed(at, amount),
        f"feed {PEASANTS} [to|at|with] {{amount}} [in|for {{at}}]; feed {{at}} [to|at|with] {{amount}}; "
        "{at} feed [to|at] {amount}; feed {amount} {at}; "
        "raise|lower|increase|reduce|cut feed|feeding|rations|food [to] {amount} [in|for {at}]",
        "feed 2 in 27,5", Slot("amount", nouns.RATION), _RULED,
        verbs="feeding, ration, rations",
    ),
    wording(
        _produce,
        "produce {resource} [with {peasants}] [in {at}]; produce {resource} {peasants} [in {at}]; "
        "{at} produce {resource} [with {peasants}]; {peasants} produce {resource} [in {at}]; "
        "put|assign {peasants} on|to {resource} [in {at}]; "
        "put|assign rest|everyone|all|remaining [peasants] on|to {resource} [in {at}]; "
        "produce {resource} [with|using] rest|everyone|all|remaining [peasants] [in {at}]",
        "produce wood with 50 peasants in 27,5",
        Slot("resource", nouns.RESOURCE), Slot("peasants", nouns.WORKERS), _RULED,
        verbs="gather, harvest, mine, farm, grow, chop, quarry, production",
    ),
    wording(_not_by_yield, "produce {goods} [in {at}]", "produce wood", Slot("goods", nouns.GOODS), _RULED),
)  # fmt: skip
