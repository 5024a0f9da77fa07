"""What each level of computer player knows how to do. All of them play by the same rules as people."""

from msgspec import Struct

from rules.core.ruleset import CARETAKER
from rules.warlords.view import RANK_OF


class Level(Struct, frozen=True):
    margin: float
    """How many times the defenders' power it wants before it attacks."""
    forgets: float = 0.0
    """The chance that it overlooks a stack or an idle city for a turn."""
    wasteful: bool = False
    """It produces at random, builds towers that it does not need, never disbands, and forgets whom it hates."""
    patience: int = 2
    """While neutral cities lie near, it leaves alone any player whom it hates by fewer grades than this."""
    guards: int = 3
    """The most armies that it holds back in a threatened city."""
    wariness: float = 0.25
    """How much of the power that is two turns away it counts as a threat."""
    quests: float = 1.0
    """How much ruins and sages draw its heroes."""
    vectors: bool = False
    """It sends the armies of its rear cities to the front."""
    cunning: bool = False
    """It seeks blessings, breeds flyers, relieves its cities, catches stacks in the open and burns what it raids."""
    caretaker: bool = False
    """It leaves alone whatever the absent player ordered, hires nobody and attacks no player."""


_LEVELS = {
    "knight": Level(0.9, forgets=0.55, wasteful=True, patience=4, guards=1, quests=0.6),
    "baron": Level(1.1, forgets=0.4, patience=3, guards=2, quests=0.8),
    "lord": Level(1.2, forgets=0.22, vectors=True),
    "warlord": Level(1.25, guards=5, wariness=0.5, vectors=True, cunning=True),
    CARETAKER: Level(2.0, guards=8, quests=0.0, caretaker=True),
}

STEWARD = Level(1.25, guards=4, vectors=True)


def level_named(name: str) -> Level:
    return _LEVELS[RANK_OF.get(name, name)]
