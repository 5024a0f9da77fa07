"""Three turns to a season. Turn 1 opens the Spring of Year 1, so the first report is of Year 0's Winter."""

from rules.wizards.terms import SEASONS, Season

_TURNS_TO_A_SEASON = 3


def season(turn: int) -> Season:
    return SEASONS[(turn - 1) // _TURNS_TO_A_SEASON % len(SEASONS)]


def year(turn: int) -> int:
    return (turn - 1) // (_TURNS_TO_A_SEASON * len(SEASONS)) + 1


def season_title(turn: int) -> str:
    stage = ("Early ", "Mid-", "Late ")[(turn - 1) % _TURNS_TO_A_SEASON]
    return f"{stage}{season(turn).title()}, Year {year(turn)}"
