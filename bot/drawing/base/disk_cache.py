"""A cache on disk, which the workers share and which outlives them.

Each result is one file, named by a hash of its arguments and of the drawing code. A file that is missing, damaged or
cannot be written costs only the time to draw it again.
"""

import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache, wraps
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

import msgspec
import PIL

from bot.drawing.base.cache import CacheInfo
from bot.drawing.base.encoding import crc32
from bot.drawing.base.packing import pack, unpack
from rules.core import land, scene

P = ParamSpec("P")
T = TypeVar("T")

MOST_BYTES = 256_000_000
_BLOCK = 4096
"""What even the smallest file takes."""
_SWEEPS = 16
"""A process sweeps the folder each time that it has written this share of the limit."""


@cache
def _edition() -> bytes:
    """A hash of the code that draws, so that nothing is used which another release stored."""
    sources = [*sorted(Path(__file__).parents[1].rglob("*.py")), Path(scene.__file__), Path(land.__file__)]
    return hashlib.sha256(b"".join([PIL.__version__.encode(), *map(Path.read_bytes, sources)])).digest()


def _checksum(data: bytes | memoryview) -> bytes:
    return crc32(data).to_bytes(4)


def _read(path: Path) -> Any:
    data = path.read_bytes()
    if _checksum(memoryview(data)[:-4]) != data[-4:]:
        raise ValueError("The file is damaged.")
    return unpack(data)


class DiskCache:
    """Drawings kept in files. It keeps nothing until it is given a folder."""

    def __init__(self) -> None:
        self.use(None)

    def use(self, folder: Path | None, most_bytes: int = MOST_BYTES) -> None:
        self._folder, self._most = folder, most_bytes
        self._unswept = most_bytes
        self._hits = self._misses = 0

    def cache_info(self) -> CacheInfo:
        return CacheInfo(self._hits, self._misses)

    def keep(self, function: Callable[P, T]) -> Callable[P, T]:
        """Caches a pure function, whose arguments msgspec can encode."""

        @wraps(function)
        def kept(*args: P.args, **kwargs: P.kwargs) -> T:
            if self._folder is None:
                return function(*args, **kwargs)
            try:
                call = msgspec.msgpack.encode((function.__module__, function.__name__, args, kwargs))
            except (OverflowError, UnicodeError):  # a number past 64 bits, or half of an emoji
                return function(*args, **kwargs)
            path = self._folder / hashlib.sha256(_edition() + call).hexdigest()[:40]
            with suppress(Exception):  # a damaged pickle may raise anything
                result: T = _read(path)
                os.utime(path)
                self._hits += 1
                return result
            self._misses += 1
            result = function(*args, **kwargs)
            with suppress(OSError):
                self._write(path, result)
            return result

        return kept

    def _write(self, path: Path, result: object) -> None:
        data, part = pack(result), path.with_suffix(f".{os.getpid()}")
        path.parent.mkdir(0o700, exist_ok=True)
        self._unswept += len(data) + _BLOCK
        if self._unswept > self._most // _SWEEPS:
            self._sweep(path.parent)
        with part.open("wb") as file:
            file.writelines((data, _checksum(data)))
        part.replace(path)

    def _sweep(self, folder: Path) -> None:
        """Deletes the files that were used longest ago, leaving room for what four workers write between sweeps."""
        files = []
        for path in folder.iterdir():
            with suppress(FileNotFoundError):  # another worker is sweeping too
                status = path.stat()
                files.append((status.st_mtime_ns, status.st_size + _BLOCK, path))
        room = self._most - 4 * self._most // _SWEEPS
        for _, size, path in sorted(files, reverse=True):
            if (room := room - size) < 0:
                path.unlink(missing_ok=True)
        self._unswept = 0


DISK = DiskCache()
