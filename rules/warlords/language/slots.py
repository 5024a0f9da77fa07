"""The kinds of thing that orders name, each read by `nouns` in the position that the plan has reached."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from rules.core.orders.declaration import Several
from rules.core.orders.match import stray
from rules.core.orders.slots import Phrase, SlotType
from rules.core.typed.tokens import PREPOSITIONS
from rules.warlords.armies import part_text
from rules.warlords.language.nouns import Nouns, items_of
from rules.warlords.naming import JOINTS
from rules.warlords.plan import Plan
from rules.warlords.rulebook import Place, Rules

_PARTING = frozenset(JOINTS) - {"and", "stack"}
_CAPITAL = re.compile(r"(?:my |the )?capital", re.IGNORECASE)
_LONGEST = 60
"""In tokens: a list of thirty stacks."""


def slot_type(
    noun: str, read: Callable[[Nouns, str], Any], write: Callable[[Rules, Any], str] = lambda _, value: str(value)
) -> SlotType:
    """A type that is read from a phrase's text. No name holds a word that parts an order, so no phrase may."""

    def read_phrase(plan: Plan, phrase: Phrase) -> Any:
        for token in phrase.tokens:
            if token.text.lower() in _PARTING or (token.kind in PREPOSITIONS and not token.text[0].isalpha()):
                raise stray(token)
        nouns = Nouns(plan.after)
        value = read(nouns, phrase.text)
        phrase.inferred = nouns.inferred
        return value

    return SlotType(noun, read_phrase, write, _LONGEST)


def each(values: Iterable[Any]) -> Any:
    """The only value, or else all of them, to give an order each."""
    found = Several(dict.fromkeys(values))
    return found[0] if len(found) == 1 else found


def stacks(nouns: Nouns, text: str) -> Any:
    return each(map(nouns.stack, items_of(text)))


def place_or_capital(nouns: Nouns, text: str) -> Place:
    return nouns.capital() if _CAPITAL.fullmatch(text) else nouns.place(text)


def cities(nouns: Nouns, text: str) -> Any:
    if _CAPITAL.fullmatch(text):
        return nouns.capital()
    return each(map(nouns.city, [text] if re.search(r"\d", text) else items_of(text)))


def only_stack(plan: Plan, given: Any) -> int:
    """The stack of an order that names none."""
    nouns = Nouns(plan.after)
    return nouns.holder(given["part"]) if given.get("part") else nouns.stack("")


STACK = slot_type("stack", Nouns.stack)
STACKS = slot_type("stack", stacks)
PART = slot_type("armies", Nouns.armies, part_text)
PLACE = slot_type("place", Nouns.place, Rules.place_name)
CITIES = slot_type("city", cities, Rules.place_name)
HERO = slot_type("hero", Nouns.hero)
