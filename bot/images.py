"""Decoding and shrinking a picture that a person has sent, be it a map or an illustration."""

import io
import struct

import numpy as np
from PIL import Image, ImageOps

DAMAGE = OSError, SyntaxError, ValueError, EOFError, IndexError, struct.error
"""What Pillow raises for a damaged file."""
_SMALLEST_SIDE = 32


def decoded(image: Image.Image) -> Image.Image:
    """An opened file's pixels, upright, as RGB or RGBA. Check its size first. Raises any of DAMAGE."""
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    return image.convert("RGBA" if image.has_transparency_data else "RGB")


def webp_within(image: Image.Image, side: int, most_bytes: int) -> bytes:
    """The picture as WebP with no side longer than `side`, and smaller still until the file fits."""
    while True:
        image = image.copy()
        image.thumbnail((side, side), Image.Resampling.LANCZOS)
        image.save(file := io.BytesIO(), "WEBP", quality=80, method=2)
        if file.tell() <= most_bytes or side < _SMALLEST_SIDE:
            return file.getvalue()
        side = side * 3 // 4
