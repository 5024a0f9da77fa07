"""What every test shares: less garbage collection, no scan of the source by Hypothesis, and no painted emojis."""

import gc
import math

import pytest
from hypothesis.internal.conjecture import providers

from bot.host.engine import emblems, lookups
from tests.bot.host.restarts import forget_positions

_SELDOM = 2_000_000
gc.set_threshold(_SELDOM)


@pytest.fixture(autouse=True, scope="module")
def old_objects_left_alone():
    """What is alive between two files is mostly modules and caches, which each full collection would walk again."""
    gc.collect()
    gc.freeze()


def pytest_runtest_logstart():
    """Between two tests almost all that is new is garbage. The command line sets a threshold of its own."""
    gc.collect(0)
    gc.set_threshold(_SELDOM)


def pytest_runtest_setup():
    forget_positions()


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
