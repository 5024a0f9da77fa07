"""An export as files that Discord will carry: plain JSON, or gzip, or that gzip cut into numbered parts."""

import gzip
import hashlib
import io
import zlib
from collections.abc import Iterable, Mapping
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from rules.core.errors import Refusal

UNPACKED_LIMIT = 1_000_000_000

_PART_MARK = b"turnwarden-export-part "
_GZIP_MARK = b"\x1f\x8b"
_HEADING_ROOM = 256
_MOST_NAMED = 10


class _Heading(Struct, frozen=True):
    """The JSON on a part's first line."""

    part: Annotated[int, Meta(ge=1)]
    parts: Annotated[int, Meta(ge=1, le=10_000)]
    export: str
    """The SHA-256 of the whole gzip."""
    digest: str
    """The SHA-256 of this part, after its first line."""


def pack(pieces: Iterable[bytes], stem: str, limit: int) -> dict[str, bytes]:
    """The JSON in those pieces as files of at most `limit` bytes, by name. It is never held whole unless it fits."""
    plain, buffer = bytearray(), io.BytesIO()
    with gzip.GzipFile(fileobj=buffer, mode="wb", compresslevel=6, mtime=0) as file:
        for piece in pieces:
            file.write(piece)
            if len(plain) <= limit:
                plain += piece
    if len(plain) <= limit:
        return {f"{stem}.json": bytes(plain)}
    if len(packed := buffer.getvalue()) <= limit:
        return {f"{stem}.json.gz": packed}
    room, export = limit - _HEADING_ROOM, _digest(packed)
    bodies = [packed[start : start + room] for start in range(0, len(packed), room)]
    files, count = {}, len(bodies)
    for number, body in enumerate(bodies, 1):
        heading = msgspec.json.encode(_Heading(number, count, export, _digest(body)))
        files[f"{stem}.part{number:0{len(str(count))}}of{count}"] = b"%b%b\n%b" % (_PART_MARK, heading, body)
    return files


def unpack(files: Mapping[str, bytes]) -> bytes:
    """The JSON of one export, from its file or from its parts, in any order and under any names."""
    name, data = next(iter(files.items()))
    if len(files) > 1 or data.startswith(_PART_MARK):
        data = _joined(files)
    if not data.startswith(_GZIP_MARK):
        return data
    unpacked = io.BytesIO()
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(data)) as file:
            while piece := file.read(2**20):
                if unpacked.tell() + len(piece) > UNPACKED_LIMIT:
                    raise Refusal(f"{name}: An export can unpack to at most {UNPACKED_LIMIT // 1_000_000:,} MB.")
                unpacked.write(piece)
    except (OSError, EOFError, zlib.error):
        raise _damaged(name) from None
    return unpacked.getvalue()


def _joined(files: Mapping[str, bytes]) -> bytes:
    parts = {name: _read_part(name, data) for name, data in files.items()}
    first_name, (first, _) = next(iter(parts.items()))
    for name, (heading, _) in parts.items():
        if (heading.export, heading.parts) != (first.export, first.parts):
            raise Refusal(f"{first_name} and {name} are parts of different exports: take all from one /game export.")
    bodies = {heading.part: body for heading, body in parts.values()}
    numbers = range(1, first.parts + 1)
    if missing := [str(number) for number in numbers if number not in bodies]:
        named = ", ".join(missing[:_MOST_NAMED]) + "…" * (len(missing) > _MOST_NAMED)
        lack = f"Part {named} of {first.parts} is" if len(missing) == 1 else f"Parts {named} of {first.parts} are"
        raise Refusal(f"{lack} missing: name every part of the export in one command.")
    return b"".join(bodies[number] for number in numbers)


def _read_part(name: str, data: bytes) -> tuple[_Heading, bytes]:
    if not data.startswith(_PART_MARK):
        raise Refusal(f"{name} is not a part of an export: name one whole export, or all the parts of one.")
    line, _, body = data.partition(b"\n")
    try:
        heading = msgspec.json.decode(line.removeprefix(_PART_MARK), type=_Heading)
    except (ValueError, RecursionError):
        raise _damaged(name) from None
    if heading.digest != _digest(body):
        raise _damaged(name)
    return heading, body


def _damaged(name: str) -> Refusal:
    return Refusal(f"{name} is damaged or cut short: download it again.")


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
