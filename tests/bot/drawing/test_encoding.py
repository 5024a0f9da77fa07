import io
import random
import zlib

import numpy as np
import pytest
from PIL import Image

from bot.drawing.base import encoding
from bot.drawing.base.encoding import png


def encoded(image, *target):
    return png(np.asarray(image), bytes(image.getpalette()), *target)


def speckled(size):
    luck = random.Random(1)
    image = Image.frombytes("P", size, bytes(luck.choices([1, 2, 3, 255], [60, 3, 1, 1], k=size[0] * size[1])))
    image.putpalette(luck.randbytes(768))
    return image


@pytest.mark.parametrize("size", [(1, 1), (57, 300)])
@pytest.mark.parametrize("target", [1, 10**6], ids=["hard", "quick"])
@pytest.mark.parametrize("quick", [encoding.quick_zlib, zlib], ids=["usual", "zlib"])
def test_a_png_reads_back_as_the_same_picture(size, target, quick, monkeypatch):
    monkeypatch.setattr(encoding, "quick_zlib", quick)
    image = speckled(size)
    data = encoded(image, target)
    Image.open(io.BytesIO(data)).verify()
    again = Image.open(io.BytesIO(data))
    assert (again.size, again.convert("RGB").tobytes()) == (size, image.convert("RGB").tobytes())


def test_a_picture_over_its_target_is_compressed_harder():
    image = speckled((57, 600))
    quick = len(encoded(image))
    partly = encoded(image, quick - 1)
    assert len(encoded(image, 1)) < len(partly) < quick == len(encoded(image, quick))
    assert Image.open(io.BytesIO(partly)).tobytes() == image.tobytes()
