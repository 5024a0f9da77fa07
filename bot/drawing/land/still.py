"""All of a land that stays the same from turn to turn."""

import math
from dataclasses import dataclass
from functools import cache

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from bot.drawing.keeping import kept
from bot.drawing.land import ways
from bot.drawing.land.colours import MISTS, PLAIN, STREAM, WATER, ground_index
from bot.drawing.land.features import LOOKS, bridge_sprite, drawn, flanking, scattered
from bot.drawing.land.frame import COARSE, Frame
from bot.drawing.land.lattice import block
from bot.drawing.land.looks import BARRENS, STYLES, WATERS
from bot.drawing.land.shapes import EDGE, NOWHERE, Field, Mosaic, above, by_character, fields, mosaic, only, slope
from bot.drawing.lettering import Lettering
from bot.drawing.noise import clouds
from bot.drawing.palette import LAND_TONE, ramp
from bot.drawing.plot import Box
from bot.drawing.sea import sea
from bot.drawing.sprite import Sprite, area
from rules.core.land import Cell, Look

GRAIN = 8
"""The finished relief counts in so many tones."""
STANDING = 32
"""In the relief: a tree or the like, which keeps its colours and is hidden only by a frontier."""
UNOWNABLE = 44

_STANDING, _UNOWNABLE = 254, 255
"""The same, while the relief still counts single tones."""
_FINISHED = [*(min(20, round(depth / GRAIN)) for depth in range(_STANDING)), STANDING, UNOWNABLE]
_SKETCHED = 84
_FAINT = 22
_NEUTRAL = [ramp(None)[max(0, LAND_TONE - depth)] for depth in range(256)]
_TRODDEN = [ramp(None)[max(0, 214 - depth)] for depth in range(256)]


@dataclass(frozen=True, eq=False)
class Still:
    tiles: Mosaic
    looks: dict[Cell, Look]
    wild: Image.Image
    """As palette indices, with nobody owning anything."""
    relief: Image.Image
    """How much darker than its owner's land each pixel is."""
    lettered: dict[Cell, Box]
    """Where the cells' references are."""

    def weight(self) -> int:
        return 2 * area(self.wild) + area(self.wild) // 4 + 200 * len(self.looks)


def reference(cell: Cell) -> str:
    """Such as K7. After Z comes AA."""
    laps, letter = divmod(cell[0], 26)
    return f"{chr(64 + laps) * bool(laps)}{chr(65 + letter)}{cell[1] + 1}"


def lettering(cell: Cell, unit: float) -> Image.Image:
    return Lettering(reference(cell), "bold", round(9 + 0.2 * unit)).mask


def _ramp_up(start: float, width: float) -> list[int]:
    return [min(255, max(0, round((value - start) * 255 / width))) for value in range(256)]


@cache
def _scaled(most: int) -> list[int]:
    return [round(cover * most / 255) for cover in range(256)]


