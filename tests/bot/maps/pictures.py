"""Draws generated lands as a GM might, so that what a reader should find is known."""

import io
from functools import cache
from random import Random

import numpy as np
import shapely
from PIL import Image, ImageDraw, ImageFont

from bot.maps.names_file import NamedPoint
from rules.core.maps.form import polygons
from rules.core.maps.generation import generated
from rules.core.maps.geometry import geometry

SEA = (165, 205, 230)
PASTELS = [(238, 214, 150), (190, 218, 160), (232, 176, 160), (208, 184, 220), (244, 236, 190)]


@cache
def land(count=18, islands=2, seed=4):
    return generated(count, seed, islands)


def middles(truth, scale):
    """Each province's name, at the pixel that is furthest inside it."""
    circles = {p.name: shapely.maximum_inscribed_circle(geometry(p.shape), 1) for p in truth.provinces.values()}
    return [NamedPoint(name, *(round(each * scale) for each in line.coords[0])) for name, line in circles.items()]


def draw(truth, side=760, *, fill="own", line=2, sea=SEA, gaps=0, lettering=False, legend=False, smooth=False):
    """The picture, and the names' points. `fill` is `own` for a colour each, `few`, or one colour for all."""
    times = 2 if smooth else 1
    scale, random = side * times / max(truth.size), Random(1)
    room = round(0.24 * side * times) if legend else 0
    image = Image.new("RGBA", (round(truth.size[0] * scale) + room, round(truth.size[1] * scale)), sea)
    ink = Image.new("L", image.size)
    pen, nib = ImageDraw.Draw(image), ImageDraw.Draw(ink)
    for place in truth.provinces.values():
        own = (random.randint(150, 250), random.randint(60, 230), random.randint(30, 130))
        ring = [(x * scale, y * scale) for x, y in polygons(place.shape)[0][0]]
        pen.polygon(ring, {"own": own, "few": random.choice(PASTELS)}.get(fill, fill))
        if line:
            nib.line([*ring, *ring[:2]], 255, line * times, "curve")
    for place in truth.provinces.values() if gaps else ():
        x, y = (each * scale for each in random.choice(polygons(place.shape)[0][0]))
        nib.circle((x, y), gaps * times / 2, 0)
    image.paste((20, 15, 10, 255), mask=ink)
    font = ImageFont.load_default(side * times // 60)
    for point in middles(truth, scale) if lettering else ():
        pen.text((point.x, point.y), point.name.replace(" ", "\n"), "black", font, "mm", align="center")
    if legend:
        _legend(pen, image.width - room, room, font)
    return image.reduce(times), middles(truth, scale / times)


def _legend(pen, left, width, font):
    step = width // 6
    pen.text((left, step), "OUR WORLD", "black", ImageFont.load_default(width // 7))
    pen.rectangle((left, 3 * step, left + width - step // 2, 8 * step), "white", "black", 2)
    for row, (colour, label) in enumerate(zip(PASTELS, ["Plains", "Woods", "Hills", "Moors"], strict=False)):
        top = (3.4 + row * 1.1) * step
        pen.rectangle((left + step / 2, top, left + 1.7 * step, top + 0.8 * step), colour, "black", 2)
        pen.text((left + 2 * step, top + 0.15 * step), label, "black", font)


def grainy(image, amount):
    noise = np.random.default_rng(1).normal(0, amount, (image.height, image.width, 1))
    return Image.fromarray((np.asarray(image.convert("RGB")) + noise).clip(0, 255).astype(np.uint8))


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    (image if kind == "PNG" else image.convert("RGB")).save(file, kind, **options)
    return file.getvalue()


def borders(found, names=None):
    """A map's borders, as pairs of names: its own, or those that `names` gives by code."""
    names = names or {code: place.name for code, place in found.provinces.items()}
    return {frozenset((names[code], names[near])) for code, place in found.provinces.items() for near in place.borders}


def names_at(found, points, scale=1):
    """By code, the names whose points each province holds."""
    spots = {point.name: shapely.Point(point.x * scale, point.y * scale) for point in points}
    shapes = {code: geometry(place.shape) for code, place in found.provinces.items()}
    return {code: " + ".join(name for name in spots if shape.intersects(spots[name])) for code, shape in shapes.items()}
