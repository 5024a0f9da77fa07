"""Orders to stacks. Most can be given to part of one, as in `move 2 archers from 3 to Troy`."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from rules.core.errors import Refusal
from rules.core.orders.declaration import OrderSyntaxError, OrderType
from rules.core.orders.slots import Given, Slot
from rules.warlords.armies import ships
from rules.warlords.language import targets
from rules.warlords.language.nouns import Nouns, Wanted, items_of, part_among
from rules.warlords.language.slots import (
    PART,
    PLACE,
    STACK,
    STACKS,
    each,
    only_stack,
    place_or_capital,
    slot_type,
    stacks,
)
from rules.warlords.orders import Attack, Disband, Gather, Halt, Join, Move, Onward, Order, Park, Search, Split, Wait
from rules.warlords.plan import Plan
from rules.warlords.rulebook import Place, Rules

_IDLE_STACKS = re.compile(r"all|(?:the )?rest|(?:all |every )?(?:my |the )?idle(?: stacks?| armies)?", re.IGNORECASE)


class _Partner(NamedTuple):
    """A stack that is given as a destination."""

    number: int


def _destination(nouns: Nouns, text: str) -> Place | _Partner:
    if re.fullmatch(r"(?i)stack ?#?\d+", text):
        return _Partner(nouns.stack(text))
    return place_or_capital(nouns, text)


def _exact_place(nouns: Nouns, text: str) -> Place:
    """With no `to` before it, only a place's own name will do."""
    place = nouns.place(text)
    if nouns.inferred or not (isinstance(place, str) or "," in text):
        raise OrderSyntaxError("The place is missing.")
    return place


def _place_to_take(nouns: Nouns, text: str) -> Place:
    if nouns.rules.artifact_names.match(text) or not nouns.rules.place_names.match(text):
        raise Refusal("Name an artifact to take, or a city to attack.")
    nouns.inferred = True
    return nouns.place(text)


def _stacks_or_idle(nouns: Nouns, text: str) -> Any:
    if not _IDLE_STACKS.fullmatch(text):
        return stacks(nouns, text)
    if idle := [number for number, stack in nouns.view.me.stacks.items() if not (stack.goal or stack.rest)]:
        return each(idle)
    raise Refusal("None of your stacks is idle.")


def _stacks_or_stragglers(nouns: Nouns, text: str) -> Any:
    """The stacks named, or None for every idle stack that is somewhere else."""
    return None if _IDLE_STACKS.fullmatch(text) else stacks(nouns, text)


def _gather(plan: Plan, stack: int | None, to: Place, **who: Any) -> Order | list[Order]:
    if stack is not None:
        return _with_part(Gather)(plan, stack, to=to, **who)
    rules, there = plan.rules, plan.rules.geography.spread(to)
    orders: list[Order] = [
        Gather(number, to)
        for number, each in plan.me.stacks.items()
        if not (each.goal or each.rest or each.at in there or ships(rules, each.armies))
    ]
    if not orders:
        raise Refusal(f"You have no idle stack away from {rules.place_name(to)}.")
    return orders


def _two_or_more(nouns: Nouns, text: str) -> list[int]:
    if len(named := items_of(text)) < 2:
        raise Refusal('Name both stacks, as in "join 3 to 5".')
    return [nouns.stack(name) for name in named]


def _subject_name(rules: Rules, key: str) -> str:
    return (rules.artifacts.get(key) or rules.map.sites[key]).name


def _attacker(plan: Plan, given: Given) -> int:
    """The only stack beside the target, for an attack that names none."""
    land = plan.rules.geography
    place: Place = given["target"]
    ring = land.ring(land.city_at.get(land.spread(place)[0], place))
    beside = [number for number, stack in plan.me.stacks.items() if stack.at in ring]
    return beside[0] if len(beside) == 1 and "part" not in given else only_stack(plan, given)


def _require_at(plan: Plan, stack: int, start: Place | None) -> None:
    """An order may say where its stack stands, which must then be true."""
    found = plan.me.stacks.get(stack)
    if found and start is not None and found.at not in plan.rules.geography.spread(start):
        raise Refusal(f"Stack {stack} is not at {plan.rules.place_name(start)}, but at {plan.rules.where(found.at)}.")


def _park(plan: Plan, stack: int, start: Place | None = None) -> Order:
    _require_at(plan, stack, start)
    return Park(stack)


def _with_part(order: Callable[..., Order]) -> Callable[..., Order]:
    """The `make` of an order whose typed part can only be counted once its stack is known."""

    def make(plan: Plan, stack: int, part: Wanted = (), start: Place | None = None, **others: Any) -> Order:
        _require_at(plan, stack, start)
        return order(stack=stack, part=part_among(plan.me.stacks.get(stack), part), **others)

    return make


