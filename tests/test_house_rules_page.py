import re
from pathlib import Path

import pytest

from bot.host.engine.rulebooks import load_ruleset
from config.library import presets
from rules.catalogue import GAMES
from rules.core.errors import Refusal

PAGE = (Path(__file__).parents[1] / "docs" / "house-rules.md").read_text(encoding="utf-8")
_BLOCKS = re.findall(r"```yaml\n(game: (\w+)\n.*?)```", PAGE, re.DOTALL)
EXAMPLES = {game: text for text, game in _BLOCKS if "\nposition:" not in text}


@pytest.mark.parametrize("game", EXAMPLES)
def test_each_example_changes_its_games_rules(game):
    assert load_ruleset(game, house=("house.yaml", EXAMPLES[game].encode())).rules != load_ruleset(game).rules


@pytest.mark.parametrize("game", GAMES)
def test_every_preset_is_listed(game):
    assert set(re.findall(rf"\| `{game}` \| `([\w-]+)` \|", PAGE)) == presets(game).keys() - {"classic"}


def test_the_refusal_is_quoted_truly():
    with pytest.raises(Refusal) as refusal:
        load_ruleset("warlocks", house=("house.yaml", b"units:\n  selkie:\n    atack: 2"))
    assert f"```text\n{refusal.value}\n```" in PAGE
