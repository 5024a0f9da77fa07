"""Orders to cities, and the building and razing of towers."""

import re
from enum import Enum
from typing import Any

from rules.core.errors import Refusal
from rules.core.menus import Branch, Step
from rules.core.names import words
from rules.core.orders.declaration import OrderType
from rules.core.orders.slots import COUNT, Given, Slot, Value, Values
from rules.warlords.idle import idle_cities
from rules.warlords.language import targets
from rules.warlords.language.nouns import Ambiguous, Nouns, settled
from rules.warlords.language.slots import CITIES, STACK, cities, only_stack, place_or_capital, slot_type
from rules.warlords.orders import BuildTower, Fortify, Order, Produce, Rally, Raze, RazeTower, Stop
from rules.warlords.phrases import recipe_text
from rules.warlords.plan import Plan
from rules.warlords.rulebook import Rules

_IDLE_CITIES = re.compile(r"all|(?:all |every )?(?:of )?(?:my |the )?idle(?: cit(?:y|ies))?", re.IGNORECASE)
_EVERYWHERE = re.compile(
    r"everywhere|(?:all (?:of )?(?:my |our |the )?|my )(?:cities|towns)|(?:every|each) (?:city|town)",
    re.IGNORECASE,
)


class _Bulk(Enum):
    IDLE = "idle cities"
    EVERY = "cities"


def _army(nouns: Nouns, text: str) -> str | Ambiguous:
    return nouns.mention(nouns.rules.army_names, text)


def _producers(nouns: Nouns, text: str) -> Any:
    if _IDLE_CITIES.fullmatch(text):
        return _Bulk.IDLE
    return _Bulk.EVERY if _EVERYWHERE.fullmatch(text) else cities(nouns, text)


def _rallying(nouns: Nouns, text: str) -> Any:
    """The cities named, or None for every city."""
    return None if _EVERYWHERE.fullmatch(text) or words(text) == ("all",) else cities(nouns, text)


def _rallying_name(rules: Rules, key: str | None) -> str:
    return rules.place_name(key) if key else "everywhere"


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
    plan: Plan, kind: str | Ambiguous, city: str | _Bulk, to: str | None = None, count: int = 1
) -> Order | list[Order]:
    rules, state = plan.rules, plan.after.state
    if count != 1:
        raise Refusal("A city produces one army at a time, and goes on until it is stopped. Leave the number out.")
    if isinstance(city, str):
        return Produce(city, settled(kind, rules.cities[city].armies), to)
    army = settled(kind)
    keys = idle_cities(plan.after) if city is _Bulk.IDLE else state.cities_of(str(plan.view.seat))
    jobs = {key: state.cities[key].job for key in keys if army in rules.cities[key].armies}
    name = rules.armies[army].name
    if not jobs:
        more = ' "in all my cities" changes the busy ones too.' * (city is _Bulk.IDLE)
        raise Refusal(f"None of your {city.value} can produce {name}.{more}")
    if changed := [key for key, job in jobs.items() if to or job is None or job.kind != army]:
        return [Produce(key, army, to) for key in changed]
    raise Refusal(f"Every city of yours that can produce {name} does so already.")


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
        Slot("city", slot_type("city", _producers, Rules.place_name), default=_only_city),
        Slot("to", slot_type("city", _one_city, Rules.place_name), _other_cities),
        Slot("count", COUNT),
    ],
    about='Without "for" they stay. "in all" is every idle city that can, and "in all my cities" the busy too.',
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
        "put|start {city} on {kind}",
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
_RALLYING = Slot("city", slot_type("city", _rallying, _rallying_name), default=lambda *_: None)
RALLY = OrderType(
    Rally,
    "rally {city} to|at {to}",
    [_RALLYING, Slot("to", slot_type("place", place_or_capital, Rules.place_name), targets.rally_places)],
    about='Its new armies go there by themselves. "rally everywhere to Troy" is for all your cities, now and later.',
    other_forms=[
        "rally [new] [armies|troops|production] [from|of {city}] to|at {to}",
        "set|make|change|move [new] rally [point|points] [of|in|for|from {city}] to|at {to}",
        "set|change {city} rally [point] to|at {to}",
        "rally point|points [of|in|for|from {city}] to|at {to}",
        "rally point [is] {to}",
        "{city} rally [point] to|at {to}",
    ],
    unmake=lambda order: None if order.to is None else {"city": order.city, "to": order.to},
    label="Rally point",
    hint="Where new armies go by themselves",
    icon="📍",
)
STOP_RALLY = OrderType(
    Rally,
    "stop rally|rallying [in {city}]",
    [_RALLYING],
    about='Its new armies stay at home. "stop rally" is for all your cities.',
    other_forms=[
        "stop|clear|end rally|rallying|rallies [point|points] [in|from|of|for] [{city}]",
        "{city} stop rally|rallying",
    ],
    unmake=lambda order: {"city": order.city} if order.to is None else None,
    key="unrally",
    label="Stop rallying",
    hint="New armies stay at home",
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

TYPES = PRODUCE, STOP, RALLY, STOP_RALLY, FORTIFY, BUILD_TOWER, RAZE_TOWER, RAZE
