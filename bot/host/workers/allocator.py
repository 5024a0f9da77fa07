"""Has glibc's allocator give memory back. Left alone, it keeps the room of every large picture that has been freed."""

import ctypes
import platform

_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8


def give_back_blocks_over(size: int) -> None:
    """Blocks of that many bytes go back to the system as they are freed. Call it before any thread is started."""
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_MMAP_THRESHOLD, size)
        mallopt(_TRIM_THRESHOLD, 4 * size)
        mallopt(_ARENA_MAX, 1)  # or each thread would keep free room of its own
