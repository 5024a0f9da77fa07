"""What a map's file may be: its kinds, and how large."""

import math

from rules.core.errors import Refusal
from rules.core.maps.form import LONGEST_SIDE

MOST_BYTES = 10 * 1024 * 1024
MOST_PIXELS = 25_000_000
SIGNATURES = {"PNG": b"\x89PNG", "JPEG": b"\xff\xd8\xff", "GIF": b"GIF8", "WebP": b"RIFF"}
WHAT_WE_NEED = "We need a PNG, JPEG, WebP or GIF with outlines on a plain ground, or a colour for each province."


def is_picture(raw: bytes) -> bool:
    return raw.startswith(tuple(SIGNATURES.values()))


def check_bytes(name: str, size: int) -> None:
    """Refuses a file that is too large. Ask before it is fetched."""
    if size > MOST_BYTES:
        megabytes = math.ceil(size / 1024 / 1024 * 10) / 10
        raise Refusal(f"{name} is {megabytes:g} MB, and the limit for a map is 10 MB. Send a smaller copy.")


def check_pixels(name: str, width: int, height: int) -> None:
    size, way_out = f"{name} is {width:,} by {height:,} px", "Send a smaller copy: 2,000 px across is plenty."
    if max(width, height) > LONGEST_SIDE:
        raise Refusal(f"{size}, and the limit is {LONGEST_SIDE:,} px a side. {way_out}")
    if width * height > MOST_PIXELS:
        raise Refusal(f"{size}, and the limit is {MOST_PIXELS // 10**6} million pixels. {way_out}")
