"""A scenario's position as a state, with every name in it checked."""

import re
from collections import Counter
from collections.abc import Iterable

from rules.core.errors import DataError, KeyPath, blamed_on
from rules.core.spelling import lookup, lookup_each, shown
from rules.warlords.armies import can_stand, guards
from rules.warlords.rulebook import HERO, Place, Rules
from rules.warlords.scenario.form import ArmyForm, CityForm, GoalForm, PlayerForm, Position, StackForm, Where
from rules.warlords.setup import neutral_cities
from rules.warlords.state import Army, City, Convoy, Goal, Job, Lore, Offer, Player, Stack, State
from rules.warlords.turn.heroes import check_name, free_names


class Loader:
    """Builds a state from a position, and keeps count of what must be unique or must fit on a square."""

    def __init__(self, rules: Rules, form: Position) -> None:
        self.rules, self.form = rules, form
        self._names: list[str] = []
        self._items: set[str] = set()
        self._crowd: Counter[int] = Counter()
        self._holders: dict[int, str | None] = {}
        self._ruins = [key for key, site in rules.map.sites.items() if site.kind == "ruin"]

    def load(self) -> State:
        rules, form, top = self.rules, self.form, ("position",)
        cities = neutral_cities(rules)
        for typed, city in form.cities.items():
            key = self._city_key(typed, path := (*top, "cities", typed))
            cities[key] = self._city(key, city, path)
        players = {seat: self._player(seat, each, cities) for seat, each in form.players.items()}
        self._check_empires(players, cities)
        self._holders = {at: cities[key].owner for at, key in rules.geography.city_at.items() if not cities[key].razed}
        for seat, each in form.players.items():
            for number, stack in each.stacks.items():
                players[seat].stacks[number] = self._stack(seat, stack, (*top, "players", seat, "stacks", number))
        alive = [seat for seat, player in players.items() if player.alive]
        if len(alive) < 2 and not (alive and form.ending):
            raise DataError((*top, "players"), "At least two players must still be in the game.")
        return State(
            form.turn,
            lookup(form.acting or alive[0], alive, (*top, "acting"), "player still in the game called"),
            players,
            cities,
            form.step,
            [self._square(at, (*top, "towers", index)) for index, at in enumerate(form.towers)],
            [self._square(at, (*top, "rubble", index)) for index, at in enumerate(form.rubble)],
            {
                self._square(at, (*top, "items", at)): list(self._artifacts(items, (*top, "items", at)))
                for at, items in form.items.items()
            },
            dict(self._lore(key, lore, (*top, "lore", key)) for key, lore in form.lore.items()),
            list(lookup_each(form.explored, rules.map.sites, (*top, "explored"), "site")),
            list(lookup_each(form.consulted, rules.map.sites, (*top, "consulted"), "site")),
            self._seat(form.defied, (*top, "defied")),
            form.ending,
            lookup_each(form.winners, players, (*top, "winners"), "player"),
        )

    def _seat(self, name: str | None, path: KeyPath) -> str | None:
        return lookup(name, self.form.players, path, "player") if name else None

    def _city_key(self, name: str, path: KeyPath) -> str:
        return lookup(name.replace("'", "").replace("’", ""), self.rules.cities, path, "city")

    def _kinds(self, names: Iterable[str], path: KeyPath) -> tuple[str, ...]:
        return lookup_each(names, [kind for kind in self.rules.armies if kind != HERO], path, "army type")

    def _place(self, where: Where, path: KeyPath) -> Place:
        land = self.rules.geography
        if isinstance(where, str):
            numbers = re.fullmatch(r"\s*(\d{1,4})\s*,\s*(\d{1,4})\s*", where)
            if numbers is None:
                return lookup(where.replace("'", "").replace("’", ""), land.squares, path, "city or site")
            where = int(numbers[1]), int(numbers[2])
        if not (0 <= where[0] < land.width and 0 <= where[1] < land.height):
            raise DataError(path, f"That square is off the map, which ends at {land.label(land.size - 1)}.")
        return land.square(*where)

    def _square(self, where: Where, path: KeyPath) -> int:
        return self.rules.geography.spread(self._place(where, path))[0]

    def _rally(self, where: Where | None, path: KeyPath) -> Place | None:
        return None if where is None else self._place(where, (*path, "rally"))

    def _artifacts(self, names: Iterable[str], path: KeyPath) -> tuple[str, ...]:
        keys = lookup_each(names, self.rules.artifacts, path, "artifact")
        for key in keys:
            if key in self._items:
                raise DataError(path, f"There is only one {self.rules.artifacts[key].name}.")
            self._items.add(key)
        return keys

    def _city(self, key: str, form: CityForm, path: KeyPath) -> City:
        rules, town = self.rules, self.rules.cities[key]
        defence = town.defence if form.defence is None else form.defence
        city = City(defence, self._seat(form.owner, (*path, "owner")), razed=form.razed, resting=form.resting)
        if (city.owner and form.razed) or (form.job and not city.owner):
            raise DataError(path, "A razed city has no owner, and a city with no owner produces nothing.")
        city.raised = dict(zip(self._kinds(form.raised, (*path, "raised")), form.raised.values(), strict=True))
        city.rally = self._rally(form.rally, path)
        if form.job:
            kind = lookup(form.job.kind, town.armies, (*path, "job", "kind"), f"army made in {town.name} called")
            to = self._city_key(form.job.to, (*path, "job", "to")) if form.job.to else None
            city.job = Job(kind, form.job.left, to)
        if not (city.owner or city.razed):
            given = [Army(rules.neutrals.army, strength, 1, 0) for strength in form.guards or ()]
            city.guards = guards(rules, defence) if form.guards is None else given
        return city

    def _player(self, seat: str, form: PlayerForm, cities: dict[str, City]) -> Player:
        rules, path = self.rules, ("position", "players", seat)
        player = Player(lookup(form.empire, rules.empires, (*path, "empire"), "empire"), form.gold, level=form.level)
        if not form.fallen:
            key = self._city_key(form.capital or rules.empires[player.empire].capital, (*path, "capital"))
            if cities[key].owner not in (None, seat) or cities[key].razed:
                raise DataError(path, f"{rules.cities[key].name} cannot be this player's capital. Name another.")
            player.capital, cities[key].owner, cities[key].guards = key, seat, []
        player.rally = self._rally(form.rally, path)
        player.yields_to = self._seat(form.yields_to, (*path, "yields_to"))
        player.hatred = {
            lookup(k, self.form.players, (*path, "hatred", k), "player"): v for k, v in form.hatred.items()
        }
        for index, each in enumerate(form.convoys):
            at: KeyPath = (*path, "convoys", index)
            ends = self._city_key(each.origin, at), self._city_key(each.to, at)
            player.convoys += [Convoy(army, *ends, each.left) for army in self._armies(each.army, at)]
        if offer := form.offer:
            at = (*path, "offer")
            name, city = self._name(offer.name, at), self._city_key(offer.city, at)
            player.offer = Offer(name, city, max(0, offer.price), self._kinds(offer.allies, at), selective=True)
        return player

    def _check_empires(self, players: dict[str, Player], cities: dict[str, City]) -> None:
        for index, (seat, player) in enumerate(players.items()):
            path = ("position", "players", seat)
            if any(other.empire == player.empire for other in list(players.values())[:index]):
                raise DataError((*path, "empire"), "Another player has this empire.")
            if not player.alive and (self.form.players[seat].stacks or any(c.owner == seat for c in cities.values())):
                raise DataError(path, "A fallen player has no cities and no stacks.")

    def _name(self, name: str | None, path: KeyPath) -> str:
        name = name or next(iter(free_names(self.rules, self._names)), "")
        with blamed_on(*path):
            check_name(self.rules, name, self._names)
        self._names.append(name)
        return name

    def _armies(self, given: ArmyForm | str, path: KeyPath) -> list[Army]:
        """The armies of one entry in a file. A plain `cavalry` or `3 cavalry` has its type's usual figures."""
        if isinstance(given, str):
            counted = re.fullmatch(r"\s*([1-9]\d?)\s+(.+)", given)
            given = ArmyForm(counted[2], int(counted[1])) if counted else ArmyForm(given)
        key = lookup(given.kind, self.rules.armies, path, "army type")
        kind = self.rules.armies[key]
        if key != HERO and (given.items or given.name):
            raise DataError(path, "Only a hero has a name or carries artifacts.")
        move = given.move or kind.move
        return [
            Army(
                key,
                given.strength or kind.strength,
                move,
                move if given.points is None else given.points,
                kind.cost if given.cost is None else given.cost,
                lookup_each(given.blessed, self.rules.map.sites, (*path, "blessed"), "temple"),
                self._name(given.name, path) if key == HERO else "",
                self._artifacts(given.items, (*path, "items")),
                given.regiment,
            )
            for _ in range(given.count)
        ]

    def _stack(self, seat: str, form: StackForm, path: KeyPath) -> Stack:
        land, limit = self.rules.geography, self.rules.movement.stack
        armies = [army for i, each in enumerate(form.armies) for army in self._armies(each, (*path, "armies", i))]
        squares = land.spread(self._place(form.at, (*path, "at")))
        at = next((square for square in squares if self._crowd[square] + len(armies) <= limit), None)
        if at is None:
            raise DataError(path, f"There is no room for this stack: a square holds {limit} armies.")
        if self._holders.setdefault(at, seat) != seat:
            raise DataError((*path, "at"), f"{shown(self.rules.where(at))} is not this player's to stand in.")
        if not can_stand(self.rules, armies, at):
            raise DataError((*path, "at"), f"These armies cannot stand on {land.terrain(at)}.")
        self._crowd[at] += len(armies)
        return Stack(at, armies, self._goal(seat, form.goal, path) if form.goal else None, form.rest or "", form.formed)

    def _goal(self, seat: str, form: GoalForm, stack: KeyPath) -> Goal:
        rules, path = self.rules, (*stack, "goal")
        if form.verb == "join":
            if form.partner not in self.form.players[seat].stacks or form.partner == stack[-1]:
                raise DataError(path, "“partner” must be the number of another of this player's stacks.")
            return Goal("join", partner=form.partner)
        if form.place is None:
            raise DataError(path, "This lacks “place”.")
        place = self._place(form.place, (*path, "place"))
        if form.verb == "search" and place not in rules.map.sites:
            raise DataError((*path, "place"), "Only a ruin, a temple, a library or a sage's can be searched.")
        about = form.about and lookup(form.about, [*rules.artifacts, *self._ruins], path, "artifact or ruin")
        return Goal(form.verb, place, 0, form.odds, self._seat(form.foe, (*path, "foe")), about)

    def _lore(self, key: str, lore: Lore, path: KeyPath) -> tuple[str, Lore]:
        monster = lookup(lore.monster, self.rules.searching.monsters, (*path, "monster"), "monster")
        artifact = self._artifacts([lore.artifact], path)[0] if lore.artifact else None
        told = Lore(monster, artifact, self._kinds(lore.allies, path), max(0, lore.gold))
        return lookup(key, self._ruins, path, "ruin"), told
