"""The orders, and the canonical text of each."""

from msgspec import Struct

from rules.core.sheet import Seat
from rules.wargame.phrases import units
from rules.wargame.state import Stage

STRIKE_VERBS = {"submarines": "torpedo", "navy": "blockade", "fighters": "dogfight", "bombers": "bomb"}


class Tech(Struct, frozen=True, tag="tech"):
    unit: str


class Build(Struct, frozen=True, tag="build"):
    units: dict[str, int]


class Strike(Struct, frozen=True, tag="strike"):
    arm: str
    target: Seat


class Reinforce(Struct, frozen=True, tag="reinforce"):
    area: str


class Attack(Struct, frozen=True, tag="attack"):
    path: tuple[str, ...]
    """The area that the force starts from, and then each that it enters."""


class Move(Struct, frozen=True, tag="move"):
    start: str
    end: str


class End(Struct, frozen=True, tag="end"):
    pass


Order = Tech | Build | Strike | Reinforce | Attack | Move | End


def stage_of(order: Order) -> Stage:
    stages = {Tech: Stage.TECH, Build: Stage.BUILD, Strike: Stage.STRIKE, Reinforce: Stage.REINFORCE}
    return stages.get(type(order), Stage.LAND)


def write(order: Order) -> str:
    match order:
        case Tech(unit):
            return f"tech {unit.replace('_', ' ')}"
        case Build(bought):
            return f"build {units(bought)}"
        case Strike(arm, target):
            return f"{STRIKE_VERBS[arm]} {target}"
        case Reinforce(area):
            return f"reinforce {area}"
        case Attack(path):
            return f"attack {' '.join(path)}"
        case Move(start, end):
            return f"move {start} to {end}"
        case End():
            return "end"
