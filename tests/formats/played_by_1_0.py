"""Run by version 1.0, not by this release: plays computer games, and prints each as a line of JSON.

Its arguments are the game, the seats and the most turns. There is one game for each preset.
"""

import sys

import msgspec
from bot.host.rulebooks import load_ruleset, presets

from rules.core.dice import Dice, Whim, key_from_seed


def play(ruleset, seats, turns, seed):
    sheets = [
        sheet.played_at("normal" if at % 2 else "hard") for at, sheet in enumerate(ruleset.trial_sheets(seats, seed))
    ]
    state, steps = ruleset.setup(sheets, Dice(key_from_seed(seed))).state, []
    first = msgspec.Raw(msgspec.json.encode(state))
    while (standing := ruleset.standing(state)).acting and standing.turn <= turns:
        orders = {}
        for seat in standing.acting:
            view = ruleset.view(state, seat)
            chosen = ruleset.computer(view, "hard", Whim(f"{seed}/{len(steps)}/{seat}"))
            orders[seat] = ruleset.check(view, chosen).orders or ruleset.last_orders(view)
        dice = Dice(key_from_seed(len(steps)))
        outcome = ruleset.resolve(state, orders, (), dice)
        state = outcome.state
        step = {"orders": orders, "state": state, "events": outcome.events, "rolls": dice.rolls}
        steps.append(msgspec.Raw(msgspec.json.encode(step)))
    return {"rules": ruleset.rules, "first": first, "steps": steps}


if __name__ == "__main__":
    game, seats, turns = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
    for seed, preset in enumerate(presets(game)):
        print(msgspec.json.encode(play(load_ruleset(game, preset=preset), seats, turns, seed)).decode())
