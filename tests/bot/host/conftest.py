import logging

import pytest

from bot.host.engine import pictures, retelling
from tests.bot.host.table import Table
from tests.cogs.inline_database import use_inline_database


@pytest.fixture
async def table(tmp_path, monkeypatch, caplog, request):
    """Maps are left unpainted, which is most of a turn's time. A test that logs an error must ask for `caplog`."""
    monkeypatch.setattr(pictures, "painted", lambda scene: pictures.Picture(b"map", scene.alt))
    monkeypatch.setattr(retelling, "retell", lambda *game: None)
    if not request.node.get_closest_marker("soak"):
        use_inline_database(monkeypatch)
    table = Table(tmp_path)
    await table.open()
    yield table
    await table.close()
    if "caplog" not in request.node.function.__code__.co_varnames:
        assert not [record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
