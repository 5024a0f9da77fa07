"""What every test shares: less garbage collection, no scan of the source by Hypothesis, and no painted emojis."""

import gc
import math

import pytest
from hypothesis.internal.conjecture import providers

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


@pytest.fixture(autouse=True, scope="session")
def no_constants_from_the_source():
    """Hypothesis would parse every imported module for values, so its examples would vary with what else is run."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(providers, "_get_local_constants", providers.Constants)
        yield
