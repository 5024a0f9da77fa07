"""Until they are bundled, records and positions are stored deflated. SQL does it, on the database's threads."""

import zlib


def deflate(json: str | bytes) -> bytes:
    return zlib.compress(json.encode() if isinstance(json, str) else json)


def inflate(body: bytes) -> bytes:
    return zlib.decompress(body)


def inflate_text(body: bytes) -> str:
    return inflate(body).decode()
