"""How each level plays."""

from msgspec import Struct

from rules.core.ruleset import CARETAKER


class Level(Struct, frozen=True):
    studies: str
    """The techs in the order wanted. When it runs out, or is empty, whim decides."""
    margins: tuple[float, ...]
    """Attacks need this many times the defence expected. Each is tried when the one before finds no target."""
    army: tuple[int, int, int]
    """Parts of infantry, cavalry and artillery."""
    shares: dict[str, int] = {}
    """Per cent of the money for each type that is off the map, once it is of use."""
    grudge: float = 3.0
    """What its chief enemy's land is worth, beside any other rival's."""
    rallies: bool = False
    """It brings even garrisons up to the front."""
    peaceful: bool = False


LEVELS = {
    "easy": Level("", (1.4,), (1, 1, 1), {"bombers": 8, "navy": 3, "submarines": 5, "air_defence": 10, "fighters": 30}),
    "normal": Level(
        "cavalry cavalry infantry artillery fighters navy fighters infantry submarines fighters bombers fighters "
        "cavalry fighters infantry fighters cavalry fighters",
        (2.5, 1.4),
        (2, 2, 1),
        {"merchants": 22, "navy": 3, "submarines": 6, "bombers": 8, "fighters": 40, "air_defence": 3},
    ),
    "hard": Level(
        "cavalry cavalry infantry artillery fighters fighters navy fighters cavalry fighters fighters fighters "
        "cavalry infantry cavalry infantry cavalry infantry artillery artillery",
        (3.0, 2.0, 1.4),
        (1, 2, 1),
        {"merchants": 30, "navy": 3, "submarines": 4, "bombers": 4, "fighters": 40},
        rallies=True,
    ),
    CARETAKER: Level(
        "infantry artillery cavalry " * 6, (3.0,), (2, 1, 2), {"merchants": 15, "air_defence": 3}, peaceful=True
    ),
}
