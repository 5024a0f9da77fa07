"""The orders, as they are stored."""

from msgspec import Struct

from rules.core.sheet import Seat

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
