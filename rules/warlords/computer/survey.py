"""The position as a computer player weighs it: what it can spare, what it wants, and how far away that is."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence, Set
from functools import cached_property, lru_cache
from itertools import islice
from typing import NamedTuple

from rules.core.dice import Whim
from rules.warlords.armies import pace, ships
from rules.warlords.battle import win_chance
from rules.warlords.computer.bands import Band, power, weight
from rules.warlords.computer.levels import Level
from rules.warlords.geography import FAR, Gait, Geography
from rules.warlords.rulebook import HERO, Place, stepped
from rules.warlords.state import Army, Stack
from rules.warlords.view import View, grade

_HORDE = 16
"""So many armies attack whatever the odds, since they cost too much to keep waiting."""
_ELBOW_ROOM = 24
"""Points from its own cities within which a neutral city is reason to keep the peace."""
_HORIZON = 30
"""Points beyond which no stack is a threat."""
_PROWLER = 1.6
"""The power of about one good army."""
_CHOICES = 5
_FLIGHT = 2
"""Points to a square, near enough."""
_HEROS_ODDS = 0.97
"""A hero dies with a lost battle, so goes into none with a chance below this."""


@lru_cache(maxsize=8)
def _city_fields(land: Geography, foot: Gait) -> dict[str, Sequence[int]]:
    """The points on foot from each square to each city."""
    return {key: land.distances(foot, land.squares[key]) for key in dict.fromkeys(land.city_at.values())}


@lru_cache(maxsize=4096)
def _cities_by_distance(land: Geography, foot: Gait, at: int) -> tuple[str, ...]:
    """The cities that can be walked to from a square, the nearest first."""
    costs = [(field[at], key) for key, field in _city_fields(land, foot).items()]
    return tuple([key for cost, key in sorted(costs) if cost < FAR])


@lru_cache(maxsize=256)
def _surroundings(land: Geography, foot: Gait, key: str) -> dict[int, int]:
    """The squares outside a city or site that are within the horizon, each with the points on foot from there."""
    return {at: away for at, away in enumerate(land.distances(foot, land.squares[key])) if 0 < away <= _HORIZON}


class Rivals:
    """The enemy's stacks as a batch begins, and what they threaten. A rehearsed attack does not change this."""

    def __init__(self, view: View, level: Level) -> None:
        state, self._rules, self._wariness = view.state, view.rules, level.wariness
        self.seats = [seat for seat in state.players if seat != view.seat and state.defied in (None, view.seat, seat)]
        """All the others, unless a refused surrender has put them in league."""
        stacks = [stack for seat in self.seats for stack in state.players[seat].stacks.values()]
        self.squares = [stack.at for stack in stacks]
        self._armies = [stack.armies for stack in stacks]
        self._on: dict[int, list[int]] = {}
        for index, at in enumerate(self.squares):
            self._on.setdefault(at, []).append(index)
        self._might: dict[int, tuple[int, float]] = {}
        self._threats: dict[Place, float] = {}
        land = view.rules.geography
        ashore = land.costs(view.rules.walking)
        self._aloft = [(index, at) for index, at in enumerate(self.squares) if not ashore[at]]

    def _pace_and_power(self, index: int) -> tuple[int, float]:
        if index not in self._might:
            armies, settled = self._armies[index], self.squares[index] in self._rules.geography.city_at
            self._might[index] = pace(self._rules, armies), power(self._rules, armies) * (0.5 if settled else 1.0)
        return self._might[index]

    def threat(self, place: Place) -> float:
        """The power that could fall on a place next turn, and some of what could the turn after."""
        if place not in self._threats:
            total = 0.0
            for index, away in self._near(place):
                speed, might = self._pace_and_power(index)
                total += might if away <= speed + 1 else might * self._wariness if away <= 2 * speed + 2 else 0.0
            self._threats[place] = total
        return self._threats[place]

    def _near(self, place: Place) -> list[tuple[int, int]]:
        """The stacks outside the place that are within the horizon, each with about how many points away it is."""
        land = self._rules.geography
        inside = land.spread(place)
        if isinstance(place, int):
            walking, flying = [], list(enumerate(self.squares))
        else:
            near, flying = _surroundings(land, self._rules.walking, place), self._aloft
            walking = sorted([(index, near[at]) for at in self._on.keys() & near.keys() for index in self._on[at]])
        aways = [(index, _FLIGHT * land.apart(at, inside[0])) for index, at in flying]
        return walking + [(index, away) for index, away in aways if 0 < away <= _HORIZON]


