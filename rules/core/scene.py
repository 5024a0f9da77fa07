"""A game's picture, as data. Emblems go by neutral names, such as `hound` or `flask`, so the painter knows no game."""

from typing import Literal

from msgspec import Struct

from rules.core.land import Cell, Look, Terrain, Window
from rules.core.report import Section

ALT_LIMIT = 1024

Shape = Literal[
    "tower", "shield", "medal", "banner", "menace", "gem", "badge", "burst", "rune", "flag", "beacon", "sign"
]
Stroke = Literal["march", "attack", "retreat", "leap", "threat"]
Season = Literal["spring", "summer", "autumn", "winter"]
Settlement = Literal["village", "town", "city", "capital", "ruin"]
Veil = Literal["dim", "snow", "storm", "ice", "glow"]
"""`dim` is for what is only remembered, and `glow` draws the eye."""


class Place(Struct, frozen=True):
    """What never changes about a place. Either every place has a `shape`, or each has a cell `at`."""

    code: str
    name: str
    at: tuple[int, int] = (0, 0)
    """An axial hex coordinate. Two places are drawn with a common border exactly when their cells touch."""
    region: str = ""
    """Borders between regions are heavier, and a place named as its region is lettered in capitals."""
    shape: str = ""
    """As in `rules.core.maps.form.Province`."""
    borders: tuple[str, ...] = ()
    """With shapes: where two touch, and neither lists the other, their border is drawn as a wall."""
    links: tuple[str, ...] = ()
    """The places to which a dotted line leads."""
    terrain: str = ""
    """`plains`, `forest`, `hills`, `mountains`, `marsh` and `desert` have scenery of their own."""


class Ground(Struct, frozen=True):
    """What the shapes of places lie on."""

    size: tuple[int, int]
    art: str = ""
    """A picture to draw instead of our own land and sea, as in `rules.core.maps.form.ProvinceMap.picture`."""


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
    large: bool = False
    """The reader's own force, drawn so that it can be counted on a phone however far off the view is."""


class Holding(Struct, frozen=True):
    """Who has a place, and what is in it."""

    side: int | None = None
    pieces: tuple[Token, ...] = ()
    works: tuple[Token, ...] = ()
    """Drawn small, under the pieces."""
    marks: tuple[Token, ...] = ()
    """What has just happened here, drawn beside the code."""
    marked: bool = False
    """A menu names it, so it is outlined in gold."""
    fogged: bool = False
    """The reader cannot see it. Whatever is drawn there is remembered."""


class Arrow(Struct, frozen=True):
    start: str
    end: str
    stroke: Stroke = "march"
    side: int | None = None


class Town(Struct, frozen=True):
    """Buildings in their owner's colour. Names never overlap: where room is short, the larger town keeps its name."""

    at: Cell
    """Its top left cell."""
    name: str = ""
    kind: Settlement = "town"
    side: int | None = None
    span: int = 1
    """How many cells it covers each way."""
    port: bool = False
    note: str = ""
    """A few characters after the name, such as an income."""


class Spot(Struct, frozen=True):
    """What stands in a cell. Tokens shrink to fit, so put the most telling first, and give no more than four."""

    at: Cell
    tokens: tuple[Token, ...] = ()
    marks: tuple[Token, ...] = ()
    """Drawn small, at the upper right: what has just happened here, or a feature."""
    tag: str = ""
    """A few characters under the tokens, such as a stack's number. Left out where cells are too small."""
    name: str = ""
    """Such as a ruin's. It too is left out where cells are too small, and it gives way to a town's."""


class Route(Struct, frozen=True):
    """An arrow through cells, which need not touch."""

    cells: tuple[Cell, ...]
    stroke: Stroke = "march"
    side: int | None = None
    star: bool = False
    """Every step has its own arrow, and a star stands on the last cell."""


class Land(Struct, frozen=True):
    """A tiled map as it stands."""

    terrain: Terrain
    title: str = ""
    """Shown when a Scene has several lands."""
    owners: dict[Cell, int] = {}
    """Indexes into `Scene.sides`. Cells are washed in the side's colour and pattern; the terrain shows through."""
    reach: int = 0
    """If not 0, each town's side also washes the land nearest to it, up to this many cells away. Not in a quincunx."""
    towns: tuple[Town, ...] = ()
    spots: tuple[Spot, ...] = ()
    routes: tuple[Route, ...] = ()
    veils: dict[Cell, Veil] = {}
    window: Window | None = None
    """The part to zoom on. It is moved and cut to lie inside the terrain."""
    marked: dict[Cell, str] = {}
    """The cells that a menu names, each with the name to write on it in gold."""


class Swatch(Struct, frozen=True):
    """A legend's sample of a terrain, a veil or a kind of town."""

    of: Look | Veil | Settlement


class Gauge(Struct, frozen=True):
    emblem: str
    label: str
    done: int
    goal: int


class Side(Struct, frozen=True):
    """A player or faction as drawn. Its pattern and crest follow from its index, so sides keep their order all game."""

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
    sample: Token | Stroke | Swatch


class Entry(Struct, frozen=True):
    """One figure of a standings card."""

    text: str
    change: int = 0
    """Since the last update."""


class Row(Struct, frozen=True):
    """A side's line of a standings card. Whatever is too long is cut, so put the most telling first."""

    side: int
    entries: tuple[Entry, ...] = ()
    """One for each of `Scene.headings`."""
    notes: tuple[str, ...] = ()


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
    lands: tuple[Land, ...] = ()
    """Instead of places, holdings, arrows and focus. The first is drawn large, and any others in a row under it."""
    ground: Ground | None = None
    """For places that have shapes."""
    cards: bool = True
    """Whether each side has a card under the map."""
    headings: tuple[str, ...] = ()
    rows: tuple[Row, ...] = ()
    """With rows, the picture is a standings card and has no map."""


class Series(Struct, frozen=True):
    name: str
    colour: str
    values: tuple[int, ...]
    """One for each of the chart's steps."""
    alias: str = ""
    figure: str = ""
    """Written beside its bar instead of its value."""


class Chart(Struct, frozen=True):
    title: str
    steps: tuple[int, ...] = ()
    """With none, each series has one value and is drawn as a bar, and `step_label` says what is measured."""
    series: tuple[Series, ...] = ()
    step_label: str = "Turn"
    goal: int | None = None
    goal_label: str = ""
    alt: str = ""