def _move(plan: Plan, to: Place | _Partner, **who: Any) -> Order:
    if isinstance(to, _Partner):
        return _with_part(Join)(plan, partner=to.number, **who)
    return _with_part(Move)(plan, to=to, **who)


def _search(plan: Plan, stack: int, site: str | None, **others: Any) -> Order:
    if site is None and stack in plan.me.stacks:
        site = plan.rules.geography.site_at.get(plan.me.stacks[stack].at)
    if site is None:
        raise Refusal(f'Stack {stack} is not at anything to search. Name it: "search PLACE with {stack}".')
    return _with_part(Search)(plan, stack, site=site, **others)


_GOING = "move|march|send|go|goes|sail|fly|advance"
_WHOLE = "stack|army|armies|garrison|troops|everyone"
"""As in `the garrison in Troy`."""
_THEN_ATTACK = "attack|attacks|take|takes|capture|captures [it]"
_THEN_SEARCH = "search|searches|explore|explores [it|there]"

_WHO = Slot("stack", STACKS, default=only_stack), Slot("part", PART)
_ATTACKERS = Slot("stack", STACKS, default=_attacker), Slot("part", PART)
_START = Slot("start", PLACE)
_RESTING = Slot("stack", slot_type("stack", _stacks_or_idle), default=only_stack)

MOVE = OrderType(
    Move,
    "move {stack} to {to}",
    [*_WHO, Slot("to", slot_type("place", _destination, Rules.place_name), targets.destinations), _START],
    about="To a city, a site, or a square such as 34,56. It stops outside a city that is not yours.",
    verbs="march, send, go, sail, fly",
    exact_verbs="goes, advance, walk, head, ride, travel, return, retreat, withdraw, bring, go back, fall back, "
    "head for, heads for",
    other_forms=[
        "move [{part}] from {stack} to {to}",
        "move with {stack} to {to}",
        "{stack} move [to] {to}",
        "{part} move from {stack} to {to}",
        f"move {_WHOLE} in|from|of {{stack}} to {{to}}",
        "move {part} in|of {stack} to {to}",
        "move {stack} [from|in {start}] to {to}",
        "{stack} [from|in {start}] move to {to}",
    ],
    make=_move,
    hint="To a city, a site or a square",
    icon="🧭",
)
ATTACK = OrderType(
    Attack,
    "attack {target} with {stack}",
    [Slot("target", PLACE, targets.enemies), *_ATTACKERS, _START],
    about="A city or a square. It marches there first.",
    verbs="assault, besiege, capture, storm, fight",
    exact_verbs="conquer, conquers, invade, invades, seize, siege, lay siege to, kill, atk, hit, hits",
    other_forms=[
        "attack {target} [with {part}] from {stack}",
        "attack at {target} with {stack}",
        "{stack} attack [at] {target}",
        "{part} attack {target} from {stack}",
        "attack {target} with {part} in|of {stack}",
        "attack {target} with {stack} [from|in {start}]",
        "{stack} [from|in {start}] attack {target}",
        f"attack {{target}} [with|using] {_WHOLE} in|from|of {{stack}}",
        f"{_GOING} {{stack}} to|on {{target}} {_THEN_ATTACK}",
        f"{{stack}} [{_GOING}] to|on {{target}} {_THEN_ATTACK}",
    ],
    make=_with_part(Attack),
    hint="The nearest enemies, with the odds",
    icon="⚔️",
)
SEARCH = OrderType(
    Search,
    "search {site} with {stack} [about|for {about}]",
    [
        *_WHO,
        Slot("site", slot_type("site", Nouns.site, Rules.place_name), targets.sites, default=lambda *_: None),
        Slot("about", slot_type("subject", Nouns.subject, _subject_name)),
    ],
    about="It marches there first. A sage can be asked about an artifact or a ruin.",
    verbs="explore, visit",
    other_forms=[
        "search {site} [with {part}] from {stack} [about|for {about}]",
        "search at {site} with {stack} [about|for {about}]",
        "{stack} search [at] {site} [about|for {about}]",
        "search {site} {stack}",
        f"{_GOING} {{stack}} to {{site}} {_THEN_SEARCH}",
        f"{{stack}} [{_GOING}] to {{site}} {_THEN_SEARCH}",
        "ask|consult {site} [with {stack}] [about|for {about}]",
    ],
    make=_search,
    hint="Ruins, temples, libraries and sages",
    icon="🔍",
)
JOIN = OrderType(
    Join,
    "join {stack} to|with {partner}",
    [*_WHO, Slot("partner", STACK, targets.partners)],
    about="The first marches to the second and becomes part of it. This also boards a navy.",
    verbs="merge, combine",
    other_forms=[
        "join [{part}] from {stack} to|with {partner}",
        "{stack} join to|with {partner}",
        "board|embark {partner} with {stack}",
        "{stack} board|embark [on] {partner}",
        "{stack} join {partner}",
        "add|load {stack} to|on {partner}",
        "board|embark {partner} [with {part}] from {stack}",
    ],
    make=_with_part(Join),
    hint="Another stack, or a navy",
    icon="🤝",
)
GATHER = OrderType(
    Gather,
    "gather {stack} at|to {to}",
    [
        Slot("stack", slot_type("stack", _stacks_or_stragglers), default=only_stack),
        Slot("part", PART),
        Slot("to", slot_type("place", place_or_capital, Rules.place_name)),
    ],
    about='It marches there and joins a stack that it would not slow. "gather all" is every idle stack.',
    exact_verbs="muster, assemble, regroup",
    other_forms=["gather [{part}] from {stack} at|to {to}", "{stack} gather at|to {to}", "rally {stack} at|to {to}"],
    make=_gather,
)
SPLIT = OrderType(
    Split,
    "split {part} from {stack}",
    [Slot("stack", STACK), Slot("part", PART, targets.leavers)],
    about="They become a new stack where they stand.",
    verbs="detach",
    exact_verbs="split off, detach off, separate",
    other_forms=["split {part} off|out [from|of] {stack}"],
    make=_with_part(Split),
    hint="Make a new stack of some",
    icon="✂️",
)
PARK = OrderType(
    Park,
    "park {stack}",
    [_RESTING, _START],
    about='It stands guard, and the panel passes over it. "park all" parks every idle stack.',
    verbs="defend, guard, garrison",
    other_forms=[
        "park with {stack}",
        "{stack} park",
        "{stack} stand|stands guard [in {start}]",
        "park {stack} [in {start}]",
        "{stack} park [in] {start}",
        "park {start} with {stack}",
    ],
    make=_park,
    hint="Stand guard until further orders",
    icon="🛡️",
)
WAIT = OrderType(
    Wait,
    "wait {stack}",
    [_RESTING],
    about="It does nothing more this turn, and keeps its standing order.",
    verbs="skip",
    other_forms=["wait with {stack}", "{stack} wait", "{stack} stays|holds|stay|hold [put|position]"],
    hint="Nothing more this turn",
    icon="⏸️",
)
HALT = OrderType(
    Halt,
    "halt {stack}",
    [_WHO[0]],
    about="It drops its standing order, or wakes.",
    verbs="wake, unpark, stop",
    other_forms=["halt with {stack}", "{stack} halt"],
    hint="Await new orders",
    icon="✋",
)
CONTINUE = OrderType(
    Onward,
    "continue",
    about="All standing orders carry on now, not at the end of your turn.",
    verbs="onward, resume",
    other_forms=["continue all|marches|marching|orders"],
    label="Carry on marches now",
    hint="Or they go when you end your turn",
    icon="⏩",
)
DISBAND = OrderType(
    Disband,
    "disband {stack}",
    [Slot("stack", STACKS), Slot("part", PART, targets.disbandable)],
    about='Or part of one, as in "disband 2 cavalry from 3". A hero cannot be disbanded.',
    other_forms=["disband {part} from|in {stack}"],
    advice='Say what to disband, as in "disband 3" or "disband 2 cavalry from 3".',
    grave=True,
    make=_with_part(Disband),
    hint="Saves their upkeep",
    icon="🗑️",
)

