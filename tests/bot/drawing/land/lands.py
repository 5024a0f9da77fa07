"""Made-up lands of each lattice, as busy as a late game."""

import random
from functools import cache

from bot.drawing.base.noise import swell
from bot.drawing.land.lattice import block, cells_of
from rules.core.colours import PALETTE
from rules.core.land import Inscription, Terrain, quincunx
from rules.core.scene import Gauge, Key, Land, Route, Scene, Side, Spot, Swatch, Token, Town

SHAPES = {"offset": (24, 18, 4), "square": (80, 112, 11), "tall": (80, 32, 9), "quincunx": (8, 6, 2)}
LOOKS = {
    "~": "sea", "-": "shallows", ".": "plain", "f": "forest", "h": "hills", "m": "mountains", "s": "marsh",
    ",": "farmland", "d": "desert", "u": "urban", "r": "river", "=": "bridge", "#": "road", "?": "fog",
}  # fmt: skip
NAMES = ["Ak-Enlie", "Gildenhome", "Troy", "Carthago Nova", "Ur", "Alexandria Eschate", "Loremark"]
EMBLEMS = ("soldier", "rider", "archer", "hero", "wolf", "dragon", "galley")


def sides(count):
    colours = [*PALETTE.values(), *(f"#{random.Random(k).randrange(1 << 24):06x}" for k in range(24))]
    gauges = (Gauge("fort", "Cities", 12, 80),) if count <= 8 else ()
    return tuple(Side(f"Side {k + 1}", colours[k], "A note", "12 gold", gauges) for k in range(count))


@cache
def terrain(lattice):
    columns, rows, grain = SHAPES[lattice]
    tall = 2 if lattice == "tall" else 1

    def letter(x, y):
        height = swell("height", x / grain / 1.5, y * tall / grain / 1.5)
        if lattice == "quincunx" and x + y > 9:
            return "?"
        if height < -0.25:
            return "-" if height > -0.45 and lattice == "tall" else "~"
        if lattice == "square" and x == 30 + y // 3:
            return "=" if y == 40 else "r"
        if lattice == "square" and y == 40:
            return "#"
        return "sf.,.hmdu"[int((swell("look", x * 2 / grain, y * 2 * tall / grain) + 1) * 4.49)]

    return Terrain(
        tuple("".join(letter(x, y) for x in range(columns)) for y in range(rows)),
        tuple(each for each in LOOKS.items() if each[0] != "?" or lattice == "quincunx"),
        lattice,
        {"offset": "letters", "quincunx": "none"}.get(lattice, "numbers"),
        provinces=tuple("".join(chr(65 + x // 11 + y // 6 * 8) for x in range(columns)) for y in range(rows))
        * (tall - 1),
        inscriptions=(Inscription((5, 5), "The Great Sea"),) if lattice == "tall" else (),
        labels=tuple(Inscription(quincunx(x, 1, 5), str(x + 10)) for x in range(columns) if lattice == "quincunx"),
    )


def dry_cells(ground):
    everything = cells_of(ground.lattice, (0, 0, len(ground.rows[0]), len(ground.rows)))
    places = ((cell, block(ground.lattice, cell)) for cell in everything)
    return [cell for cell, (x, y) in places if ground.rows[y][x] not in "~-?r="]


def busy(lattice, seed=0, count=8, window=None):
    ground, luck = terrain(lattice), random.Random(seed)
    dry = dry_cells(ground)
    fine = lattice in ("square", "tall")
    seats = luck.sample(dry, count)

    def owner(cell):
        return min(range(count), key=lambda k: abs(seats[k][0] - cell[0]) + abs(seats[k][1] - cell[1]))

    span = 2 if lattice == "square" else 1
    sites = [(x, y) for x, y in dry if (x % 4 == y % 3 == 1 if fine else x % 3 == y % 3 == 1 and lattice != "offset")]
    towns = tuple(
        Town(
            cell,
            NAMES[k % len(NAMES)],
            ("capital", "city", "town", "city", "village")[k % 5],
            owner(cell) if k % 7 else None,
            span,
            k % 6 == 0,
        )
        for k, cell in enumerate(random.Random(0).sample(sites, min(len(sites), 80 if fine else 8)))
    )
    if lattice == "offset":
        signs = [Token("sign", name) for name in ("infantry", "cavalry", "artillery")]
        spots = [
            Spot(cell, (luck.choice(signs) if owner(cell) else Token("shield", "", 0, luck.randint(1, 40)),))
            for cell in dry
        ]
    else:
        spots = [
            Spot(
                cell,
                (Token("flag", luck.choice(EMBLEMS), owner(cell), k % 8),) * (1 if fine else 1 + k % 4),
                tag=str(k),
            )
            for k, cell in enumerate(luck.sample(dry, 90 if fine else 30))
        ]
    x, y = dry[len(dry) // 2]
    land = Land(
        ground,
        "The surface",
        {} if fine else {cell: owner(cell) for cell in dry if luck.random() < 0.95},
        9 * fine,
        towns,
        tuple(spots),
        (Route(((x, y), (x + 1, y), (x + 2, y + 1), (x + 3, y + 1)), "march", 0, star=True),) * (lattice != "quincunx"),
        {(x, y): ("snow", "storm", "dim", "ice")[x // 20] for x in range(80) for y in range(5) if lattice == "tall"},
        window,
    )
    keys = [Key(name.title(), Swatch(name)) for name in ("forest", "hills", "desert", "bridge", "snow", "capital")]
    return Scene(
        "Terra", "Year 9", "Turn 9 of 80", sides=sides(count), legend=(*keys, Key("March", "march")), lands=(land,)
    )
