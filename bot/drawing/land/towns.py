"""Settlements, with walls in their owner's colour and its crest over the gate."""

from PIL import Image, ImageChops

from bot.drawing.base.cache import SPRITES, sized_cache
from bot.drawing.base.disk_cache import DISK
from bot.drawing.base.palette import GOLD, INK, PAPER
from bot.drawing.base.paths import figure, lay
from bot.drawing.base.sprite import Sprite, bake
from bot.drawing.symbols.emblems import EMBLEMS
from rules.core.scene import Settlement

_WALLS = "=M50.5 44 L30 44 L30 28 L24 28 L24 35 L19 35 L19 28 L10 28 L10 46 L13 50 L11 90 L50.5 90"
_KEEP = "=M50.5 12 L46 12 L46 19 L42 19 L42 12 L35 12 L35 50 L50.5 50"
_GATE = "M42 91 L42 80 Q50 68 58 80 L58 91"
_OUTLINES: dict[Settlement, str] = {
    "village": "=M50.5 20 L14 54 L23 54 L23 90 L50.5 90",
    "town": "=M50.5 22 L43 22 L43 33 L34 33 L34 22 L19 22 L19 44 L24 50 L22 90 L50.5 90",
    "city": f"{_WALLS};{_KEEP}",
    "capital": f"{_WALLS};=M50.5 30 L35 30 L35 50 L50.5 50",
    "ruin": "M11 90 L13 40 L22 32 L26 46 L32 44 L34 66 L46 72 L56 62 L64 66 L68 48 L76 54 L84 44 L89 90",
}
_CROWN = "=M50.5 7 L42 21 L31 11 L35 33 L50.5 33"
_SHADE = "M70 0 L100 0 L100 100 L70 100"
_SLITS = "=S3.4 M20 43 L20 49;=S3.4 M21 64 L21 71"
_MASONRY = ";".join(
    f"S1 M0 {y} L100 {y};" + ";".join(f"S1 M{x} {y} L{x} {y + 9}" for x in range(8 + y % 2 * 7, 95, 14))
    for y in range(24, 88, 9)
)
_SMALLEST_CREST, _SMALLEST_MASONRY = 34, 70

SIZES: dict[Settlement, int] = {"village": 30, "town": 36, "city": 48, "capital": 58, "ruin": 34}
"""In pixels, where cells are too small to set the size."""


@sized_cache(SPRITES, Sprite.weight)
@DISK.keep
def town_sprite(kind: Settlement, size: int, crest: str = "", *, pale: bool = False, port: bool = False) -> Sprite:
    outline = _OUTLINES[kind] + (f";{_CROWN}" if kind == "capital" else "")
    rim = 1.6 + 80 / size
    body, inked, halo = (figure(outline, size, grow=grow, scale=0.94) for grow in (0, rim, 1.9 * rim))
    details = Image.new("RGBA", (size, size))
    lay(details, ImageChops.subtract(halo, body), PAPER)
    if not crest:
        lay(details, body, PAPER, 0.15 if kind == "ruin" else 0.5)
    lay(details, ImageChops.multiply(body, figure(_SHADE, size)), INK, 0.2)
    lay(details, ImageChops.subtract(inked, body), INK)
    if size >= _SMALLEST_MASONRY:
        lay(details, ImageChops.multiply(body, figure(_MASONRY, size)), INK, 0.22)
        if kind in ("city", "capital"):
            lay(details, figure(_SLITS, size, scale=0.94), INK)
    if kind == "capital":
        lay(details, figure(_CROWN, size, scale=0.94, grow=rim), INK)
        lay(details, figure(_CROWN, size, scale=0.94), GOLD)
    if kind != "ruin":
        lay(details, figure(_GATE, size, scale=0.94), INK)
    if crest and size >= _SMALLEST_CREST:
        lay(details, figure(EMBLEMS[crest], size, scale=0.25, shift=(0, 6)), INK if pale else PAPER)
    if port:
        lay(details, figure("O80 78 19", size), INK)
        lay(details, figure(EMBLEMS["anchor"], size, scale=0.29, shift=(30, 28)), PAPER)
    return bake(details, inked)
