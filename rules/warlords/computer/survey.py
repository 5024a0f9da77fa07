"""The position as a computer player weighs it: what it can spare, what it wants, and how far away that is."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

from rules.core.dice import Whim
from rules.warlords.armies import divide, pace, part_of, ships
from rules.warlords.computer.levels import Level
from rules.warlords.geography import FAR
from rules.warlords.orders import Part
from rules.warlords.rulebook import HERO, Place, Rules, stepped
from rules.warlords.state import Army, Stack
from rules.warlords.view import View, grade

_HORDE = 16
"""So many armies attack whatever the odds, since they cost too much to keep waiting."""
_ELBOW_ROOM = 24
"""Points from its own cities within which a neutral city is reason to keep the peace."""
_HORIZON = 30
"""Points beyond which no stack is a threat."""
_CHOICES = 5
_FLIGHT = 2
"""Points to a square, near enough."""


def weight(rules: Rules, strength: int) -> float:
    """A strength's worth in battle. Armies land hits in the ratio of their weights, so weights can be added."""
    combat = rules.combat
    strength = combat.cap if strength > combat.cap else strength if strength > 0 else 1
    return strength / (combat.die - strength if strength < combat.die else 0.5)


def power(rules: Rules, armies: Sequence[Army], bonus: int = 0) -> float:
    """The armies' total weight with their own modifiers, leaving out terrain."""
    combat, kinds = rules.combat, [rules.armies[kind] for kind in {army.kind for army in armies}]
    bonus += combat.flying * any(kind.flying for kind in kinds) + combat.special * any(kind.special for kind in kinds)
    if heroes := [army for army in armies if army.kind == HERO]:
        items = [rules.artifacts[key] for hero in heroes for key in hero.items]
        bonus += stepped(combat.hero, max(hero.strength for hero in heroes))
        bonus += sum(item.bonus for item in items if item.kind == "command")
    return sum(weight(rules, army.strength + bonus) for army in armies)


class Band:
    """The armies of one stack that are free to march."""

    def __init__(self, rules: Rules, number: int, stack: Stack, armies: Sequence[Army]) -> None:
        self.number, self.stack, self.at = number, stack, stack.at
        self.part: Part = () if len(armies) == len(stack.armies) else part_of(armies)
        self.armies = divide(rules, stack.armies, self.part)[0]
        self.power, self.pace = power(rules, self.armies), pace(rules, self.armies)
        others = [army for army in self.armies if army.kind != HERO]
        self.led = len(others) < len(self.armies)
        self.flies = bool(others) and all(rules.armies[army.kind].flying for army in others)


