"""The shape of the rules and the map. Their figures are in YAML."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from rules.core.land import Look
from rules.core.scene import Settlement
from rules.core.schema import Code, Id, Name

Percent = Annotated[int, Meta(ge=0, le=100)]
Amount = Annotated[int, Meta(ge=0, le=1_000_000)]
Few = Annotated[int, Meta(ge=0, le=1000)]
Count = Annotated[int, Meta(ge=0, le=50_000)]
Km = Annotated[int, Meta(ge=0, le=5000)]
Stride = Annotated[int, Meta(ge=10, le=5000)]
Morale = Annotated[int, Meta(ge=1, le=100)]
Skill = Annotated[int, Meta(ge=0, le=20)]
Year = Annotated[int, Meta(ge=1, le=3000)]
Weather = Literal["snow", "storm", "ice"]


class Movement(Struct, frozen=True):
    across: Stride
    down: Stride
    diagonal: Stride
    pause: Stride
    enemy_town: Km
    debark: Km
    forced: Km
    stragglers: Percent
    leaderless_army: Percent
    leaderless_fleet: Percent
    attrition: Percent


class Ground(Struct, frozen=True):
    name: Name
    look: Look
    extra: Km = 0
    land: bool = True
    water: bool = False
    strait: bool = False


class Climate(Struct, frozen=True):
    weather: Weather
    chances: Annotated[tuple[Percent, ...], Meta(min_length=12, max_length=12)]


class Troop(Struct, frozen=True):
    range: Stride
    price: Annotated[int, Meta(ge=1, le=10_000)]
    upkeep: Annotated[float, Meta(ge=0, le=1000)]
    survive: Annotated[int, Meta(ge=0, le=99)]
    ship: bool = False
    hit: Percent = 0
    blows: Annotated[int, Meta(ge=1, le=20)] = 1
    room: Few = 1
    carries: Few = 0
    men: Few = 1
    siege: Few = 1
    mounted: bool = False
    heavy: bool = False
    """Lost for good when it straggles."""
    baggage: bool = False
    """May be left behind by a scout."""
    emblem: str = "helm"


class Training(Struct, frozen=True):
    share: Percent
    ceiling: Percent


class Recruiting(Struct, frozen=True):
    troop: Id
    morale: Morale
    purse: Annotated[int, Meta(ge=1, le=1000)]
    pay: Few
    base: Few
    per_skill: Few
    bad_weather: Percent
    players_country: Percent


class Combat(Struct, frozen=True):
    fortune: Percent
    bear: Annotated[int, Meta(ge=1, le=1000)]
    hopeless: Annotated[int, Meta(ge=1, le=1000)]
    long: Few
    heavy: Few
    victory: Percent
    retreat: Percent
    best_morale: Morale
    worst_morale: Morale
    abandon: Percent
    poor_morale: Percent
    poor_lost: Percent


class Rank(Struct, frozen=True):
    revenue: Amount
    walls: Annotated[int, Meta(ge=1, le=1_000_000)]
    manpower: Few
    recruits: Few
    look: Settlement
    produces: Few = 0


class Siege(Struct, frozen=True):
    luck: Percent
    least: Percent
    losses: Percent


class Economy(Struct, frozen=True):
    treasury: Amount
    manpower: Amount
    morale: Morale
    leader: Amount
    skills: tuple[Skill, Skill]
    desertion: Percent


class Natives(Struct, frozen=True):
    regrowth: Percent
    raid: Percent
    reach: Km


class People(Struct, frozen=True):
    name: Name
    kind: Literal["power", "kingdom", "barbarians"]
    colour: Annotated[str, Meta(pattern="^#[0-9a-fA-F]{6}$")] = "#7d766a"
    navigation: Annotated[int, Meta(ge=1, le=20)] = 1
    leaders: tuple[Name, ...] = ()

    @property
    def spoken(self) -> str:
        """The nation's name in a sentence: Rome, but the Gauls."""
        return self.name if self.kind == "power" else f"the {self.name}"


class Town(Struct, frozen=True):
    at: str
    kind: Id
    province: Name
    owner: Id
    port: bool = False


class Province(Struct, frozen=True):
    climate: Id
    revenue: Amount = 0


class Sea(Struct, frozen=True):
    at: str
    climate: Id


class Force(Struct, frozen=True):
    """An army or a fleet as a file gives it."""

    troops: dict[Id, Count]
    at: str = ""
    """A town, or `column,row`."""
    morale: Morale = 50
    leader: Annotated[str, Meta(max_length=32)] = ""
    skill: Skill = 0
    aboard: Code | None = None


class Map(Struct, frozen=True):
    rows: Annotated[tuple[Annotated[str, Meta(min_length=1, max_length=100)], ...], Meta(min_length=1, max_length=40)]
    provinces: dict[Name, Province]
    towns: Annotated[dict[Name, Town], Meta(min_length=1, max_length=150)]
    seas: dict[Name, Sea] = {}
    rivers: tuple[tuple[str, ...], ...] = ()
    forces: dict[Id, dict[Code, Force]] = {}


class Rules(Struct, frozen=True, dict=True):
    turn_limit: Annotated[int, Meta(ge=1)] | None
    first_year: Year
    first_month: Annotated[int, Meta(ge=1, le=12)]
    last_year: Year | None
    victory: Annotated[int, Meta(ge=1)]
    sight: Few
    omens: Percent
    movement: Movement
    terrains: dict[Annotated[str, Meta(min_length=1, max_length=1)], Ground]
    climates: dict[Id, Climate]
    troops: Annotated[dict[Id, Troop], Meta(max_length=20)]
    training: Training
    recruiting: Recruiting
    battle: Combat
    settlements: dict[Id, Rank]
    siege: Siege
    economy: Economy
    natives: Natives
    nations: Annotated[dict[Id, People], Meta(max_length=24)]
    map: Map

    def called(self, nation: str) -> str:
        return self.nations[nation].name

    def rank(self, town: str) -> Rank:
        return self.settlements[self.map.towns[town].kind]

    @property
    def powers(self) -> list[str]:
        """The nations that can be played on this map, in their order of movement."""
        landed = {town.owner for town in self.map.towns.values()}
        return [key for key, people in self.nations.items() if people.kind == "power" and key in landed]
