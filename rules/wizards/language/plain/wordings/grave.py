"""Wordings of orders that give something away or destroy it."""

from rules.core.orders.slots import Given, Slot, Value, Values
from rules.wizards import orders
from rules.wizards.geography import parts
from rules.wizards.language.plain import nouns
from rules.wizards.language.plain.nouns import parties
from rules.wizards.language.plain.wordings.slots import (
    GOODS,
    HERO,
    PEASANTS,
    PLAYER,
    WHO,
    WITH_HERO,
    WITH_PARTY,
    named_only,
    shire_slot,
    wording,
)
from rules.wizards.language.scope import Scope


def _meeting(scope: Scope, given: Given) -> Values:
    """The shires in which a trade could be handed over."""
    seen = {band.at for band in scope.view.known.bands if band.owner == given["player"]}
    scope.inferred = True
    return Values("", map(Value, sorted(seen, key=parts)), empty='Say where they have a unit, as in "at 12,5".')


WORDINGS = (
    wording(
        lambda scope, goods, player, target: orders.Trade(goods[0], goods[1], player, target),
        "trade {goods} to|with {player} [at {target}]; trade {player} {goods} [at {target}]",
        "trade 200 iron to player 3 at 12,1", GOODS, PLAYER, Slot("target", nouns.PLACE, _meeting, infer=True),
        verbs="give, send, pay", grave=True,
    ),
    wording(
        lambda scope, who, player, at: [orders.Give(at, party, player) for party in parties(scope, who, at)],
        "give {who} to {player} [in|from {at}]", "give 10 militia to player 3 in 12,1", WHO, PLAYER, WITH_PARTY,
        grave=True,
    ),
    wording(
        lambda scope, who, at: [orders.Disband(at, party) for party in parties(scope, who, at)],
        "disband {who} [in|from {at}]", "disband 10 militia in 27,5", WHO, WITH_PARTY,
        verbs="dismiss", grave=True,
    ),
    wording(
        lambda scope, hero, spell, at: orders.Cancel(at, hero, spell), "dispel|lift {spell} on|from {hero}",
        "dispel Fast Move on hero 3", HERO, Slot("spell", nouns.SPELL), WITH_HERO,
        grave=True,
    ),
    *(
        wording(
            lambda scope, at, order=order: order(at), f"{verb} {PEASANTS} [in|of] {{at}}", f"{verb} 27,1",
            shire_slot(named_only, several=True),
            grave=True,
        )
        for verb, order in {"pillage": orders.Pillage, "enslave": orders.Enslave, "free": orders.Free}.items()
    ),
)  # fmt: skip
