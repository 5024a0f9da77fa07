"""Global and city orders, which may stand anywhere in a text."""

from collections.abc import Callable
from typing import get_args

from rules.core.errors import Refusal
from rules.wizards import orders
from rules.wizards.orders import Order, Switch
from rules.wizards.reading.clause import Clause
from rules.wizards.terms import SPELLCRAFT

_SWITCHES: dict[str, Switch] = {switch.upper(): switch for switch in get_args(Switch)}
_MOST_KB = 4000


def _setting(clause: Clause) -> Order:
    return orders.Setting(_SWITCHES[clause.verb], clause.words.yes())


def _compress(clause: Clause) -> Order:
    words = clause.words
    on = words.yes()
    above = words.number("the size", most=_MOST_KB) if on or words.left else None
    words.keyword("KB")
    return orders.Compress(above if on else None)


def _template(clause: Clause) -> Order:
    on = clause.words.yes()
    return orders.Template(on, bool(clause.words.left) and clause.words.yes() and on)


def _ally(clause: Clause) -> Order:
    return orders.Ally(clause.player(), not clause.words.left or clause.words.yes())


def _deal(clause: Clause) -> Order:
    kind = orders.Buy if clause.verb == "BUY" else orders.Sell
    return kind(clause.words.number("the amount", least=1), clause.resource())


def _cast(clause: Clause) -> Order:
    words, code = clause.words, clause.spell()
    spell = clause.rules.spells[code]
    hero = clause.numbered("hero") if spell.takes_hero else None
    words.keyword("HERO")
    target = words.spot() if spell.takes_shire else None
    count = words.number("the number", least=1) if spell.takes_count and words.left else None
    return orders.Cast(code, hero, target, count)


def _hire(clause: Clause) -> Order:
    party = clause.party()
    if party.what == "ship":
        raise Refusal("Ships are not hired. CONSTRUCT builds one.")
    return orders.Hire(party, clause.words.name() if party.what == "hero" and clause.words.left else "")


def _research(clause: Clause) -> Order:
    if clause.words.keyword("SPELLCRAFT"):
        return orders.Research(SPELLCRAFT)
    return orders.Research(clause.thing(clause.rules.disciplines, "discipline"))


def _tournament(clause: Clause) -> Order:
    purse = clause.words.number("the purse", least=1)
    clause.words.keyword("GOLD", "GLD")
    return orders.Tournament(purse)


def _trade(clause: Clause) -> Order:
    amount = clause.words.number("the amount", least=1)
    return orders.Trade(amount, clause.resource(), clause.player(), clause.words.spot())


CITY_ORDERS: dict[str, Callable[[Clause], Order]] = {
    **dict.fromkeys(_SWITCHES, _setting),
    "COMPRESS": _compress,
    "TEMPLATE": _template,
    "ALLY": _ally,
    "BUY": _deal,
    "SELL": _deal,
    "CAST": _cast,
    "HIRE": _hire,
    "RESEARCH": _research,
    "TOURNAMENT": _tournament,
    "TRADE": _trade,
}
