"""Warlords' part of a scenario file: the position and the loaded duels."""

from typing import Annotated, Any

from msgspec import Meta

from rules.core.errors import DataError
from rules.core.ruleset import Scenario
from rules.core.schema import convert
from rules.warlords.rulebook import Rules
from rules.warlords.scenario.form import Position
from rules.warlords.scenario.loading import Loader
from rules.warlords.scenario.saving import position
from rules.warlords.state import State

__all__ = ["position", "read_scenario"]


def read_scenario(rules: Rules, position: Any, trades: Any, rolls: Any) -> Scenario[State]:
    if trades:
        raise DataError(("trades",), "This game has no trading. Leave this out.")
    state = Loader(rules, convert(position, Position, ("position",))).state()
    face = Annotated[int, Meta(ge=1, le=rules.combat.die)]
    rounds = convert(rolls, list[tuple[face, face]], ("rolls",))
    return Scenario(state, loaded_label="duel/", loaded_faces=[face for pair in rounds for face in pair])
