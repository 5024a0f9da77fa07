"""A picture in palette indices, as a PNG."""

import struct
import zlib
from typing import Any

import numpy as np

from bot.drawing.base.raster import Pixels, size_of

quick_zlib: Any
"""ISA-L compresses a map about as well as zlib's level 2, in a fifth of the time."""
try:
    from isal import isal_zlib as quick_zlib
except ImportError:  # pyproject.toml asks for it only where it has wheels
    quick_zlib = zlib

SIZE_TARGET = 600_000
_ROWS = 128
_RAW = -zlib.MAX_WBITS
_HEADER, _LAST_BLOCK = b"\x78\x01", b"\x03\x00"


def compress(data: bytes) -> bytes:
    """The data in zlib's format, as quickly as may be."""
    return bytes(quick_zlib.compress(data, 1))


def decompress(data: bytes) -> bytes:
    return bytes(quick_zlib.decompress(data))


def crc32(data: bytes | memoryview, start: int = 0) -> int:
    return int(quick_zlib.crc32(data, start))


def png(indices: Pixels, colours: bytes, target: int = SIZE_TARGET) -> bytes:
    """A picture and its palette as a PNG. While it is over `target` bytes, strips are compressed harder."""
    head = _chunk(b"IHDR", struct.pack(">2I5B", *size_of(indices), 8, 3, 0, 0, 0))  # 8 bits a pixel, from a palette
    head = b"\x89PNG\r\n\x1a\n" + head + _chunk(b"PLTE", colours.ljust(3 * 256, b"\0"))
    # Each strip ends on a whole byte, so another compressor's version of it can take its place.
    stream, checksum, strips = quick_zlib.compressobj(2, zlib.DEFLATED, _RAW, 2), 1, {}
    for top in range(0, len(indices), _ROWS):
        rows = _rows(indices, top)
        strips[top] = stream.compress(rows) + stream.flush(zlib.Z_SYNC_FLUSH)
        checksum = quick_zlib.adler32(rows, checksum)
    tail = _LAST_BLOCK + checksum.to_bytes(4)
    room = target - len(head) - len(_HEADER) - len(tail) - 2 * len(_chunk(b"IEND", b""))
    for level in (5, 7):
        for top in sorted(strips, key=lambda each: -len(strips[each])):
            if sum(map(len, strips.values())) > room:
                slow = zlib.compressobj(level, zlib.DEFLATED, _RAW)
                strips[top] = min(
                    strips[top], slow.compress(_rows(indices, top)) + slow.flush(zlib.Z_SYNC_FLUSH), key=len
                )
    return head + _chunk(b"IDAT", b"".join([_HEADER, *strips.values(), tail])) + _chunk(b"IEND", b"")


def _rows(indices: Pixels, top: int) -> memoryview:
    """A strip's rows. Each begins with the number of its filter, and 0 means none."""
    strip = indices[top : top + _ROWS]
    rows = np.empty((len(strip), strip.shape[1] + 1), np.uint8)
    rows[:, 0], rows[:, 1:] = 0, strip
    return rows.reshape(-1).data


def _chunk(kind: bytes, body: bytes) -> bytes:
    return b"".join((len(body).to_bytes(4), kind, body, crc32(body, crc32(kind)).to_bytes(4)))
