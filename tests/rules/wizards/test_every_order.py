"""Each order has a scenario whose turn ends otherwise without it."""

import re
from pathlib import Path

import pytest

from bot.host.offline.scenarios import load_case
from rules.wizards.language.reader import VERBS

TEXTS = [path.read_text("utf-8") for path in sorted((Path(__file__).parents[2] / "cases" / "wizards").rglob("*.yaml"))]


def played(text, part):
    return load_case("case.yaml", text.encode()).play().data[part]


@pytest.mark.parametrize("verb", VERBS)
def test_no_order_is_accepted_and_then_ignored(verb):
    line = re.compile(rf"^( +)(@?{verb}\b)", re.MULTILINE)
    part = "notes" if verb in ("ADDRESS", "PASSWORD") else "events" if verb == "INFO" else "position"
    assert any(played(text, part) != played(line.sub(r"\1; \2", text), part) for text in TEXTS if line.search(text))
