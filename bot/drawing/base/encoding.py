"""A picture in palette indices, as a PNG."""

import io
import struct

from isal import isal_zlib
from PIL import Image

SIZE_TARGET = 600_000


def png(image: Image.Image, target: int = SIZE_TARGET) -> bytes:
    """Hard compression takes longer than all the painting, so it is kept for the few pictures that need it."""
    data = _quick(image)
    for level in (3, 7):
        if len(data) <= target:
            break
        image.save(file := io.BytesIO(), "PNG", compress_level=level)
        data = file.getvalue()
    return data


def _quick(image: Image.Image) -> bytes:
    """ISA-L compresses a map about as well as Pillow's level 2, in a quarter of the time."""
    # Each row begins with the number of its filter. Cropping past the left edge supplies a 0, which means none.
    rows = image.crop((-1, 0, *image.size)).tobytes()
    chunks = {
        b"IHDR": struct.pack(">2I5B", *image.size, 8, 3, 0, 0, 0),  # 8 bits a pixel, from a palette
        b"PLTE": bytes(image.getpalette() or ()).ljust(3 * 256, b"\0"),
        b"IDAT": isal_zlib.compress(rows, 2),
        b"IEND": b"",
    }
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(body)) + kind + body + struct.pack(">I", isal_zlib.crc32(kind + body))
        for kind, body in chunks.items()
    )
