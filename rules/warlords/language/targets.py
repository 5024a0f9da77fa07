"""What the panel offers as the object of an order to a stack, the nearest first."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from rules.core.orders.slots import Given, Value, Values
from rules.warlords.armies import muster, part_of
from rules.warlords.battle import defenders
from rules.warlords.phrases import lore_text, stack_text
from rules.warlords.plan import Plan
from rules.warlords.rulebook import Place
from rules.warlords.state import Stack
from rules.warlords.ways import is_city

P = TypeVar("P", bound=Place)
_TRIED = 24
_SHOWN = 10


def enemies(plan: Plan, given: Given) -> Values:
    rules, state, seat = plan.rules, plan.after.state, plan.view.seat
    places: list[Place] = [key for key, city in state.cities.items() if city.owner != seat and not city.razed]
    places += sorted({s.at for owner, _, s in state.stacks() if owner != seat and not is_city(rules, state, s.at)})

    def value(place: Place) -> Value:
        holder, armies = defenders(rules, state, place)
        label = f"{rules.place_name(place)} ({holder or 'neutral'})"
        return Value(place, label, muster(rules, armies) or "undefended", "🏰" if isinstance(place, str) else "🚩")

    return Values("Attack what?", map(value, _nearest(plan, given, places)), typed=True, most=_SHOWN)


def destinations(plan: Plan, given: Given) -> Values:
    rules, state = plan.rules, plan.after.state
    mine = [key for key, city in state.cities.items() if city.owner == plan.view.seat]
    places: list[Place] = [*_nearest(plan, given, mine)[:_SHOWN], *(state.items if _stack(plan, given).heroes else ())]
    places += _nearest(plan, given, (key for key in state.cities if key not in mine))

    def hint(place: Place) -> str:
        if isinstance(place, int):
            return ", ".join(rules.artifacts[item].name for item in state.items[place])
        return "yours" if place in mine else "razed" if state.cities[place].razed else "stops outside"

    prompt = "Move where? You can also type any city, site or square, such as 34,56."
    return Values(prompt, (Value(place, hint=hint(place)) for place in places), typed=True, most=_SHOWN + 5)


def rally_places(plan: Plan, given: Given) -> Values:
    """The player's own cities, those nearest to a rival's first."""
    rules, state, seat = plan.rules, plan.after.state, str(plan.view.seat)
    land, others = rules.geography, [key for key, city in state.cities.items() if city.owner != seat and not city.razed]
    foes = [key for key in others if state.cities[key].owner] or others
    fronts = sorted(
        min((land.apart(land.squares[key][0], land.squares[foe][0]), key, foe) for foe in foes)
        for key in (state.cities_of(seat) if foes else ())
        if key != given["city"]
    )
    values = (
        Value(key, hint=f"{away} squares from {rules.place_name(foe)} ({state.cities[foe].owner or 'neutral'})")
        for away, key, foe in fronts
    )
    home = rules.place_name(given["city"]) if given["city"] else "all your cities"
    prompt = f"Where do the new armies of {home} go? You can also type any city, site or square."
    return Values(prompt, values, typed=True, most=_SHOWN)


def sites(plan: Plan, given: Given) -> Values:
    rules, state, heroes = plan.rules, plan.after.state, _stack(plan, given).heroes
    allowed = [key for key, site in rules.map.sites.items() if site.kind == "temple" or heroes]
    fresh = [key for key in allowed if rules.map.sites[key].kind != "ruin" or key not in state.explored]
    values = (
        Value(key, hint=lore_text(rules, key, state.lore[key]) if key in state.lore else rules.map.sites[key].kind)
        for key in _nearest(plan, given, fresh)
    )
    return Values("Search where?", values, most=_SHOWN)


def partners(plan: Plan, given: Given) -> Values:
    land, stacks, start = plan.rules.geography, plan.me.stacks, _stack(plan, given).at
    others = sorted(stacks.keys() - {given["stack"]}, key=lambda key: (land.apart(start, stacks[key].at), key))
    values = (Value(key, f"Stack {key}", stack_text(plan.rules, stacks[key])) for key in others[:_TRIED])
    return Values("Join which stack?", values, most=_SHOWN)


def leavers(plan: Plan, given: Given) -> Values:
    return Values("Who leaves the stack?", _parts(_stack(plan, given)))


def disbandable(plan: Plan, given: Given) -> Values:
    whole = Value((), "The whole stack", key="all")
    return Values("Who is disbanded? It cannot be undone.", [*_parts(_stack(plan, given)), whole])


def _stack(plan: Plan, given: Given) -> Stack:
    return plan.me.stacks[given["stack"]]


def _nearest(plan: Plan, given: Given, places: Iterable[P]) -> list[P]:
    land, start = plan.rules.geography, _stack(plan, given).at
    return sorted(places, key=lambda place: land.apart(start, land.spread(place)[0]))[:_TRIED]


def _parts(stack: Stack) -> Iterator[Value]:
    for index, (key, most) in enumerate(part_of(stack.armies)):
        yield from (Value(((key, count),), key=f"{index}x{count}") for count in range(1, most + 1))
