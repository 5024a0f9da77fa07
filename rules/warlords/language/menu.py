"""The panel, arranged by stack and by city. It opens on whatever still has nothing to do."""

from collections.abc import Iterator
from functools import partial
from itertools import chain

from msgspec.structs import replace

from rules.core.menus import Branch, Step
from rules.core.orders.menu import branch, step
from rules.core.prose import listed, many, percent
from rules.warlords.armies import muster
from rules.warlords.battle import defenders, win_chance
from rules.warlords.idle import foremost_first, idle_cities, idle_stacks
from rules.warlords.language import cities, empire, heroes, stacks
from rules.warlords.openings import Opening, best_of, openings
from rules.warlords.orders import Attack, Order, Produce
from rules.warlords.phrases import artifact_text, duty_text, job_text, offer_text, recipe_text, stack_text, whose
from rules.warlords.plan import Plan
from rules.warlords.rallies import rally_point
from rules.warlords.turn.heroes import within_reach
from rules.warlords.ways import is_city, vanguard

_STACKS_SHOWN, _CITIES_SHOWN, _BATTLES_SHOWN = 4, 3, 3
"""Few enough for one screen. The next take their places as these get orders."""


def top(plan: Plan) -> Step[Order]:
    if plan.turn.over or plan.turn.state.ending:
        return Step("", empty="These orders end your turn.")
    numbers, keys = idle_stacks(plan.after), idle_cities(plan.after)
    counts = [many(len(numbers), "stack")] * bool(numbers) + [many(len(keys), "city", "cities")] * bool(keys)
    idle = f"With nothing to do: {listed(counts, 'and')}."
    prompt = idle if numbers or keys else "Everything has its orders. Marches carry on when you end your turn."
    return Step(prompt, _top_branches(plan, numbers, keys))


def _top_branches(plan: Plan, numbers: list[int], keys: list[str]) -> Iterator[Branch[Order]]:
    """An empire with more stacks than can be shown gets its best battles first."""
    me, crowded = plan.me, len(plan.me.stacks) > _STACKS_SHOWN
    yield branch(empire.ACCEPT, plan)
    yield branch(empire.REFUSE, plan)
    if me.offer:
        yield replace(branch(heroes.HIRE, plan), label=f"Hire {me.offer.name}", hint=offer_text(plan.rules, me.offer))
    if battles := openings(plan.after) if crowded else []:
        likely = best_of(battles)[:_BATTLES_SHOWN]
        yield from (_battle(plan, each) for each in likely)
        if len(battles) > len(likely):
            page = partial(Step, "These can be attacked this turn.", (_battle(plan, each) for each in battles))
            yield Branch("battles", "All battles", f"{len(battles)} in reach this turn", "⚔️", more=page, sure=True)
    first = 1 if battles else _STACKS_SHOWN
    yield from (_stack(plan, number) for number in numbers[:first])
    yield from (_city(plan, key) for key in keys[:_CITIES_SHOWN])
    yield from (_stack(plan, number) for number in numbers[first:_STACKS_SHOWN])
    if me.offer:
        yield replace(branch(heroes.DECLINE, plan), label=f"Decline {me.offer.name}")
    if any(stack.goal for stack in me.stacks.values()):
        yield branch(stacks.CONTINUE, plan)
    every_stack = (_stack(plan, number) for number in foremost_first(plan.after))
    yield Branch("stacks", "All stacks", icon="🚩", more=partial(Step, "Which stack?", every_stack))
    every_city = (_city(plan, key) for key in sorted(plan.after.state.cities_of(str(plan.view.seat))))
    yield Branch("cities", "All cities", icon="🏰", more=partial(Step, "Which city?", every_city))
    if len(plan.after.state.cities_of(str(plan.view.seat))) > 1 or me.rally is not None:
        yield _rally(plan, None)
    yield branch(empire.SURRENDER, plan)
    yield branch(empire.SAY, plan)


def _battle(plan: Plan, opening: Opening) -> Branch[Order]:
    rules, state, (number, *others) = plan.rules, plan.after.state, opening.stacks
    stack, (holder, garrison) = plan.me.stacks[number], defenders(rules, state, opening.place)
    alone = win_chance(rules, state, str(plan.view.seat), vanguard(rules, stack.armies, opening.place), opening.place)
    waves = f", or {percent(opening.chance)} with {listed(map(str, others), 'and')} to follow" * bool(others)
    home = rules.geography.city_at.get(stack.at, "")
    bare = is_city(rules, state, stack.at) and len(defenders(rules, state, home)[1]) == len(stack.armies)
    led = f"{whose(stack.heroes[0].name)} " if stack.heroes else ""
    hint = f"{percent(alone)}{waves}. {led}{many(len(stack.armies), 'army', 'armies')} v {len(garrison)} of "
    hint += (holder or "the neutrals") + f", leaving {rules.where(stack.at)} empty" * bare
    label = f"Attack {rules.place_name(opening.place)} with stack {number}"
    return Branch(f"a{opening.place}", label, hint, "⚔️", Attack(number, opening.place), sure=True)


