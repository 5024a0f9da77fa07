"""The forms that orders take in plain English. The rulebook's own declarations write them back."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from rules.core.errors import Refusal
from rules.core.orders.declaration import OrderSyntaxError, OrderType
from rules.core.orders.slots import Given, Slot, Value, Values
from rules.core.prose import listed
from rules.wizards import orders, stats
from rules.wizards.geography import parts
from rules.wizards.language.city import cast
from rules.wizards.language.declaration import Likely, with_hero
from rules.wizards.language.plain import nouns
from rules.wizards.language.plain.nouns import Troops, homes, marchers, parties
from rules.wizards.language.scope import Scope
from rules.wizards.language.shire import building_site, standing_at
from rules.wizards.orders import Order, Party
from rules.wizards.standing import halt_for
from rules.wizards.terms import PRODUCE, WIZARD, Altitude, Resource, Spot

_Who = Party | Troops
_WHO = Slot("who", nouns.PARTY, several=True)
_HERO = Slot("hero", nouns.HERO)
_GOODS = Slot("goods", nouns.GOODS, several=True)
_PLAYER = Slot("player", nouns.PLAYER)
_NAME = Slot("name", nouns.NAME)


def _plain(make: Callable[..., Any], forms: str, example: str, *slots: Slot, **more: Any) -> OrderType:
    """A wording. `forms` stand between semicolons, and `example` is shown after a syntax error."""
    first, *others = forms.split("; ")
    return OrderType(make, first, slots, other_forms=others, make=make, advice=f'For example: "{example}".', **more)


def _at(likely: Likely, *, several: bool = False, fixed: Callable[[Scope, Given], bool] = lambda *_: False) -> Slot:
    """The order's shire. Untyped, it is the heading's, or else each likely one, of which the player is asked.

    A hero or a ship is `fixed`: it is in one place, whatever the heading.
    """

    def values(scope: Scope, given: Given) -> Values:
        found = set(likely(scope, given))
        if not (found and fixed(scope, given)):
            if scope.bar:
                raise Refusal(scope.bar)
            found = {scope.heading} if scope.heading else found
        scope.inferred |= found != {scope.heading}
        return Values("", map(Value, sorted(found, key=parts)), empty='Say in which shire, as in "in 12,5".')

    return Slot("at", nouns.PLACES if several else nouns.PLACE, values, infer=True, several=several)


def _is_named(scope: Scope, given: Given) -> bool:
    return "hero" in given or any(isinstance(given.get(slot), Party) for slot in ("who", "carrier"))


def _near_route(scope: Scope, given: Given) -> Iterable[Spot]:
    found, first = list(homes(scope, given["who"])), given.get("via", given["route"])[0]
    return [at for at in found if first in scope.view.known.exits(at)] or found


def _named_only(scope: Scope, given: Given) -> Iterable[Spot]:
    """What cannot be taken back is done only where the player says."""
    return ()


_RULED = _at(lambda scope, _: scope.view.shires, several=True)
_TOWN = _at(lambda scope, _: scope.towns(), several=True)
_WITH_PARTY = _at(lambda scope, given: homes(scope, given["who"]), fixed=_is_named)
_WITH_CARRIER = _at(lambda scope, given: scope.homes(given["carrier"]), fixed=_is_named)
_WITH_HERO = _at(with_hero, fixed=_is_named)


def _march(level: Altitude, attack: bool, forms: str, example: str, verbs: str = "") -> OrderType:
    def make(scope: Scope, who: _Who, at: Spot, route: tuple[Spot, ...], via: tuple[Spot, ...] = ()) -> list[Order]:
        return [orders.Move(at, party, via + route, attack, level) for party in marchers(scope, who, at, level)]

    way = Slot("route", nouns.ROUTE), Slot("via", nouns.ROUTE), _at(_near_route, fixed=_is_named)
    forms = "; ".join(f"{form} [via {{via}}]" for form in forms.split("; "))
    return _plain(make, forms, example, _WHO, *way, verbs=verbs)


def _scatter(scope: Scope, who: Troops, at: Spot, end: Spot) -> list[Order]:
    if not who.number:
        raise OrderSyntaxError("Say how many go to each.")
    return [orders.Move(at, party, (end,)) for party in parties(scope, who, at)]


def _capture(scope: Scope, who: _Who, at: Spot, route: tuple[Spot, ...]) -> list[Order]:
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


def _hire(scope: Scope, who: _Who, name: str = "") -> Order:
    if isinstance(who, Party):
        return orders.Hire(who, name)
    offered = scope.view.me.offers.mercenaries
    kinds = [scope.unit(who.called)[0]] if who.called else list(offered)
    if name or len(kinds) != 1 or kinds[0] not in offered:
        on_offer = listed(scope.rules.units[kind].name for kind in offered)
        raise Refusal(f"You can hire {on_offer or 'no mercenaries this turn'}. RECRUIT raises units in a town.")
    return orders.Hire(Party("units", who.number or offered[kinds[0]], kinds[0]))


def _cast(scope: Scope, spell: str, **aim: Any) -> Order:
    if "hero" in aim and not scope.rules.spells[spell].takes_hero:
        raise Refusal(f"{scope.rules.spells[spell].name} is not cast on a hero.")
    return cast(scope, spell, **aim)


def _transfer(off: bool, forms: str, example: str, verbs: str) -> OrderType:
    def make(scope: Scope, who: _Who, carrier: Party, at: Spot) -> list[Order]:
        if isinstance(who, Party) and (who.what, carrier.what) != ("hero", "ship"):
            raise Refusal("Units join or leave a hero or a ship, and a hero boards or leaves a ship.")
        if off and isinstance(who, Troops) and not (who.number and who.called):
            raise OrderSyntaxError("Say how many leave, and of what type.")
        return [orders.Transfer(at, party, carrier, off) for party in parties(scope, who, at)]

    return _plain(make, forms, example, _WHO, Slot("carrier", nouns.CARRIER), _WITH_CARRIER, verbs=verbs)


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


def _to_claim(scope: Scope, given: Given) -> Iterable[Spot]:
    return [scope.reached] if scope.reached else {band.at for band in scope.view.bands} - scope.view.shires.keys()


def _meeting(scope: Scope, given: Given) -> Values:
    """The shires in which a trade could be handed over."""
    seen = {band.at for band in scope.view.known.bands if band.owner == given["player"]}
    scope.inferred = True
    return Values("", map(Value, sorted(seen, key=parts)), empty='Say where they have a unit, as in "at 12,5".')


_PEASANTS = "[peasants|people|slaves|workers]"

WORDINGS = (
    _march(
        "ground", False, _going("move"), "move 4 militia from 27,1 to 27,5",
        "march, send, go, walk, sail, advance, return, bring",
    ),
    _plain(
        _scatter,
        "move {who} [from|in {at}] each to {end}; move {who} [from|in {at}] to each {end}; "
        "move {who} [from|in {at}] to {end} each",
        "move 5 militia each to 27,1 and 27,2",
        Slot("who", nouns.TROOPS), Slot("end", nouns.PLACE, several=True), _WITH_PARTY,
        verbs="march, send",
    ),
    _march(
        "ground", True,
        "attack [at] {route} with {who} [from|in {at}]; {who} [from|in {at}] attack [at|to] {route}; "
        "attack {who} [from {at}] to {route}",
        "attack 27,1 with 20 militia from 27,5", "invade, assault, storm, fight, kill",
    ),
    _plain(
        _capture, "capture {route} with {who} [from|in {at}]; {who} [from|in {at}] capture {route}",
        "capture 27,1 with 20 militia", _WHO, Slot("route", nouns.ROUTE), _at(_near_route, fixed=_is_named),
        verbs="take, conquer, occupy, seize",
    ),
    _march("air", False, _going("fly"), "fly 6 sprites from 27,5 to 27,1", "flymove"),
    _march("tunnel", False, _going("tunnel"), "tunnel 4 worms from 27,5 to 27,1", "tunnelmove, burrow"),
    _march("air", True, _going("flyattack"), "flyattack 6 sprites from 27,5 to 27,1"),
    _march("tunnel", True, _going("tunnelattack"), "tunnelattack 4 worms from 27,5 to 27,1"),
    _plain(
        _build,
        "build {building} [with {goods}] [in {at}]; build {building} {goods} [in {at}]; "
        "add|put|spend {goods} to|on|for {building} [in {at}]; build {goods} to|on|for {building} [in {at}]",
        "build a tavern in 27,5",
        Slot("building", nouns.BUILDING, several=True), _GOODS, _at(building_site, several=True),
        verbs="construct, erect, upgrade, continue, work on, building, continue building",
    ),
    _plain(
        lambda scope, building, at: orders.Finish(at, building), "finish {building} [in {at}]",
        "build a tavern in 27,5 until done",
        Slot("building", nouns.BUILDING, several=True), _at(building_site, several=True),
        verbs="complete, finish building",
    ),
    _plain(
        lambda scope, at, building="": orders.Halt(at, building), "halt [{building}] [in|from {at}]; halt {at}",
        "halt the march in 27,5", Slot("building", nouns.BUILDING), _at(standing_at),
    ),
    _plain(
        lambda scope, carrier, at: orders.Halt(at), "halt {carrier}", "halt hero 3",
        Slot("carrier", nouns.CARRIER), _WITH_CARRIER,
    ),
    _plain(_halt_all, "halt all|everything|everywhere", "halt everything"),
    _plain(
        lambda scope, kind, name, at, launch=None: orders.Construct(at, kind, name, launch),
        "construct {kind} [named|called] {name} [in {at}] [to {launch}]", "construct a galley called Tern",
        Slot("kind", nouns.SHIP_TYPE), _NAME, Slot("launch", nouns.PLACE), _TOWN,
        verbs="build, launch",
    ),
    _plain(
        _recruit, "recruit {who} [in {at}]; {at} recruit {who}", "recruit 10 militia in 27,5",
        Slot("who", nouns.TROOPS, several=True), _TOWN,
        verbs="train, raise, enlist, muster",
    ),
    _plain(
        _hire, "hire {who} [as {name}]; hire {who} named|called {name}", "hire hero 23",
        Slot("who", nouns.HIRELING, several=True), _NAME,
        verbs="employ",
    ),
    _plain(
        lambda scope, rate, at: orders.Tax(at, rate),
        "tax [to|at] {rate} [in|for {at}]; tax {at} [to|at] {rate}; {rate} tax [in|for {at}]; "
        "{at} tax [to|at] {rate}; raise|lower|increase|reduce|cut|drop|put tax|taxes [to|at] {rate} [in|for {at}]",
        "set tax to high in 27,5", Slot("rate", nouns.TAX_RATE), _RULED,
        verbs="taxes, taxation",
    ),
    _plain(
        lambda scope, amount, at: orders.Feed(at, amount),
        f"feed {_PEASANTS} [to|at|with] {{amount}} [in|for {{at}}]; feed {{at}} [to|at|with] {{amount}}; "
        "{at} feed [to|at] {amount}; "
        "raise|lower|increase|reduce|cut feed|feeding|rations|food [to] {amount} [in|for {at}]",
        "feed 2 in 27,5", Slot("amount", nouns.RATION), _RULED,
        verbs="feeding, ration, rations",
    ),
    _plain(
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
    _plain(_not_by_yield, "produce {goods} [in {at}]", "produce wood", Slot("goods", nouns.GOODS), _RULED),
    _plain(
        lambda scope, area: orders.Research(area), "research [in|into] {area}", "research Sorcery",
        Slot("area", nouns.AREA, several=True),
        verbs="study, learn",
    ),
    _plain(
        _cast, "cast {spell} [on|for {hero}] [at|to {target}] [{count}]; cast {spell} {hero} [at|to] {target}",
        "cast Fast Move on hero 3",
        Slot("spell", nouns.SPELL), _HERO, Slot("target", nouns.PLACE), Slot("count", nouns.COUNT),
    ),
    _plain(
        lambda scope, hero, spell, at: orders.SetSpell(at, hero, spell),
        "{hero} spell [to] {spell}; spell for|of {hero} [to] {spell}", "set hero 3's combat spell to Fireball",
        _HERO, Slot("spell", nouns.SPELL), _WITH_HERO,
        verbs="combat spell",
    ),
    *(
        _plain(
            lambda scope, on=on: orders.Setting("autocontrol", on),
            f"turn_{word}|switch_{word}|{verb} autocontrol; turn_autocontrol|switch_autocontrol {word}",
            "turn on autocontrol",
        )
        for on, word, verb in ((True, "on", "enable"), (False, "off", "disable"))
    ),
    _plain(
        lambda scope, carrier, at: orders.Info(at, carrier.what, str(carrier.number)),
        "info [on|about] {carrier} [in {at}]", "info on hero 3", Slot("carrier", nouns.CARRIER), _WITH_CARRIER,
    ),
    _plain(
        _cast, "summon [{count}] {spell}", "summon 12 sprites",
        Slot("spell", nouns.CREATURES), Slot("count", nouns.COUNT),
    ),
    _plain(
        lambda scope, goods: orders.Buy(*goods), "buy {goods} [from] [caravan]", "buy 300 wood", _GOODS,
        verbs="purchase",
    ),
    _plain(
        lambda scope, goods: orders.Sell(*goods), "sell {goods} [to] [caravan]", "sell 100 gems",
        Slot("goods", nouns.WARES, several=True),
    ),
    _plain(
        lambda scope, purse: orders.Tournament(purse),
        "tournament [for|with] {purse}; hold|host|throw tournament [for|with] {purse}; "
        "hold|host|throw {purse} tournament",
        "hold a tournament for 1000 gold", Slot("purse", nouns.PURSE),
    ),
    _plain(
        lambda scope, player: orders.Ally(player, True),
        "ally [with|to] {player}; "
        "offer|propose|form|make|accept alliance [with|to] {player}; make {player} ally; offer {player} alliance",
        "ally with player 4",
        Slot("player", nouns.PLAYER, several=True),
        verbs="alliance",
    ),
    _plain(
        lambda scope, player: orders.Ally(player, False), "break|end alliance [with] {player}; unally {player}",
        "break the alliance with player 4", _PLAYER,
        grave=True,
    ),
    _plain(
        lambda scope, at: orders.Control(at, True), "control [in|of] {at}; take control [in|of] {at}", "control 27,1",
        _at(_to_claim, several=True, fixed=lambda scope, _: bool(scope.reached)),
        verbs="claim, annex",
    ),
    _plain(
        lambda scope, at: orders.Control(at, False), "abandon|relinquish [control] {at}", "abandon 27,1",
        _at(_named_only),
        grave=True,
    ),
    _plain(
        _explore,
        "explore [{site}] [with {hero}] [at {at}] [{daring}]; {hero} explore [{site}] [at {at}] [{daring}]; "
        "explore {hero} [{daring}] [at {at}]; explore {at} [with {hero}] [{daring}]; {hero} explore {at} [{daring}]; "
        "{hero} {daring} explore [{site}] [at {at}]",
        "explore with hero 3, cautiously",
        Slot("hero", nouns.HERO, default=_explorer), Slot("site", nouns.SITE), Slot("daring", nouns.DARING), _WITH_HERO,
        verbs="search",
    ),
    _plain(
        lambda scope, hero, other, at: orders.Duel(at, hero, other),
        "duel {hero} [with|against] {other}; {hero} duel [with|against] {other}; {hero} {other} duel",
        "hero 3 duels hero 4", _HERO, Slot("other", nouns.HERO), _WITH_HERO,
        verbs="spar",
    ),
    _plain(
        lambda scope, hero, name, at: orders.NameHero(at, hero, name), "name {hero} [as|to] {name}; {hero} name {name}",
        'name hero 3 "Rex"', _HERO, _NAME, _WITH_HERO,
        verbs="rename, namehero, call",
    ),
    _plain(
        lambda scope, ship, name, at: orders.NameShip(at, ship, name), "name {ship} [as|to] {name}",
        'name ship 3 "Tern"', Slot("ship", nouns.SHIP), _NAME,
        _at(lambda scope, given: scope.homes(Party("ship", given["ship"])), fixed=lambda *_: True),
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
    _plain(
        lambda scope, giver, artifact, taker, at, count=1: orders.TransferArtifact(at, giver, count, artifact, taker),
        "give [{count}] {artifact} [from {giver}] to {taker}; {giver} give [{count}] {artifact} to {taker}; "
        "give {taker} {artifact}",
        "give the Magic Sword to hero 3",
        Slot("artifact", nouns.ARTIFACT), Slot("taker", nouns.HERO), Slot("giver", nouns.HERO, default=_bearer),
        Slot("count", nouns.COUNT),
        _at(lambda scope, given: scope.homes(Party("hero", given["giver"] or given["taker"])), fixed=lambda *_: True),
        verbs="transfer, hand",
    ),
    _plain(
        lambda scope, goods, player, target: orders.Trade(goods[0], goods[1], player, target),
        "trade {goods} to|with {player} [at {target}]; trade {player} {goods} [at {target}]",
        "trade 200 iron to player 3 at 12,1", _GOODS, _PLAYER, Slot("target", nouns.PLACE, _meeting, infer=True),
        verbs="give, send, pay", grave=True,
    ),
    _plain(
        lambda scope, who, player, at: [orders.Give(at, party, player) for party in parties(scope, who, at)],
        "give {who} to {player} [in|from {at}]", "give 10 militia to player 3 in 12,1", _WHO, _PLAYER, _WITH_PARTY,
        grave=True,
    ),
    _plain(
        lambda scope, who, at: [orders.Disband(at, party) for party in parties(scope, who, at)],
        "disband {who} [in|from {at}]", "disband 10 militia in 27,5", _WHO, _WITH_PARTY,
        verbs="dismiss", grave=True,
    ),
    _plain(
        lambda scope, hero, spell, at: orders.Cancel(at, hero, spell), "dispel|lift {spell} on|from {hero}",
        "dispel Fast Move on hero 3", _HERO, Slot("spell", nouns.SPELL), _WITH_HERO,
        grave=True,
    ),
    *(
        _plain(
            lambda scope, at, order=order: order(at), f"{verb} {_PEASANTS} [in|of] {{at}}", f"{verb} 27,1",
            _at(_named_only, several=True),
            grave=True,
        )
        for verb, order in {"pillage": orders.Pillage, "enslave": orders.Enslave, "free": orders.Free}.items()
    ),
)  # fmt: skip
