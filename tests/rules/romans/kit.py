"""Positions and games for the tests of Romans at War."""

from functools import cache

import yaml

from bot.host.engine.playing import Run
from bot.host.engine.rulebooks import load_ruleset
from rules.core.dice import Dice, key_from_seed

GAME = load_ruleset("romans")


def dice(seed=1):
    return Dice(key_from_seed(seed))


def opening():
    """Each seat is named for its power, and the weather is clear."""
    state = GAME.setup(GAME.trial_sheets(6, 0), dice()).state
    state.weather = {}
    return state


def state_of(text, game=GAME):
    return game.read_scenario(yaml.safe_load(text), None, None).state


def read(text, state=None, seat="Rome", draft=()):
    return GAME.read(GAME.view(state or opening(), seat), draft, text)


def texts(reading):
    return [GAME.write(order) for order in reading.orders]


def history(seed, turns, level="hard"):
    """Each turn of a computer game, as its orders, the state after them and its events."""
    return _history(seed, turns, level)


@cache
def _history(seed, turns, level):
    sheets = GAME.trial_sheets(6, seed)
    state, played = GAME.setup(sheets, dice(seed)).state, []
    computers = {sheet.name: level for sheet in sheets}
    while not state.ending and state.turn <= turns:
        run = Run(GAME, state, dice(f"{seed}/{state.turn}"), computers, f"{seed}/{state.turn}")
        run.close({})
        state = run.state
        played.append((run.batches[0], state, run.events))
    return played
