"""Puts Glens in the catalogue for one test. A real game is listed in rules/catalogue.py and needs none of this."""

from pathlib import Path

from config import library, yamlfile
from rules.catalogue import GAMES
from tests.example.ruleset import Glens

RULES = Path(__file__).with_name("rules.yaml")


def enrol_glens(monkeypatch):
    packaged, ours = library.defaults, (yamlfile.parse(RULES.name, RULES.read_bytes()),)
    monkeypatch.setitem(GAMES, Glens.name, Glens)
    monkeypatch.setattr(library, "defaults", lambda game: ours if game == Glens.name else packaged(game))
