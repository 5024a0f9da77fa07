"""The shire orders, which stand under a SHIRE heading."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any

from msgspec.structs import asdict, replace

from rules.core.errors import Refusal
from rules.core.orders.declaration import OrderSyntaxError, OrderType
from rules.core.orders.slots import Given, Phrase, Slot
from rules.core.typed.tokens import Token
from rules.wizards import orders
from rules.wizards.language import choices, slots
from rules.wizards.language.declaration import in_shire, with_hero, with_party
from rules.wizards.language.scope import Scope, look_up
from rules.wizards.language.slots import HERO, NAME, PARTY, RESOURCE, SPELL, number
from rules.wizards.language.words import joined
from rules.wizards.naming import subjects
from rules.wizards.orders import Party, Subject
from rules.wizards.rulebook import Rules
from rules.wizards.standing import halt_for
from rules.wizards.terms import MOST_FEED, Altitude, Spot

_HERO, _PARTY = Slot("hero", HERO), Slot("party", PARTY)


def _each(field: str) -> Callable[[Any], tuple[Any, ...]]:
    """The replacement key of an order that sets something once for each shire, hero or ship."""
    return lambda order: (type(order), getattr(order, field))


def _in_town(scope: Scope, given: Given) -> Iterable[Spot]:
    return () if given.get("building") == scope.rules.town_hall else scope.towns()


def building_site(scope: Scope, given: Given) -> Iterable[Spot]:
    """Where that building is begun, or else where it could be."""
    begun = [at for at, shire in scope.view.shires.items() if given["building"] in shire.works]
    towns = set(scope.towns())
    if scope.rules.buildings[given["building"]].city_only:
        return [scope.view.me.city]
    return begun or (scope.view.shires.keys() - towns if given["building"] == scope.rules.town_hall else towns)


def standing_at(scope: Scope, given: Given) -> Iterable[Spot]:
    """Where there is such a standing order to call off."""
    halts = [halt for halt in map(halt_for, scope.view.me.standing) if halt.building == given.get("building", "")]
    if not halts:
        what = "work on that building" if "building" in given else "march. To call off a building, name it"
        raise Refusal(f"You have no standing {what}.")
    return (halt.at for halt in halts)


def _march(verb: str, level: Altitude, about: str) -> OrderType:
    """Declares a movement order. Flyers and tunnellers may end with GROUND, and then need no route."""
    fixed: dict[str, Any] = {"attack": verb.endswith("ATTACK"), "level": level}

    def make(scope: Scope, route: tuple[Spot, ...] = (), **rest: Any) -> orders.Move:
        if not (route or rest.get("land")):
            raise OrderSyntaxError("A shire or GROUND is missing.")
        return orders.Move(route=route, **fixed, **rest)

    form = verb + (" {party} {route} [{onward}]" if level == "ground" else " {party} [{route}] [{land}]")
    ending = Slot("onward", slots.ONWARD) if level == "ground" else Slot("land", slots.LANDING)
    going = Slot("party", slots.MARCHERS), Slot("route", slots.ROUTE), ending
    return in_shire(orders.Move, form, about, *going, likely=with_party, fixed=fixed, make=make)


def _numbered(scope: Scope, thing: Sequence[Token], subject: Subject) -> Party | None:
    """The hero or ship that INFO asks about, if it is not about something in the rules."""
    if subject != "hero" and subject != "ship":
        return None
    return Party(subject, number(f"{subject}'s number").read(scope, Phrase("", thing)))


def _info(scope: Scope, thing: Sequence[Token], subject: Subject, at: Spot) -> orders.Info:
    if party := _numbered(scope, thing, subject):
        return orders.Info(at, subject, str(party.number))
    key, guessed = look_up(subjects(scope.rules)[subject], subject, joined(thing))
    scope.inferred |= guessed
    return orders.Info(at, subject, key)


def _info_at(scope: Scope, given: Given) -> Iterable[Spot]:
    party = _numbered(scope, given["thing"], given["subject"])
    return scope.homes(party) if party else [scope.view.me.city]


def _info_slots(order: orders.Info) -> Given:
    def thing(rules: Rules) -> str:
        table = subjects(rules).get(order.subject)
        return order.key if table is None else slots.called(table, order.key)

    return asdict(order) | {"thing": thing}


def _carried(first: Party, second: Party) -> tuple[Party, Party, bool]:
    """The party, its carrier, and whether it leaves, which it does if the carrier is named first."""
    if first.what == second.what:
        raise OrderSyntaxError("Units join or leave a hero or a ship, and a hero boards or leaves a ship.")
    return (second, first, True) if first.what == "ship" or second.what == "units" else (first, second, False)


def _transfer_slots(order: orders.Transfer) -> Given:
    first, second = (order.carrier, order.party) if order.off else (order.party, order.carrier)
    return asdict(order) | {"first": first, "second": second}


def _production_key(order: orders.Produce) -> Hashable:
    """PRODUCE's replacement key. Only one resource can have all the peasants who are left."""
    return orders.Produce, order.at, None if order.peasants is None else order.resource


