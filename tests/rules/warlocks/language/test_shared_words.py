"""Plain orders are read with words that all games share. That must never change how they read."""

import pytest

from rules.warlocks.language import LANGUAGE
from rules.warlocks.language.declaration import verbs
from rules.warlocks.language.english import vocabulary
from rules.warlocks.view import View
from tests.rules.warlocks.kit import default_rules, read, state_from

POSITION = """
warlocks:
  Heor: {tower: EH, school: fire, mana: 10}
  Keeper Bo: {tower: LF, school: water}
provinces:
  H: {owner: Heor, pieces: {army: 2}}
heroes:
  Temple Zeth: {employer: Heor, at: H, traits: [scholar], pay: 3}
"""


@pytest.mark.parametrize(
    ("text", "shared"),
    [
        ("move 1 army from H to WH", False),
        ("raise army", True),
        ("summon 2 hellhounds; research Mysticism I", True),
        ("build vault in EH", True),
        ("build keep in EH", False),
        ("build vault at my tower", False),
        ("move Temple Zeth to EH", False),
        ("labratory in EH", False),
    ],
)
def test_the_shared_words_read_as_the_seats_own_do(text, shared, monkeypatch):
    rules = default_rules()
    view = View(rules, state_from(POSITION, rules), "Heor")
    assert (vocabulary.lexicon(verbs(LANGUAGE), view, text) is not vocabulary.lexicon(verbs(LANGUAGE), view)) == shared
    quickly = read(view, [], text)
    monkeypatch.setattr(vocabulary, "_SHORT", 0)
    assert read(view, [], text) == quickly
    assert quickly.orders
