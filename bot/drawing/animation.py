"""A whole game as one animated GIF."""

import io
from collections.abc import Sequence

from msgspec.structs import replace

from bot.drawing.painter import indexed
from rules.core.scene import Scene

SIZE_LIMIT = 7_900_000
MOST_FRAMES = 60

_WIDTHS = (900, 600, 360, 180)
_LAST_FRAME_MS = 4000


def sampled(count: int, most: int = MOST_FRAMES) -> list[int]:
    """Which of so many turns are shown: evenly spaced, with the first and the last."""
    return list(range(count)) if count <= most else [round(k * (count - 1) / (most - 1)) for k in range(most)]


def timelapse(scenes: Sequence[Scene], limit: int = SIZE_LIMIT) -> bytes:
    """Only the scenes that are shown are asked for. The picture is made smaller until the file fits."""
    if not scenes:
        raise ValueError("A time-lapse needs at least one scene.")
    # Legends differ in height, and a sea that changed colour on every frame would flicker.
    shown = [replace(scenes[index], legend=()) for index in sampled(len(scenes))]
    pace = min(900, max(350, 20_000 // len(shown)))
    for width in _WIDTHS:
        frames = (indexed(scene, width, shown[-1].season) for scene in shown)
        file = io.BytesIO()
        durations = [pace] * (len(shown) - 1) + [_LAST_FRAME_MS]
        next(frames).save(file, "GIF", save_all=True, append_images=frames, duration=durations, loop=0)
        if file.tell() <= limit:
            break
    return file.getvalue()
