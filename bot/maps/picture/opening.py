"""From a file's bytes to pixels of a size that bounds all later work; and back, for a GM's art."""

import base64
import io
import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from PIL import GifImagePlugin, Image, JpegImagePlugin, PngImagePlugin, WebPImagePlugin

from bot.images import DAMAGE, decoded, webp_within
from bot.maps.limits import SIGNATURES, WHAT_WE_NEED, check_pixels
from rules.core.errors import Refusal
from rules.core.maps.form import MOST_ART

WORKING_PIXELS = 4_200_000
"""A larger picture is reduced to this many before it is read, which caps both time and memory."""

_SHORTEST_SIDE = 32
_ART_SIDE = 1600
_SMALL = 700
"""A picture with no longer side is enlarged, so that its narrow provinces have an inside."""
_KINDS: dict[str, Callable[[io.BytesIO], Image.Image]] = {
    "PNG": PngImagePlugin.PngImageFile,
    "JPEG": JpegImagePlugin.JpegImageFile,
    "GIF": GifImagePlugin.GifImageFile,
    "WebP": WebPImagePlugin.WebPImageFile,
}
_BACKDROPS = ((255, 255, 255), (150, 200, 235), (40, 90, 150))
"""What may be put behind a transparent picture: the first that is unlike what is drawn on it."""


@dataclass(frozen=True)
class Picture:
    image: Image.Image
    """RGB, at the size at which it is read."""
    clear: np.ndarray
    """Which pixels were transparent."""
    original_size: tuple[int, int]
    lossy: bool


def opened(name: str, raw: bytes) -> Picture:
    """The picture in a file, upright. Its size is judged from the header, before any decoding. Raises Refusal."""
    kind = next(_KINDS[kind] for kind, signature in SIGNATURES.items() if raw.startswith(signature))
    try:
        image = kind(io.BytesIO(raw))
        check_pixels(name, *image.size)
        image = decoded(image)
    except (*DAMAGE, Image.DecompressionBombError):
        raise Refusal(f"{name} is damaged or cut short. Save it again. {WHAT_WE_NEED}") from None
    width, height = image.size
    if min(width, height) < _SHORTEST_SIDE:
        raise Refusal(f"{name} is only {width:,} by {height:,} px, too small to be a map. {WHAT_WE_NEED}")
    if width * height > WORKING_PIXELS:
        scale = math.sqrt(WORKING_PIXELS / (width * height))
        image = image.resize((round(width * scale), round(height * scale)), Image.Resampling.BOX)
    elif max(width, height) <= _SMALL:
        times = _SMALL // max(width, height) + 1
        image = image.resize((width * times, height * times), Image.Resampling.NEAREST)
    lossy = raw.startswith(SIGNATURES["JPEG"]) or (raw.startswith(SIGNATURES["WebP"]) and b"VP8L" not in raw[:4096])
    if image.mode == "RGB":
        return Picture(image, np.zeros(image.size[::-1], bool), (width, height), lossy)
    return Picture(_on_a_backdrop(image), np.asarray(image.getchannel("A")) < 128, (width, height), lossy)


def as_art(picture: Picture) -> str:
    """The picture for `ProvinceMap.picture`, as large as will fit there."""
    return base64.b64encode(webp_within(picture.image, _ART_SIDE, MOST_ART * 3 // 4)).decode()


def _on_a_backdrop(image: Image.Image) -> Image.Image:
    pixels = np.asarray(image)[::3, ::3].reshape(-1, 4)
    drawn = pixels[pixels[:, 3] >= 128, :3].astype(np.int16)
    backdrop = min(_BACKDROPS, key=lambda colour: (np.abs(drawn - colour).max(axis=1) < 24).sum() > len(drawn) / 100)
    ground = Image.new("RGB", image.size, backdrop)
    ground.paste(image, mask=image)
    return ground
