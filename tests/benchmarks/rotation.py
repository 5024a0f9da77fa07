"""A turn's map with 50 maps in rotation, against one map alone, as in a worker with its cache on disk.

Each map is generated and drawn once, which takes most of the run. Every timed map is of a game that the process has not
seen, and is compared by CPU time with another game on the same map, which is drawn straight after it.
"""

import resource

from bot.host.engine.rulebooks import load_ruleset
from rules.core.maps.generation import generated
from rules.core.schema import to_plain
from tests.benchmarks.any_map import timed
from tests.benchmarks.drawing import disk_cache

MAPS, PROVINCES = 50, 40
TARGET_RATIO = 1.5


def rules_on(seed):
    return load_ruleset("warlocks", overrides={"map": to_plain(generated(PROVINCES, seed, 4))}).rules


def main():
    maps = [rules_on(seed) for seed in range(MAPS)]
    with disk_cache() as folder:
        first = sum(timed(rules, seed) for seed, rules in enumerate(maps))
        pairs = [(timed(rules, 100 + seed), timed(rules, 200 + seed)) for seed, rules in enumerate(maps)]
        stored = sum(file.stat().st_size for file in folder.iterdir())
    rotating, alone = map(sum, zip(*pairs, strict=True))
    print(f"In rotation {rotating / MAPS * 1000:.0f} ms, alone {alone / MAPS * 1000:.0f} ms, new {first / MAPS:.2f} s")
    print(f"Ratio {rotating / alone:.2f} (target {TARGET_RATIO})")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"On disk {stored / 1e6:.0f} MB. Peak memory of the process: {peak:.0f} MB")
    return rotating <= TARGET_RATIO * alone
