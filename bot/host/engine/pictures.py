"""The jobs in which workers make reports, maps and charts. Pillow is loaded only where a picture is wanted."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Raw, Struct, structs

from bot.host.engine.frozen import Frozen, load_events, load_orders
from bot.host.engine.jobs import Position
from bot.host.engine.perspective import Perspective
from rules.core.framing import WHOLE_MAP
from rules.core.report import Report, Section
from rules.core.scene import Chart, Scene
from rules.core.sheet import Seat, Sheet


class Picture(Struct, frozen=True):
    data: bytes
    alt: str


class Turn(Struct, frozen=True):
    """A position, and the events that led to it."""

    position: Position
    events: list[object]
    opening: int = 0
    """The revision of the record that opened it, if it is a turn of a game's record."""

    def seen_by(self, seat: Seat | None) -> Perspective:
        ruleset, state = self.position.load(seat)
        return Perspective(ruleset, state, seat, load_events(ruleset, self.events), self.position.trades)

    def scene(
        self, seat: Seat | None, focus: str | None = None, draft: bytes = b"[]", marked: Sequence[str] = ()
    ) -> Scene:
        seen = self.seen_by(seat)
        return seen.scene(focus, load_orders(seen.ruleset, Raw(draft)), marked)


def cache_in(folder: Path) -> None:
    """Has this worker keep what is slow to draw in that folder."""
    from bot.drawing.base.disk_cache import DISK

    DISK.use(folder)


def painted(scene: Scene) -> Picture:
    from bot.drawing import paint

    return Picture(paint(scene), scene.alt)


def signup(frozen: Frozen, sheets: Sequence[Sheet]) -> Picture | None:
    scene = frozen.open().signup_scene(sheets)
    return painted(scene) if scene else None


def draw(
    turn: Turn, seat: Seat | None, focus: str | None = None, draft: bytes = b"[]", marked: Sequence[str] = ()
) -> Picture:
    return painted(turn.scene(seat, focus, draft, marked))


def spell_out(turn: Turn, seat: Seat | None, focus: str | None = None) -> list[Section]:
    return list(turn.scene(seat, focus or WHOLE_MAP).text)


def report(turn: Turn, seat: Seat | None) -> Report:
    return turn.seen_by(seat).report()


def enclosures(turn: Turn, seat: Seat | None) -> list[Picture]:
    """A report's charts, after the seat's own map."""
    seen = turn.seen_by(seat)
    own = [painted(seen.scene())] if seen.ruleset.has_map and seat is not None else []
    return own + [charted(chart) for chart in seen.ruleset.charts(seen.view)]


def charted(chart: Chart) -> Picture:
    from bot.drawing import paint_chart

    return Picture(paint_chart(chart), chart.alt)


def update(turn: Turn) -> tuple[Report, Picture | None]:
    """The public report and map. Where a standings card follows, the map leaves the sides to it."""
    public = turn.seen_by(None)
    if not public.ruleset.has_map:
        return public.report(), None
    scene = public.scene()
    return public.report(), painted(structs.replace(scene, cards=False) if public.card() else scene)


def card(turn: Turn) -> Picture | None:
    """The public standings card, in a game that has one."""
    scene = turn.seen_by(None).card()
    return painted(scene) if scene else None
