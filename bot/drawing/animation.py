"""A whole game as one animated GIF."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace
from PIL import Image, ImageChops
from PIL.GifImagePlugin import getdata, getheader

from bot.drawing.base.palette import CLEAR
from bot.drawing.painter import palette_of, picture, tallest
from rules.core.scene import Scene

SIZE_LIMIT = 7_900_000
MOST_FRAMES = 60

_WIDTHS = (900, 600, 360, 180)
_LAST_FRAME_MS = 4000


def sampled(count: int, most: int = MOST_FRAMES) -> list[int]:
    """The indexes of the turns to show: evenly spaced, with the first and the last."""
    return list(range(count)) if count <= most else [round(k * (count - 1) / (most - 1)) for k in range(most)]


def _gif(scenes: Sequence[Scene], width: int) -> Iterator[bytes]:
    """The GIF's bytes, frame by frame to spare memory. Each frame has only the pixels that changed."""
    # A sea that changed colour on every frame would flicker.
    season = scenes[-1].season
    palette = palette_of(scenes[-1], season)
    pace = min(900, max(350, 20_000 // len(scenes)))
    before, largest = None, tallest(scenes)
    for number, scene in enumerate(scenes, 1):
        image = picture(scene, width, season)
        if before is None:
            size = image.size if scene is largest else picture(largest, width, season).size
        frame = palette.reduce(image.crop((0, 0, *size)))
        now = Image.frombytes("L", frame.size, frame.tobytes())
        if before is None:
            frame.putpalette(bytes(frame.getpalette() or ()).ljust(768, b"\0"))
            yield from getheader(frame, info={"loop": 0, "optimize": False})[0]
        else:
            frame = now.copy()
            frame.paste(CLEAR, mask=ImageChops.difference(now, before).point([255] + [0] * 255, "1"))
        duration = _LAST_FRAME_MS if number == len(scenes) else pace
        yield from getdata(frame, duration=duration, transparency=CLEAR, disposal=1)
        before = now
    yield b";"


def timelapse(scenes: Sequence[Scene], limit: int = SIZE_LIMIT) -> bytes:
    """The game as a GIF, made smaller until the file fits. Only the scenes that are shown are asked for."""
    if not scenes:
        raise ValueError("A time-lapse needs at least one scene.")
    # Legends differ in height.
    shown = [replace(scenes[index], legend=()) for index in sampled(len(scenes))]
    for width in _WIDTHS:
        if len(data := b"".join(_gif(shown, width))) <= limit:
            break
    return data
