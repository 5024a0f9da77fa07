"""How each kind of terrain is drawn: its ground, and what stands on it."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.drawing.base.palette import CYAN, GOLD, INK, MIST, PAPER, RED, VIOLET, Colour, mix
from bot.drawing.land.colours import (
    ASH,
    BEDROCK,
    CRAG,
    EARTHS,
    ETHER,
    FARM,
    FIRS,
    GLADE,
    HILL,
    LEAVES,
    LILAC,
    MIRE,
    MOSS,
    PLAIN,
    POOL,
    SAND,
    SNOW,
    STEPPE,
    STONES,
    STREET,
)
from rules.core.land import Look

WATERS: tuple[Look, ...] = ("sea", "shallows", "river", "bridge")
BARRENS: tuple[Look, ...] = ("void", "rock", "fog")
"""Nobody's colour is washed over these."""


class Drawing(NamedTuple):
    """Figures in the notation of `paths`. With no coats, it is a sketch in the colour of whatever it lies on."""

    outline: str
    ink: Colour = INK
    coats: tuple[tuple[str, Colour], ...] = ()
    size: float = 1


@dataclass(frozen=True)
class Style:
    ground: Colour
    drawings: tuple[Drawing, ...] = ()
    spacing: tuple[float, float] = (1, 1)
    """Across and down, in the height of a tree."""


def _solid(outline: str, ink: Colour, fill: Colour, *coats: tuple[str, Colour], size: float = 1) -> Drawing:
    return Drawing(outline, ink, ((outline, fill), *coats), size)


def _peak(ridge: str, shade: str, cap: str, size: float) -> Drawing:
    """A mountain, open at the foot so that peaks run together into a range."""
    coats = ((f"{ridge} Q50 92 5 80", STONES[3]), (shade, STONES[2]), (cap, PAPER), (f"S3.2 {ridge}", STONES[0]))
    return Drawing("", INK, coats, size)


def _hill(ridge: str, shade: str, size: float) -> Drawing:
    return Drawing("", INK, ((f"{ridge} Q50 76 6 68", EARTHS[2]), (shade, EARTHS[1]), (f"S4 {ridge}", EARTHS[0])), size)


