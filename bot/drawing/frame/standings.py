"""A Scene's rows as a standings card, lettered to be read on a phone."""

from dataclasses import dataclass
from textwrap import wrap

from PIL import Image

from bot.drawing.base.geometry import WIDTH
from bot.drawing.base.lettering import Face, drawable, fitted, measure
from bot.drawing.base.palette import GOLD, GREEN, MIST, NIGHT, PAPER, RED, SLATE, Colour, Palette, mix, plain_index
from bot.drawing.base.sprite import Placement, draw_all, placed
from bot.drawing.frame.panel import RULE, arms, line, shown_name
from rules.core.scene import Entry, Row, Scene

_MARGIN, _GUTTER, _GAP = 48, 64, 36
_HEAD = 176
_ONE_BLOCK = 14
"""With more rows than this, they stand in two blocks side by side."""
_LOSS = mix(RED, PAPER, 0.35)


@dataclass(frozen=True)
class _Style:
    blocks: int
    size: int
    """Of names and figures."""
    small: int
    """Of headings, changes and notes."""
    note_lines: int
    least_name: int
    """The width that columns must leave to names that need it."""

    @property
    def width(self) -> int:
        return (WIDTH - 2 * _MARGIN - _GUTTER * (self.blocks - 1)) // self.blocks

    @property
    def indent(self) -> int:
        return round(1.35 * self.size)


def _style(rows: int) -> _Style:
    if rows > _ONE_BLOCK:
        return _Style(2, 58, 44, 1, 250)
    return _Style(1, 88, 62, 3, 480) if rows <= 6 else _Style(1, 76, 56, 2, 480)


def _cut(text: str, face: Face, size: int, room: float) -> str:
    """The text, or as much of it as fits before an ellipsis."""
    text = drawable(text[:300])
    while len(text) > 1 and (width := measure(text, face, size) + 2) > room:
        text = text[: min(len(text) - 2, int(len(text) * room / width))].rstrip(" ,;:·") + "…"
    return text


def _text(
    text: str, face: Face, size: int, room: float, x: float, y: float, colour: Colour, *, right: bool = False
) -> Placement:
    """Text that is made a little smaller to fit, and then cut."""
    size = max(round(0.8 * size), fitted(text, face, size, room))
    return line(_cut(text, face, size, room), face, size, room, x, y, colour, right=right)


def _change(entry: Entry, style: _Style) -> str:
    """A figure's change, or only its sign where the figure is a word. Two blocks have no room for it."""
    if not entry.change or style.blocks > 1:
        return ""
    change = f"{entry.change:+,}".replace("-", "−")
    return f"({change if entry.text.lstrip('-').replace(',', '').isdigit() else change[0]})"


def _columns(scene: Scene, style: _Style, names: list[str]) -> list[tuple[float, float]]:
    """For the first columns, as many as fit: the width of their figures, and that of the changes beside them."""
    longest = max(measure(name, "bold", style.size) for name in names)
    room, found = style.width - style.indent - min(longest + 2, style.least_name), []
    for place, heading in enumerate(scene.headings):
        entries = [row.entries[place] for row in scene.rows]
        figures = max(measure(entry.text, "bold", style.size) for entry in entries)
        changes = max(measure(_change(entry, style), "bold", style.small) for entry in entries)
        changes += 12 * bool(changes)
        titled = min(measure(heading, "medium", style.small) / style.blocks**0.3, 5 * style.small)
        figures = max(figures, titled) + 2
        if (room := room - figures - changes - _GAP / style.blocks) < 0:
            break
        found.append((figures, changes))
    return found


def _notes(scene: Scene, row: Row, columns: int, style: _Style) -> list[str]:
    """The lines under a name: the row's notes, and the figures that have no column."""
    rest = zip(scene.headings[columns:], row.entries[columns:], strict=True)
    figures = [f"{heading} {entry.text}" for heading, entry in rest if entry.text and not scene.sides[row.side].out]
    text, room = drawable(" · ".join([*figures, *row.notes])[:600]), style.width - style.indent
    if not text:
        return []
    width = measure(text, "medium", style.small)
    lines = wrap(text, max(1, int(0.95 * len(text) * room / width))) if width > room else [text]
    last = style.note_lines - 1
    return [_cut(each, "medium", style.small, room) for each in (*lines[:last], " ".join(lines[last:])) if each]


def _header(scene: Scene) -> list[Placement]:
    right = WIDTH - _MARGIN
    words = [_text(scene.subtitle, "bold", 72, 700, right, 80 if scene.caption else 112, GOLD, right=True)]
    words += [_text(scene.caption, "medium", 54, 700, right, 144, PAPER, right=True)] * bool(scene.caption)
    room = min(each.box[0] for each in words) - _MARGIN - _GAP
    size = 100 if measure(scene.title, "display", 80) < room else 72
    return [*words, _text(drawable(scene.title) or "Standings", "display", size, room, _MARGIN, 120, PAPER)]


def lay_out(scene: Scene, palette: Palette) -> tuple[list[Placement], list[tuple[int, int, int, int]], int]:
    """The card's words and arms, the rules between its rows, and its height."""
    style, sides = _style(len(scene.rows)), scene.sides
    names = [shown_name(side.name, side.alias, index) for index, side in enumerate(sides)]
    columns, gap = _columns(scene, style, names), _GAP / style.blocks
    name_room = style.width - style.indent - sum(sum(column) + gap for column in columns)
    words, rules, bottom = _header(scene), [], 0
    each_block = -(-len(scene.rows) // style.blocks)
    for block in range(style.blocks):
        left, y = _MARGIN + block * (style.width + _GUTTER), _HEAD + 8
        x, edges = left + style.indent + name_room, []
        for heading, (figures, changes) in zip(scene.headings, columns, strict=False):
            edges.append(x + gap + figures)
            words.append(_text(heading, "medium", style.small, figures, edges[-1], y + 62, MIST, right=True))
            x = edges[-1] + changes
        y += 84 * bool(columns)
        for place, row in enumerate(scene.rows[block * each_block :][:each_block]):
            side, baseline = sides[row.side], y + round(1.05 * style.size)
            colour = GOLD if side.crowned else MIST if side.out else PAPER
            rules += [(left, y, left + style.width, y + RULE)] * bool(place or columns)
            shield = arms(row.side, side, palette, round(1.2 * style.size))
            words.append(placed(shield, left, y + 0.18 * style.size, "arms", row.side))
            words.append(_text(names[row.side], "bold", style.size, name_room, left + style.indent, baseline, colour))
            for entry, edge, (figures, changes) in zip(row.entries, edges, columns, strict=False):
                words.append(line(entry.text, "bold", style.size, figures, edge, baseline, colour, right=True))
                if change := _change(entry, style):
                    tint = GREEN if entry.change > 0 else _LOSS
                    words.append(line(change, "bold", style.small, changes, edge + 10, baseline, tint))
            for note in _notes(scene, row, len(columns), style):
                baseline += round(1.15 * style.small)
                words.append(line(note, "medium", style.small, style.width, left + style.indent, baseline, MIST))
            y = baseline + round(0.42 * style.size)
        bottom = max(bottom, y)
    return words, rules, bottom + 24


def paint_standings(scene: Scene, palette: Palette) -> Image.Image:
    """The card, in palette indices."""
    words, rules, height = lay_out(scene, palette)
    page = Image.new("L", (WIDTH, height), plain_index(NIGHT))
    page.paste(plain_index(GOLD), (0, _HEAD - 2 * RULE, WIDTH, _HEAD))
    for rule in rules:
        page.paste(plain_index(SLATE), rule)
    draw_all(page, words, palette)
    return page
