"""Morale moves with food, tax and buildings; peasants are born or starve."""

import math
from collections.abc import Sequence

from rules.wizards.rulebook import Yield
from rules.wizards.stats import rebellious
from rules.wizards.terms import TOP_MORALE, Spot
from rules.wizards.turn.context import Turn

_RECOVERY = 0.1
"""The morale that a shire nobody rules regains in a turn."""


def grow(turn: Turn) -> None:
    for wizard in turn.wizards:
        for at, bonus in turn.yields[wizard.number].items():
            if turn.state.shires[at].peasants:
                _grow(turn, wizard.number, at, bonus)
    usual = turn.rules.peasants.morale
    for at, shire in turn.state.shires.items():
        if shire.owner is None and shire.morale < usual and at not in turn.broken:
            shire.morale = min(usual, round(shire.morale + _RECOVERY, 2))


def _between(table: Sequence[float], ration: float) -> float:
    """Interpolates in a table, since a short ration falls between two entries."""
    below = int(ration)
    return table[below] + (table[math.ceil(ration)] - table[below]) * (ration - below)


def _grow(turn: Turn, player: int, at: Spot, bonus: Yield) -> None:
    rules, shire = turn.rules.peasants, turn.state.shires[at]
    ration, was_rebellious = turn.rations[at], rebellious(turn.rules, shire)
    if not shire.enslaved and at not in turn.broken:
        change = _between(rules.feed_morale, ration) + rules.tax_morale.get(shire.tax, 0) + bonus.morale
        shire.morale = min(TOP_MORALE, max(0.0, round(shire.morale + change, 2)))
    rate = _between(rules.feed_births, ration)
    if rate < 0:
        dead = min(shire.peasants, math.ceil(shire.peasants * -rate / 100))
        shire.peasants -= dead
        turn.tell(player, "peasants", f"{dead:,} peasants starved at {at}.", at)
    else:
        rate = (rate + bonus.births) / (2 if shire.morale <= rules.rebel_at else 1)
        most = rules.most_in_town if turn.rules.town_hall in shire.buildings else rules.most
        shire.peasants += max(0, min(most - shire.peasants, math.ceil(shire.peasants * rate / 100)))
    if rebellious(turn.rules, shire) and not was_rebellious:
        turn.tell(player, "peasants", f"The peasants of {at} are in rebellion.", at, urgent=True)