MARCHES = MOVE, ATTACK, SEARCH, JOIN
OTHERS = GATHER, SPLIT, PARK, WAIT, HALT, CONTINUE, DISBAND
REWORDINGS = (
    OrderType(
        Attack,
        "take {target} with {stack}",
        [Slot("target", slot_type("place", _place_to_take)), *_ATTACKERS],
        other_forms=["take {target} [with {part}] from {stack}", "{stack} take {target}"],
        make=_with_part(Attack),
    ),
    OrderType(
        Join,
        "join|merge|combine {stacks}",
        [Slot("stacks", slot_type("stacks", _two_or_more))],
        make=lambda plan, stacks: [Join(number, stacks[-1]) for number in stacks[:-1]],
    ),
    OrderType(
        Attack,
        "march|advance|send {stack} on|against {target}",
        [Slot("target", PLACE), *_ATTACKERS],
        other_forms=["{stack} march|advance on|against {target}", "march|advance on|against {target} with {stack}"],
        make=_with_part(Attack),
    ),
    OrderType(Move, "move {stack} {to}", [_WHO[0], Slot("to", slot_type("place", _exact_place))], make=_move),
    OrderType(Move, "{stack} to {to}", MOVE.slots, other_forms=["{part} from {stack} to {to}"], make=_move),
)
"""Wordings with no verb, or whose slots are read otherwise. The types above write their orders."""
