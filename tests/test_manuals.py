import pytest

from rules.catalogue import GAMES
from tests.manuals import FOLDER, manual


@pytest.mark.parametrize("game", GAMES)
def test_the_manual_in_docs_is_current(game):
    written = (FOLDER / f"{game}.md").read_text(encoding="utf-8")
    assert written == manual(game), "Stale: run `python -m tests.manuals`"
