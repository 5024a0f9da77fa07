"""A GM's own picture, made small enough to keep. Encoding it afresh also drops what the camera noted in it."""

import io
import struct

from PIL import Image, ImageOps

from rules.core.errors import Refusal

MOST_PIXELS = 25_000_000
_LONGEST_SIDE = 1280
_KINDS = "PNG", "JPEG", "WEBP", "GIF"
_DAMAGE = OSError, SyntaxError, ValueError, EOFError, IndexError, struct.error


def fitted(data: bytes, most_bytes: int) -> bytes:
    """The picture as an upright WebP of at most that size. Raises Refusal, by its header if it has too many pixels."""
    too_many = f"A picture can have {MOST_PIXELS // 10**6} million pixels, and that has more. Send a smaller copy."
    try:
        image: Image.Image = Image.open(io.BytesIO(data), formats=_KINDS)
        if image.width * image.height > MOST_PIXELS:
            raise Refusal(too_many)
        image.draft("RGB", (_LONGEST_SIDE, _LONGEST_SIDE))
        ImageOps.exif_transpose(image, in_place=True)
        if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip
            image = image.point(lambda level: level / 256)
        image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    except Image.DecompressionBombError:
        raise Refusal(too_many) from None
    except _DAMAGE:
        raise Refusal("That file is no picture that I can open. Send a PNG, JPEG, WebP or GIF.") from None
    side = _LONGEST_SIDE
    while True:
        image.thumbnail((side, side), Image.Resampling.LANCZOS)
        image.save(file := io.BytesIO(), "WEBP", quality=80, method=2)
        if file.tell() <= most_bytes or side < 32:
            return file.getvalue()
        side = side * 3 // 4
