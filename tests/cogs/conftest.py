import logging

import pytest
from PIL import Image

from cogs.common.slash import autocomplete
from tests.cogs.inline_database import use_inline_database
from tests.cogs.kit import open_table, use_stand_in_pictures


class _Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.lines = []

    def emit(self, record):
        self.lines.append(self.format(record))


@pytest.fixture
def logged_errors():
    """Any ERROR fails the test. One that expects some looks at this list, and clears it."""
    handler = _Errors()
    logging.getLogger().addHandler(handler)
    yield handler.lines
    logging.getLogger().removeHandler(handler)
    assert not handler.lines, "\n".join(handler.lines)


@pytest.fixture(autouse=True)
def unhurried_autocomplete(monkeypatch):
    """On a busy machine a suggestion could pass Discord's 3 s, and be dropped."""
    monkeypatch.setattr(autocomplete, "_ANSWER_SECONDS", 3600)


@pytest.fixture(autouse=True)
def inline_database(monkeypatch):
    use_inline_database(monkeypatch)


@pytest.fixture
async def table(tmp_path, monkeypatch, logged_errors):
    """The real bot on a simulated server, with a tiny stand-in for every picture."""
    use_stand_in_pictures(monkeypatch)
    monkeypatch.setattr("bot.drawing.chronicle.maps.painted", lambda scene: Image.new("RGB", (400, 2)))
    async with open_table(tmp_path) as opened:
        yield opened


@pytest.fixture
async def painted_table(tmp_path, logged_errors):
    """The same, with real maps."""
    async with open_table(tmp_path) as opened:
        yield opened
