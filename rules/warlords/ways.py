"""The route by which armies would carry out a standing order, or the reason that there is none."""

from collections.abc import Sequence

from rules.core.errors import Refusal
from rules.core.sheet import Seat
from rules.warlords.armies import can_stand, passengers, ships
from rules.warlords.battle import defenders
from rules.warlords.paths import Route, closed, route, turns
from rules.warlords.rulebook import HERO, Place, Rules
from rules.warlords.state import Army, Goal, State


def whole(rules: Rules, place: Place) -> Place:
    """The city or site that a square is part of, or else the square."""
    land = rules.geography
    return land.city_at.get(place) or land.site_at.get(place) or place if isinstance(place, int) else place


def is_hostile(rules: Rules, state: State, seat: Seat, place: Place) -> bool:
    if is_city(rules, state, place):
        return state.cities[str(whole(rules, place))].owner != seat
    return defenders(rules, state, place)[0] not in (None, seat)


def is_city(rules: Rules, state: State, place: Place) -> bool:
    key = whole(rules, place)
    return isinstance(key, str) and key in state.cities and not state.cities[key].razed


def aim(rules: Rules, state: State, seat: Seat, place: Place) -> Place:
    """What an attack on a place falls on. A razed city is four squares, each held by itself."""
    if is_city(rules, state, place):
        return whole(rules, place)
    held = [square for square in rules.geography.spread(place) if is_hostile(rules, state, seat, square)]
    return held[0] if held else place


def vanguard(rules: Rules, armies: Sequence[Army], place: Place) -> list[Army]:
    """The armies that go into a place: a navy stays behind where it cannot sail."""
    return list(armies) if can_stand(rules, armies, rules.geography.spread(place)[0]) else passengers(rules, armies)


def way(rules: Rules, state: State, seat: Seat, start: int, armies: Sequence[Army], goal: Goal) -> Route:
    """The route by which the armies would reach a goal. An attack's ends with the attack itself. Raises Refusal."""
    return _Journey(rules, state, seat, start, armies).towards(goal)


def strikes_now(rules: Rules, state: State, seat: Seat, start: int, armies: Sequence[Army], place: Place) -> bool:
    """Whether the armies could attack the place this turn."""
    try:
        found = way(rules, state, seat, start, armies, Goal("attack", place))
    except Refusal:
        return False
    return turns(rules, armies, found) == 0


