"""No message of the model-labelled corpus is misread, and most of its orders are taken at once."""

import pytest

from tests.corpus.score import entries, judge

FLOORS = {"warlocks": 0.93, "wizards": 0.87, "warlords": 0.93, "romans": 0.87, "wargame": 0.90}
"""Just under the share of changes that is taken, so that it cannot fall unseen."""


@pytest.mark.parametrize("game", FLOORS)
def test_none_of_a_sample_is_misread_and_most_are_taken(game):
    verdicts = [(entry["text"], judge(game, entry)) for entry in entries(game)[::11]]
    assert [text for text, verdict in verdicts if verdict.misread] == []
    assert sum(each.taken for _, each in verdicts) >= 0.75 * sum(each.changes for _, each in verdicts)


@pytest.mark.soak
@pytest.mark.parametrize("game", FLOORS)
def test_none_is_misread_and_no_fewer_are_taken(game):
    verdicts = [(entry["text"], judge(game, entry)) for entry in entries(game)]
    assert [text for text, verdict in verdicts if verdict.misread] == []
    assert sum(each.taken for _, each in verdicts) >= FLOORS[game] * sum(each.changes for _, each in verdicts)
