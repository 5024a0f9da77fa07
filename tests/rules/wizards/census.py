"""How computers win War of Wizards, and by what means they travel: `python -m tests.rules.wizards.census SEATS GAMES`.

These are the games that `turnwarden simulate wizards --seed 60000` plays, with the counts that docs/balance.md gives.
"""

import sys
from collections import Counter
from statistics import median

from bot.host.engine.playing import Run
from bot.host.offline.simulation import trial_ruleset
from rules.core.dice import Dice, key_from_seed
from rules.wizards.events import Notice, Vanquished
from rules.wizards.orders import Cast, Move, Transfer

FIRST_SEED = 60_000


def means(rules, order):
    """The means by which the order brings troops to the ground, if it is not on foot."""
    if isinstance(order, Move) and order.land:
        return order.level
    if isinstance(order, Transfer) and order.off and order.carrier.what == "ship":
        return "ship"
    return "teleport" if isinstance(order, Cast) and rules.spells[order.spell].effect == "teleport" else None


def count(ruleset, levels, seed):
    """One game's last position, how each wizard fell, and its counts."""
    sheets = ruleset.trial_sheets(len(levels), seed)
    level_of = {sheet.name: level for sheet, level in zip(sheets, levels, strict=True)}
    seated = [sheet.played_at(level_of[sheet.name]) for sheet in sheets]
    state = ruleset.setup(seated, Dice(key_from_seed(f"{seed}/setup"))).state
    falls, counts, lost = [], Counter(), set()
    while not state.ending:
        run = Run(ruleset, state, Dice(key_from_seed(f"{seed}/{state.turn}")), level_of, f"{seed}/{state.turn}")
        run.close({})
        given = {seat: orders for batch in run.batches for seat, orders in batch.items()}
        for orders in given.values():
            counts.update({means(ruleset.rules, order) for order in orders} - {None})
        for event in run.events:
            if isinstance(event, Vanquished):
                casts = [order for one in event.by for order in given[state.wizards[one].seat]]
                city = state.wizards[event.player].city
                leapt = any(means(ruleset.rules, order) == "teleport" and order.target == city for order in casts)
                falls.append(f"{event.how} by teleport" if leapt else event.how)
            elif isinstance(event, Notice) and event.text.endswith("to the enemy."):
                lost.add((event.to, event.at))
                counts["shires lost"] += 1
            elif isinstance(event, Notice) and event.text.startswith("You took") and (event.to, event.at) in lost:
                lost.remove((event.to, event.at))
                counts["shires retaken"] += 1
        state = run.state
    return state, [level_of[seat] for seat in state.winners], falls, counts


def main(levels, games):
    ruleset, turns = trial_ruleset("wizards"), []
    endings, winners, every_fall, totals, used = (Counter() for _ in range(5))
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        state, won, falls, counts = count(ruleset, levels, seed)
        turns.append(state.turn - 1)
        endings[falls[-1].split()[0] if state.ending == "last_wizard" else state.ending] += 1
        for tally, more in (winners, won), (every_fall, falls), (totals, counts), (used, counts.keys()):
            tally.update(more)
        print(seed, turns[-1], won, falls, flush=True)
    print(f"turns: median {median(turns)}, from {min(turns)} to {max(turns)}")
    print(f"endings: {dict(endings)}; winners: {dict(winners)}; falls: {dict(every_fall)}")
    for what, total in sorted(totals.items()):
        print(f"{what}: in {used[what]} games, {total / games:.1f} a game")


if __name__ == "__main__":
    main(sys.argv[1].split(","), int(sys.argv[2]))
