"""The battles that a player's free stacks could fight this turn, so that nobody must look through them all."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from rules.warlords import ways
from rules.warlords.armies import points
from rules.warlords.battle import wave_chances, win_chance
from rules.warlords.rulebook import Place
from rules.warlords.state import Stack
from rules.warlords.view import View

_LIKELY, _LIKELY_FOR_A_HERO = 0.7, 0.9
_SURE = 0.97
_LEAST = 0.3
"""A place that all the stacks in reach together have less chance of taking is left out."""
_MOST_WAVES = 4


class Opening(NamedTuple):
    place: Place
    stacks: list[int]
    """Those that it takes, the first wave first."""
    chance: float
    """With all of those."""
    likely: bool
    """Enough so to be put forward. It takes more where a hero's life is at stake."""


def openings(view: View) -> list[Opening]:
    """The likely ones first: of those, cities before stacks in the open, and the richest city first."""
    found = [_opening(view, place, numbers) for place, numbers in _in_reach(view).items()]
    income = {key: town.income for key, town in view.rules.cities.items()}
    return sorted(
        (each for each in found if each.chance >= _LEAST),
        key=lambda each: (not each.likely, -each.chance * (1 + income.get(str(each.place), 0))),
    )


def best_of(found: Iterable[Opening]) -> list[Opening]:
    """The likely ones that can all be fought, since no stack is in two."""
    best: list[Opening] = []
    for each in found:
        if each.likely and all(set(each.stacks).isdisjoint(other.stacks) for other in best):
            best.append(each)
    return best


def _opening(view: View, place: Place, numbers: list[int]) -> Opening:
    """The least stack that is sure to win, or the best if it is likely to. Failing that, waves, with heroes last."""
    rules, state, seat, stacks = view.rules, view.state, str(view.seat), view.me.stacks
    forces = {number: ways.vanguard(rules, stacks[number].armies, place) for number in numbers}
    alone = {number: win_chance(rules, state, seat, armies, place) for number, armies in forces.items()}
    best = max(numbers, key=lambda key: (min(alone[key], _SURE), not stacks[key].heroes, -len(forces[key])))
    if alone[best] >= _needed(view, [best]):
        return Opening(place, [best], alone[best], True)
    waves = sorted(numbers, key=lambda number: -alone[number])[:_MOST_WAVES]
    waves.sort(key=lambda number: bool(stacks[number].heroes))
    chance = wave_chances(rules, state, seat, [forces[each] for each in waves], place)[-1]
    return Opening(place, waves, chance, chance >= _needed(view, waves))


def _needed(view: View, numbers: list[int]) -> float:
    return _LIKELY_FOR_A_HERO if any(view.me.stacks[number].heroes for number in numbers) else _LIKELY


def _in_reach(view: View) -> dict[Place, list[int]]:
    rules, state, land = view.rules, view.state, view.rules.geography
    places = {
        key: land.squares[key][0] for key, city in state.cities.items() if city.owner != view.seat and not city.razed
    }
    camps = [
        stack.at for seat, _, stack in state.stacks() if seat != view.seat and not ways.is_city(rules, state, stack.at)
    ]
    targets: list[tuple[Place, int]] = [*places.items(), *((at, at) for at in dict.fromkeys(camps))]
    found: dict[Place, list[int]] = defaultdict(list)
    for number, stack in view.me.stacks.items():
        if not stack.rest and (stack.goal is None or stack.goal.verb in ("gather", "attack")):
            left = points(rules, stack.armies)
            for place, at in targets if left >= rules.movement.attack else ():
                if land.apart(stack.at, at) <= left and _reaches(view, stack, place):
                    found[place].append(number)
    return found


def _reaches(view: View, stack: Stack, place: Place) -> bool:
    if stack.goal and stack.goal.verb == "attack" and stack.goal.place != place:
        return False
    return ways.strikes_now(view.rules, view.state, str(view.seat), stack.at, stack.armies, place)
