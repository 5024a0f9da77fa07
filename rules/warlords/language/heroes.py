"""Orders about heroes and what they carry."""

from typing import Any

from rules.core.errors import Refusal
from rules.core.menus import Branch, Step
from rules.core.names import words
from rules.core.orders.declaration import OrderType
from rules.core.orders.slots import Given, Phrase, Slot, SlotType, Values
from rules.core.prose import quoted
from rules.warlords.language.nouns import Ambiguous, Nouns, items_of, settled
from rules.warlords.language.slots import HERO, each, slot_type
from rules.warlords.orders import Decline, Drop, Hire, Order, Rename, Take
from rules.warlords.plan import Plan
from rules.warlords.rulebook import Rules
from rules.warlords.turn.heroes import within_reach


def _artifacts(nouns: Nouns, text: str) -> Any:
    return each(nouns.mention(nouns.rules.artifact_names, item) for item in items_of(text))


def _artifacts_or_all(nouns: Nouns, text: str) -> Any:
    return None if words(text) in (("all",), ("everything",)) else _artifacts(nouns, text)


def _artifact_name(rules: Rules, item: str | None) -> str:
    return rules.artifacts[item].name if item else "all"


def _offered(nouns: Nouns, text: str) -> str:
    offer = nouns.view.me.offer
    said = tuple(word for word in words(text) if word not in ("hero", "heros", "offer", "him", "her"))
    name = words(offer.name) if offer else ()
    if words(text) != name and (not words(text) or words(text) == ("offer",) or said not in ((), name)):
        raise Refusal(f"No hero called {quoted(text)} is offering to serve you.")
    return text


def _new_name(plan: Plan, phrase: Phrase) -> str:
    return phrase.text.removesuffix(" please").strip('"“”')


def _only_hero(plan: Plan, given: Given) -> str:
    return Nouns(plan.after).hero("")


def _take(plan: Plan, item: str | Ambiguous | None, hero: str) -> Take:
    square = next(stack.at for stack in plan.me.stacks.values() for army in stack.heroes if army.name == hero)
    lying = [key for _, key in within_reach(plan.rules, plan.after.state, square)]
    return Take(hero, None if item is None else settled(item, lying))


def _drop(plan: Plan, item: str | Ambiguous, hero: str | None) -> Drop:
    bearers = {key: army.name for stack in plan.me.stacks.values() for army in stack.heroes for key in army.items}
    key = settled(item, bearers)
    return Drop(hero or bearers.get(key) or _only_hero(plan, {}), key)


def _carried(plan: Plan, given: Given) -> Step[Order]:
    branches = (
        Branch[Order](item, _artifact_name(plan.rules, item), hero.name, order=Drop(hero.name, item))
        for hero in plan.me.stacks[given["stack"]].heroes
        for item in hero.items
    )
    return Step("Drop what?", branches)


def _ask_name(plan: Plan, given: Given) -> Values:
    return Values(f"What is {given['hero']} to be called?", typed=True)


_HERO = Slot("hero", HERO, default=_only_hero)
_OFFERED = Slot("offered", slot_type("hero", _offered))

TAKE = OrderType(
    Take,
    "take {item} with {hero}",
    [Slot("item", slot_type("artifact", _artifacts_or_all, _artifact_name), default=lambda *_: None), _HERO],
    about='"take all" takes whatever lies there.',
    verbs="pick",
    exact_verbs="pick up, picks up, take up, grab, collect",
    other_forms=["{hero} take {item}"],
    make=_take,
    icon="💎",
)
DROP = OrderType(
    Drop,
    "drop {item} with|from {hero}",
    [Slot("item", slot_type("artifact", _artifacts, _artifact_name)), Slot("hero", HERO, default=lambda *_: None)],
    about="It lies there for any hero to take.",
    other_forms=["{hero} drop {item}"],
    grave=True,
    make=_drop,
    label="Drop an artifact",
    icon="💎",
    menu=_carried,
)
HIRE = OrderType(
    Hire,
    "hire [hero]",
    [_OFFERED],
    about="An offer lasts for one turn.",
    other_forms=["hire|accept|recruit {offered}"],
    advice='Write "hire hero" or "accept surrender".',
    make=lambda plan, **_: Hire(),
    icon="🦸",
)
DECLINE = OrderType(
    Decline,
    "decline [hero]",
    [_OFFERED],
    about="Turns the offer down.",
    other_forms=["decline|refuse|reject {offered}"],
    advice='Write "decline hero" or "refuse surrender".',
    grave=True,
    make=lambda plan, **_: Decline(),
    icon="👋",
)
RENAME = OrderType(
    Rename,
    "name {hero} as|to {name}",
    [_HERO, Slot("name", SlotType("name", _new_name, longest=40), _ask_name)],
    about="Renames a hero.",
    verbs="rename",
    icon="✏️",
)

TYPES = TAKE, DROP, HIRE, DECLINE, RENAME
