"""Woods and hills in their season's dress, and what the season scatters on the sea."""

from functools import lru_cache

from PIL import Image

from bot.drawing.base.cache import SPRITES, sized_cache
from bot.drawing.base.disk_cache import DISK
from bot.drawing.base.palette import CLIMATES, INK, PAPER, mix
from bot.drawing.base.paths import figure, lay
from bot.drawing.base.sprite import Sprite, bake
from bot.drawing.symbols.emblems import EMBLEMS, SEASON_EMBLEMS
from rules.core.scene import Season

_CROWN = "O50 34 23;O33 52 19;O67 52 19;O50 56 18"
_FIR = "=M50.5 4 L31 38 L39 38 L22 62 L32 62 L16 82 L50.5 82"
_SAILS = "M50 6 Q84 34 80 68 L50 68;M45 18 Q40 48 16 68 L45 68"
_HULL = "M6 73 L94 73 Q86 90 72 92 L26 92 Q14 88 6 73"
_GULL = "=S7 M50 62 Q34 32 8 46"
_RIDGES = (
    ("M6 72 L26 46 L32 48 L48 20", "L62 44 L68 42 L94 72", "M48 20 L53 40 L46 50 L58 72 L94 72 L68 42 L62 44"),
    ("M8 72 L34 38 L40 40 L54 24", "L70 52 L76 50 L92 72", "M54 24 L52 44 L60 54 L56 72 L92 72 L76 50 L70 52"),
)
_SKETCHES = {
    "hill": (
        "S3.6 M5 66 Q30 22 50 36 Q64 44 74 66;S3.2 M62 46 Q78 36 95 66",
        "M50 36 Q64 44 74 66 L52 66 Q58 50 50 36",
    ),
    "dune": (
        "S3.4 M5 60 Q34 56 52 38 Q70 58 95 60;S2.6 M52 38 Q46 52 58 62",
        "M52 38 Q70 58 95 60 L58 62 Q46 52 52 38",
    ),
    "reed": ("=S5 M50 68 L50 22;=S5 M40 68 Q38 48 26 36;=S5 M10 72 L50 72;=S4 M30 86 L50 86", "O50 24 7"),
    "tuft": ("=S7 M50 70 L50 36;=S7 M36 70 Q32 54 18 46", ""),
}
"""The lines and the shade of the scenery that is only sketched in ink."""


def _peak(sprite: Image.Image, variant: int, season: Season) -> None:
    rise, fall, shade = _RIDGES[variant % 2]
    size, scale = sprite.width, 1 - 0.2 * (variant // 2)
    lay(sprite, figure(f"{rise} {fall}", size, scale=scale), PAPER, 0.85 if season == "winter" else 0.3)
    lay(sprite, figure(shade, size, scale=scale), INK, 0.24)
    lay(sprite, figure(f"S3 {rise} {fall}", size, scale=scale), INK, 0.56)


def _tree(sprite: Image.Image, variant: int, season: Season, wild: bool) -> None:
    size, leaves = sprite.width, CLIMATES[season].leaves
    crown = _FIR if season == "winter" or (variant == 0 and season != "autumn") else _CROWN
    lay(sprite, figure("S9 M50 76 L50 93", size), INK, 0.42)
    if wild:
        lay(sprite, figure(crown, size, grow=3), mix(leaves[0], INK, 0.4))
        lay(sprite, figure(crown, size), leaves[0 if season == "winter" else variant // 2])
    else:
        lay(sprite, figure(crown, size, grow=2), INK, 0.26)
    if season == "winter":
        lay(sprite, figure("M50 4 L33 36 L62 28;M40 44 L24 62 L62 52;M34 68 L19 82 L60 74", size), PAPER, 0.9)
    elif wild:
        lay(sprite, figure("O42 36 12", size), PAPER, 0.3)


@sized_cache(SPRITES, Sprite.weight)
@DISK.keep
def feature_sprite(kind: str, variant: int, season: Season, size: int, wild: bool) -> Sprite:
    """A piece of scenery. Only wild woods have colours of their own: in a side's land they would pass for pieces."""
    sprite = Image.new("RGBA", (size, size))
    if kind == "peak":
        _peak(sprite, variant, season)
    elif kind in _SKETCHES:
        for parts, strength in zip(_SKETCHES[kind], (0.5, 0.2), strict=True):
            lay(sprite, figure(parts, size, scale=1 - 0.08 * variant), INK, strength)
    else:
        _tree(sprite, variant, season, wild)
    return bake(sprite, season=season)


@lru_cache(maxsize=32)
def drift_sprite(season: Season, variant: int) -> Sprite:
    """Petals, sails and gulls, leaves, or snow."""
    climate = CLIMATES[season]
    size = 22 + 5 * variant if season != "summer" else 54 if variant == 0 else 22 + 3 * variant
    sprite = Image.new("RGBA", (size, size))
    if season != "summer":
        colour = climate.leaves[variant % 2] if season == "autumn" else climate.accent
        lay(sprite, figure(EMBLEMS[SEASON_EMBLEMS[season]], size, scale=0.9, turn=variant * 1.1 - 2), colour)
    elif variant == 0:
        lay(sprite, figure(_SAILS, size), PAPER)
        lay(sprite, figure(_HULL, size), climate.accent)
    else:
        lay(sprite, figure(_GULL, size, turn=variant * 0.2 - 0.5), PAPER)
    return bake(sprite, backdrop=climate.deep, season=season)
