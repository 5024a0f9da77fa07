"""Hiring and naming heroes, and what they carry."""

from collections.abc import Collection
from itertools import product

from rules.core.errors import Refusal
from rules.core.names import words
from rules.warlords.armies import new_army
from rules.warlords.events import Done, Hired, Offered
from rules.warlords.naming import VERB_OF, name_fault
from rules.warlords.orders import Decline, Drop, Hire, Rename, Take
from rules.warlords.rulebook import HERO, Rules
from rules.warlords.state import Army, Offer, Stack, State
from rules.warlords.turn.context import Turn
from rules.warlords.turn.stacks import quarter


def hero_names(state: State) -> list[str]:
    offers = [player.offer.name for player in state.players.values() if player.offer]
    return [hero.name for _, _, stack in state.stacks() for hero in stack.heroes] + offers


def free_names(rules: Rules, taken: Collection[str]) -> list[str]:
    """Once the list runs out, heroes take two names."""
    spelt, names = set(map(_spelling, taken)), rules.heroes.names
    doubled = (f"{first[:15]} {second[:15]}".strip(" -'’") for first, second in product(names, repeat=2))
    return [name for name in names if _spelling(name) not in spelt] or [n for n in doubled if _spelling(n) not in spelt]


def check_name(rules: Rules, name: str, taken: Collection[str]) -> None:
    if fault := name_fault(name):
        raise Refusal(fault)
    kinds = [each for key, kind in rules.armies.items() for each in (key, kind.name, *kind.aliases)]
    if _spelling(name) in map(_spelling, [*taken, *kinds, "all", "everything"]) or words(name)[0] in VERB_OF:
        raise Refusal(f"The name {name} already means something in orders. Choose another.")


def _spelling(name: str) -> str:
    return "".join(words(name))


def roll_allies(step: Turn, most: int) -> tuple[str, ...]:
    kinds = [key for key, kind in step.rules.armies.items() if kind.special]
    return (kinds[step.roll("allies", len(kinds)) - 1],) * step.roll("allies", most) if kinds else ()


def make_offer(step: Turn) -> None:
    terms = step.rules.heroes
    if not step.chance("hero", terms.offer):
        return
    hired = sum(len(stack.heroes) for stack in step.me.stacks.values())
    price = terms.price + terms.price_per_hero * hired + step.roll("hero", terms.price_spread + 1) - 1
    names, cities = free_names(step.rules, hero_names(step.state)), step.state.cities_of(step.seat)
    if price <= step.me.gold and names:
        name, city = names[step.roll("hero", len(names)) - 1], cities[step.roll("hero", len(cities)) - 1]
        allies = roll_allies(step, terms.most_allies) if step.chance("hero", terms.allies) else ()
        step.me.offer = Offer(name, city, price, allies)
        step.tell(Offered(step.seat, step.me.offer))


def hire(step: Turn, order: Hire) -> None:
    rules, offer = step.rules, _offer(step)
    step.city(offer.city)
    garrison = sum(len(stack.armies) for _, _, stack in step.state.stacks_in(rules.land.squares[offer.city]))
    if garrison + 1 + len(offer.allies) > 4 * rules.movement.stack:
        raise Refusal(f"There is no room for {offer.name} in {rules.cities[offer.city].name}. Move some armies out.")
    step.pay(offer.price, offer.name)
    for army in (new_army(rules, HERO, name=offer.name), *(new_army(rules, kind) for kind in offer.allies)):
        quarter(step, step.seat, offer.city, army)
    _hero(step, offer.name)[0].rest = ""
    step.me.offer = None
    step.tell(Hired(step.seat, offer))


def decline(step: Turn, order: Decline) -> None:
    _offer(step)
    step.me.offer = None
    step.tell(Done(step.seat, order))


def _offer(step: Turn) -> Offer:
    if step.me.offer is None:
        raise Refusal("No hero is offering to serve you this turn.")
    return step.me.offer


def _hero(step: Turn, name: str) -> tuple[Stack, Army]:
    for stack in step.me.stacks.values():
        for hero in stack.heroes:
            if hero.name == name:
                return stack, hero
    raise Refusal(f"You have no hero called {name}.")


def rename(step: Turn, order: Rename) -> None:
    _, hero = _hero(step, order.hero)
    check_name(step.rules, order.name, [name for name in hero_names(step.state) if name != hero.name])
    hero.name = order.name
    step.tell(Done(step.seat, order))


def within_reach(rules: Rules, state: State, square: int) -> list[tuple[int, str]]:
    """The artifacts on a square, or anywhere in its city, each with where it lies."""
    squares = rules.land.spread(rules.land.city_at.get(square, square))
    return [(at, item) for at in squares for item in state.items.get(at, ())]


def take(step: Turn, order: Take) -> None:
    stack, hero = _hero(step, order.hero)
    lying = [(at, item) for at, item in within_reach(step.rules, step.state, stack.at) if order.item in (None, item)]
    if not lying:
        what = f"The {step.rules.artifacts[order.item].name} does not lie" if order.item else "No artifact lies"
        raise Refusal(f"{what} at {step.rules.where(stack.at)}, where {hero.name} is.")
    for at, item in lying:
        step.state.items[at].remove(item)
        if not step.state.items[at]:
            del step.state.items[at]
        hero.items += (item,)
        step.tell(Done(step.seat, Take(hero.name, item)))


def drop(step: Turn, order: Drop) -> None:
    stack, hero = _hero(step, order.hero)
    if order.item not in hero.items:
        raise Refusal(f"{hero.name} does not carry the {step.rules.artifacts[order.item].name}.")
    hero.items = tuple(item for item in hero.items if item != order.item)
    step.state.items.setdefault(stack.at, []).append(order.item)
    step.tell(Done(step.seat, order))
