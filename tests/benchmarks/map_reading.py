"""Reading a picture takes a few seconds at 2,000 px, and grows in step with its pixels."""

import time

from bot.maps.picture import read_picture
from tests.bot.maps.pictures import draw, land, saved

MOST_SECONDS = 5
TARGET = 1.5
"""The most that a pixel may cost at 2,000 px, against one at 1,000 px."""


def measure(side, kind):
    """The seconds that a lettered picture of 60 provinces takes, and its millions of pixels."""
    image, _ = draw(land(60, 3), side, fill="few", lettering=True, smooth=True)
    raw, start = saved(image, kind), time.process_time()
    read_picture("world", raw)
    return time.process_time() - start, image.width * image.height / 1e6


def main() -> bool:
    measure(500, "PNG")
    met = True
    for kind in ("PNG", "JPEG"):
        (small, few), (large, many) = measure(1000, kind), measure(2000, kind)
        ratio = large / many / (small / few)
        print(f"{kind}: 1,000 px {small:.1f} s, 2,000 px ({many:.1f} million) {large:.1f} s, cost a pixel x{ratio:.2f}")
        met &= ratio <= TARGET and large <= MOST_SECONDS
    return met
