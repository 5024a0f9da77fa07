"""No message of the model-labelled corpus is misread, and nearly all of its orders are taken at once."""

import pytest

from tests.corpus.score import GAMES, entries, judge


@pytest.mark.parametrize("game", GAMES)
def test_none_is_misread_and_95_in_100_are_taken(game):
    verdicts = [(entry["text"], judge(game, entry)) for entry in entries(game)]
    assert [text for text, verdict in verdicts if verdict.misread] == []
    assert sum(verdict.taken for _, verdict in verdicts) >= 0.95 * sum(verdict.changes for _, verdict in verdicts)
