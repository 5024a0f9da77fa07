"""Hiring and naming heroes, and what they carry."""

from collections.abc import Collection
from itertools import product

from rules.core.errors import Refusal
from rules.core.names import words
from rules.warlords.armies import new_army
from rules.warlords.events import Done, Hired, Offered
from rules.warlords.naming import VERBS, name_fault
from rules.warlords.orders import Decline, Drop, Hire, Rename, Take
from rules.warlords.rulebook import HERO, Rules
from rules.warlords.state import Army, Offer, Stack, State
from rules.warlords.turn.context import Turn
from rules.warlords.turn.stacks import quarter


def hero_names(state: State) -> list[str]:
    offers = [player.offer.name for player in state.players.values() if player.offer]
    return [hero.name for _, _, stack in state.stacks() for hero in stack.heroes] + offers


def free_names(rules: Rules, taken: Collection[str]) -> list[str]:
    """The names that a new hero could have. Once the list runs out, heroes take two names."""
    spelt, names = set(map(_spelling, taken)), rules.heroes.names
    doubled = (f"{first[:15]} {second[:15]}".strip(" -'’") for first, second in product(names, repeat=2))
    return [name for name in names if _spelling(name) not in spelt] or [n for n in doubled if _spelling(n) not in spelt]


def check_name(rules: Rules, name: str, taken: Collection[str]) -> None:
    if fault := name_fault(name):
        raise Refusal(fault)
    kinds = [each for key, kind in rules.armies.items() for each in (key, kind.name, *kind.aliases)]
    if _spelling(name) in map(_spelling, [*taken, *kinds, "all", "everything"]) or words(name)[0] in VERBS:
        raise Refusal(f"The name {name} already means something in orders. Choose another.")


def _spelling(name: str) -> str:
    return "".join(words(name))


def roll_allies(turn: Turn, most: int) -> tuple[str, ...]:
    kinds = [key for key, kind in turn.rules.armies.items() if kind.special]
    return (kinds[turn.roll("allies", len(kinds)) - 1],) * turn.roll("allies", most) if kinds else ()


def make_offer(turn: Turn) -> None:
    terms = turn.rules.heroes
    if not turn.chance("hero", terms.offer):
        return
    hired = sum(len(stack.heroes) for stack in turn.me.stacks.values())
    price = terms.price + terms.price_per_hero * hired + turn.roll("hero", terms.price_spread + 1) - 1
    names, cities = free_names(turn.rules, hero_names(turn.state)), turn.state.cities_of(turn.seat)
    if price <= turn.me.gold and names:
        name, city = names[turn.roll("hero", len(names)) - 1], cities[turn.roll("hero", len(cities)) - 1]
        allies = roll_allies(turn, terms.most_allies) if turn.chance("hero", terms.allies) else ()
        turn.me.offer = Offer(name, city, price, allies, selective=True)
        turn.tell(Offered(turn.seat, turn.me.offer))


def hire(turn: Turn, order: Hire) -> None:
    rules, offer = turn.rules, _offer(turn)
    turn.city(offer.city)
    crowd = dict.fromkeys(rules.geography.squares[offer.city], 0)
    for _, _, stack in turn.state.stacks_in(tuple(crowd)):
        crowd[stack.at] += len(stack.armies)
    company = [new_army(rules, HERO, name=offer.name), *(new_army(rules, kind) for kind in offer.allies)]
    if sum(crowd.values()) + len(company) > 4 * rules.movement.stack:
        raise Refusal(f"There is no room for {offer.name} in {rules.cities[offer.city].name}. Move some armies out.")
    turn.pay(offer.price, offer.name)
    if offer.selective and offer.allies and min(crowd.values()) + len(company) <= rules.movement.stack:
        turn.form(turn.seat, min(crowd, key=crowd.__getitem__), company)
    else:
        for army in company:
            quarter(turn, turn.seat, offer.city, army, selective=offer.selective)
    _hero(turn, offer.name)[0].rest = ""
    turn.me.offer = None
    turn.tell(Hired(turn.seat, offer))


def decline(turn: Turn, order: Decline) -> None:
    _offer(turn)
    turn.me.offer = None
    turn.tell(Done(turn.seat, order))


def _offer(turn: Turn) -> Offer:
    if turn.me.offer is None:
        raise Refusal("No hero is offering to serve you this turn.")
    return turn.me.offer


def _hero(turn: Turn, name: str) -> tuple[Stack, Army]:
    for stack in turn.me.stacks.values():
        for hero in stack.heroes:
            if hero.name == name:
                return stack, hero
    raise Refusal(f"You have no hero called {name}.")


def rename(turn: Turn, order: Rename) -> None:
    _, hero = _hero(turn, order.hero)
    check_name(turn.rules, order.name, [name for name in hero_names(turn.state) if name != hero.name])
    hero.name = order.name
    turn.tell(Done(turn.seat, order))


def within_reach(rules: Rules, state: State, square: int) -> list[tuple[int, str]]:
    """The artifacts on a square, or anywhere in its city, each with where it lies."""
    squares = rules.geography.spread(rules.geography.city_at.get(square, square))
    return [(at, item) for at in squares for item in state.items.get(at, ())]


def take(turn: Turn, order: Take) -> None:
    stack, hero = _hero(turn, order.hero)
    lying = [(at, item) for at, item in within_reach(turn.rules, turn.state, stack.at) if order.item in (None, item)]
    if not lying:
        what = f"The {turn.rules.artifacts[order.item].name} does not lie" if order.item else "No artifact lies"
        raise Refusal(f"{what} at {turn.rules.where(stack.at)}, where {hero.name} is.")
    for at, item in lying:
        turn.state.items[at].remove(item)
        if not turn.state.items[at]:
            del turn.state.items[at]
        hero.items += (item,)
        turn.tell(Done(turn.seat, Take(hero.name, item)))


def drop(turn: Turn, order: Drop) -> None:
    stack, hero = _hero(turn, order.hero)
    if order.item not in hero.items:
        raise Refusal(f"{hero.name} does not carry the {turn.rules.artifacts[order.item].name}.")
    hero.items = tuple(item for item in hero.items if item != order.item)
    turn.state.items.setdefault(stack.at, []).append(order.item)
    turn.tell(Done(turn.seat, order))
