"""A position as a scenario file writes it. A square is "column,row", [column, row], or a city or a site."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from rules.core.schema import Name
from rules.core.sheet import NAME_LIMIT
from rules.warlords.rulebook import Amount, Positive, Small
from rules.warlords.state import Job, Lore, Offer

Where = str | tuple[int, int]
Number = Annotated[int, Meta(ge=1, le=9999)]
Gold = Annotated[int, Meta(ge=0, le=10**12)]


class ArmyForm(Struct, omit_defaults=True):
    kind: str
    count: Annotated[int, Meta(ge=1, le=16)] = 1
    name: Name | None = None
    strength: Positive | None = None
    move: Positive | None = None
    points: Annotated[int, Meta(ge=0, le=200)] | None = None
    cost: Amount | None = None
    blessed: list[str] = []
    items: list[str] = []
    regiment: Annotated[str, Meta(max_length=2 * NAME_LIMIT)] = ""


class GoalForm(Struct, omit_defaults=True):
    verb: Literal["move", "attack", "search", "join", "gather"]
    place: Where | None = None
    partner: int = 0
    odds: Annotated[int, Meta(ge=0, le=100)] = 0
    foe: str | None = None
    about: str = ""


class StackForm(Struct, omit_defaults=True):
    at: Where
    armies: Annotated[list[ArmyForm | str], Meta(min_length=1, max_length=16)]
    goal: GoalForm | None = None
    rest: Literal["turn", "parked"] | None = None
    formed: Annotated[int, Meta(ge=0, le=10**12)] = 0


class ConvoyForm(Struct):
    army: ArmyForm | str
    origin: str
    to: str
    left: Small


class PlayerForm(Struct, omit_defaults=True):
    empire: str
    gold: Gold = 0
    capital: str | None = None
    fallen: bool = False
    stacks: Annotated[dict[Number, StackForm], Meta(max_length=3000)] = {}
    convoys: Annotated[list[ConvoyForm], Meta(max_length=3000)] = []
    offer: Offer | None = None
    hatred: dict[str, Annotated[int, Meta(ge=0, le=9999)]] = {}
    yields_to: str | None = None
    level: str = ""
    rally: Where | None = None


class CityForm(Struct, omit_defaults=True):
    owner: str | None = None
    defence: Small | None = None
    job: Job | None = None
    guards: Annotated[list[Positive], Meta(max_length=32)] | None = None
    razed: bool = False
    resting: bool = False
    raised: dict[str, Amount] = {}
    rally: Where | None = None


class Position(Struct, omit_defaults=True):
    players: Annotated[dict[Name, PlayerForm], Meta(min_length=2, max_length=8)]
    turn: Annotated[int, Meta(ge=1, le=10**6)] = 1
    acting: str | None = None
    step: Annotated[int, Meta(ge=0, le=10**12)] = 0
    cities: dict[str, CityForm] = {}
    towers: list[Where] = []
    rubble: list[Where] = []
    items: dict[str, list[str]] = {}
    lore: dict[str, Lore] = {}
    explored: list[str] = []
    consulted: list[str] = []
    defied: str | None = None
    ending: str | None = None
    winners: list[str] = []
