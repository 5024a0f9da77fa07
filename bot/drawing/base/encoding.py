"""A picture in palette indices, as a PNG."""

import io
import struct
import zlib

from PIL import Image

try:
    from isal import isal_zlib
except ImportError:  # pyproject.toml asks for it only where it has wheels
    HAS_ISAL = False
else:
    HAS_ISAL = True

SIZE_TARGET = 600_000
_ROWS = 128


def compress(data: bytes) -> bytes:
    """The data in zlib's format, as quickly as may be."""
    return isal_zlib.compress(data, 1) if HAS_ISAL else zlib.compress(data, 1)


def decompress(data: bytes) -> bytes:
    return isal_zlib.decompress(data) if HAS_ISAL else zlib.decompress(data)


def crc32(data: bytes | memoryview) -> int:
    return isal_zlib.crc32(data) if HAS_ISAL else zlib.crc32(data)


def png(image: Image.Image, target: int = SIZE_TARGET) -> bytes:
    """The image as a PNG, compressed harder only while it is over `target` bytes, since that is slow."""
    data = _by_isal(image) if HAS_ISAL else _by_pillow(image, 2)
    for level in (3, 7):
        if len(data) <= target:
            break
        data = _by_pillow(image, level)
    return data


def _by_pillow(image: Image.Image, level: int) -> bytes:
    image.save(file := io.BytesIO(), "PNG", compress_level=level)
    return file.getvalue()


def _by_isal(image: Image.Image) -> bytes:
    """ISA-L compresses a map about as well as Pillow's level 2, in a quarter of the time."""
    # Each row begins with the number of its filter, and 0 means none. So the image is cut from one pixel to its left.
    stream, (width, height) = isal_zlib.compressobj(2), image.size
    strips = (image.crop((-1, top, width, min(height, top + _ROWS))) for top in range(0, height, _ROWS))
    data = b"".join([*(stream.compress(strip.tobytes()) for strip in strips), stream.flush()])
    chunks = {
        b"IHDR": struct.pack(">2I5B", *image.size, 8, 3, 0, 0, 0),  # 8 bits a pixel, from a palette
        b"PLTE": bytes(image.getpalette() or ()).ljust(3 * 256, b"\0"),
        b"IDAT": data,
        b"IEND": b"",
    }
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(body)) + kind + body + struct.pack(">I", isal_zlib.crc32(body, crc32(kind)))
        for kind, body in chunks.items()
    )
