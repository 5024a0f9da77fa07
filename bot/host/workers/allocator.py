"""Has glibc's allocator give memory back. Left alone, it keeps the room of every large picture that has been freed."""

import ctypes
import platform

_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8
_LARGE = 300_000
"""Bytes. Most pictures are larger, and the buffer for each read of a socket is smaller."""


def give_back_large_blocks() -> None:
    """Call it before the process starts any thread."""
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_MMAP_THRESHOLD, _LARGE)
        mallopt(_TRIM_THRESHOLD, 10 * _LARGE)
        mallopt(_ARENA_MAX, 1)  # or each thread would keep free room of its own
