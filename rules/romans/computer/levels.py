"""How boldly and how well a computer player plays at each level."""

from msgspec import Struct

from rules.core.ruleset import CARETAKER


class Level(Struct, frozen=True):
    caution: float
    """How much stronger than the enemies near a town an army wants to be."""
    randomness: float
    """How far chance sways its choice of town."""
    idleness: float
    spending: float
    """The share of its revenue that it lets upkeep come to."""
    aggression: int
    skilful: bool = False
    """It trains, and makes forced marches to relieve a town."""
    conquers: bool = True
    declares: bool = True
    """It marches on powers with which it is at peace."""
    engines: float = 0
    """The share of its money that it puts into siege engines."""
    detachment: int = 35
    """An army smaller than this marches to join another."""


LEVELS = {
    "easy": Level(caution=0.8, randomness=0.8, idleness=0.45, spending=0.45, aggression=3),
    "normal": Level(caution=1.0, randomness=0.3, idleness=0.18, spending=0.68, aggression=3),
    "hard": Level(
        caution=1.1, randomness=0.1, idleness=0, spending=0.95, aggression=4, skilful=True, engines=0.06, detachment=70
    ),
    CARETAKER: Level(caution=1.2, randomness=0, idleness=0, spending=0.7, aggression=3, skilful=True, conquers=False),
}
