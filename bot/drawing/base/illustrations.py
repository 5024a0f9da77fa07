"""A GM's own picture, made small enough to keep. Encoding it afresh also drops what the camera noted in it."""

import io

from PIL import Image

from bot.images import DAMAGE, decoded, webp_within
from rules.core.errors import Refusal

MOST_PIXELS = 25_000_000
_LONGEST_SIDE = 1280
_KINDS = "PNG", "JPEG", "WEBP", "GIF"


def fitted(data: bytes, most_bytes: int) -> bytes:
    """The picture as an upright WebP of at most that size. Raises Refusal, by its header if it has too many pixels."""
    too_many = f"A picture can have {MOST_PIXELS // 10**6} million pixels, and that has more. Send a smaller copy."
    try:
        image: Image.Image = Image.open(io.BytesIO(data), formats=_KINDS)
        if image.width * image.height > MOST_PIXELS:
            raise Refusal(too_many)
        image.draft("RGB", (_LONGEST_SIDE, _LONGEST_SIDE))
        image = decoded(image)
    except Image.DecompressionBombError:
        raise Refusal(too_many) from None
    except DAMAGE:
        raise Refusal("That file is no picture that I can open. Send a PNG, JPEG, WebP or GIF.") from None
    return webp_within(image, _LONGEST_SIDE, most_bytes)
