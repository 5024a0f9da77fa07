"""The global and city orders, which may stand anywhere in a text."""

from typing import Any

from msgspec.structs import asdict

from rules.core.errors import Refusal
from rules.core.orders.declaration import OrderSyntaxError, OrderType
from rules.core.orders.slots import Slot
from rules.wizards import orders
from rules.wizards.language import choices, slots
from rules.wizards.language.declaration import declare
from rules.wizards.language.scope import Scope
from rules.wizards.language.slots import AMOUNT, PLAYER, RESOURCE, SHIRE, YES_OR_NO, number
from rules.wizards.orders import Party, Switch

_MOST_KB = 4000
_ON = Slot("on", YES_OR_NO)


def _setting(switch: Switch, about: str) -> OrderType:
    return declare(
        orders.Setting, f"{switch.upper()} {{on}}", about, _ON, fixed={"switch": switch}, replaces=lambda _: switch
    )


def _needless(verb: str) -> OrderType:
    secret = Slot("secret", slots.Argument(verb.lower(), slots.NAME.read))
    return declare(str, f"{verb} {{secret}}", "Not needed in Discord, and never stored.", secret)


def _compress(scope: Scope, on: bool, above: int | None = None) -> orders.Compress:
    if on and above is None:
        raise OrderSyntaxError("The size is missing.")
    return orders.Compress(above if on else None)


def cast(scope: Scope, spell: str, **aim: Any) -> orders.Cast:
    """Makes a CAST. A lone number is fitted as the hero, and is the count of a spell that takes none."""
    known = scope.rules.spells[spell]
    if aim.keys() == {"hero"} and not known.takes_hero:
        aim = {"count": aim["hero"]}
    needed = {slot for slot, takes in (("hero", known.takes_hero), ("target", known.takes_shire)) if takes}
    if not needed <= aim.keys() <= needed | ({"count"} if known.takes_count else set()):
        rest = " <hero>" * known.takes_hero + " <shire>" * known.takes_shire + " [<number>]" * known.takes_count
        raise Refusal(f"That does not fit this spell. Write CAST {slots.called(scope.rules.spells, spell)}{rest}.")
    return orders.Cast(spell, **aim)


def _hire(scope: Scope, party: Party, name: str = "") -> orders.Hire:
    if party.what == "ship":
        raise Refusal("Ships are not hired. CONSTRUCT builds one.")
    if name and party.what == "units":
        raise OrderSyntaxError(f'"{name}" is left over, since only a hero can be named.')
    return orders.Hire(party, name)


NEEDLESS = _needless("ADDRESS"), _needless("PASSWORD")
"""Discord says who is writing, so these two only get a note."""

GLOBAL_ORDERS = (
    _setting("abbreviations", "Lists abbreviations in your report."),
    _setting("autocontrol", "Your units claim every uncontrolled shire that they stand in."),
    _setting("clientinfo", "Adds your report as JSON."),
    declare(
        orders.Compress, "COMPRESS {on} [{above}]", f"Zips a report larger than that, from 0 to {_MOST_KB} kB.",
        _ON, Slot("above", number("size", most=_MOST_KB, behind=["KB"])),
        make=_compress, unmake=lambda order: asdict(order) | {"on": order.above is not None}, replaces=type,
    ),
    _setting("description", "Describes your spells in your report."),
    _setting("herosummary", "Adds a summary of your heroes to your report."),
    declare(
        orders.Template, "TEMPLATE {on} [{detailed}]",
        "Sends a template for your next orders. A second YES makes it list your troops.",
        _ON, Slot("detailed", YES_OR_NO),
        make=lambda scope, on, detailed=False: orders.Template(on, on and detailed),
        unmake=lambda order: asdict(order) | {"detailed": order.detailed if order.on else None}, replaces=type,
    ),
    *NEEDLESS,
)  # fmt: skip

CITY_ORDERS = (
    declare(
        orders.Ally, "ALLY {player} {on}", "Offers or ends an alliance: ALLY 4 YES.",
        Slot("player", PLAYER), Slot("on", YES_OR_NO, default=lambda *_: True),
        other_forms=["ALLY {player}"], replaces=lambda order: (orders.Ally, order.player),
    ),
    BUY := declare(
        orders.Buy, "BUY {amount} {resource}", "Buys from the caravan in your city: BUY 300 Wood.",
        Slot("resource", RESOURCE), Slot("amount", AMOUNT, choices.to_buy),
    ),
    declare(
        orders.Cast, "CAST {spell} [{hero}] [{target}] [{count}]",
        "Casts any spell but a combat spell, with what the spell book shows after it.",
        Slot("spell", slots.SPELL), Slot("hero", number("hero", before="HERO", behind=["HERO"])),
        Slot("target", SHIRE), Slot("count", number("number", least=1)),
        make=cast,
    ),
    declare(
        orders.Hire, "HIRE {party} [{name}]", "Takes on a hero or mercenaries who are on offer: HIRE 23 HERO.",
        Slot("party", slots.HIRELINGS), Slot("name", slots.NAME),
        make=_hire,
    ),
    RESEARCH := declare(
        orders.Research, "RESEARCH {area}", "Learns one level: RESEARCH Sorcery.",
        Slot("area", slots.AREA, choices.areas),
    ),
    SELL := declare(
        orders.Sell, "SELL {amount} {resource}", "Sells to the caravan in your city: SELL 100 Gems.",
        Slot("resource", RESOURCE), Slot("amount", AMOUNT, choices.to_sell),
    ),
    TOURNAMENT := declare(
        orders.Tournament, "TOURNAMENT {purse}", "Puts up a purse of gold to draw a hero, once a turn.",
        Slot("purse", number("purse", least=1, behind=["GOLD", "GLD"]), choices.purses),
    ),
    TRADE := declare(
        orders.Trade, "TRADE {amount} {resource} {player} {target}",
        "Gives resources to a wizard who has a unit in that shire: TRADE 200 IRN 3 12,1.",
        Slot("player", PLAYER), Slot("target", SHIRE), Slot("resource", RESOURCE, choices.goods),
        Slot("amount", AMOUNT, choices.to_send),
        grave=True,
    ),
)  # fmt: skip
