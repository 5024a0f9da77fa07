"""How a side's pieces fight and march wherever they are, worked out once instead of for every province."""

from msgspec import Struct

from rules.core.sheet import Seat
from rules.warlocks import stats
from rules.warlocks.effects import Modify
from rules.warlocks.rulebook import ARMY, Rules
from rules.warlocks.state import State


class Arms(Struct):
    """The Attack, Defense and move of one kind of piece."""

    attack: int
    defense: int
    move: int


def armoury(rules: Rules, state: State, seat: Seat | None) -> dict[str, Arms]:
    """A seat's figures for each kind of piece, with every passive counted and nothing that depends on the place."""
    kinds = {kind: Arms(piece.attack, piece.defense, piece.move) for kind, piece in rules.pieces.items()}
    cursed = stats.has_curses(rules, state)
    for name in state.warlocks:
        for _, effect in stats.passives(rules, state, name) if name == seat or cursed else ():
            if isinstance(effect, Modify) and effect.stat in ("attack", "defense", "rolls", "move"):
                for kind, arms in kinds.items():
                    if (name == seat) == (effect.whose == "own") and touches(effect, kind):
                        arms.attack += effect.amount * (effect.stat in ("attack", "rolls"))
                        arms.defense += effect.amount * (effect.stat in ("defense", "rolls"))
                        arms.move += effect.amount * (effect.stat == "move")
    return kinds


def touches(effect: Modify, kind: str) -> bool:
    """Whether the effect applies to that kind of piece."""
    return effect.pieces in ("all", "armies" if kind == ARMY else "units")
