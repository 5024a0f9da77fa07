"""No message of the model-labelled corpus is misread, and most of its orders are taken at once."""

import pytest

from tests.corpus.score import entries, judge

FLOORS = {"warlocks": 0.96, "wizards": 0.96, "warlords": 0.97, "romans": 0.91, "wargame": 0.97}
"""Just under the share of changes that is taken, so that it cannot fall unseen."""


@pytest.mark.parametrize("game", FLOORS)
def test_none_is_misread_and_no_fewer_are_taken(game):
    verdicts = [(entry["text"], judge(game, entry)) for entry in entries(game)]
    assert [text for text, verdict in verdicts if verdict.misread] == []
    assert sum(each.taken for _, each in verdicts) >= FLOORS[game] * sum(each.changes for _, each in verdicts)
