"""Warlords' part of a scenario file: the position and the loaded duels."""

from typing import Any

from rules.core.ruleset import Scenario
from rules.core.scenario import duel_faces, refuse_trades
from rules.core.schema import convert
from rules.warlords.rulebook import Rules
from rules.warlords.scenario.form import Position
from rules.warlords.scenario.loading import Loader
from rules.warlords.scenario.saving import position
from rules.warlords.state import State

__all__ = ["position", "read_scenario"]


def read_scenario(rules: Rules, position: Any, trades: Any, rolls: Any) -> Scenario[State]:
    refuse_trades(trades)
    state = Loader(rules, convert(position, Position, ("position",))).load()
    return Scenario(state, loaded_label="duel/", loaded_faces=duel_faces(rolls, rules.combat.die))
