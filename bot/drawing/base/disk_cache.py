"""A cache on disk, which the workers share and which outlives them.

Each result is one file, named by a hash of its arguments and of the drawing code. A file that is missing, damaged or
cannot be written costs only the time to draw it again.
"""

import hashlib
import io
import os
import pickle
from collections.abc import Callable
from contextlib import suppress
from functools import cache, wraps
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

import msgspec
import numpy as np
import PIL
from numpy.typing import NDArray
from PIL import Image

from bot.drawing.base.cache import CacheInfo
from bot.drawing.base.encoding import compress, decompress
from rules.core import land, scene

P = ParamSpec("P")
T = TypeVar("T")

MOST_BYTES = 256_000_000
_BLOCK = 4096
"""What even the smallest file takes."""
_SWEEPS = 16
"""A process sweeps the folder each time that it has written this share of the limit."""


def _image(mode: str, size: tuple[int, int], pixels: bytes) -> Image.Image:
    return Image.frombuffer(mode, size, pixels, "raw", mode, 0, 1)


def _array(kind: str, shape: tuple[int, ...], data: bytes) -> NDArray[Any]:
    return np.frombuffer(data, kind).reshape(shape)


class _Packer(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, Image.Image):
            return _image, (value.mode, value.size, value.tobytes())
        if isinstance(value, np.ndarray):
            return _array, (value.dtype.str, value.shape, pickle.PickleBuffer(np.ascontiguousarray(value).data))
        return NotImplemented


class _Unpacker(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        """Loads only the drawing's own classes, so that a file in the folder cannot run code."""
        if module.startswith(("bot.drawing.", "rules.core.")):
            found = super().find_class(module, name)
            if found in (_image, _array) or (isinstance(found, type) and found.__module__ == module):
                return found
        raise pickle.UnpicklingError(name)


@cache
def _edition() -> bytes:
    """A hash of the code that draws, so that nothing is used which another release stored."""
    sources = [*sorted(Path(__file__).parents[1].rglob("*.py")), Path(scene.__file__), Path(land.__file__)]
    return hashlib.sha256(b"".join([PIL.__version__.encode(), *map(Path.read_bytes, sources)])).digest()


def pack(value: object) -> bytes:
    """Images, arrays and the drawing's classes that hold them, in few bytes."""
    _Packer(packed := io.BytesIO(), pickle.HIGHEST_PROTOCOL).dump(value)
    return compress(packed.getbuffer())


def unpack(data: bytes) -> Any:
    return _Unpacker(io.BytesIO(decompress(data))).load()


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
                result: T = unpack(path.read_bytes())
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
        part.write_bytes(data)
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
