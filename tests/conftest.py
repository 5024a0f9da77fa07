"""What every test shares: less time in the garbage collector, and no painting of emojis unless a test asks for it."""

import gc
import math

import pytest

from bot.host.engine import emblems, lookups

gc.set_threshold(50_000)


def pytest_collection_finish():
    """The modules and the collected tests stay to the end, and each full collection would walk them all."""
    gc.freeze()


@pytest.fixture(autouse=True)
def plain_emojis(monkeypatch):
    """Each new bot would paint and upload hundreds."""
    monkeypatch.setattr(emblems, "known", lambda: ([], []))


@pytest.fixture(autouse=True)
def unhurried_suggestions(monkeypatch):
    """What a keystroke suggests would otherwise depend on the machine's speed."""
    monkeypatch.setattr(lookups, "KEYSTROKE_SECONDS", math.inf)
    monkeypatch.setattr(lookups, "CONTENT_SECONDS", math.inf)
