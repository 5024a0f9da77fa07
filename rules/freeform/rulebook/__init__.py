"""The types of a Freeform file. Every key may be left out."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from rules.core.maps.form import ProvinceMap
from rules.core.schema import Id, Name
from rules.freeform.rulebook.common import Formula, Line, Secrecy
from rules.freeform.rulebook.voting import Ballot, Faction, Phase, Role

MOST_SEATS = 40
MOST_STATS = 40
MOST_ACTIONS = 40

Kind = Literal["number", "ladder", "text", "list", "timed"]
Count = Annotated[int, Meta(ge=1, le=MOST_SEATS)]


class Seats(Struct, frozen=True):
    least: Annotated[int, Meta(ge=0, le=MOST_SEATS)] = 1
    most: Count = MOST_SEATS


class Calendar(Struct, frozen=True):
    seasons: Annotated[tuple[Name, ...], Meta(max_length=24)] = ()
    year: int | None = None
    step: int = 1
    """The years that pass with each round of the seasons."""


class Stat(Struct, frozen=True, omit_defaults=True):
    """One line of a sheet. It is a number, unless `ladder`, `text`, `list` or `timed` says otherwise."""

    start: Line | tuple[Line, ...] | None = None
    """A formula, a word of the ladder, some text, or the things of a list."""
    ladder: Annotated[tuple[Name, ...], Meta(max_length=20)] = ()
    """Words, lowest first. In a formula the stat and each word count as a rung, from 0."""
    text: bool = False
    list: bool = False
    timed: bool = False
    """Conditions or projects, each of which runs out after its own number of turns."""
    min: Formula | None = None
    max: Formula | None = None
    each_turn: Formula | None = None
    """Its new value, when the books are run."""
    secret: Secrecy = False
    about: Line = ""

    @property
    def start_text(self) -> str:
        return ", ".join(self.start) if isinstance(self.start, tuple) else self.start or ""

    @property
    def kind(self) -> Kind:
        if self.ladder or self.text:
            return "ladder" if self.ladder else "text"
        return "list" if self.list else "timed" if self.timed else "number"


class PieceKind(Struct, frozen=True, omit_defaults=True):
    emblem: Id | None = None
    """As a Scene's token takes it. By default, the piece's own name."""
    start: Annotated[int, Meta(ge=0, le=1000)] = 0
    """How many each seat has in its first province."""
    secret: Secrecy = False


class Action(Struct, frozen=True, omit_defaults=True):
    """A routine order, which the bot checks, prices and plays. Actions are played in the order of the file."""

    about: Line = ""
    cost: dict[Id, Formula] = {}
    target: Line = ""
    """Such as `free neighbour`, `own province` or `other player`."""
    do: Annotated[str, Meta(max_length=1000)] = ""
    """Its effects, parted by semicolons."""
    most: Annotated[int, Meta(ge=1, le=100)] | None = None
    """How often a seat may order it in one phase."""
    needs: Formula | None = None
    """What must hold for it to be ordered."""
    when: Formula | None = None
    """What must hold, as it is played, for it to work. It may read secrets, and the cost is paid either way."""
    contested: Formula | None = None
    """Rolled by each of several seats that chose one target. The highest alone succeeds, and a tie is rolled again."""
    roles: tuple[Id, ...] = ()
    """The roles or factions that have it. By default, everyone."""
    phases: tuple[Id, ...] = ()
    """The phases in which it can be ordered. By default, all."""


class ProseRoll(Struct, frozen=True):
    dice: Formula = "1d6"
    table: Annotated[dict[str, Line], Meta(max_length=100)] = {}
    """What a result means, by `3`, `2-3` or `6+`."""


class Prose(Struct, frozen=True):
    most: Annotated[int, Meta(ge=0, le=20)] = 5
    """Prose orders for each seat in a phase."""
    public: bool = False
    """Whether the update tells each one and its roll to everyone."""


class Rules(Struct, frozen=True):
    title: Annotated[str, Meta(max_length=80)] = ""
    about: Annotated[str, Meta(max_length=2000)] = ""
    seats: Seats = field(default_factory=Seats)
    calendar: Calendar = field(default_factory=Calendar)
    ask: Annotated[tuple[Name, ...], Meta(max_length=4)] = ()
    stats: Annotated[dict[Id, Stat], Meta(max_length=MOST_STATS)] = {}
    province_stats: Annotated[dict[Id, Stat], Meta(max_length=10)] = {}
    pieces: Annotated[dict[Id, PieceKind], Meta(max_length=20)] = {}
    actions: Annotated[dict[Id, Action], Meta(max_length=MOST_ACTIONS)] = {}
    prose: Prose = field(default_factory=Prose)
    roll: ProseRoll | None = None
    map: ProvinceMap | None = None
    homelands: bool = True
    """Whether each seat starts with a province."""
    publish: Literal["gm", "auto"] = "gm"
    score: Formula | None = None
    """The figure by which seats are ranked, from public stats. By default, provinces."""
    out: Formula | None = None
    """A seat is out once this holds, after the books."""
    win: Formula | None = None
    """A seat wins once this holds, after the books."""
    turn_limit: Annotated[int, Meta(ge=1)] | None = None
    phases: Annotated[dict[Id, Phase], Meta(max_length=6)] = {}
    ballots: Annotated[dict[Id, Ballot], Meta(max_length=10)] = {}
    roles: Annotated[dict[Id, Role], Meta(max_length=30)] = {}
    factions: Annotated[dict[Id, Faction], Meta(max_length=10)] = {}

    def faction_of(self, role: str) -> str:
        return self.roles[role].faction if role in self.roles else ""
