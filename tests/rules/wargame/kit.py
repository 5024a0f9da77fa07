"""Positions to test The Wargame on."""

from functools import cache

from bot.host.engine.playing import Run
from bot.host.engine.rulebooks import load_ruleset
from config import yamlfile
from rules.core.dice import Dice, key_from_seed

GAME = load_ruleset("wargame")

FRONT = """
turn: 4
players:
  Ada: {money: 12, tech: {infantry: 1, cavalry: 2, navy: 1, submarines: 1, fighters: 1, bombers: 1},
        units: {navy: 2, submarines: 2, fighters: 3, bombers: 2}}
  Bo: {money: 3, tech: {infantry: 2}, units: {merchants: 5}}
  Cy: {}
areas:
  J8: {owner: Ada, infantry: 2}
  K8: {owner: Ada, infantry: 6, cavalry: 20}
  L8: {owner: Bo, infantry: 3, artillery: 1}
  M8: {owner: Bo}
  C14: {owner: Cy, cavalry: 1}
"""


def state_of(text=FRONT, game=GAME):
    return game.read_scenario(yamlfile.parse("position", text.encode()).data, None, None).state


def play(state, text, seed=0, game=GAME):
    reading = game.read(game.view(state, state.acting), [], text)
    assert not reading.refused
    return game.resolve(state, {state.acting: reading.orders}, (), Dice(key_from_seed(seed)))


@cache
def years(levels, count, seed=1):
    """The state and events after each year of a game between computers."""
    sheets = GAME.trial_sheets(len(levels), seed)
    computers = {sheet.name: level for sheet, level in zip(sheets, levels, strict=True)}
    state, history = GAME.setup(sheets, Dice(key_from_seed(seed))).state, []
    while len(history) < count and not state.ending:
        run = Run(GAME, state, Dice(key_from_seed(f"{seed}/{state.turn}")), computers, str(state.turn))
        run.close({})
        history.append((state := run.state, run.events))
    return history
