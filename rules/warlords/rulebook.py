"""The numbers and the map that a game freezes when it starts."""

from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct

from rules.core.names import Names
from rules.core.schema import Id, Name
from rules.warlords.geography import TERRAINS, Gait, Geography, Terrain, geography_of

Amount = Annotated[int, Meta(ge=0, le=1_000_000)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Small = Annotated[int, Meta(ge=0, le=99)]
Positive = Annotated[int, Meta(ge=1, le=99)]
Modifier = Annotated[int, Meta(ge=-9, le=9)]
Point = tuple[Annotated[int, Meta(ge=0)], Annotated[int, Meta(ge=0)]]
"""Column and row, from 0 at the north-west corner, just as players type them."""

HERO = "hero"
"""The one army type that every set of rules has."""
Place = str | int
"""The id of a city or a site, or a square."""
SiteKind = Literal["ruin", "temple", "library", "sage"]


class ArmyType(Struct, frozen=True):
    name: Name
    costs: dict[Terrain, Positive]
    """Points to enter each terrain. It cannot enter one that is left out."""
    fights: dict[Terrain, Modifier] = {}
    flying: bool = False
    special: bool = False
    """Never produced: it joins a hero as an ally."""
    sails: bool = False
    """Carries the rest of its stack."""
    strength: Positive = 3
    move: Positive = 10
    cost: Amount = 4
    """These three are for an army that no city made."""
    aliases: tuple[Name, ...] = ()


class Recipe(Struct, frozen=True):
    time: Positive
    cost: Amount
    strength: Positive
    move: Positive


class Town(Struct, frozen=True):
    """What never changes about a city."""

    name: Name
    defence: Small
    income: Amount
    armies: Annotated[dict[Id, Recipe], Meta(max_length=8)] = {}


class Empire(Struct, frozen=True):
    name: Name
    capital: Id
    colour: Annotated[str, Meta(pattern="^#[0-9a-fA-F]{6}$")]
    gold: Amount
    fights: dict[Terrain, Modifier] = {}
    aliases: tuple[Name, ...] = ()


class Artifact(Struct, frozen=True):
    name: Name
    kind: Literal["battle", "command"]
    bonus: Positive


class Monster(Struct, frozen=True):
    name: Name
    strength: Positive


class Site(Struct, frozen=True):
    name: Name
    kind: SiteKind
    at: Point


class Region(Struct, frozen=True):
    """A name lettered on the map."""

    name: Name
    at: Point


class Map(Struct, frozen=True):
    name: Name
    rows: Annotated[tuple[Annotated[str, Meta(min_length=2, max_length=200)], ...], Meta(min_length=2, max_length=200)]
    """North to south, one of `land.LETTERS` to a square."""
    cities: dict[Id, Point]
    """The north-west square of each city's four."""
    sites: dict[Id, Site] = {}
    regions: tuple[Region, ...] = ()


class Movement(Struct, frozen=True):
    stack: Annotated[int, Meta(ge=1, le=16)]
    carry_over: Small
    attack: Positive
    boarding: Positive


class Combat(Struct, frozen=True):
    die: Annotated[int, Meta(ge=2, le=20)]
    hits: Annotated[int, Meta(ge=1, le=4)]
    cap: Positive
    flying: Modifier
    special: Modifier
    tower: Modifier
    site: Modifier
    hero: dict[int, Modifier]
    """From this strength upwards."""
    walls: dict[int, Modifier]
    """From this defence upwards."""


class Production(Struct, frozen=True):
    transit: Positive
    senders: Small
    upkeep: Percent
    plunder: Percent


class Building(Struct, frozen=True):
    tower: Amount
    walls: dict[int, Amount]
    """The price of one more point, from this defence upwards."""
    most_defence: Positive
    siege_loss: Small


class Neutrals(Struct, frozen=True):
    army: Id
    garrisons: dict[int, Annotated[tuple[Positive, ...], Meta(max_length=32)]]
    """The strength of each army, from this defence upwards."""


class Heroes(Struct, frozen=True):
    offer: Percent
    price: Amount
    price_per_hero: Amount
    price_spread: Amount
    allies: Percent
    most_allies: Positive
    names: Annotated[tuple[Name, ...], Meta(min_length=8)]


class Searching(Struct, frozen=True):
    allies: Percent
    """Of the ruins that hold no artifact. The rest hold gold."""
    most_allies: Positive
    gold: tuple[Amount, Amount]
    sage_gold: Amount
    library: Percent
    blessing: Small
    monsters: Annotated[dict[Id, Monster], Meta(min_length=1)]
    wisdom: Annotated[tuple[Annotated[str, Meta(max_length=200)], ...], Meta(min_length=1)]


class Hatred(Struct, frozen=True):
    grades: Annotated[tuple[Name, ...], Meta(min_length=2)]
    step: Positive
    """Points to a grade."""
    start: Small
    battle: Small
    city: Small
    raze: Small
    envy: Small
    fade: Small

    @property
    def most(self) -> int:
        return len(self.grades) * self.step - 1


class Surrender(Struct, frozen=True):
    share: Percent
    lead: Amount


class Rules(Struct, frozen=True, dict=True):
    map: Map
    empires: dict[Id, Empire]
    """In order of play."""
    cities: dict[Id, Town]
    armies: dict[Id, ArmyType]
    artifacts: dict[Id, Artifact]
    movement: Movement
    combat: Combat
    production: Production
    building: Building
    neutrals: Neutrals
    heroes: Heroes
    searching: Searching
    hatred: Hatred
    surrender: Surrender
    turn_limit: Annotated[int, Meta(ge=1, le=10_000)] | None = None

    @cached_property
    def geography(self) -> Geography:
        sites = tuple((key, site.at) for key, site in self.map.sites.items())
        return geography_of(self.map.rows, tuple(self.map.cities.items()), sites)

    @cached_property
    def gaits(self) -> dict[str, Gait]:
        return {key: tuple(kind.costs.get(terrain, 0) for terrain in TERRAINS) for key, kind in self.armies.items()}

    @cached_property
    def navies(self) -> frozenset[str]:
        return frozenset(key for key, kind in self.armies.items() if kind.sails)

    @cached_property
    def mixed_gaits(self) -> dict[frozenset[str], Gait]:
        """The cache of `armies.gait`."""
        return {}

    @cached_property
    def walking(self) -> Gait:
        """The least that any army on foot pays."""
        tables = [kind.costs for kind in self.armies.values() if not (kind.flying or kind.sails)]
        return tuple(min((table[terrain] for table in tables if terrain in table), default=0) for terrain in TERRAINS)

    @cached_property
    def place_names(self) -> Names[str]:
        names = {key: self.place_name(key) for key in (*self.cities, *self.map.sites)}
        return Names(names, "city or site", parts=True, advice="Tap a stack in /orders to see those near it.")

    @cached_property
    def army_names(self) -> Names[str]:
        return Names({key: (kind.name, *kind.aliases) for key, kind in self.armies.items()}, "army", parts=True)

    @cached_property
    def artifact_names(self) -> Names[str]:
        return Names({key: item.name for key, item in self.artifacts.items()}, "artifact", parts=True)

    @cached_property
    def every_name(self) -> tuple[str, ...]:
        """The names of all places, army types and artifacts."""
        tables = self.cities, self.map.sites, self.armies, self.artifacts
        return tuple(table[key].name for table in tables for key in table)

    def place_name(self, place: Place) -> str:
        if isinstance(place, int):
            return self.geography.label(place)
        return self.cities[place].name if place in self.cities else self.map.sites[place].name

    def where(self, square: int) -> str:
        """The city or site on the square, or else its numbers."""
        return self.place_name(self.geography.city_at.get(square) or self.geography.site_at.get(square) or square)


def stepped(table: dict[int, int], value: int) -> int:
    """The entry with the highest key that `value` reaches, or 0."""
    best = None
    for least in table:
        if least <= value and (best is None or least > best):
            best = least
    return 0 if best is None else table[best]
