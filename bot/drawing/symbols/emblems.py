"""Every emblem that a Scene can name, in the notation of `paths`."""

from bot.drawing.base.palette import CYAN, GOLD, GREEN, PAPER, RED, VIOLET, mix
from bot.drawing.base.paths import ring_of, star
from bot.drawing.symbols.heraldry import LANDMARKS, TROOPS

EMBLEMS = {
    "cloud": "O26 60 19;O50 44 25;O75 59 20;M26 56 L75 56 L75 79 L26 79",
    "pick": "S10 M50 22 L50 96;M4 42 Q50 -14 96 42 Q50 18 4 42",
    "hound": (
        "M20 92 L8 76 L19 74 L4 56 L18 56 L9 38 L25 41 L27 6 L43 27 L50 8 L59 31 Q67 34 70 41 L97 49 L94 60 L88 60 "
        "L85 68 L81 60 L62 62 L76 72 L80 66 L83 74 L88 75 L83 82 L58 77 Q52 84 54 96 L42 86 L36 97 L29 86;"
        "-M53 41 L67 46 L58 50;-M31 21 L38 32 L30 37"
    ),
    "seal": (
        "M96 26 Q88 21 84 16 C76 6 58 9 56 26 C55 44 46 52 34 60 Q22 67 18 54 L26 36 Q16 38 13 46 Q8 39 0 39 L8 58 "
        "C10 80 30 84 52 83 L46 94 Q62 95 68 82 L76 80 Q82 90 96 89 L83 70 C90 58 84 46 82 38 Q94 36 96 26;"
        "-O75 22 3.8;-S3.5 M62 62 Q62 74 52 83"
    ),
    "golem": (
        "M39 6 L61 6 L64 28 L36 28;=M51 32 L22 27 L8 38 L5 56 L20 58 L28 47 L35 66 L51 66;"
        "=M4 60 L20 62 L25 78 L14 85 L1 77;=M35 70 L48 70 L46 96 L25 96 L31 85;"
        "-=M41 15 L48 17 L48 22 L41 21;-M50 38 L57 48 L50 58 L43 48"
    ),
    "bird": (
        "=M51 42 L42 40 Q28 34 6 8 Q1 22 12 32 L1 30 Q3 43 18 47 L7 49 Q13 59 28 58 L21 63 Q32 69 42 62 L43 70 "
        "L31 90 L43 86 L51 98;M42 46 L43 24 Q45 13 55 15 Q66 16 68 28 L58 28 L58 46;-O53 21 2.4"
    ),
    "wyrm": (
        "S13 M62 24 C40 20 46 44 58 54 C76 70 62 88 42 85;M44 78 Q28 76 22 68 L28 64 L6 58 L10 82 L15 76 Q24 91 44 92;"
        "M52 18 L44 2 L64 13 L74 14 L97 25 L94 31 L77 29 L90 39 L84 42 L60 32;"
        "M52 58 L44 36 Q36 24 28 12 Q10 20 2 42 Q13 35 18 46 Q27 41 32 54 Q42 50 52 58;-O70 20 2.6"
    ),
    "ammonite": (
        "O58 38 35;-S4.5 M36 64 C60 76 84 58 80 38 C77 16 46 12 42 34 C40 50 62 56 65 40 C66 31 55 30 55 38;"
        "M24 40 Q12 56 28 70 L52 72;S7 M24 58 Q6 62 7 78;S7 M28 66 Q16 78 22 92;S7 M38 70 Q32 86 44 94;"
        "S7 M48 70 Q52 86 68 86;-O29 55 6"
    ),
    "helm": ("=M51 12 Q22 14 20 48 L20 78 L42 96 L42 60 L29 52 L29 42 L46 48 L46 68 L51 72;M44 16 L50 0 L56 16"),
    "bolt": "M64 2 L18 58 L45 58 L36 98 L84 38 L55 38",
    "flask": "M34 4 L66 4 L66 14 L61 14 L61 38 L88 82 Q92 95 78 95 L22 95 Q8 95 12 82 L39 38 L39 14 L34 14",
    "jewel": "M26 14 L74 14 L96 40 L50 94 L4 40;-S5 M4 40 L96 40",
    "temple": "M50 4 L96 32 L4 32;=M14 39 L30 39 L30 78 L14 78;M42 39 L58 39 L58 78 L42 78;M6 82 L94 82 L94 94 L6 94",
    "fort": "=M51 14 L41 14 L41 30 L29 30 L29 14 L10 14 L10 90 L51 90;-M37 92 L37 66 Q50 44 63 66 L63 92",
    "swords": "=M8 6 L24 10 L74 64 L65 73 L12 22;=S9 M56 80 L81 55;=S10 M70 69 L88 88",
    "spark": "M50 0 Q56 44 100 50 Q56 56 50 100 Q44 56 0 50 Q44 44 50 0",
    "pentacle": "S7 O50 50 45;S7 M50 7 L75 85 L9 37 L91 37 L25 85 L50 7",
    "flame": "M52 2 C56 26 84 40 84 66 C84 104 16 104 16 66 Q16 50 30 36 Q31 48 38 50 Q34 22 52 2;"
    "-M50 56 C74 80 60 92 50 92 C40 92 28 80 50 56",
    "skull": "O50 42 39;M29 66 L71 66 L69 96 L31 96;-=O34 46 11;-M50 58 L57 71 L43 71;-=S4 M43 84 L43 98",
    "crown": "=M51 12 L32 48 L4 24 L14 72 L51 72;M14 78 L86 78 L86 90 L14 90",
    "pennant": "S9 M20 8 L20 94;M22 10 L92 12 L72 35 L92 58 L22 58",
    "cross": "=S18 M18 18 L82 82",
    "star": star(5, 52, 23),
    "moon": "O50 50 47;-O74 38 34",
    "square": "M13 13 L87 13 L87 87 L13 87",
    "triangle": "M50 6 L98 90 L2 90",
    "lozenge": "M50 0 L90 50 L50 100 L10 50",
    "heart": "=M50.5 28 C40 0 2 8 4 38 C6 60 34 74 50.5 96",
    "trefoil": "O50 26 23;=O25 60 23;M50 40 L62 98 L38 98",
    "drop": "=M50.5 0 C44 22 17 42 17 66 C17 86 34 98 50.5 98",
    "blossom": ring_of("M50 50 C22 28 36 2 45 3 L50 10 L55 3 C64 2 78 28 50 50", 5) + ";-O50 50 9",
    "sun": "O50 50 24;" + ring_of("M43 21 L50 0 L57 21", 12),
    "leaf": "=M50.5 0 L39 22 L29 17 L33 44 L19 30 L15 39 L2 37 L9 55 L3 60 L28 73 L25 82 L50.5 76;S5 M50 70 L50 98",
    "snowflake": ring_of("S6 M50 50 L50 4;S5 M38 13 L50 25 L62 13", 6),
    **TROOPS,
    **LANDMARKS,
}

EMBLEMS["dragon"] = EMBLEMS["wyrm"]
EMBLEMS["eagle"] = EMBLEMS["bird"]

CRESTS = ("star", "moon", "triangle", "square", "lozenge", "drop", "heart", "trefoil")
"""One for each side, in order."""

SEASON_EMBLEMS = {"spring": "blossom", "summer": "sun", "autumn": "leaf", "winter": "snowflake"}

TINCTURES = {
    "bolt": CYAN,
    "flask": GREEN,
    "jewel": mix(VIOLET, PAPER, 0.5),
    "temple": GOLD,
    "flame": GOLD,
    "crown": GOLD,
    "coin": GOLD,
    "chest": GOLD,
    "wheat": GOLD,
    "portal": CYAN,
    "cross": mix(RED, PAPER, 0.5),
}
"""The colours of emblems on a dark ground, where they are not white."""
