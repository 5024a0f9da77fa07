"""Has glibc's allocator give memory back. Left alone, it keeps the room of every large picture that has been freed."""

import ctypes
import platform

_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8
_LARGE = 300_000
"""Bytes. Most pictures are larger, and the buffer for each read of a socket is smaller."""

_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def give_back_large_blocks() -> None:
    """Has each go back as it is freed. Call it before the process starts any thread."""
    if _GLIBC:
        _GLIBC.mallopt(_MMAP_THRESHOLD, _LARGE)
        _GLIBC.mallopt(_TRIM_THRESHOLD, 10 * _LARGE)
        _GLIBC.mallopt(_ARENA_MAX, 1)  # or each thread would keep free room of its own


def give_back_gaps() -> None:
    """Gives back the free room between smaller blocks, which grows as caches turn over."""
    if _GLIBC:
        _GLIBC.malloc_trim(0)
