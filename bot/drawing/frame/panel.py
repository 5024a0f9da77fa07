"""The words around the map: its title, its legend and a card for each side."""

from collections.abc import Callable
from functools import lru_cache, partial

from PIL import Image, ImageChops

from bot.drawing.base.cache import Budget, sized_cache
from bot.drawing.base.geometry import TITLE_BOX, WIDTH
from bot.drawing.base.lettering import Face, Lettering, drawable, fitted, halves, measure
from bot.drawing.base.palette import (
    CLIMATES,
    CYAN,
    DUSK,
    GOLD,
    INK,
    MIST,
    NIGHT,
    PAPER,
    SLATE,
    Colour,
    Palette,
    bright_tone,
    luma,
    plain_index,
    ramp,
)
from bot.drawing.base.paths import figure, lay
from bot.drawing.base.raster import image_of
from bot.drawing.base.sprite import Placement, Sprite, bake, centred, inked, placed
from bot.drawing.symbols.arrows import arrow_sprite
from bot.drawing.symbols.emblems import EMBLEMS, SEASON_EMBLEMS
from bot.drawing.symbols.patterns import pattern
from bot.drawing.symbols.tokens import crest, token_sprite
from rules.core.scene import Gauge, Key, Scene, Season, Side, Swatch, Token

RULE = 3

_MARGIN = 36
_CARD = 150
_BARE_CARD = 128
_LEGEND_ROW = 44
_NEAR = 0.75
"""A gauge this full is lettered in gold."""
_ARMS = "=M50.5 3 L13 3 L13 50 Q14 82 50.5 97"


def _words_weight(words: tuple[Sprite, int]) -> int:
    return words[0].weight()


@sized_cache(Budget(2), _words_weight)
def _words(
    text: str, face: Face, size: int, colour: Colour, backdrop: Colour, season: Season | None
) -> tuple[Sprite, int]:
    words = Lettering(text, face, size)
    return inked(words.mask, colour, backdrop, season), words.ascent


@lru_cache(maxsize=32)
def _emblem(emblem: str, size: int, colour: Colour, backdrop: Colour = NIGHT, season: Season | None = None) -> Sprite:
    return inked(figure(EMBLEMS.get(emblem, EMBLEMS["star"]), size), colour, backdrop, season)


def line(
    text: str,
    face: Face,
    size: int,
    room: float,
    x: float,
    baseline: float,
    colour: Colour,
    *,
    right: bool = False,
    backdrop: Colour = NIGHT,
    season: Season | None = None,
) -> Placement:
    """Text from `x`, or up to it, made smaller if it is wider than `room`."""
    sprite, ascent = _words(text, face, fitted(text, face, size, room), colour, backdrop, season)
    return placed(sprite, x - sprite.width * right, baseline - ascent, text)


def shown_name(name: str, alias: str, index: int) -> str:
    kept = drawable(name)
    return kept if any(map(str.isalnum, kept)) else drawable(alias) or f"Player {index + 1}"


def _caption(text: str, room: float) -> list[Placement]:
    """The caption in the title band, where a long one takes two lines, and a longer one is cut short."""
    if fitted(text, "medium", 38, room) >= 30:
        return [line(text, "medium", 38, room, WIDTH - _MARGIN, 122, PAPER, right=True)]
    while " " in text and max(measure(half, "medium", 24) for half in halves(text)) > room:
        text = text.rsplit(" ", 1)[0].rstrip(",;:") + "…"
    size = min(fitted(half, "medium", 27, room) for half in halves(text))
    rows = enumerate(halves(text))
    return [line(half, "medium", size, room, WIDTH - _MARGIN, 107 + 29 * row, PAPER, right=True) for row, half in rows]


def title(scene: Scene, banded: bool, sea: Season) -> list[Placement]:
    accent, backdrop = CLIMATES[sea].accent, NIGHT if banded else CLIMATES[sea].deep
    emblem = _emblem(SEASON_EMBLEMS[scene.season], 54, accent, backdrop, sea)
    text = partial(line, backdrop=backdrop, season=sea)
    if banded:
        subtitle = text(scene.subtitle, "bold", 56, 600, WIDTH - _MARGIN, 70, accent, right=True)
        heading = text(scene.title, "display", 92, 1000, _MARGIN, 106, PAPER)
        return [
            heading,
            placed(emblem, subtitle.box[0] - 70, 24, "season"),
            subtitle,
            *_caption(scene.caption, WIDTH - _MARGIN - heading.box[2] - 44),
        ]
    room = TITLE_BOX[2] - 2 * _MARGIN
    return [
        text(scene.title, "display", 108, room, _MARGIN + 4, 116, PAPER),
        placed(emblem, _MARGIN + 4, 146, "season"),
        text(scene.subtitle, "bold", 50, room - 56, _MARGIN + 70, 188, accent),
        text(scene.caption, "medium", 34, room - 56, _MARGIN + 70, 232, PAPER),
    ]


