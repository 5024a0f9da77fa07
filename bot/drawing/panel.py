"""The words around the map: its title, its legend and a card for each side."""

from functools import lru_cache

from PIL import Image, ImageChops

from bot.drawing.arrows import arrow_sprite
from bot.drawing.emblems import SEASON_EMBLEMS
from bot.drawing.ground import TITLE_BOX, WIDTH
from bot.drawing.labels import halves
from bot.drawing.lettering import Face, drawable, fitted, lettering, measure
from bot.drawing.palette import CLIMATES, CYAN, GOLD, INK, LAND_TONE, MIST, PAPER, SLATE, Colour, Palette, luma, mix
from bot.drawing.paths import figure, lay
from bot.drawing.patterns import pattern
from bot.drawing.stamp import Stamp, centred, stamp
from bot.drawing.tokens import crest, emblem_mask, token_sprite
from rules.core.scene import Gauge, Key, Scene, Side, Token

_MARGIN = 36
_CARD = 150
_LEGEND_ROW = 46
_ARMS = "=M50.5 3 L13 3 L13 50 Q14 82 50.5 97"


def line(
    text: str, face: Face, size: int, room: float, x: float, baseline: float, colour: Colour, *, right: bool = False
) -> Stamp:
    """Text from `x`, or up to it, made smaller if it is wider than `room`."""
    words = lettering(text, face, fitted(text, face, size, room))
    return stamp(words.mask, x - words.mask.width * right, baseline - words.ascent, text, colour)


def shown_name(name: str, alias: str, index: int) -> str:
    kept = drawable(name)
    return kept if any(map(str.isalnum, kept)) else drawable(alias) or f"Player {index + 1}"


def title(scene: Scene, banded: bool) -> list[Stamp]:
    accent = CLIMATES[scene.season].accent
    emblem = emblem_mask(SEASON_EMBLEMS[scene.season], 54)
    if banded:
        subtitle = line(scene.subtitle, "bold", 56, 600, WIDTH - _MARGIN, 74, accent, right=True)
        return [
            line(scene.title, "display", 92, 1000, _MARGIN, 106, PAPER),
            stamp(emblem, subtitle.box[0] - 70, 28, "season", accent),
            subtitle,
            line(scene.caption, "medium", 38, 680, WIDTH - _MARGIN, 124, PAPER, right=True),
        ]
    room = TITLE_BOX[2] - 2 * _MARGIN
    return [
        line(scene.title, "display", 108, room, _MARGIN + 4, 116, PAPER),
        stamp(emblem, _MARGIN + 4, 142, "season", accent),
        line(scene.subtitle, "bold", 50, room - 56, _MARGIN + 70, 184, accent),
        line(scene.caption, "medium", 34, room - 56, _MARGIN + 70, 228, PAPER),
    ]