class _Journey:
    def __init__(self, rules: Rules, state: State, seat: Seat, start: int, armies: Sequence[Army]) -> None:
        self.rules, self.state, self.seat, self.start, self.armies = rules, state, seat, start, armies
        self._shut: dict[int, frozenset[int]] = {}

    def towards(self, goal: Goal) -> Route:
        if goal.verb == "attack":
            return self._attack(goal.place)
        if goal.verb == "join":
            return self._join(goal.partner)
        if goal.verb == "search":
            self._check_search(str(goal.place))
            return self._enter(goal.place)
        rules, place = self.rules, goal.place
        gated = is_hostile(rules, self.state, self.seat, place) or not vanguard(rules, self.armies, place)
        if gated and is_city(rules, self.state, place):
            return self._route(whole(rules, place), last=1).short()
        if goal.verb == "gather" and self.start not in rules.geography.spread(place) and not self._room(place):
            return self._route(place, last=1).short()
        return self._enter(place)

    def _attack(self, place: Place) -> Route:
        if place in self.state.cities and not is_city(self.rules, self.state, place):
            raise Refusal(f"{self.rules.place_name(place)} has been razed, so there is no city to attack.")
        if not is_hostile(self.rules, self.state, self.seat, place):
            mine = defenders(self.rules, self.state, place)[0] == self.seat
            name = self.rules.place_name(place)
            raise Refusal(f"You already hold {name}." if mine else f"There is no enemy at {name} to attack.")
        self._check_ground(place)
        return self._route(place, last=self.rules.movement.attack)

    def _join(self, number: int) -> Route:
        rules, partner = self.rules, self.state.players[self.seat].stacks[number]
        joining = vanguard(rules, self.armies, partner.at)
        if not joining:
            raise Refusal(f"A navy cannot go ashore to stack {number}. Order that stack to join the navy.")
        if (size := len(joining) + len(partner.armies)) > rules.movement.stack:
            raise Refusal(f"That would make a stack of {size}, and the limit is {rules.movement.stack}.")
        if partner.at != self.start and ships(rules, partner.armies) and not can_stand(rules, joining, partner.at):
            self._check_room(partner.at)
            return self._route(partner.at, last=rules.movement.boarding)
        return self._enter(partner.at)

    def _check_search(self, key: str) -> None:
        site = self.rules.map.sites[key]
        if site.kind != "temple" and all(army.kind != HERO for army in self.armies):
            raise Refusal(f"Only a hero can search {site.name}. Other armies can search temples alone.")
        if site.kind == "ruin" and key in self.state.explored:
            raise Refusal(f"{site.name} has been explored, and nothing is left in it.")
        if site.kind == "temple" and all(key in army.blessed for army in self.armies):
            raise Refusal(f"All of those armies have been blessed at {site.name}. Try another temple.")
        if key in self.state.consulted:
            raise Refusal(f"You have already searched {site.name} this turn.")

    def _enter(self, place: Place) -> Route:
        squares = self.rules.geography.spread(place)
        if self.start in squares:
            return Route((), ())
        if not self._room(place) and all(is_hostile(self.rules, self.state, self.seat, at) for at in squares):
            name = self.rules.place_name(place)
            raise Refusal(f'An enemy holds {name}, so it must be fought for: "attack {name} with …".')
        self._check_ground(place)
        return self._route(place, ends=self._check_room(place))

    def _check_ground(self, place: Place) -> None:
        rules, square = self.rules, self.rules.geography.spread(place)[0]
        going = vanguard(rules, self.armies, place)
        if not going or not can_stand(rules, going, square):
            terrain = rules.geography.terrain(square)
            kinds = [rules.armies[army.kind] for army in sorted(going or self.armies, key=lambda a: a.kind == HERO)]
            barred = next(kind.name for kind in kinds if terrain not in kind.costs)
            raise Refusal(f"{barred} cannot enter {terrain} at {rules.place_name(place)}.")

    def _closed(self, size: int) -> frozenset[int]:
        if size not in self._shut:
            self._shut[size] = closed(self.rules, self.state, self.seat, size)
        return self._shut[size]

    def _room(self, place: Place) -> list[int]:
        shut = self._closed(len(vanguard(self.rules, self.armies, place)))
        return [square for square in self.rules.geography.spread(place) if square not in shut]

    def _check_room(self, place: Place) -> list[int]:
        rules = self.rules
        if free := self._room(place):
            return free
        limit = rules.movement.stack
        raise Refusal(f"There is no room for them at {rules.place_name(place)}: a square holds {limit} armies.")

    def _route(self, place: Place, *, last: int = 0, ends: Sequence[int] = ()) -> Route:
        rules = self.rules
        shut, opened = self._closed(len(self.armies)), ends or rules.geography.spread(place)
        shut = shut if shut.isdisjoint(opened) else shut.difference(opened)
        if found := route(rules, self.start, self.armies, place, shut, last=last):
            return found
        name = rules.place_name(place)
        clear = route(rules, self.start, self.armies, place, frozenset(), last=last)
        if clear is None:
            other = "on water" if ships(rules, self.armies) else "over land. They would need a navy, or wings"
            raise Refusal(f"There is no path to {name} {other}.")
        block = next(square for square in clear.squares if square in shut)
        enemy = is_hostile(rules, self.state, self.seat, block)
        cure = "which must be fought for" if enemy else "where your own armies leave no room to pass"
        raise Refusal(f"There is no path to {name}: the way is blocked at {rules.where(block)}, {cure}.")
