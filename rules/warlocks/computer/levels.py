"""What tells one level of computer player from another. All levels play by the same rules, with the same view."""

from msgspec import Struct

from rules.core.ruleset import CARETAKER


class Level(Struct, frozen=True):
    """How well and how boldly a computer player plays."""

    patience: float
    """The most turns of a province's yield that it counts when it weighs taking one."""
    hurry: float
    """Within this many turns of the ritual's end, it begins nothing that does not serve it."""
    noise: float
    """How far it may misjudge what a province or a topic is worth, as a fraction either way."""
    diligence: float
    """The chance that it thinks of a spell, a harvest, a donation, and each summoning or build after the first."""
    alertness: float
    """The chance that it remembers to give orders to each group of pieces."""
    vigilance: float
    """How hard it turns on a rival who is close to winning."""
    foresight: bool
    """It masses for assaults, and guards the Tower against what is two turns away."""
    caretaker: bool = False
    """It only minds the seat: it invades nothing, tears nothing down, and does not try to win."""


LEVELS = {
    "easy": Level(patience=9, hurry=7, noise=0.6, diligence=0.3, alertness=0.5, vigilance=0.4, foresight=False),
    "normal": Level(patience=9, hurry=9, noise=0.3, diligence=0.7, alertness=0.88, vigilance=0.8, foresight=False),
    "hard": Level(patience=11, hurry=7, noise=0.05, diligence=1, alertness=1, vigilance=1, foresight=True),
    CARETAKER: Level(
        patience=8, hurry=0, noise=0, diligence=1, alertness=1, vigilance=0, foresight=True, caretaker=True
    ),
}
