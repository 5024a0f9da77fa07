"""What tells one cell from the next: borders, a grid, references and the names of parts."""

from PIL import Image, ImageChops

from bot.drawing.base.lettering import Lettering
from bot.drawing.base.palette import LAND_TONE
from bot.drawing.base.sprite import above
from bot.drawing.land import roads
from bot.drawing.land.canvas import Canvas
from bot.drawing.land.colours import WATER
from bot.drawing.land.lattice import block, centre
from bot.drawing.land.looks import BARRENS, WATERS
from bot.drawing.land.shapes import EDGE, NOWHERE, by_character, fields, slope
from rules.core.land import Cell, quincunx

_ROOM_FOR_PARTS = 56


def reference(cell: Cell) -> str:
    """A cell's reference, such as K7. After Z comes AA."""
    laps, letter = divmod(cell[0], 26)
    return f"{chr(64 + laps) * bool(laps)}{chr(65 + letter)}{cell[1] + 1}"


def lettering(cell: Cell, unit: float) -> Image.Image:
    return Lettering(reference(cell), "bold", round(9 + 0.2 * unit)).mask


def borders(canvas: Canvas) -> None:
    viewport, lattice = canvas.viewport, canvas.viewport.terrain.lattice
    if viewport.terrain.provinces:
        letters = by_character(viewport, canvas.tiles, viewport.terrain.provinces)
        order = {letter: number % NOWHERE for number, letter in enumerate(dict.fromkeys(letters))}
        labels = [NOWHERE if look in WATERS else order[at] for at, look in zip(letters, canvas.looks, strict=True)]
        rise = slope(viewport.rounding) * canvas.pen
        line = [round(255 * max(0, 1 - abs(value - EDGE) / (1.7 * rise))) for value in range(256)]
        for field in fields(canvas.tiles.labelled(labels), viewport.rounding).values():
            for box, strip in field.strips():
                canvas.sketch(strip.point(line), 120, box[:2])
    lines = []
    for seam in canvas.seams:
        if not any(canvas.look[cell] in (*WATERS, *BARRENS) for cell in seam.cells):
            outer = lattice == "quincunx" and len({block(lattice, cell) for cell in seam.cells}) > 1
            lines.append((seam.line, 4.2 if outer else 2.2, 255 if outer else 180))
    if lines:
        mask = roads.stroked(canvas.size, lines)
        canvas.sketch(mask, 150)
        canvas.clear.paste(255, mask=mask.point(above(60), "1"))


def grid(canvas: Canvas) -> None:
    """Draws grid lines where squares are counted, and are large enough to count."""
    viewport = canvas.viewport
    if viewport.terrain.references != "numbers" or viewport.tiling.inked or not viewport.roomy:
        return
    mask = Image.new("1", canvas.size)
    left, top, columns, rows = viewport.window
    for column in range(left + 1, left + columns):
        x = round(viewport.project((column, 0))[0])
        mask.paste(255, (x - 1, 0, x + 1, canvas.size[1]))
    for row in range(top + 1, top + rows):
        y = round(viewport.project((0, row * viewport.tiling.pitch))[1])
        mask.paste(255, (0, y - 1, canvas.size[0], y + 1))
    wet = canvas.wild.point([255 * (index in WATER) for index in range(256)], "1")
    canvas.wild.paste(WATER[160], mask=ImageChops.logical_and(mask, wet))
    canvas.sketch(mask.convert("L"), 56)


def letter(canvas: Canvas) -> None:
    if canvas.viewport.lettered:
        for cell, look in canvas.look.items():
            if look not in (*WATERS, *BARRENS):
                (x, y), unit = canvas.viewport.at(cell), canvas.viewport.unit
                mask = lettering(cell, unit)
                left, top = round(x - mask.width / 2), round(y - 0.31 * unit - mask.height / 2)
                canvas.sketch(mask, LAND_TONE, (left, top))
                canvas.lettered[cell] = left, top, left + mask.width, top + mask.height


def name_parts(canvas: Canvas) -> None:
    """Writes each part's name at its cell's outer corner, or at the lower left of a middle cell."""
    viewport = canvas.viewport
    if not viewport.terrain.parts or viewport.room < _ROOM_FOR_PARTS:
        return
    masks = [Lettering(name, "bold", round(12 + viewport.room * 0.13)).mask for name in viewport.terrain.parts]
    names = {quincunx(0, 0, part): mask for part, mask in enumerate(masks, 1)}
    for cell, look in canvas.look.items():
        if look not in BARRENS:
            (x, y), mask = centre("quincunx", cell), names[cell[0] % 3, cell[1] % 3]
            east, south = cell[0] % 3 - 1, cell[1] % 3 - 1
            x, y = viewport.wandered((x + east * 0.11, y + south * 0.11) if east else (x - 0.11, y + 0.15))
            left, top = round(x - mask.width / 2), round(y - mask.height / 2)
            canvas.clear.paste(255, (left - 10, top - 10, left + mask.width + 10, top + mask.height + 10))
            if look in WATERS:
                canvas.wild.paste(WATER[202], (left, top), mask.point(above(100), "1"))
            else:
                canvas.sketch(mask, 150, (left, top))
