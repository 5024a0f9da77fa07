"""What one reader may know. A View holds no reference to the state."""

from msgspec import Struct

from rules.core.land import Cell
from rules.core.sheet import Seat
from rules.romans.geography import Geography, geography_of, is_near
from rules.romans.realm import hostile
from rules.romans.rulebook import Rules, Weather
from rules.romans.state import Nation, State, Troops, Works

GUESSED_MORALE = 60
"""What troops in sight are reckoned to have."""


class Sighting(Struct, frozen=True):
    """Another nation's unit. Its name, morale and leader are not seen, nor whom a fleet carries."""

    at: Cell
    nation: str
    fleet: bool
    troops: Troops


class View(Struct, frozen=True):
    rules: Rules
    me: str | None
    own: Nation
    turn: int
    seats: dict[str, Seat]
    towns: dict[str, str]
    wars: list[tuple[str, str]]
    weather: dict[str, Weather]
    ending: str | None
    winners: tuple[str, ...]
    sightings: list[Sighting]
    sieges: dict[str, Works]
    offers: list[tuple[str, str]]

    @property
    def geography(self) -> Geography:
        return geography_of(self.rules)

    def hostile(self, nation: str) -> bool:
        return self.me is not None and hostile(self.rules, self.wars, self.me, nation)

    def holdings(self) -> list[str]:
        return [town for town, owner in self.towns.items() if owner == self.me]

    def rivals(self) -> list[str]:
        """The other powers that still have a town."""
        alive = set(self.towns.values())
        return [key for key in self.rules.powers if key != self.me and key in alive]


def lookouts(rules: Rules, towns: dict[str, str], key: str | None, nation: Nation) -> set[Cell]:
    sites = geography_of(rules).sites
    return {sites[town] for town, owner in towns.items() if owner == key} | {unit.at for unit in nation.units.values()}


def in_sight(rules: Rules, eyes: set[Cell], cell: Cell) -> bool:
    return is_near(cell, eyes, rules.sight)


def nation_of(state: State, seat: Seat | None) -> str | None:
    return next((key for key, nation in state.nations.items() if seat and nation.seat == seat), None)


def view_of(rules: Rules, state: State, seat: Seat | None) -> View:
    seats = {key: nation.seat for key, nation in state.nations.items() if nation.seat}
    me = nation_of(state, seat)
    own = state.nations[me].copy() if me else Nation()
    eyes = lookouts(rules, state.towns, me, own)
    seen = [
        Sighting(
            unit.at, unit.nation, unit.fleet, {each: unit.troops[each] for each in rules.troops if each in unit.troops}
        )
        for unit in state.units()
        if unit.nation != me and not unit.aboard and in_sight(rules, eyes, unit.at)
    ]
    return View(
        rules,
        me,
        own,
        state.turn,
        seats,
        dict(state.towns),
        list(state.wars),
        dict(state.weather),
        state.ending,
        state.winners,
        sorted(seen, key=lambda each: (each.at, each.nation, each.fleet, list(each.troops.items()))),
        {town: works for town, works in sorted(state.sieges.items()) if me in (works.by, state.towns[town])},
        [offer for offer in state.offers if me in offer],
    )
