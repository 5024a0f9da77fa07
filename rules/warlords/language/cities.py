"""Orders to cities, and the building and razing of towers."""

import re
from typing import Any

from rules.core.errors import Refusal
from rules.core.menus import Branch, Step
from rules.core.names import words
from rules.core.orders.declaration import OrderType
from rules.core.orders.slots import COUNT, Given, Slot, Value, Values
from rules.warlords.idle import idle_cities
from rules.warlords.language.nouns import Ambiguous, Nouns, settled
from rules.warlords.language.slots import CITIES, STACK, cities, only_stack, slot_type
from rules.warlords.orders import BuildTower, Fortify, Order, Produce, Raze, RazeTower, Stop
from rules.warlords.phrases import recipe_text
from rules.warlords.plan import Plan
from rules.warlords.rulebook import Rules

_IDLE_CITIES = re.compile(
    r"all|everywhere|all (?:my )?cities|every city|(?:all |every )?(?:my )?idle(?: cit(?:y|ies))?", re.IGNORECASE
)


def _army(nouns: Nouns, text: str) -> str | Ambiguous:
    return nouns.mention(nouns.rules.army_names, text)


def _cities_or_idle(nouns: Nouns, text: str) -> Any:
    """None stands for every idle city that can produce the army."""
    return None if _IDLE_CITIES.fullmatch(text) else cities(nouns, text)


def _one_city(nouns: Nouns, text: str) -> str:
    if not isinstance(key := cities(nouns, text), str):
        raise Refusal("A city can send its armies to only one other.")
    return key


def _exact_city(nouns: Nouns, text: str) -> str:
    key = nouns.city(text)
    if words(text) != words(name := nouns.rules.cities[key].name):
        raise Refusal(f'Razing is for ever, so the name must be exact: "raze {name}".')
    return key


def _only_city(plan: Plan, given: Given) -> str:
    mine = plan.after.state.cities_of(str(plan.view.seat))
    if len(mine) != 1:
        raise Refusal("Name the city.")
    return mine[0]


def _armies(plan: Plan, given: Given) -> Values:
    recipes = plan.rules.cities[given["city"]].armies
    return Values("Produce what?", (Value(kind, hint=recipe_text(recipe)) for kind, recipe in recipes.items()))


def _other_cities(plan: Plan, given: Given) -> Values:
    mine = plan.after.state.cities_of(str(plan.view.seat))
    return Values("For which city?", (Value(key) for key in sorted(mine) if key != given["city"]))


def _produce(
    plan: Plan, kind: str | Ambiguous, city: str | None, to: str | None = None, count: int = 1
) -> Order | list[Order]:
    rules = plan.rules
    if count != 1:
        raise Refusal("A city produces one army at a time, and goes on until it is stopped. Leave the number out.")
    if city is not None:
        return Produce(city, settled(kind, rules.cities[city].armies), to)
    army = settled(kind)
    if able := [key for key in idle_cities(plan.after) if army in rules.cities[key].armies]:
        return [Produce(key, army, to) for key in able]
    raise Refusal(f"None of your idle cities can produce {rules.armies[army].name}.")


def _confirm_raze(plan: Plan, given: Given) -> Step[Order]:
    yes = Branch[Order]("yes", f"Raze {plan.rules.place_name(given['city'])}", order=Raze(**given))
    return Step("It can never be rebuilt, and all will hate you.", [yes])


def _confirm_raze_tower(plan: Plan, given: Given) -> Step[Order]:
    return Step("It can never be rebuilt.", [Branch("yes", "Raze it", order=RazeTower(**given))])


_CITY = Slot("city", CITIES, default=_only_city)
_BUILDERS = Slot("stack", STACK, default=only_stack)

PRODUCE = OrderType(
    Produce,
    "produce {kind} in {city} [for|to {to}]",
    [
        Slot("kind", slot_type("army", _army, lambda rules, kind: rules.armies[kind].name), _armies),
        Slot("city", slot_type("city", _cities_or_idle, Rules.place_name), default=_only_city),
        Slot("to", slot_type("city", _one_city, Rules.place_name), _other_cities),
        Slot("count", COUNT),
    ],
    about='Without "for" they stay. "in all" is every idle city that is able to.',
    verbs="make, train, recruit, build",
    exact_verbs="producing, building, making, training, prod",
    other_forms=[
        "produce [{count}] {kind} in {city} [for|to {to}]",
        "{city} produce {kind} [for|to {to}]",
        "produce {kind} {city}",
        "produce {kind} in {city} send|vector [them] to {to}",
        "set|switch|change [production] [in|of] {city} [production] to {kind}",
        "set|switch|change production to {kind} in {city}",
        "set|switch|change {city} produce {kind}",
        "{city} switch|change [production] to {kind}",
    ],
    make=_produce,
    key="send",
    label="Produce for another city",
    hint=lambda plan: f"{plan.rules.production.transit} turns more",
    icon="📦",
)
STOP = OrderType(
    Stop,
    "stop production|producing in {city}",
    [_CITY],
    about="The gold already paid is lost.",
    other_forms=["stop [production|producing] [in] {city}", "{city} stop [production|producing]"],
    icon="⏹️",
)
FORTIFY = OrderType(
    Fortify,
    "build walls|wall|defence|defense|defences|defenses in {city}",
    [_CITY],
    about="It needs an army on the spot.",
    other_forms=[
        "fortify|strengthen [in] {city}",
        "{city} fortify|strengthen",
        "improve|upgrade|raise|increase|strengthen walls|defence|defense|defences|defenses in|of {city}",
        "{city} build walls|defences|defenses",
    ],
    key="walls",
    icon="🧱",
)
BUILD_TOWER = OrderType(
    BuildTower,
    "build tower with|in {stack}",
    [_BUILDERS],
    about="Where the stack stands.",
    other_forms=["{stack} build tower"],
    key="tower",
    label="Build a tower",
    icon="🗼",
)
RAZE = OrderType(
    Raze,
    "raze {city}",
    [Slot("city", slot_type("city", _exact_city, Rules.place_name))],
    about="It needs an army on the spot, and cannot be undone.",
    grave=True,
    icon="🔥",
    menu=_confirm_raze,
)
RAZE_TOWER = OrderType(
    RazeTower,
    "raze tower with|in {stack}",
    [_BUILDERS],
    about="Where the stack stands. It cannot be undone.",
    grave=True,
    label="Raze the tower",
    icon="🔥",
    menu=_confirm_raze_tower,
)

TYPES = PRODUCE, STOP, FORTIFY, BUILD_TOWER, RAZE_TOWER, RAZE
