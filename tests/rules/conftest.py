"""The fixture on which the contract's tests run."""

import pytest

from rules.catalogue import GAMES
from tests.example.enrolment import enrol_glens
from tests.rules.samples import ReleasedGlens, played, variant_of_glens


@pytest.fixture(
    params=[*dict.fromkeys([*GAMES, "glens", ReleasedGlens.name]), pytest.param("fog", marks=pytest.mark.soak)]
)
def game(request, monkeypatch):
    if request.param == "fog":
        return played("warlocks", 12, preset="fog")
    if request.param == ReleasedGlens.name:
        return variant_of_glens(ReleasedGlens, monkeypatch)
    if request.param not in GAMES:
        enrol_glens(monkeypatch)
    return played(request.param)
