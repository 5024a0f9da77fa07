"""Wordings of what the wizard decides for the whole realm: magic, the caravan, alliances and borders."""

from collections.abc import Iterable
from typing import Any

from rules.core.errors import Refusal
from rules.core.orders.slots import Given, Slot
from rules.wizards import orders
from rules.wizards.language.city import cast
from rules.wizards.language.plain import nouns
from rules.wizards.language.plain.wordings.slots import (
    GOODS,
    HERO,
    PLAYER,
    WITH_CARRIER,
    WITH_HERO,
    named_only,
    shire_slot,
    wording,
)
from rules.wizards.language.scope import Scope
from rules.wizards.orders import Order
from rules.wizards.terms import Spot


def _cast(scope: Scope, spell: str, **aim: Any) -> Order:
    if "hero" in aim and not scope.rules.spells[spell].takes_hero:
        raise Refusal(f"{scope.rules.spells[spell].name} is not cast on a hero.")
    return cast(scope, spell, **aim)


def _to_claim(scope: Scope, given: Given) -> Iterable[Spot]:
    return [scope.reached] if scope.reached else {band.at for band in scope.view.bands} - scope.view.shires.keys()


WORDINGS = (
    wording(
        lambda scope, area: orders.Research(area), "research [in|into] {area}", "research Sorcery",
        Slot("area", nouns.AREA, several=True),
        verbs="study, learn",
    ),
    wording(
        _cast, "cast {spell} [on|for {hero}] [at|to {target}] [{count}]; cast {spell} {hero} [at|to] {target}",
        "cast Fast Move on hero 3",
        Slot("spell", nouns.SPELL), HERO, Slot("target", nouns.PLACE), Slot("count", nouns.COUNT),
    ),
    wording(
        lambda scope, hero, spell, at: orders.SetSpell(at, hero, spell),
        "{hero} spell [to] {spell}; spell for|of {hero} [to] {spell}", "set hero 3's combat spell to Fireball",
        HERO, Slot("spell", nouns.SPELL), WITH_HERO,
        verbs="combat spell",
    ),
    *(
        wording(
            lambda scope, on=on: orders.Setting("autocontrol", on),
            f"turn_{word}|switch_{word}|{verb} autocontrol; turn_autocontrol|switch_autocontrol {word}",
            "turn on autocontrol",
        )
        for on, word, verb in ((True, "on", "enable"), (False, "off", "disable"))
    ),
    wording(
        lambda scope, carrier, at: orders.Info(at, carrier.what, str(carrier.number)),
        "info [on|about] {carrier} [in {at}]", "info on hero 3", Slot("carrier", nouns.CARRIER), WITH_CARRIER,
    ),
    wording(
        _cast, "summon [{count}] {spell}", "summon 12 sprites",
        Slot("spell", nouns.CREATURES), Slot("count", nouns.COUNT),
    ),
    wording(
        lambda scope, goods: orders.Buy(*goods), "buy {goods} [from] [caravan]", "buy 300 wood", GOODS,
        verbs="purchase",
    ),
    wording(
        lambda scope, goods: orders.Sell(*goods), "sell {goods} [to] [caravan]", "sell 100 gems",
        Slot("goods", nouns.WARES, several=True),
    ),
    wording(
        lambda scope, purse: orders.Tournament(purse),
        "tournament [for|with] {purse}; hold|host|throw tournament [for|with] {purse}; "
        "hold|host|throw {purse} tournament",
        "hold a tournament for 1000 gold", Slot("purse", nouns.PURSE),
    ),
    wording(
        lambda scope, player: orders.Ally(player, True),
        "ally [with|to] {player}; "
        "offer|propose|form|make|accept alliance [with|to] {player}; make|declare {player} ally; "
        "offer {player} alliance",
        "ally with player 4",
        Slot("player", nouns.PLAYER, several=True),
        verbs="alliance",
    ),
    wording(
        lambda scope, player: orders.Ally(player, False), "break|end alliance [with] {player}; unally {player}",
        "break the alliance with player 4", PLAYER,
        grave=True,
    ),
    wording(
        lambda scope, at: orders.Control(at, True), "control [in|of] {at}; take control [in|of] {at}", "control 27,1",
        shire_slot(_to_claim, several=True, fixed=lambda scope, _: bool(scope.reached)),
        verbs="claim, annex",
    ),
    wording(
        lambda scope, at: orders.Control(at, False), "abandon|relinquish [control] {at}", "abandon 27,1",
        shire_slot(named_only),
        grave=True,
    ),
)  # fmt: skip
