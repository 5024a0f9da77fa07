"""How the levels differ. None sees more, or is given more, than a person."""

from dataclasses import dataclass

from rules.core.ruleset import CARETAKER


@dataclass(frozen=True)
class Level:
    shires: int
    """It stops settling at this many."""
    towns: int
    """The city included."""
    heroes: int
    war_from: int | None
    """The turn from which it raises an army and marches on cities; None for never."""
    levy: float
    """The share of a full town that it recruits in a turn of war."""
    guard: float
    """The share of its strength that stays in the city."""
    best_feed: int
    taxes: bool
    """Whether it trades food for higher taxes."""
    summons: bool
    deals: bool = False
    """Whether it uses caravans and tournaments, makes alliances and sends its allies gold."""
    apprentices: int = 0
    boats: int = 0
    flyers: int = 0
    """How many it keeps in the air as scouts."""
    ferries: bool = False
    """Whether it builds ships to carry troops."""
    teleports: bool = False
    """Whether it learns to teleport an army into the city of a weaker rival."""
    healers: float = 0
    """The share of its army that it likes to be healers."""
    doom_from: int | None = None
    """The turn from which it studies for Armageddon, to end a war that armies have not."""


LEVELS = {
    "easy": Level(15, 1, 1, 24, 0.06, 0.3, 2, taxes=False, summons=False, doom_from=90),
    "normal": Level(
        32, 3, 2, 18, 0.09, 0.12, 3, taxes=True, summons=True, deals=True, apprentices=8, boats=4, flyers=2,
        ferries=True, teleports=True, healers=0.06, doom_from=90,
    ),
    "hard": Level(
        70, 7, 4, 12, 0.12, 0.13, 4, taxes=True, summons=True, deals=True, apprentices=25, boats=12, flyers=3,
        ferries=True, teleports=True, healers=0.1, doom_from=80,
    ),
    CARETAKER: Level(20, 2, 0, None, 0.05, 0, 2, taxes=False, summons=False),
}  # fmt: skip
