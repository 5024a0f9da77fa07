"""No side wins under half or over one and a half times its share. docs/balance.md gives the figures."""

import pytest

from bot.host.offline.balance import weigh
from bot.host.offline.simulation import play_many, trial_ruleset

pytestmark = pytest.mark.soak

FIRST_SEED = 60_000


@pytest.mark.parametrize(
    ("game", "seats", "games", "title"),
    [("wargame", 2, 200, "Place in order"), ("wargame", 6, 150, "Place in order"), ("romans", 6, 200, "Power")],
)
def test_every_side_wins_its_share(game, seats, games, title):
    ruleset, levels = trial_ruleset(game), ["hard"] * seats
    trials = list(play_many(ruleset, levels, range(FIRST_SEED, FIRST_SEED + games)))
    ratios = {share.label: share.ratio for share in weigh(ruleset, levels, trials).shares[title]}
    assert len(ratios) == seats
    assert {side: ratio for side, ratio in ratios.items() if not 0.5 <= ratio <= 1.5} == {}