class _Surveyor:
    def __init__(self, frame: Frame) -> None:
        self.frame, self.size = frame, frame.size
        self.tiles, self.seams = mosaic(frame)
        named = dict(frame.terrain.looks)
        self.looks = [named[letter] for letter in by_character(frame, self.tiles, frame.terrain.rows)]
        self.look = dict(zip(self.tiles.cells, self.looks, strict=True))
        self.wild = Image.new("L", self.size, ground_index(PLAIN))
        self.relief = Image.new("L", self.size)
        self.clear = Image.new("L", self.size)
        """Where nothing may be planted."""
        self.lettered: dict[Cell, Box] = {}
        self.pen = min(2.2, max(1, (frame.unit / 24) ** 0.5))
        self.grit = self._noise("grit", max(14, frame.rounding * 3), 3)

    def _noise(self, seed: str, grain: float, octaves: int) -> Image.Image:
        half = self.size[0] // 2, self.size[1] // 2
        return clouds(seed, half, grain / 2, octaves).resize(self.size, Image.Resampling.BILINEAR)

    def _roughened(self, field: Field, share: float) -> Image.Image:
        grit = self.grit.point(lambda tone: 64 + max(-56, min(56, (tone - 128) * share)))
        return ImageChops.add(field.enlarged(self.size), grit, 1, -64)

    def _cells(self, *looks: Look) -> set[Cell]:
        return {cell for cell, look in self.look.items() if look in looks}

    def _sketch(self, mask: Image.Image, depth: int, corner: tuple[int, int] = (0, 0)) -> None:
        """Lines that take the colour of whoever owns the land."""
        box = (*corner, corner[0] + mask.width, corner[1] + mask.height)
        before, depths = self.relief.crop(box), mask.point(_scaled(depth))
        self.relief.paste(ImageChops.lighter(before, depths), box)
        self.wild.paste(depths.point(_NEUTRAL), box, ImageChops.subtract(depths, before).point(above(_FAINT), "1"))

    def _cover(self, indices: Image.Image, mask: Image.Image, relief: int) -> None:
        self.wild.paste(indices, mask=mask)
        self.relief.paste(relief, mask=mask)
        self.clear.paste(255, mask=mask)

    def grounds(self) -> Image.Image:
        """Returns the coarse labels of the looks."""
        labels = self.tiles.labelled([LOOKS.index(look) if look in STYLES else NOWHERE for look in self.looks])
        grit = self.grit.point(lambda tone: 64 + (tone - 128) * (0.15 if self.frame.tiling.inked else 0.6))
        for label, field in fields(labels, self.frame.rounding).items():
            for box, strip in field.strips():
                inside = ImageChops.add(strip, grit.crop(box), 1, -64).point(above(EDGE - 12), "1")
                self.wild.paste(ground_index(STYLES[LOOKS[label]].ground), box, inside)
        self.wild = ImageChops.add(self.wild, self._noise("mottle", 90, 3).point([0] * 134 + [1] * 122))
        return labels

    def borders(self) -> None:
        frame, lattice = self.frame, self.frame.terrain.lattice
        if frame.terrain.provinces:
            letters = by_character(frame, self.tiles, frame.terrain.provinces)
            order = {letter: number % NOWHERE for number, letter in enumerate(dict.fromkeys(letters))}
            labels = [NOWHERE if look in WATERS else order[at] for at, look in zip(letters, self.looks, strict=True)]
            rise = slope(frame.rounding) * self.pen
            line = [round(255 * max(0, 1 - abs(value - EDGE) / (1.7 * rise))) for value in range(256)]
            for field in fields(self.tiles.labelled(labels), frame.rounding).values():
                for box, strip in field.strips():
                    self._sketch(strip.point(line), 120, box[:2])
        lines = []
        for seam in self.seams:
            if not any(self.look[cell] in (*WATERS, *BARRENS) for cell in seam.cells):
                outer = lattice == "quincunx" and len({block(lattice, cell) for cell in seam.cells}) > 1
                lines.append((seam.line, 3.6 if outer else 1.9, 255 if outer else 170))
        if lines:
            mask = ways.stroked(self.size, lines)
            self._sketch(mask, 150)
            self.clear.paste(255, mask=mask.point(above(60), "1"))

    def waters(self) -> None:
        frame = self.frame
        labels = self.tiles.labelled([NOWHERE if look == "fog" else look in WATERS for look in self.looks])
        pen, wet, width = ImageDraw.Draw(labels), self._cells(*WATERS), round(0.8 * frame.unit / COARSE)
        for cell in sorted(self._cells("river", "bridge")):
            for other in ways.links(cell, wet):
                ends = [ways.middle(frame, end) for end in (cell, other)]
                pen.line([(x / COARSE, y / COARSE) for x, y in ends], 1, width)
        if streams := [(ways.through(frame, cells), 4.6 * self.pen, 255) for cells in frame.terrain.rivers]:
            mask = ways.stroked(self.size, streams)
            self._cover(mask.point([WATER[116]] * 230 + [STREAM] * 26), mask.point(above(90), "1"), _STANDING)
        if not (field := fields(labels, frame.rounding, but=0).get(1)):
            return
        depth = self._roughened(field, 1.15 if frame.tiling.inked else 0.7).point(_ramp_up(EDGE - 8, 16))
        land = ImageChops.invert(depth)
        shore = land.filter(ImageFilter.BoxBlur(1.5 * self.pen**0.7))
        ink = shore.point(lambda tone: min(255, max(0, round((120 - abs(tone - 128)) * 3.2))))
        beach = depth.reduce(COARSE).filter(ImageFilter.GaussianBlur(1.3 * self.pen))
        beach = beach.point(lambda tone: min(_FAINT * 2, tone * 0.4)).resize(self.size, Image.Resampling.BILINEAR)
        self.relief = ImageChops.lighter(self.relief, beach)
        self.wild.paste(ramp(None)[181], mask=beach.point(above(20), "1"))
        self._sketch(ink, LAND_TONE)
        spots = [map(round, frame.at(words.at)) for words in (*frame.terrain.inscriptions, *frame.terrain.labels)]
        water, _ = sea(land, 0.42 * self.pen, [(x - 150, y - 30, x + 150, y + 30) for x, y in spots])
        if "shallows" in self.looks:
            shoals = self.tiles.labelled([255 * (look != "sea") for look in self.looks])
            shoals = shoals.filter(ImageFilter.GaussianBlur(frame.rounding / COARSE))
            shoals = shoals.resize(self.size, Image.Resampling.BILINEAR).point(_ramp_up(116, 24))
            water = ImageChops.add(water.point(lambda tone: 28 + tone * 0.52), shoals.point(lambda tone: tone * 0.2))
        water.paste(0, mask=ink)
        self._cover(water.point(WATER), depth.point(above(EDGE), "1"), _UNOWNABLE)

    def roads(self) -> None:
        frame, bridges = self.frame, self._cells("bridge")
        lines = [ways.through(frame, cells) for cells in ways.chains(self._cells("road") | bridges)]
        lines += [ways.through(frame, cells) for cells in frame.terrain.roads]
        width = max(4, 0.17 * frame.room)
        strokes = [(line, width) for line in lines]
        for ends in frame.terrain.ferries:
            line = [frame.at(cell) for cell in ends]
            wet = [(x, y) for x, y in ways.dots(line, 7 * self.pen) if self._is_wet(x, y)]
            strokes += [([dot, dot], 3.4 * self.pen) for dot in wet]
        if strokes:
            verge = ways.stroked(self.size, ((line, wide + 2.4 * self.pen**0.6, 255) for line, wide in strokes))
            paved = ways.stroked(self.size, ((line, wide, 255) for line, wide in strokes))
            depths = ImageChops.subtract(verge, paved).point(lambda cover: cover * 0.62)
            self._cover(depths.point(_TRODDEN), verge.point(above(90), "1"), _UNOWNABLE)
        for cell in sorted(bridges):
            sprite, (x, y) = bridge_sprite(round(frame.unit * 1.7), self._bearing(cell)), ways.middle(frame, cell)
            self._stand(sprite, (round(x - sprite.width / 2), round(y - sprite.height / 2)), _UNOWNABLE)

    def _stand(self, sprite: Sprite, corner: tuple[int, int], relief: int) -> None:
        self.wild.paste(sprite.indices, corner, sprite.mask)
        self.relief.paste(relief, corner, sprite.mask)

    def _is_wet(self, x: float, y: float) -> bool:
        inside = 0 <= x < self.size[0] and 0 <= y < self.size[1]
        return inside and self.relief.getpixel((int(x), int(y))) == _UNOWNABLE

    def _bearing(self, bridge: Cell) -> float:
        """Along its road, or else from bank to bank."""
        x, y = bridge
        banks = ways.links(bridge, self._cells("road", "bridge"))
        if len(banks) < 2:
            banks = [(x, y - 1), (x, y + 1)] if self.look.get((x + 1, y)) in WATERS else [(x - 1, y), (x + 1, y)]
        return math.atan2(banks[1][1] - banks[0][1], banks[1][0] - banks[0][0])

    def plant(self, labels: Image.Image) -> None:
        lettered = self.frame.terrain.references == "letters" and self.frame.roomy
        planted = (
            flanking(self.frame, self.tiles, self.looks) if lettered else scattered(self.frame, labels, self.clear)
        )
        for y, x, drawing, ground, size in sorted(planted, key=lambda each: each[:2]):
            sprite, corner = drawn(drawing, ground, size), (round(x - size / 2), round(y - size * 0.56))
            if sprite.mask is None:
                self._sketch(sprite.indices, _SKETCHED, corner)
            else:
                self._stand(sprite, corner, _STANDING)
        if lettered:
            for cell, look in self.look.items():
                if look not in (*WATERS, *BARRENS):
                    (x, y), unit = self.frame.at(cell), self.frame.unit
                    mask = lettering(cell, unit)
                    left, top = round(x - mask.width / 2), round(y - 0.31 * unit - mask.height / 2)
                    self._sketch(mask, LAND_TONE, (left, top))
                    self.lettered[cell] = left, top, left + mask.width, top + mask.height

    def grid(self) -> None:
        """Where squares are counted, and large enough to count."""
        frame = self.frame
        if frame.tiling.inked or not frame.roomy:
            return
        mask = Image.new("1", self.size)
        left, top, columns, rows = frame.window
        for column in range(left + 1, left + columns):
            x = round(frame.project((column, 0))[0])
            mask.paste(255, (x - 1, 0, x + 1, self.size[1]))
        for row in range(top + 1, top + rows):
            y = round(frame.project((0, row * frame.tiling.pitch))[1])
            mask.paste(255, (0, y - 1, self.size[0], y + 1))
        wet = self.wild.point([255 * (index in WATER) for index in range(256)], "1")
        self.wild.paste(WATER[160], mask=ImageChops.logical_and(mask, wet))
        self._sketch(mask.convert("L"), 56)

    def fog(self) -> None:
        if "fog" not in self.looks:
            return
        labels = self.tiles.labelled([look == "fog" for look in self.looks])
        if not (field := fields(labels, self.frame.rounding).get(1)):
            return
        depth = self._roughened(field, 0.5)
        near = labels.point(only(0)).filter(ImageFilter.GaussianBlur(11)).point(lambda tone: min(110, tone * 1.1))
        billows = ImageChops.add(clouds("fog", labels.size, 52, 3).point(lambda tone: tone * 0.6), near)
        table = [MISTS[max(0, min(len(MISTS) - 1, (tone - 48) // 22))] for tone in range(256)]
        billows = billows.resize(self.size, Image.Resampling.BICUBIC).point(table)
        self._cover(billows, depth.point(above(EDGE), "1"), _UNOWNABLE)


def _survey(frame: Frame) -> Still:
    surveyor = _Surveyor(frame)
    labels = surveyor.grounds()
    surveyor.borders()
    surveyor.waters()
    surveyor.grid()
    surveyor.roads()
    surveyor.plant(labels)
    surveyor.fog()
    return Still(surveyor.tiles, surveyor.look, surveyor.wild, surveyor.relief.point(_FINISHED), surveyor.lettered)


_shared = kept(30, Still.weight)(_survey)
_passing = kept(10, Still.weight)(_survey)


def still(frame: Frame) -> Still:
    """Zooms, and maps of what one player has explored, are many, and must not push out the maps that games share."""
    return _shared(frame) if frame.whole and "fog" not in dict(frame.terrain.looks).values() else _passing(frame)
