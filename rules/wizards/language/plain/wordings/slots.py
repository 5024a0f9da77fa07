"""How a wording is declared, and the slots that several share."""

from collections.abc import Callable, Iterable
from typing import Any

from rules.core.errors import Refusal
from rules.core.orders.declaration import OrderType
from rules.core.orders.slots import Given, Slot, Value, Values
from rules.wizards.geography import parts
from rules.wizards.language.declaration import Likely, with_hero
from rules.wizards.language.plain import nouns
from rules.wizards.language.plain.nouns import Troops, homes
from rules.wizards.language.scope import Scope
from rules.wizards.orders import Party
from rules.wizards.terms import Spot

Who = Party | Troops
WHO = Slot("who", nouns.PARTY, several=True)
HERO = Slot("hero", nouns.HERO)
GOODS = Slot("goods", nouns.GOODS, several=True)
PLAYER = Slot("player", nouns.PLAYER)
NAME = Slot("name", nouns.NAME)
PEASANTS = "[peasants|people|slaves|workers]"


def wording(make: Callable[..., Any], forms: str, example: str, *slots: Slot, **more: Any) -> OrderType:
    """A wording. `forms` stand between semicolons, and `example` is shown after a syntax error."""
    first, *others = forms.split("; ")
    return OrderType(make, first, slots, other_forms=others, make=make, advice=f'For example: "{example}".', **more)


def shire_slot(
    likely: Likely, *, several: bool = False, fixed: Callable[[Scope, Given], bool] = lambda *_: False
) -> Slot:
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


def is_named(scope: Scope, given: Given) -> bool:
    return "hero" in given or any(isinstance(given.get(slot), Party) for slot in ("who", "carrier"))


def named_only(scope: Scope, given: Given) -> Iterable[Spot]:
    """What cannot be taken back is done only where the player says."""
    return ()


WITH_PARTY = shire_slot(lambda scope, given: homes(scope, given["who"]), fixed=is_named)
WITH_CARRIER = shire_slot(lambda scope, given: scope.homes(given["carrier"]), fixed=is_named)
WITH_HERO = shire_slot(with_hero, fixed=is_named)
