import re

import pytest

from bot.drawing.chronicle import SIZE_LIMIT, chronicle
from rules.warlocks.report import report
from rules.warlocks.scene import chart, scene
from rules.warlocks.view import View
from tests.rules.warlocks.kit import random_game


@pytest.mark.soak
def test_eighty_crowded_turns_fit_with_a_readable_map_each():
    closes = [played for seed in range(4) for played in random_game(seed, seats=8, turns=40)][:80]
    views = [View(played.rules, played.after) for played in closes]
    pages = [(scene(v, c.events, None, ()), report(v, c.events)) for v, c in zip(views, closes, strict=True)]
    html = chronicle("A long war", pages, chart(views))
    widths = [int(width) for width in re.findall(r'<img width="(\d+)"', html)]
    assert len(html.encode()) <= SIZE_LIMIT
    assert len(widths) == 80
    assert min(widths) >= 720