def _wrapped(widths: list[float], room: float) -> list[list[int]]:
    rows: list[list[int]] = []
    used = room
    for index, width in enumerate(widths):
        if used + width > room:
            rows.append([])
            used = 0
        rows[-1].append(index)
        used += width
    return rows


def _sample(key: Key, palette: Palette, swatch: Callable[[Swatch], Sprite] | None) -> Sprite:
    if isinstance(key.sample, Token):
        return token_sprite(key.sample, 40 if key.sample.shape != "badge" else 34, palette.liveries, DUSK)
    if not isinstance(key.sample, Swatch):
        return arrow_sprite(key.sample, 44, 0, DUSK)
    if swatch is None:
        raise ValueError("Only a Scene with lands can have a swatch in its legend.")
    return swatch(key.sample)


def legend(
    keys: tuple[Key, ...], palette: Palette, top: int, swatch: Callable[[Swatch], Sprite] | None = None
) -> tuple[list[Placement], int]:
    """The legend, in centred rows of about equal length, and the y at which it ends."""
    if not keys:
        return [], top
    samples = [_sample(key, palette, swatch) for key in keys]
    widths = [sample.width + measure(key.label, "medium", 28) + 32 for key, sample in zip(keys, samples, strict=True)]
    room = WIDTH - 2 * _MARGIN
    fewest = len(_wrapped(widths, room))
    rows = next(
        rows for even in range(room // 3, room + 30, 30) if len(rows := _wrapped(widths, min(even, room))) == fewest
    )
    placements, y = [], top + 10 + _LEGEND_ROW // 2
    for row in rows:
        x = (WIDTH - sum(widths[index] for index in row) + 24) / 2
        for index in row:
            sample, token = samples[index], keys[index].sample
            side = token.side if isinstance(token, Token) else None
            placements.append(centred(sample, x + sample.width / 2, y, "sample", side))
            placements.append(
                line(keys[index].label, "medium", 28, room, x + sample.width + 8, y + 9, PAPER, backdrop=DUSK)
            )
            x += widths[index]
        y += _LEGEND_ROW
    return placements, top + 20 + _LEGEND_ROW * len(rows)


@lru_cache(maxsize=64)
def _arms(index: int, emblem: str, pale: bool, out: bool, size: int) -> Sprite:
    """A shield with the side's pattern and crest."""
    body, details = figure(_ARMS, size), Image.new("RGBA", (size, size))
    worn = image_of(pattern(index, (6, 6, size + 6, size + 6), 40)).point(lambda tone: max(0, 255 - 12 * tone))
    lay(details, ImageChops.multiply(body, worn), PAPER, 0.42)
    lay(details, figure(EMBLEMS[emblem], size, scale=0.42, shift=(0, -6), grow=3), PAPER if pale else INK)
    lay(details, figure(EMBLEMS[emblem], size, scale=0.42, shift=(0, -6)), INK if pale else PAPER)
    lay(
        details,
        ImageChops.subtract(figure(_ARMS, size, grow=2), figure(_ARMS, size, scale=0.97)),
        MIST if out else PAPER,
    )
    if out:
        lay(details, body, INK, 0.45)
    return bake(details, body, NIGHT)


def arms(index: int, side: Side, palette: Palette, size: int = 108) -> Sprite:
    """A side's shield, with a crown for a winner and a skull for one who is out."""
    emblem = "skull" if side.out else "crown" if side.crowned else crest(index)
    return _arms(index, emblem, luma(palette.liveries[index]) > 150, side.out, size)


@lru_cache(maxsize=128)
def _bar(length: int, filled: int, tone: int) -> Sprite:
    bar = Image.new("L", (length, 9), plain_index(SLATE))
    bar.paste(ramp(0)[tone], (0, 0, filled, 9))
    return Sprite(bar, None)


def _gauges(gauges: tuple[Gauge, ...], side: int, tone: int, left: float, width: float, top: int) -> list[Placement]:
    placements = []
    figures = [f"{gauge.done}/{gauge.goal}" for gauge in gauges]
    weights = [2 * len(str(gauge.goal)) + 4 for gauge in gauges]
    for gauge, text, weight in zip(gauges, figures, weights, strict=True):
        step = (width + 14) * weight / sum(weights)
        length, share = int(step - 14), min(1.0, gauge.done / max(1, gauge.goal))
        placements += [
            placed(_emblem(gauge.emblem, 22, MIST), left, top + 2, gauge.emblem),
            line(text, "bold", 28, length - 27, left + 27, top + 22, GOLD if share >= _NEAR else PAPER),
            placed(_bar(length, round(length * share), tone), left, top + 31, "bar", side),
        ]
        if width > 600:
            placements.append(
                line(
                    gauge.label,
                    "medium",
                    25,
                    length - 40 - placements[-2].sprite.width,
                    left + length,
                    top + 22,
                    MIST,
                    right=True,
                )
            )
        left += step
    return placements


def nameplate(name: str, colour: Colour, x: float, room: float, top: float) -> list[Placement]:
    """A side's name, on two lines if it is long."""
    if fitted(name, "bold", 46, room) >= 30:
        return [line(name, "bold", 46, room, x, top + 46, colour)]
    parts = halves(name)
    if max(map(len, parts)) > 0.75 * len(name):
        parts = [name[: len(name) // 2], name[len(name) // 2 :]]
    size = min(fitted(part, "bold", 28, room) for part in parts)
    first, second = (line(part, "bold", size, room, x, top + 22 + 29 * row, colour) for row, part in enumerate(parts))
    return [placed(first.sprite, x, min(first.box[1], second.box[1] - first.sprite.height), first.what), second]


def _card(index: int, side: Side, palette: Palette, left: float, width: float, top: int) -> list[Placement]:
    x, room = left + 102, width - 102
    colour = palette.liveries[index]
    placements = [placed(arms(index, side, palette), left, top + 14, "arms", index)]
    placements += nameplate(
        shown_name(side.name, side.alias, index), MIST if side.out else GOLD if side.crowned else PAPER, x, room, top
    )
    spare = room
    if side.figure:
        placements.append(line(side.figure, "bold", 28, room * 0.45, x + room, top + 82, CYAN, right=True))
        spare = placements[-1].box[0] - x - 12
    placements.append(line(side.note, "medium", 27, spare, x, top + 82, MIST))
    return placements + _gauges(side.gauges, index, bright_tone(colour), x, room, top + 92)


def side_cards(sides: tuple[Side, ...], palette: Palette, top: int) -> tuple[list[Placement], int]:
    """A card for each side, and the y at which the last ends."""
    if not sides:
        return [], top
    columns = {1: 2, 2: 2, 3: 3, 4: 2, 5: 3, 6: 3}.get(len(sides), 4)
    gap = 56 if columns < 4 else 30
    width = (WIDTH - 2 * _MARGIN - gap * (columns - 1)) / columns
    placements, card = [], _CARD if any(side.gauges for side in sides) else _BARE_CARD
    for index, side in enumerate(sides):
        row, column = divmod(index, columns)
        placements += _card(index, side, palette, _MARGIN + column * (width + gap), width, top + 20 + row * card)
    return placements, top + 32 + -(-len(sides) // columns) * card


def surround(
    scene: Scene,
    palette: Palette,
    season: Season,
    head: int,
    foot: int,
    swatch: Callable[[Swatch], Sprite] | None = None,
) -> tuple[list[Placement], int, int]:
    """The title, legend and cards for a map between `head` and `foot`; where the legend ends; and the page's height."""
    keys, legend_end = legend(scene.legend, palette, foot + RULE, swatch)
    cards, height = side_cards(scene.sides if scene.cards else (), palette, legend_end)
    return [*title(scene, head > 0, season), *keys, *cards], legend_end, height


def bands(page: Image.Image, head: int, foot: int, legend_end: int) -> None:
    """Paints the backgrounds of the title, the legend and the cards. The map lies between `head` and `foot`."""
    stripes = [(GOLD, foot, foot + RULE), (DUSK, foot + RULE, legend_end), (NIGHT, legend_end, page.height)]
    for colour, top, bottom in stripes + [(NIGHT, 0, head), (GOLD, head - RULE, head)] * bool(head):
        page.paste(plain_index(colour), (0, top, WIDTH, bottom))
