"""Close-ups and wizards' own maps against Magica's whole map, as in a worker with its cache on disk.

Each is timed by CPU time, from its Scene to its PNG, with no ground in memory, twice: when that view has never been
drawn, and again straight after. One of Magica follows it. The worker has first drawn other views of each kind, from
other games, so it has the sprites that games share and Magica's larger sheets. It has drawn each map whole.
"""

from itertools import count
from statistics import mean

from msgspec.structs import replace

from bot.drawing import paint
from bot.drawing.base.cache import GROUNDS, SHEETS
from bot.host.engine.playing import Run
from bot.host.offline.simulation import trial_ruleset
from rules.core.dice import Dice, key_from_seed
from rules.core.framing import compact
from rules.warlocks.scene import close_up, scene
from tests.benchmarks.drawing import disk_cache, magica_time, new_game, ours, timed
from tests.benchmarks.rotation import rules_on
from tests.bot.drawing.positions import NAMES, late_game

WARM_UP, PICTURES = 30, 10
EARLY, LATE = (3, 6, 9), (15, 18)
TARGET_RATIO = 2


def zooms(whole, first):
    return [compact(replace(whole, focus=(place.code,))) for place in whole.places[first::4][:PICTURES]]


def on_own_map(seed):
    colours = ["#aa3322", "#2233aa", "#22aa33", "#aaaa22", "#22aaaa", "#aa22aa"]
    return scene(*late_game(seed, NAMES[:6], colours, 21, rules=rules_on(seed)))


def realms(seed):
    """What each seat's panel opens with, with the legend and the cards."""
    view, events = new_game(seed)
    views = (replace(view, seat=seat) for seat in view.state.warlocks)
    return [each for own in views if (each := close_up(own, events, (), ())).focus]


def wizards_maps(seed):
    """Those of four `hard` computers, by turn."""
    game, maps = trial_ruleset("wizards"), {}
    state = game.setup(game.trial_sheets(4, seed), Dice(key_from_seed(seed))).state
    levels = dict.fromkeys(game.standing(state).scores, "hard")
    for turn in range(1, max(LATE) + 1):
        run = Run(game, state, Dice(key_from_seed(turn)), levels, str(turn))
        run.close({})
        state = run.state
        if turn in EARLY + LATE:
            maps[turn] = [game.scene(game.view(state, seat), run.events) for seat in levels]
    return maps


def windows(name, seed):
    """Each seat's close-up at the start of a tiled game, moved to where no other seed's is."""
    game, found = trial_ruleset(name), {}
    state = game.setup(game.trial_sheets(game.usual_seats, seed), Dice(key_from_seed(seed))).state
    for seat in game.standing(state).scores:
        own = compact(game.close_up(game.view(state, seat), [], marked=(), draft=()))
        if window := own.lands[0].window:
            left, top, columns, rows = window
            moved = left + (seed if left < 3 else -seed), top, columns, rows
            found[moved] = replace(own, lands=(replace(own.lands[0], window=moved),))
    return list(found.values())


def views(seed):
    wizards = wizards_maps(seed)
    return {
        "A province of Magica": zooms(scene(*new_game(seed)), seed),
        "A realm on Magica": realms(seed) + realms(seed + 2),
        "A province of a generated map": zooms(on_own_map(seed), 0),
        **{f"A window in {name}": windows(name, seed) for name in ("wargame", "romans", "warlords")},
        "A wizard's own map, early": [each for turn in EARLY for each in wizards[turn]],
        "A wizard's own map, late": [each for turn in LATE for each in wizards[turn]],
    }


def forget_grounds():
    GROUNDS.clear()
    SHEETS.clear()


def compare(name, scenes, seeds):
    runs = []
    for each in scenes:
        forget_grounds()
        new, _ = timed(paint, each)
        forget_grounds()
        again, _ = timed(paint, each)
        runs.append((new, again, magica_time(seeds)))
    new, again, magica = map(mean, zip(*runs, strict=True))
    print(
        f"{name} ({len(runs)}): new {new * 1000:.0f} ms, {new / magica:.1f} times Magica's {magica * 1000:.0f}; "
        f"again {again * 1000:.0f} ms, {again / magica:.1f} times (target {TARGET_RATIO})"
    )
    return max(new, again) <= TARGET_RATIO * magica


def main():
    kinds, others, seeds = views(1), views(2), count(10)
    others["Whole maps"] = [replace(scenes[0], focus=()) for scenes in kinds.values() if scenes[0].ground]
    with disk_cache():
        for each in (each for scenes in others.values() for each in scenes):
            paint(each)
        for _ in range(WARM_UP):
            ours(*new_game(next(seeds)))
        met = [compare(name, scenes, seeds) for name, scenes in kinds.items()]
    return all(met)
