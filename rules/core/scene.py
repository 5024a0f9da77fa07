"""A game's picture, as data. Emblems go by neutral names, such as `hound` or `flask`, so the painter knows no game."""

from typing import Literal

from msgspec import Struct

from rules.core.report import Section

ALT_LIMIT = 1024

Shape = Literal[
    "tower", "shield", "medal", "banner", "menace", "gem", "badge", "burst", "rune", "flag", "beacon", "sign"
]
Stroke = Literal["march", "attack", "retreat", "leap", "threat"]
Season = Literal["spring", "summer", "autumn", "winter"]


class Place(Struct, frozen=True):
    """What never changes about a place. Two are drawn with a common border exactly when their cells touch."""

    code: str
    name: str
    at: tuple[int, int]
    """An axial hex coordinate."""
    region: str = ""
    """Borders between regions are heavier, and a place named as its region is lettered in capitals."""


class Token(Struct, frozen=True):
    shape: Shape
    emblem: str = ""
    """One that the painter does not know is drawn as its initials."""
    side: int | None = None
    """An index into `Scene.sides`; None is nobody's."""
    count: int = 0
    """Not shown when 0."""
    faded: bool = False
    """Only planned, or held captive."""


class Holding(Struct, frozen=True):
    """Who has a place, and what is in it."""

    side: int | None = None
    pieces: tuple[Token, ...] = ()
    works: tuple[Token, ...] = ()
    """Drawn small, under the pieces."""
    marks: tuple[Token, ...] = ()
    """What has just happened here, drawn beside the code."""


class Arrow(Struct, frozen=True):
    start: str
    end: str
    stroke: Stroke = "march"
    side: int | None = None


class Gauge(Struct, frozen=True):
    emblem: str
    label: str
    done: int
    goal: int


class Side(Struct, frozen=True):
    """Its pattern and crest follow from its index, so sides keep their order for a whole game."""

    name: str
    colour: str
    """`#rrggbb`."""
    note: str = ""
    figure: str = ""
    gauges: tuple[Gauge, ...] = ()
    out: bool = False
    crowned: bool = False
    alias: str = ""
    """Drawn instead of a name of which no letter can be drawn."""


class Key(Struct, frozen=True):
    """An entry of the legend."""

    label: str
    sample: Token | Stroke


class Scene(Struct, frozen=True):
    title: str
    subtitle: str = ""
    caption: str = ""
    season: Season = "summer"
    places: tuple[Place, ...] = ()
    sides: tuple[Side, ...] = ()
    holdings: dict[str, Holding] = {}
    arrows: tuple[Arrow, ...] = ()
    legend: tuple[Key, ...] = ()
    focus: tuple[str, ...] = ()
    """The places to zoom on; none for the whole map."""
    alt: str = ""
    """The picture in at most ALT_LIMIT characters."""
    text: list[Section] = []
    """All that the picture shows, in words."""


class Series(Struct, frozen=True):
    name: str
    colour: str
    values: tuple[int, ...]
    """One for each of the chart's steps."""
    alias: str = ""


class Chart(Struct, frozen=True):
    title: str
    steps: tuple[int, ...] = ()
    series: tuple[Series, ...] = ()
    step_label: str = "Turn"
    goal: int | None = None
    goal_label: str = ""
    alt: str = ""
