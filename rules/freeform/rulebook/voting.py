"""The types of a Freeform file's phases, ballots, roles and factions."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from rules.core.ballot import CHOICE_LIMIT, MOST_OPTIONS, QUESTION_LIMIT
from rules.core.schema import Id
from rules.freeform.rulebook.common import Formula, Line

Option = Annotated[str, Meta(min_length=1, max_length=CHOICE_LIMIT)]
Reveal = Literal["start", "out", "end", "never"]


class Phase(Struct, frozen=True, omit_defaults=True):
    publish: Literal["gm", "auto"] | None = None
    """By default, as the file's own `publish`."""
    prose: bool = True
    """Whether prose orders are taken."""
    length: Line = ""
    """Such as `36 hours`. By default, the game's schedule."""
    secret: bool = False
    """Nothing shows who acts in it, so it always runs to its deadline."""


class Ballot(Struct, frozen=True, omit_defaults=True):
    question: Annotated[str, Meta(max_length=QUESTION_LIMIT)] = ""
    phases: tuple[Id, ...] = ()
    """The phases in which it is held. By default, all that are not secret."""
    seats: bool = False
    """Whether the living seats are choices."""
    options: Annotated[tuple[Option, ...], Meta(max_length=MOST_OPTIONS)] = ()
    write_ins: bool = False
    voters: Literal["living", "anyone"] = "living"
    approval: bool = False
    weight: Formula | None = None
    """What a seat's vote counts for, from public stats."""
    majority: bool = False
    tie: Literal["nobody", "lot", "gm"] = "nobody"
    do: Annotated[str, Meta(max_length=1000)] = ""
    """What befalls a seat that is chosen, written as an action's effects."""


class Role(Struct, frozen=True, omit_defaults=True):
    about: Line = ""
    faction: Id = ""
    count: Formula | None = None
    """How many are dealt, from `players`. The one role without it goes to everyone else."""
    reveal: Reveal = "out"
    """When everyone learns who has it. `out` also reveals it at the end."""


class Faction(Struct, frozen=True, omit_defaults=True):
    about: Line = ""
    thread: bool = False
    """Its members know each other, and have a private thread."""
    shares: tuple[Id, ...] = ()
    """Actions that it has once in a phase, however many of its members order them."""
    wins: Formula | None = None
    """From `turn`, and how many are still in: `players`, and each role and faction by name."""