def _rally(plan: Plan, key: str | None) -> Branch[Order]:
    """The rally point of one city, or of all. Where there is one, stopping it is the first choice."""
    rules, button = plan.rules, branch(cities.RALLY, plan, city=key)
    place = rally_point(rules, plan.after.state, key) if key else plan.me.rally
    if place is None:
        return replace(button, sure=True)

    def page() -> Step[Order]:
        places = step(cities.RALLY, plan, city=key)
        return replace(places, branches=chain([branch(cities.STOP_RALLY, plan, city=key)], places.branches))

    return replace(button, hint=f"Now {rules.place_name(place)}", more=page, sure=True)


def _stack(plan: Plan, number: int) -> Branch[Order]:
    rules, stack = plan.rules, plan.me.stacks[number]

    def page() -> Step[Order]:
        strengths = ", ".join(map(str, sorted((army.strength for army in stack.armies), reverse=True)))
        return Step(f"Stack {number}: {stack_text(rules, stack)}. Strength {strengths}.", _stack_orders(plan, number))

    label, icon = f"Stack {number} at {rules.where(stack.at)}", "🦸" if stack.heroes else "🚩"
    hint = f"{muster(rules, stack.armies)}, {duty_text(rules, stack)}"
    return Branch(f"s{number}", label, hint, icon, more=page, sure=True)


def _stack_orders(plan: Plan, number: int) -> Iterator[Branch[Order]]:
    stack = plan.me.stacks[number]
    for index, hero in enumerate(stack.heroes):
        for _, item in within_reach(plan.rules, plan.after.state, stack.at):
            label = f"{hero.name}: take {artifact_text(plan.rules, item)}"
            yield replace(branch(heroes.TAKE, plan, hero=hero.name, item=item), value=f"t{index}{item}", label=label)
    kinds = [stacks.ATTACK, stacks.MOVE, stacks.SEARCH, stacks.JOIN, stacks.SPLIT]
    kinds += [stacks.WAIT] * (not stack.rest) + [stacks.PARK] * (stack.rest != "parked")
    yield from (branch(kind, plan, stack=number) for kind in kinds)
    if stack.goal or stack.rest:
        yield replace(branch(stacks.HALT, plan, stack=number), label="Halt" if stack.goal else "Wake")
    yield from (branch(kind, plan, stack=number) for kind in (cities.BUILD_TOWER, cities.RAZE_TOWER, heroes.DROP))
    for index, hero in enumerate(stack.heroes):
        yield replace(branch(heroes.RENAME, plan, hero=hero.name), value=f"name{index}", label=f"Rename {hero.name}")
    yield branch(stacks.DISBAND, plan, stack=number)


def _city(plan: Plan, key: str) -> Branch[Order]:
    city, town = plan.after.state.cities[key], plan.rules.cities[key]
    about = f"{job_text(plan.rules, plan.after.state, key)}; defence {city.defence}, income {town.income}"
    page = partial(Step, f"{town.name}: {about}.", _city_orders(plan, key))
    return Branch(f"c{key}", town.name, about, "🏰", more=page, sure=True)


def _city_orders(plan: Plan, key: str) -> Iterator[Branch[Order]]:
    rules, city = plan.rules, plan.after.state.cities[key]
    for kind, recipe in rules.cities[key].armies.items():
        if not (city.job and city.job.kind == kind and city.job.to is None):
            hint = recipe_text(recipe).replace(f", {recipe.cost} gold", "")
            yield Branch(kind, f"Produce {rules.armies[kind].name}", hint, "⚒️", Produce(key, kind))
    yield branch(cities.PRODUCE, plan, city=key)
    yield _rally(plan, key)
    if not city.resting:
        yield replace(branch(cities.STOP, plan, city=key), label="Stop production" if city.job else "Produce nothing")
    yield replace(branch(cities.FORTIFY, plan, city=key), label=f"Build walls to {city.defence + 1}")
    yield branch(cities.RAZE, plan, city=key)
