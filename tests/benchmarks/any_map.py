"""A turn's map on a picture of 100 provinces, as it is read and with its art, against one on Magica.

The picture is drawn here, unless the `MAP_PICTURE` variable names a file. Every map is of a game that the process has
not seen. The three kinds take turns, two maps at a time, and the second, whose ground is in memory, is compared by CPU
time.
"""

import io
import os
import random
import time
from pathlib import Path
from statistics import mean

from msgspec.structs import replace
from PIL import Image, ImageDraw

from bot.drawing import paint
from bot.host.engine.rulebooks import load_ruleset
from bot.maps.picture import read_picture
from rules.core.maps.form import polygons
from rules.core.maps.generation import generated
from rules.core.schema import to_plain
from rules.warlocks.scene import scene
from tests.benchmarks.drawing import disk_cache
from tests.bot.drawing.positions import NAMES, late_game

WARM_UP = 10
ROUNDS = 30
TARGET_RATIO = 2


def picture():
    if path := os.environ.get("MAP_PICTURE"):
        return Path(path).read_bytes()
    land, luck = generated(100, 1, 4), random.Random(1)
    image = Image.new("RGB", land.size, (150, 200, 235))
    for place in land.provinces.values():
        colour = luck.randrange(190, 250), luck.randrange(170, 240), luck.randrange(90, 160)
        ImageDraw.Draw(image).polygon(polygons(place.shape)[0][0], colour, "black", 2)
    image.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def timed(rules, seed):
    luck = random.Random(seed)
    names = [f"{name} {seed}" for name in NAMES[: 6 + seed % 3]]
    game = late_game(seed, names, [f"#{luck.randrange(1 << 24):06x}" for _ in names], 20 + seed % 20, rules=rules)
    start = time.process_time()
    paint(scene(*game))
    return time.process_time() - start


@disk_cache()
def main():
    land = read_picture("map.png", picture())
    kinds = {"Magica": load_ruleset("warlocks").rules}
    for name, art in ((f"A picture of {len(land.provinces)} provinces", False), ("The same with its art", True)):
        kinds[name] = load_ruleset("warlocks", overrides={"map": to_plain(replace(land, art=art))}).rules
    runs = [
        {name: [timed(rules, 2 * seed + again) for again in (0, 1)] for name, rules in kinds.items()}
        for seed in range(WARM_UP + ROUNDS)
    ]
    usual = {name: mean(run[name][1] for run in runs[WARM_UP:]) for name in kinds}
    for name, seconds in usual.items():
        ratio = seconds / usual["Magica"]
        print(f"{name}: {seconds * 1000:.0f} ms, ratio {ratio:.2f}; the first in a process {runs[0][name][0]:.1f} s")
    print(f"Target: a ratio of at most {TARGET_RATIO}")
    return max(usual.values()) <= TARGET_RATIO * usual["Magica"]