SHIRE_ORDERS = (
    _march("ATTACK", "ground", "Marches, and fights any enemy in the way: ATTACK 60 MIL 1,3."),
    BUILD := in_shire(
        orders.Build, "BUILD {building} {resource} {amount}", "Adds one material to a building: BUILD Granary WOD 100.",
        Slot("building", slots.BUILDING), Slot("resource", RESOURCE),
        Slot("amount", number("peasants", least=1), choices.builders),
        likely=_in_town,
    ),
    in_shire(
        orders.Cancel, "CANCEL {hero} {spell}", "Lifts a spell from a hero.",
        _HERO, Slot("spell", SPELL),
        likely=with_hero, grave=True,
    ),
    CONSTRUCT := in_shire(
        orders.Construct, "CONSTRUCT {kind} {name} [{launch}]",
        "Launches a ship, from the coast that you name or any in the region.",
        Slot("kind", slots.SHIP_TYPE, choices.ship_types), Slot("name", NAME, choices.any_name),
        Slot("launch", slots.SHIRE),
        likely=_in_town,
    ),
    in_shire(
        orders.Control, "CONTROL {on}",
        "Takes the shire or gives it up. You can order it where your units will arrive this turn.",
        Slot("on", slots.YES_OR_NO, default=lambda *_: True),
        other_forms=["CONTROL [{at}] [{on}]"], replaces=_each("at"),
    ),
    in_shire(
        orders.Disband, "DISBAND {party}", "Dismisses units on the ground, an empty ship, or a hero with its army.",
        _PARTY,
        likely=with_party, grave=True,
    ),
    DUEL := in_shire(
        orders.Duel, "DUEL {hero} {other}",
        "Two heroes here, yours or an ally's, spar for experience. One wizard orders it.",
        _HERO, Slot("other", HERO, choices.rivals),
        likely=with_hero,
    ),
    in_shire(orders.Enslave, "ENSLAVE", "Forces the peasants to work.", grave=True),
    EXPLORE := in_shire(
        orders.Explore, "EXPLORE {hero} [{daring}]", "Sends a hero into the special place here.",
        _HERO, Slot("daring", slots.DARING, choices.darings),
        likely=with_hero,
    ),
    FEED := in_shire(
        orders.Feed, "FEED {amount}", "Sets each peasant's food for every turn.",
        Slot("amount", replace(number("ration", most=MOST_FEED), notation=f"<0 to {MOST_FEED}>"), choices.rations),
        replaces=_each("at"),
    ),
    _march("FLYATTACK", "air", "Flies, and fights enemies in the air. GROUND lands at the end."),
    _march("FLYMOVE", "air", "Flies, and stops short of enemies in the air."),
    in_shire(orders.Free, "FREE", "Frees slaves, at a morale of 0.", grave=True),
    in_shire(
        orders.Give, "GIVE {party} {player}", "Hands units, a hero or a ship to a wizard who has someone here.",
        _PARTY, Slot("player", slots.PLAYER),
        likely=with_party, grave=True,
    ),
    in_shire(
        orders.Info, "INFO {thing} {subject}", "Asks for details in your next report. Order it where the thing is.",
        Slot("thing", slots.ASKED_ABOUT), Slot("subject", slots.SUBJECT),
        likely=_info_at, make=_info, unmake=_info_slots,
    ),
    _march("MOVE", "ground", "Marches or sails, and stops short of enemies: MOVE 40 MIL 4,2 4,3."),
    NAME_HERO := in_shire(
        orders.NameHero, "NAMEHERO {hero} {name}", "Renames a hero. Hero 0, in your city, is your wizard.",
        _HERO, Slot("name", NAME, choices.any_name),
        likely=with_hero, replaces=_each("hero"),
    ),
    NAME_SHIP := in_shire(
        orders.NameShip, "NAMESHIP {ship} {name}", "Renames a ship.",
        Slot("ship", slots.SHIP), Slot("name", NAME, choices.any_name),
        likely=lambda scope, given: scope.homes(Party("ship", given["ship"])), replaces=_each("ship"),
    ),
    in_shire(orders.Pillage, "PILLAGE", "Strips the shire, and kills most of its people.", grave=True),
    in_shire(orders.Produce, "PRODUCE NONE", "Clears all standing work.", fixed={"resource": None}),
    PRODUCE := in_shire(
        orders.Produce, "PRODUCE {resource} [{peasants}]",
        "Sets standing work: PRODUCE FOD 200, then PRODUCE IRN for the rest.",
        Slot("resource", RESOURCE), Slot("peasants", number("peasants"), choices.workers),
        replaces=_production_key,
    ),
    RECRUIT := in_shire(
        orders.Recruit, "RECRUIT {count} {kind}", "Turns a town's peasants into units: RECRUIT 10 SPE.",
        Slot("kind", slots.RECRUITS, choices.recruit_types), Slot("count", number("number", least=1), choices.recruits),
        likely=_in_town, other_forms=["RECRUIT {kind} {count}"],
    ),
    in_shire(
        orders.SetSpell, "SPELL {hero} NONE", "Leaves a hero with no combat spell.",
        _HERO,
        likely=with_hero, fixed={"spell": None}, replaces=_each("hero"),
    ),
    SET_SPELL := in_shire(
        orders.SetSpell, "SPELL {hero} {spell} {timing}",
        "Sets a hero's combat spell, the fewest enemies worth it, and its place from 1 to 3. Hero 0 is you.",
        _HERO, Slot("spell", SPELL), Slot("timing", slots.TIMING, choices.enemies, default=lambda *_: (0, 1)),
        likely=with_hero, other_forms=["SPELL {hero} {spell}"], replaces=_each("hero"),
        make=lambda scope, hero, spell, timing, at: orders.SetSpell(at, hero, spell, *timing),
        unmake=lambda order: asdict(order) | {"timing": (order.enemies, order.cast_order)},
    ),
    TAX := in_shire(
        orders.Tax, "TAX {rate}", "Sets the tax for every turn: TAX M.",
        Slot("rate", slots.TAX_RATE, choices.tax_rates),
        replaces=_each("at"),
    ),
    in_shire(
        orders.TransferArtifact, "TRANSFER ARTIFACT|ARTEFACT {giver} {amount} {artifact} {taker}",
        "Hands artifacts from the first hero to the second. Hero 0 is you.",
        Slot("giver", HERO), Slot("amount", slots.AMOUNT), Slot("artifact", slots.ARTIFACT), Slot("taker", HERO),
        likely=lambda scope, given: scope.homes(Party("hero", given["giver"] or given["taker"])),
    ),
    in_shire(
        orders.Transfer, "TRANSFER {first} {second}",
        "Moves units and heroes: TRANSFER 12 MIL 3 HERO joins, and TRANSFER 3 HERO 12 MIL leaves.",
        Slot("first", PARTY), Slot("second", PARTY),
        likely=lambda scope, given: scope.homes(_carried(given["first"], given["second"])[1]),
        make=lambda scope, first, second, at: orders.Transfer(at, *_carried(first, second)), unmake=_transfer_slots,
        advice="Write TRANSFER <what> <hero or ship> to join, or TRANSFER <hero or ship> <what> to leave.",
    ),
    _march("TUNNELATTACK", "tunnel", "Tunnels, and fights enemies below. GROUND surfaces at the end."),
    _march("TUNNELMOVE", "tunnel", "Tunnels, and stops short of enemies below."),
)  # fmt: skip

STANDING_ORDERS = (
    in_shire(
        orders.Finish, "FINISH {building}", "Builds every turn until it is done: FINISH Granary.",
        Slot("building", slots.WORKS),
        likely=building_site, replaces=lambda order: (orders.Finish, order.at, order.building),
    ),
    in_shire(
        orders.Halt, "HALT [{building}]", "Calls off the work on that building, or else the marches now in the shire.",
        Slot("building", slots.WORKS),
        likely=standing_at, replaces=lambda order: (orders.Halt, order.at, order.building),
    ),
)  # fmt: skip