class Charge(NamedTuple):
    """The stacks that a steward may order, and those of them that must not be split or merged."""

    stacks: Set[int]
    whole: Set[int] = frozenset()


class Survey:
    def __init__(self, view: View, level: Level, whim: Whim, rivals: Rivals, charge: Charge | None) -> None:
        """A computer player has no `charge`, and orders any stack."""
        self.rules, self.state, self.me, self.seat = view.rules, view.state, view.me, str(view.seat)
        self.land, self.level, self.whim = view.rules.geography, level, whim
        self.rivals, self.threat, self._charge = rivals, rivals.threat, charge
        self.whole = charge.whole if charge else frozenset()
        self.mine = self.state.cities_of(self.seat)
        self.garrisons: dict[str, list[Army]] = defaultdict(list)
        city_at = self.land.city_at
        for player in self.state.players.values():
            for stack in player.stacks.values():
                if stack.at in city_at:
                    self.garrisons[city_at[stack.at]] += stack.armies
        self._to_cities = _city_fields(self.land, self.rules.walking)
        self._defences: dict[str, float] = {}
        self._nearest: dict[int, list[tuple[int, str]]] = {}

    def field(self, place: Place) -> Sequence[int]:
        """A distance field: the least points on foot from each square to the goal."""
        if place in self._to_cities:
            return self._to_cities[str(place)]
        return self.land.distances(self.rules.walking, self.land.spread(place))

    def square(self, place: Place) -> int:
        return self.land.spread(place)[0]

    def cost(self, band: Band, place: Place) -> int:
        if band.flies or isinstance(place, int):
            return _FLIGHT * self.land.apart(band.at, self.square(place))
        return self.field(place)[band.at]

    def nearest(self, band: Band) -> list[tuple[int, str]]:
        """The few prizes that a band considers, each with the points to it."""
        if band.flies:
            return sorted([(self.cost(band, key), key) for key in self.prizes])[:_CHOICES]
        return self._prizes_near(band.at)

    def _prizes_near(self, at: int) -> list[tuple[int, str]]:
        if at not in self._nearest:
            keys = filter(self.prizes.__contains__, _cities_by_distance(self.land, self.rules.walking, at))
            self._nearest[at] = [(self._to_cities[key][at], key) for key in islice(keys, _CHOICES)]
        return self._nearest[at]

    @cached_property
    def neutral(self) -> list[int]:
        """A square of each neutral city."""
        return [self.square(key) for key, city in self.state.cities.items() if city.owner is None and not city.razed]

    @cached_property
    def roomy(self) -> bool:
        """Whether a neutral city still lies near one of its own."""
        return any(field[at] <= _ELBOW_ROOM for at in self.neutral for field in map(self.field, self.mine))

    @cached_property
    def foes(self) -> dict[str, int]:
        """The players whom it is willing to attack, each with its grade of hatred."""
        state, level = self.state, self.level
        hatreds = {
            seat: grade(self.rules, state, self.seat, seat)
            for seat in self.rivals.seats
            if state.players[seat].alive and not level.caretaker
        }
        if level.wasteful and self.whim.fraction() < level.forgets:
            hatreds = dict.fromkeys(hatreds, 0)
        return {seat: hatred for seat, hatred in hatreds.items() if hatred >= level.patience or not self.roomy}

    @cached_property
    def prizes(self) -> dict[str, float]:
        """How much it wants each city that it may attack. Hatred counts, and so does finishing off the weak."""
        rules, state = self.rules, self.state
        held = Counter([city.owner for city in state.cities.values()])
        appetite: dict[str | None, float] = {None: 1.4}
        for seat, hatred in self.foes.items():
            spite = hatred / (len(rules.hatred.grades) - 1)
            appetite[seat] = (0.7 + 0.6 * spite) * (1 + 1 / (1 + held[seat]))
        richest = max(1, *[town.income for town in rules.cities.values()])
        return {
            key: appetite[city.owner] * (0.6 + 0.7 * rules.cities[key].income / richest)
            for key, city in state.cities.items()
            if city.owner in appetite and not city.razed
        }

    def defence(self, key: str) -> float:
        if key not in self._defences:
            city = self.state.cities[key]
            walls = stepped(self.rules.combat.walls, city.defence)
            self._defences[key] = power(self.rules, [*city.guards, *self.garrisons[key]], walls)
        return self._defences[key]

    def enough(self, bands: Sequence[Band], key: str) -> bool:
        """Whether these could take the city, and without risking a hero who must do it alone."""
        count, might = sum([len(band.armies) for band in bands]), sum([band.power for band in bands])
        if count < _HORDE and might < self.level.margin * self.defence(key):
            return False
        return len(bands) > 1 or self.dares(bands[0], key)

    def dares(self, band: Band, place: Place) -> bool:
        """Whether any hero in the band would outlive an attack on the place, and what might come there after it."""
        if not band.led:
            return True
        exposed = self.threat(place) > band.power
        return not exposed and win_chance(self.rules, self.state, self.seat, band.armies, place) >= _HEROS_ODDS

    @cached_property
    def shortfalls(self) -> dict[str, float]:
        """The player's cities that are in danger, each with the power that it lacks."""
        lacking = {key: self.threat(key) - self.defence(key) for key in self.mine if self.threat(key)}
        return {key: short for key, short in lacking.items() if short > 0.5}

    def front(self, key: str) -> int:
        """The points from one of its cities to the nearest that it wants."""
        near = self._prizes_near(self.square(key))
        return near[0][0] if near else FAR

    def spoken_for(self) -> set[Place]:
        """What a steward's player has already sent a stack to take or to search."""
        goals = [stack.goal for stack in self.me.stacks.values() if stack.goal] if self._charge else []
        return {goal.place for goal in goals if goal.verb in ("attack", "search")}

    @cached_property
    def hero_count(self) -> int:
        return sum([army.kind == HERO for stack in self.me.stacks.values() for army in stack.armies])

    def is_free(self, number: int) -> bool:
        stack = self.me.stacks[number]
        if self._charge is not None:
            return number in self._charge.stacks
        return not (self.level.caretaker and (stack.goal or stack.rest)) and not self.overlooks(stack)

    def overlooks(self, stack: Stack) -> bool:
        """Whether the computer forgets this for the turn. The seed holds all turn, so every batch agrees."""
        if stack.rest == "turn" or not self.level.forgets:
            return stack.rest == "turn"
        return Whim(f"{self.state.turn}/{stack.at}/{sum(self.me.hatred.values())}").fraction() < self.level.forgets

    @cached_property
    def bands(self) -> list[Band]:
        """Every stack but the navies, less what its cities must keep."""
        return self.bands_of(self.me.stacks)

    def bands_of(self, numbers: Iterable[int]) -> list[Band]:
        stacks, city_at = self.me.stacks, self.land.city_at
        free = [number for number in numbers if self.is_free(number) and not ships(self.rules, stacks[number].armies)]
        homes = {city_at.get(stacks[number].at) for number in free}
        kept = {id(army) for key in self.mine if key in homes for army in self._guards(key)}
        return [
            Band(self.rules, number, stacks[number], spare)
            for number in free
            if (spare := [army for army in stacks[number].armies if id(army) not in kept or number in self.whole])
        ]

    def may_strike(self, stack: Stack) -> bool:
        """False if no part of the stack can reach a prize this turn: quicker to tell than what it can spare."""
        if any(self.rules.armies[army.kind].flying for army in stack.armies):
            return True
        near = self._prizes_near(stack.at)
        return bool(near) and near[0][0] <= max([army.points for army in stack.armies]) + 1

    def _guards(self, key: str) -> list[Army]:
        """The armies left as garrisons: the weakest and slowest. Heroes, flyers and allies do more in the field.

        A hero keeps an escort, and while there is land to grab, nobody stays at home for fear of one prowler.
        """
        kinds = self.rules.armies
        plain = [
            a for a in self.garrisons[key] if not (a.kind == HERO or kinds[a.kind].flying or kinds[a.kind].special)
        ]
        if len(plain) == 1 and any(army.kind == HERO for army in self.garrisons[key]):
            return []
        wanted = self.threat(key) if plain else 0.0
        if wanted < _PROWLER and self.roomy:
            return []
        walls, guards = stepped(self.rules.combat.walls, self.state.cities[key].defence), []
        for army in sorted(plain, key=lambda army: (army.strength, army.move))[: self.level.guards]:
            if wanted > 0:
                guards.append(army)
                wanted -= weight(self.rules, army.strength + walls)
        return guards

    def fewest(self, band: Band, key: str) -> Band:
        """The smallest part of the band that can take the city, while others still lie unclaimed."""
        if self.state.cities[key].owner is None and not (band.led or band.flies or band.number in self.whole):
            ranked = sorted(band.armies, key=lambda army: -army.move)
            for count in range(1, len(ranked)):
                few = Band(self.rules, band.number, band.stack, ranked[:count])
                if few.power >= 1.9 * self.defence(key) and self.enough([few], key):
                    return few
        return band