class Survey:
    def __init__(self, view: View, level: Level, whim: Whim) -> None:
        self.rules, self.state, self.me, self.seat = view.rules, view.state, view.me, str(view.seat)
        self.land, self.level, self.whim = view.rules.geography, level, whim
        self.mine = self.state.cities_of(self.seat)
        self.garrisons: dict[str, list[Army]] = defaultdict(list)
        self.rivals: list[Stack] = []
        """Copies, since a rehearsed attack empties the stacks that it falls on."""
        for seat, _, stack in self.state.stacks():
            if key := self.land.city_at.get(stack.at):
                self.garrisons[key] += stack.armies
            if seat != self.seat and self.at_war(seat):
                self.rivals.append(Stack(stack.at, stack.armies))
        self._fields: dict[Place, Sequence[int]] = {}
        self._threats: dict[str, float] = {}
        self._defences: dict[str, float] = {}

    def at_war(self, seat: str) -> bool:
        """Whether that player is an enemy. All are, unless a refused surrender has put them in league."""
        return self.state.defied in (None, self.seat, seat)

    def field(self, place: Place) -> Sequence[int]:
        """A distance field: the least points on foot from each square to the goal."""
        if place not in self._fields:
            self._fields[place] = self.land.distances(self.rules.walking, self.land.spread(place))
        return self._fields[place]

    def square(self, place: Place) -> int:
        return self.land.spread(place)[0]

    def cost(self, band: Band, place: Place) -> int:
        if band.flies or isinstance(place, int):
            return _FLIGHT * self.land.apart(band.at, self.square(place))
        return self.field(place)[band.at]

    def nearest(self, band: Band) -> list[tuple[int, str]]:
        """The few prizes that a band considers, each with the points to it."""
        if band.flies:
            costs = [(self.cost(band, key), key) for key in self.prizes]
        else:
            costs = [(field[band.at], key) for key, field in self._prize_fields]
        return [(cost, key) for cost, key in sorted(costs)[:_CHOICES] if cost < FAR]

    @cached_property
    def _prize_fields(self) -> list[tuple[str, Sequence[int]]]:
        return [(key, self.field(key)) for key in self.prizes]

    @cached_property
    def foes(self) -> dict[str, int]:
        """The players whom it is willing to attack, each with its grade of hatred."""
        state, level = self.state, self.level
        neutral = [self.square(key) for key, city in state.cities.items() if city.owner is None and not city.razed]
        roomy = any(self.field(key)[at] <= _ELBOW_ROOM for key in self.mine for at in neutral)
        hatreds = {
            seat: grade(self.rules, state, self.seat, seat)
            for seat, player in state.players.items()
            if seat != self.seat and player.alive and self.at_war(seat) and not level.caretaker
        }
        if level.wasteful and self.whim.fraction() < level.forgets:
            hatreds = dict.fromkeys(hatreds, 0)
        return {seat: hatred for seat, hatred in hatreds.items() if hatred >= level.patience or not roomy}

    @cached_property
    def prizes(self) -> dict[str, float]:
        """How much it wants each city that it may attack. Hatred counts, and so does finishing off the weak."""
        rules, state = self.rules, self.state
        appetite: dict[str | None, float] = {None: 1.4}
        for seat, hatred in self.foes.items():
            spite = hatred / (len(rules.hatred.grades) - 1)
            appetite[seat] = (0.7 + 0.6 * spite) * (1 + 1 / (1 + len(state.cities_of(seat))))
        richest = max(1, *(town.income for town in rules.cities.values()))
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
        """Whether these could take the city. A hero with little company wants better odds."""
        count = sum(len(band.armies) for band in bands)
        exposed = count <= 2 and any(band.led for band in bands)
        margin = max(self.level.margin, 2.5) if exposed else self.level.margin
        return count >= _HORDE or sum(band.power for band in bands) >= margin * self.defence(key)

    def threat(self, key: str) -> float:
        """The power that could fall on a city next turn, and some of what could the turn after."""
        if key not in self._threats:
            field, total = self.field(key), 0.0
            for stack in self.rivals:
                away = field[stack.at]
                if _HORIZON < away < FAR:
                    continue
                if away == FAR and stack.at not in self.land.city_at:
                    away = _FLIGHT * self.land.apart(stack.at, self.square(key))
                if away <= _HORIZON and (turns := away / (pace(self.rules, stack.armies) + 1)) <= 2:
                    settled = 0.5 if stack.at in self.land.city_at else 1.0
                    total += power(self.rules, stack.armies) * settled * (1.0 if turns <= 1 else self.level.wariness)
            self._threats[key] = total
        return self._threats[key]

    def front(self, key: str) -> int:
        """The points from one of its cities to the nearest that it wants."""
        at = self.square(key)
        return min([field[at] for _, field in self._prize_fields], default=FAR)

    def is_free(self, stack: Stack) -> bool:
        return not (self.level.caretaker and (stack.goal or stack.rest)) and not self.overlooks(stack)

    def overlooks(self, stack: Stack) -> bool:
        """Whether the computer forgets this for the turn. The seed holds all turn, so every batch agrees."""
        forgets = self.level.forgets
        seed = f"{self.state.turn}/{stack.at}/{sum(self.me.hatred.values())}"
        return stack.rest == "turn" or (forgets > 0 and Whim(seed).fraction() < forgets)

    @cached_property
    def bands(self) -> list[Band]:
        """Every stack but the navies, less what its cities must keep."""
        kept = {id(army) for key in self.mine for army in self._guards(key)}
        return [
            Band(self.rules, number, stack, spare)
            for number, stack in self.me.stacks.items()
            if self.is_free(stack) and not ships(self.rules, stack.armies)
            if (spare := [army for army in stack.armies if id(army) not in kept])
        ]

    def _guards(self, key: str) -> list[Army]:
        """The armies left as garrisons: the weakest and slowest. Heroes, flyers and allies do more in the field."""
        kinds = self.rules.armies
        plain = [
            a for a in self.garrisons[key] if not (a.kind == HERO or kinds[a.kind].flying or kinds[a.kind].special)
        ]
        wanted = self.threat(key) if plain else 0.0
        walls, guards = stepped(self.rules.combat.walls, self.state.cities[key].defence), []
        for army in sorted(plain, key=lambda army: (army.strength, army.move))[: self.level.guards]:
            if wanted > 0:
                guards.append(army)
                wanted -= weight(self.rules, army.strength + walls)
        return guards

    def fewest(self, band: Band, key: str) -> Band:
        """The smallest part of the band that can take the city, while others still lie unclaimed."""
        if self.state.cities[key].owner is None and not band.led and not band.flies:
            ranked = sorted(band.armies, key=lambda army: -army.move)
            for count in range(1, len(ranked)):
                few = Band(self.rules, band.number, band.stack, ranked[:count])
                if few.power >= 1.9 * self.defence(key) and self.enough([few], key):
                    return few
        return band
