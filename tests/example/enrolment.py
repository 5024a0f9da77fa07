"""Puts Glens in the catalogue for one test. A real game is installed, or listed in rules/catalogue.py."""

from pathlib import Path

from config import library
from rules.catalogue import GAMES
from tests.example.ruleset import Glens


def enrol_glens(monkeypatch):
    monkeypatch.setitem(GAMES, Glens.name, Glens)
    library.add_package(Glens.name, Path(__file__).parent)