def legend(keys: tuple[Key, ...], palette: Palette, top: int) -> tuple[list[Stamp], int]:
    """Its stamps, in centred rows of about equal length, and where it ends."""
    if not keys:
        return [], top
    samples = [
        token_sprite(key.sample, 40 if key.sample.shape != "badge" else 34, palette)
        if isinstance(key.sample, Token)
        else arrow_sprite(key.sample, MIST, 38)
        for key in keys
    ]
    widths = [sample.width + measure(key.label, "medium", 28) + 36 for key, sample in zip(keys, samples, strict=True)]
    room = WIDTH - 2 * _MARGIN
    even = min(room, sum(widths) / (sum(widths) // (room - 60) + 1) + 110)
    rows: list[list[int]] = [[]]
    for index, width in enumerate(widths):
        if rows[-1] and sum(widths[each] for each in rows[-1]) + width > even:
            rows.append([])
        rows[-1].append(index)
    stamps, y = [], top + 10 + _LEGEND_ROW // 2
    for row in rows:
        x = (WIDTH - sum(widths[index] for index in row) + 28) / 2
        for index in row:
            sample = samples[index]
            stamps.append(centred(sample, x + sample.width / 2, y, "sample"))
            stamps.append(line(keys[index].label, "medium", 28, room, x + sample.width + 8, y + 9, PAPER))
            x += widths[index]
        y += _LEGEND_ROW
    return stamps, top + 20 + _LEGEND_ROW * len(rows)


@lru_cache(maxsize=16)
def _arms_parts(emblem: str) -> tuple[Image.Image, Image.Image]:
    details = Image.new("RGBA", (108, 108))
    lay(details, ImageChops.subtract(figure(_ARMS, 108, grow=2), figure(_ARMS, 108, scale=0.97)), PAPER)
    device = Image.new("L", details.size)
    device.paste(emblem_mask(emblem, 46), (31, 24))
    lay(details, device, INK)
    return figure(_ARMS, 108), details


def _arms(index: int, side: Side, palette: Palette) -> Image.Image:
    """A shield that is a sample of the side's land."""
    mask, details = _arms_parts("skull" if side.out else "crown" if side.crowned else crest(index))
    tones = ImageChops.subtract(
        Image.new("L", mask.size, LAND_TONE), pattern(index, (6, 6, 114, 114), 40).point(_TRIPLE)
    )
    arms = palette.colourise(tones.point(palette.indices[index]))
    if side.out:
        arms = Image.blend(arms, Image.new("RGB", arms.size, SLATE), 0.6)
    arms.putalpha(mask)
    arms.alpha_composite(details)
    return arms.crop((10, 0, 98, 108))


_TRIPLE = [min(255, tone * 3) for tone in range(256)]


def _bar(width: int, colour: Colour, x: float, y: float, what: str) -> Stamp:
    return stamp(Image.new("1", (width, 9), 1), x, y, what, colour)


def _gauges(gauges: tuple[Gauge, ...], colour: Colour, left: float, width: float, top: int) -> list[Stamp]:
    stamps = []
    bright = mix(colour, PAPER, max(0.0, 150 - luma(colour)) / 200)
    for index, gauge in enumerate(gauges):
        step = (width + 14) / len(gauges)
        x, length = left + index * step, int(step - 14)
        share = min(1.0, gauge.done / max(1, gauge.goal))
        ink = GOLD if share >= 0.75 else PAPER
        stamps.append(stamp(emblem_mask(gauge.emblem, 23), x, top + 2, gauge.emblem, MIST))
        figures = line(f"{gauge.done}/{gauge.goal}", "bold", 28, length - 28, x + length, top + 22, ink, right=True)
        stamps.append(figures)
        if (room := figures.box[0] - x - 40) > measure(gauge.label, "medium", 22):
            stamps.append(line(gauge.label, "medium", 26, room, x + 31, top + 22, MIST))
        filled = round(length * share)
        stamps += [_bar(filled, bright, x, top + 31, "done")] if filled else []
        stamps += [_bar(length - filled, SLATE, x + filled, top + 31, "to do")] if filled < length else []
    return stamps


def _name(name: str, colour: Colour, x: float, room: float, top: int) -> list[Stamp]:
    if fitted(name, "bold", 46, room) >= 30:
        return [line(name, "bold", 46, room, x, top + 46, colour)]
    parts = halves(name)
    if max(map(len, parts)) > 0.75 * len(name):
        parts = [name[: len(name) // 2], name[len(name) // 2 :]]
    size = min(fitted(part, "bold", 28, room) for part in parts)
    first, second = (line(part, "bold", size, room, x, top + 22 + 29 * row, colour) for row, part in enumerate(parts))
    return [stamp(first.image, x, min(first.box[1], second.box[1] - first.image.height), first.what, colour), second]


def _card(index: int, side: Side, palette: Palette, left: float, width: float, top: int) -> list[Stamp]:
    x, room = left + 102, width - 102
    stamps = [stamp(_arms(index, side, palette), left, top + 14, "arms")]
    stamps += _name(
        shown_name(side.name, side.alias, index), MIST if side.out else GOLD if side.crowned else PAPER, x, room, top
    )
    spare = room
    if side.figure:
        stamps.append(line(side.figure, "bold", 28, room * 0.45, x + room, top + 82, CYAN, right=True))
        spare = stamps[-1].box[0] - x - 12
    stamps.append(line(side.note, "medium", 27, spare, x, top + 82, MIST))
    return stamps + _gauges(side.gauges, palette.colour(index), x, room, top + 92)


def roster(sides: tuple[Side, ...], palette: Palette, top: int) -> tuple[list[Stamp], int]:
    """Its stamps, and where it ends."""
    if not sides:
        return [], top
    columns = {1: 2, 2: 2, 3: 3, 4: 2, 5: 3, 6: 3}.get(len(sides), 4)
    gap = 56 if columns < 4 else 30
    width = (WIDTH - 2 * _MARGIN - gap * (columns - 1)) / columns
    stamps = []
    for index, side in enumerate(sides):
        row, column = divmod(index, columns)
        stamps += _card(index, side, palette, _MARGIN + column * (width + gap), width, top + 20 + row * _CARD)
    return stamps, top + 32 + -(-len(sides) // columns) * _CARD