_TRUNK = ("S10 M50 80 L50 92", EARTHS[0])
_OAK = _solid(
    "O50 32 22;O33 52 19;O67 52 19;O50 57 19",
    FIRS[0],
    LEAVES[1],
    ("O66 58 13;O50 65 11", LEAVES[0]),
    ("O44 30 11;O31 48 8", LEAVES[2]),
    _TRUNK,
)
_FIR = _solid(
    "=M50.5 6 L32 38 L39 38 L24 60 L33 60 L19 80 L50.5 80",
    FIRS[0],
    FIRS[2],
    ("M50 6 L68 38 L61 38 L76 60 L67 60 L81 80 L52 80", FIRS[1]),
    _TRUNK,
)
_PALM = _solid(
    "=M50 38 Q30 6 8 30 Q30 24 50 42;=M50 38 Q18 30 12 62 Q28 44 50 44;M46 38 Q42 14 56 6 Q58 24 53 40",
    FIRS[0],
    LEAVES[1],
    ("S7 M50 44 Q57 68 50 92", EARTHS[0]),
    size=1.1,
)
_PEAKS = (
    _peak(
        "M5 80 L25 48 L31 51 L48 14 L62 42 L68 39 L95 80",
        "M48 14 L53 38 L45 52 L58 85 L95 80 L68 39 L62 42",
        "M48 14 L38 36 L45 32 L51 39 L52 30",
        2,
    ),
    _peak(
        "M5 80 L33 36 L40 40 L55 20 L71 54 L77 51 L95 80",
        "M55 20 L52 44 L61 56 L55 85 L95 80 L77 51 L71 54",
        "M55 20 L44 35 L52 39",
        1.8,
    ),
    _peak("M5 80 L22 58 L42 26 L58 50 L66 44 L95 80", "M42 26 L47 48 L41 60 L52 85 L95 80 L66 44 L58 50", "", 1.6),
)
_HILLS = (
    _hill("M6 68 C24 60 30 32 50 32 C70 32 76 60 94 68", "M56 33 C72 38 76 60 94 68 L64 72 Q70 52 56 33", 1.45),
    _hill("M6 68 C18 62 24 40 42 40 C62 40 72 62 94 68", "M48 41 C64 44 72 62 94 68 L58 72 Q62 54 48 41", 1.3),
)
_TUFT = Drawing("S5 M50 66 L50 44;S5 M39 66 L32 50;S5 M61 66 L68 50", size=0.75)
_REEDS = Drawing(
    "",
    INK,
    (
        ("S9 M14 74 L86 74;S7 M34 88 L68 88", POOL),
        ("S5 M50 70 L50 28;=S5 M40 70 Q38 52 26 40", FIRS[1]),
        ("S10 M50 20 L50 36", EARTHS[0]),
    ),
)
_SHEAF = _solid(
    "M42 58 L24 26 L38 28 L42 14 L50 24 L58 14 L62 28 L76 26 L58 58 L68 86 L32 86",
    EARTHS[0],
    GOLD,
    ("S6 M41 59 L59 59;S3 M46 52 L41 32;S3 M54 52 L59 32", EARTHS[0]),
    size=0.9,
)
_FURROWS = Drawing("S4 M10 52 L42 34;S4 M24 60 L58 41;S4 M38 68 L74 48;S4 M54 75 L88 56", size=1.1)
_DUNE = Drawing(
    "S3.2 M4 64 C24 62 34 44 52 44 C64 44 74 58 96 62;S2.2 M52 44 Q62 52 54 62;S2.2 M62 48 Q68 55 64 63", size=1.6
)
_HOUSES = _solid(
    "M12 84 L12 54 L30 36 L46 52 L46 34 L65 12 L84 34 L84 84",
    STONES[0],
    PAPER,
    ("M10 56 L30 34 L50 56;M44 36 L65 11 L86 36", EARTHS[3]),
    ("S8 M29 68 L29 80;S8 M65 48 L65 54;S8 M65 68 L65 72;S3 M47 56 L47 84", STONES[0]),
)
_MILL = _solid(
    "M10 86 L10 54 L30 40 L30 54 L50 40 L50 54 L66 54 L68 14 L80 14 L84 86",
    INK,
    STONES[1],
    ("S8 M22 70 L26 70;S8 M42 70 L46 70;S8 M62 70 L66 70", GOLD),
    ("S7 M70 26 L78 26", EARTHS[3]),
    size=1.05,
)
_BOULDER = _solid(
    "M20 74 L28 48 L50 38 L70 48 L80 74", STONES[0], STONES[2], ("M52 40 L70 48 L80 74 L58 74", STONES[1]), size=0.7
)
_SNAG = Drawing("S7 M50 90 L50 44 L36 20;S5 M50 62 L72 40 L72 24;S5 M50 72 L28 52")
_CRACK = Drawing("S3 M10 66 L30 62 L36 50 L58 54 L66 42 L90 38;S3 M58 54 L64 68 L78 72;S3 M36 50 L30 38", size=1.2)
_VOLCANO = _solid(
    "M8 84 L38 28 L62 28 L92 84",
    INK,
    STONES[1],
    ("M56 28 L62 28 L92 84 L64 84", STONES[0]),
    ("M38 28 L62 28 L62 46 L54 40 L48 62 L43 40 L34 44", RED),
    ("S5 M42 29 L58 29", GOLD),
    size=1.6,
)
_SPIRES = _solid(
    "M14 84 L28 40 L38 66 L52 12 L66 64 L74 46 L86 84", STONES[0], STONES[2], ("M52 12 L66 64 L62 84 L52 84", STONES[1])
)
_TOADSTOOL = _solid(
    "M12 54 C14 8 86 8 88 54;M42 50 L58 50 L62 88 L38 88",
    INK,
    STONES[3],
    ("M12 54 C14 8 86 8 88 54", VIOLET),
    ("O36 38 6;O58 32 5;O70 44 5", PAPER),
    size=0.9,
)
_CRYSTALS = _solid(
    "M40 86 L36 30 L50 8 L64 30 L60 86;M40 86 L14 56 L14 38 L32 46;M60 86 L86 62 L88 46 L68 52",
    mix(CYAN, INK, 0.6),
    mix(CYAN, PAPER, 0.68),
    ("M50 8 L64 30 L60 86 L50 86;M60 86 L86 62 L88 46", CYAN),
)
_CLOUD = _solid("O30 58 15;O50 47 21;O71 58 15;M30 58 L71 58 L71 73 L30 73", MIST, PAPER, size=1.3)
_STAR = Drawing(
    "", INK, (("M50 10 Q54 46 90 50 Q54 54 50 90 Q46 54 10 50 Q46 46 50 10", mix(VIOLET, PAPER, 0.68)),), 0.45
)
_VEIN = Drawing("", INK, ((_CRACK.outline, STONES[1]),), 1.3)

STYLES: dict[Look, Style] = {
    "plain": Style(PLAIN, (_TUFT,), (2.6, 2)),
    "farmland": Style(FARM, (_SHEAF, _FURROWS, _FURROWS), (1.3, 0.95)),
    "steppe": Style(STEPPE, (_TUFT,), (1.4, 1.1)),
    "desert": Style(SAND, (_DUNE,), (3.2, 2)),
    "forest": Style(GLADE, (_OAK, _FIR, _OAK), (0.8, 0.58)),
    "jungle": Style(GLADE, (_PALM, _PALM, _OAK), (0.9, 0.7)),
    "hills": Style(HILL, _HILLS, (1.4, 0.72)),
    "mountains": Style(CRAG, _PEAKS, (1.35, 0.74)),
    "marsh": Style(MIRE, (_REEDS,), (1.25, 0.85)),
    "tundra": Style(MOSS, (_TUFT, _BOULDER, _TUFT), (1.6, 1.2)),
    "ice": Style(SNOW, (_CRACK,), (1.8, 1.3)),
    "urban": Style(STREET, (_HOUSES,), (1, 0.8)),
    "industry": Style(STREET, (_MILL,), (1.15, 0.9)),
    "waste": Style(ASH, (_SNAG, _CRACK, _BOULDER), (1.5, 1.15)),
    "volcano": Style(ASH, (_VOLCANO, _BOULDER), (1.6, 1.15)),
    "cavern": Style(CRAG, (_SPIRES, _BOULDER), (1.5, 1.1)),
    "fungus": Style(LILAC, (_TOADSTOOL,), (1.25, 0.95)),
    "crystal": Style(LILAC, (_CRYSTALS,), (1.4, 1.05)),
    "cloud": Style(SNOW, (_CLOUD,), (1.7, 1.1)),
    "void": Style(ETHER, (_STAR,), (1.8, 1.5)),
    "rock": Style(BEDROCK, (_VEIN,), (2, 1.4)),
}
"""Water, roads and fog are not here: they have ways of their own."""
