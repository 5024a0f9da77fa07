"""The types of a Freeform file's phases, ballots, roles and factions."""

from typing import Literal

from msgspec import Struct


class Phase(Struct, frozen=True, omit_defaults=True):
    publish: Literal["gm", "auto"] | None = None
    """By default, as the file's own `publish`."""
    prose: bool = True
    """Whether prose orders are taken."""


class Ballot(Struct, frozen=True, omit_defaults=True):
    about: str = ""


class Role(Struct, frozen=True, omit_defaults=True):
    about: str = ""
    faction: str = ""


class Faction(Struct, frozen=True, omit_defaults=True):
    about: str = ""
