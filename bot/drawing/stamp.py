"""Something that has been given its place on the page."""

from typing import NamedTuple

from PIL import Image

from bot.drawing.palette import Colour
from bot.drawing.plot import Box


class Stamp(NamedTuple):
    image: Image.Image
    box: Box
    what: str
    """Its text, or its kind."""
    colour: Colour | None = None
    """Given when the image is only a mask."""

    def press(self, page: Image.Image) -> None:
        page.paste(self.colour or self.image, self.box, self.image)


def stamp(image: Image.Image, left: float, top: float, what: str, colour: Colour | None = None) -> Stamp:
    x, y = round(left), round(top)
    return Stamp(image, (x, y, x + image.width, y + image.height), what, colour)


def centred(image: Image.Image, x: float, y: float, what: str, colour: Colour | None = None) -> Stamp:
    return stamp(image, x - image.width / 2, y - image.height / 2, what, colour)
