"""The numbers and the map that a game freezes when it starts."""

from functools import cached_property
from typing import Annotated

from msgspec import Meta, Struct

from rules.core.land import Look
from rules.core.schema import Code, Id, Name
from rules.wargame.geography import Geography

LAND = ("infantry", "cavalry", "artillery")
OFF_MAP = ("fighters", "bombers", "air_defence", "navy", "submarines", "merchants")
UNITS = (*LAND, *OFF_MAP)
FOES = {"submarines": "merchants", "navy": "navy", "fighters": "fighters", "bombers": "air_defence"}
"""The four arms that attack by sea or air, and what each meets."""

SEATS = range(2, 7)
MOST = 999_999
"""The largest number that an order, an edit or a scenario can hold."""

Small = Annotated[int, Meta(ge=0, le=100)]
Positive = Annotated[int, Meta(ge=1, le=100)]
Percent = Annotated[int, Meta(ge=0, le=1000)]


class Terrain(Struct, frozen=True):
    name: Name
    letter: Annotated[str, Meta(min_length=1, max_length=1)]
    production: Positive
    defence: Positive
    look: Look = "plain"


class Unit(Struct, frozen=True):
    models: Annotated[tuple[Name, ...], Meta(min_length=1, max_length=20)]
    cost: Positive = 1
    attack: Small = 0
    defence: Small = 0


class Combat(Struct, frozen=True):
    lowest_roll: Positive
    highest_roll: Annotated[int, Meta(ge=100, le=300)]
    winner_loses: Annotated[int, Meta(ge=0, le=99)]
    least_loss: Small
    attrition: Percent


class Income(Struct, frozen=True):
    merchant: Small
    merchant_cap: Percent
    bombing_cap: Small


class Starts(Struct, frozen=True):
    apart: Positive
    least_production: Small
    purse: Small


class Map(Struct, frozen=True):
    rows: Annotated[tuple[str, ...], Meta(min_length=1, max_length=30)]
    name: Name = "The world"
    straits: Annotated[tuple[tuple[Code, Code], ...], Meta(max_length=100)] = ()
    names: dict[Code, Name] = {}
    seas: dict[Code, Name] = {}


class Rules(Struct, frozen=True, dict=True, kw_only=True):
    first_year: Annotated[int, Meta(ge=1, le=9999)]
    terrains: Annotated[dict[Id, Terrain], Meta(min_length=1, max_length=10)]
    top_tech: Annotated[int, Meta(ge=1, le=20)]
    units: dict[Id, Unit]
    combat: Combat
    income: Income
    starts: Starts
    merge_forces: bool
    computers: Annotated[tuple[Name, ...], Meta(min_length=6, max_length=50)]
    map: Map
    turn_limit: Annotated[int, Meta(ge=1, le=1000)] | None = None
    supply: Positive | None = None

    @cached_property
    def geography(self) -> Geography:
        return Geography(self.map.rows, self.map.straits)

    @cached_property
    def ground(self) -> dict[str, Terrain]:
        """Each land area's terrain."""
        lettered = {terrain.letter: terrain for terrain in self.terrains.values()}
        return {area: lettered[self.geography.letter(area)] for area in self.geography.borders}

    def year(self, turn: int) -> int:
        return self.first_year + turn - 1

    def model(self, unit: str, tech: int) -> str:
        """What the type is called at that level."""
        models = self.units[unit].models
        return models[min(tech, len(models)) - 1] if tech else "Untrained"

    def place(self, area: str) -> str:
        return f"{self.map.names[area]} ({area})" if area in self.map.names else area
