"""What tells one cell from the next: borders, a grid, references and the names of parts."""

import numpy as np
from PIL import Image

from bot.drawing.base.lettering import Lettering
from bot.drawing.base.palette import LAND_TONE
from bot.drawing.base.raster import blank, mapped, pixels_of, shared, size_of, table, white
from bot.drawing.base.traces import joined, stroked
from bot.drawing.land.canvas import Canvas
from bot.drawing.land.colours import WATER
from bot.drawing.land.lattice import block, centre
from bot.drawing.land.looks import BARRENS, WATERS
from bot.drawing.land.shapes import EDGE, NOWHERE, by_character, fields, slope
from bot.drawing.land.viewport import COARSE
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
        line = table(lambda value: 255 * (1 - abs(value - EDGE) / (1.7 * rise)))
        for field in fields(canvas.tiles.labelled(labels), viewport.rounding).values():
            for box, strip in field.strips():
                canvas.sketch(canvas.traced(mapped(strip, line), [box[:2]]), 120)
    if viewport.tiling.inked:
        seams = canvas.seams
        dry = seams.between([look not in WATERS and look not in BARRENS for look in canvas.looks])
        blocks = np.array([block(lattice, cell) for cell in canvas.tiles.cells])[seams.cells.T]
        outer = (blocks[0] != blocks[1]).any(1) & (lattice == "quincunx")
        heavy, light = seams.segments[dry & outer], seams.segments[dry & ~outer]
        lines = joined((stroked(canvas.size, heavy, 4.2), stroked(canvas.size, light, 2.2, 180)))
        canvas.sketch(lines, 150)
        canvas.keep_clear(lines.at[lines.cover > 150])


def grid(canvas: Canvas) -> None:
    """Draws grid lines where squares are counted, and are large enough to count."""
    viewport = canvas.viewport
    if viewport.terrain.references != "numbers" or viewport.tiling.inked or not viewport.roomy:
        return
    mask = blank(canvas.size)
    left, top, columns, rows = viewport.window
    for column in range(left + 1, left + columns):
        x = round(viewport.project((column, 0))[0])
        mask[:, x - 1 : x + 1] = 255
    for row in range(top + 1, top + rows):
        y = round(viewport.project((0, row * viewport.tiling.pitch))[1])
        mask[y - 1 : y + 1] = 255
    lines = canvas.traced(mask)
    under = canvas.wild.take(lines.at)
    canvas.wild.put(lines.at[(under >= WATER[0]) & (under <= WATER[-1])], WATER[160])
    canvas.sketch(lines, 56)


def letter(canvas: Canvas) -> None:
    if canvas.viewport.lettered:
        traces = []
        for cell, look in canvas.look.items():
            if look not in (*WATERS, *BARRENS):
                (x, y), unit = canvas.viewport.at(cell), canvas.viewport.unit
                mask = lettering(cell, unit)
                left, top = round(x - mask.width / 2), round(y - 0.31 * unit - mask.height / 2)
                traces.append(canvas.traced(pixels_of(mask), [(left, top)]))
                canvas.lettered[cell] = left, top, left + mask.width, top + mask.height
        canvas.sketch(joined(traces), LAND_TONE)


def name_parts(canvas: Canvas) -> None:
    """Writes each part's name at its cell's outer corner, or at the lower left of a middle cell."""
    viewport = canvas.viewport
    if not viewport.terrain.parts or viewport.room < _ROOM_FOR_PARTS:
        return
    for part, name in enumerate(viewport.terrain.parts, 1):
        mask = pixels_of(Lettering(name, "bold", round(12 + viewport.room * 0.13)).mask)
        (width, height), (column, row) = size_of(mask), quincunx(0, 0, part)
        east, south = ((column - 1) * 0.11, (row - 1) * 0.11) if column != 1 else (-0.11, 0.15)
        wet: list[tuple[int, int]] = []
        dry: list[tuple[int, int]] = []
        for cell, look in canvas.look.items():
            if (cell[0] % 3, cell[1] % 3) == (column, row) and look not in BARRENS:
                x, y = centre("quincunx", cell)
                x, y = viewport.wandered((x + east, y + south))
                left, top = round(x - width / 2), round(y - height / 2)
                x0, y0, x1, y1 = (edge // COARSE for edge in (left - 8, top - 8, left + width + 12, top + height + 12))
                canvas.clear[shared(canvas.clear, (x0, y0, x1, y1))[0]] = True
                (wet if look in WATERS else dry).append((left, top))
        canvas.wild.put(canvas.traced(white(mask > 100), wet).at, WATER[202])
        canvas.sketch(canvas.traced(mask, dry), 150)
