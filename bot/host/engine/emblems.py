"""The jobs that tell which emblems a game's map uses, and paint them for use in text."""

from collections.abc import Sequence

from msgspec import Struct

from bot.host.engine.frozen import Frozen
from bot.host.engine.pictures import Turn
from rules.core.colours import assign
from rules.core.scene import Token
from rules.core.sheet import Seat, Sheet


class SeatStyle(Struct, frozen=True):
    """How a seat is drawn."""

    colour: str
    """`#rrggbb`."""
    side: int | None = None
    """Its index among the map's sides, from which its crest follows. None before the start."""


class Legend(Struct, frozen=True):
    """The names in a game's text that have an emblem on its map."""

    seats: dict[Seat, SeatStyle] = {}
    pieces: dict[str, str] = {}
    """Emblems, by the name of the piece."""


def legend_in_play(turn: Turn, reader: Seat | None, seated: Sequence[Seat]) -> Legend:
    seen = turn.seen_by(reader)
    if not (scene := seen.scene() if seen.ruleset.has_map else seen.card()):
        return Legend()
    seats = {side.name: SeatStyle(side.colour, index) for index, side in enumerate(scene.sides)}
    # A side that goes by its nation's name has its seat's as a note.
    seats = {side.note: seats[side.name] for side in scene.sides if side.note in seated} | seats
    tokens = {key.label: key.sample for key in scene.legend if isinstance(key.sample, Token)}
    pieces = {label: token.emblem for label, token in tokens.items() if token.emblem and token.shape != "burst"}
    # Many emblems are called what their pieces are, such as `archer` and `cavalry`.
    drawn = [*tokens.values(), *(token for land in scene.lands for spot in land.spots for token in spot.tokens)]
    named = {word: each.emblem for each in drawn for word in (each.emblem, each.emblem.title()) if word.isalpha()}
    return Legend(seats, named | pieces)


def legend_at_sign_up(frozen: Frozen, sheets: Sequence[Sheet]) -> Legend:
    """The colours of those who have asked for one, as they would be if the game started now."""
    wishes = {sheet.name: sheet.answers.get("colour", "") for sheet in sheets}
    colours = {seat: code for seat, (_, code) in assign(wishes).items()}
    if scene := frozen.open().signup_scene(sheets):
        colours |= {side.name: side.colour for side in scene.sides}
    return Legend({seat: SeatStyle(colours[seat]) for seat, wish in wishes.items() if wish})


def known() -> tuple[list[str], list[str]]:
    """Every emblem that can be painted, and the crest of each side in order."""
    from bot.drawing.base.palette import MOST_SIDES
    from bot.drawing.symbols.emblems import EMBLEMS
    from bot.drawing.symbols.tokens import crest

    return list(EMBLEMS), [crest(side) for side in range(MOST_SIDES)]


def paint(wanted: Sequence[tuple[str, str]]) -> list[bytes]:
    """A PNG for each emblem and colour, as `paint_emoji` takes them."""
    from bot.drawing.symbols.emojis import paint_emoji

    return [paint_emoji(emblem, colour) for emblem, colour in wanted]
