"""What a worker keeps between jobs, and what it suggests."""

import sys
from functools import lru_cache

import pytest

from bot.host.engine import lookups, recent
from bot.host.engine.frozen import Frozen, dump
from bot.host.engine.jobs import Position
from bot.host.engine.rulebooks import load_ruleset
from bot.host.workers import caches
from rules.core.dice import Dice


def test_large_positions_are_kept_in_smaller_numbers():
    @recent.Recent
    def loaded(frozen, state):
        return object()

    def kept(size):
        states = [letter * size for letter in "abc"]
        first = [loaded(None, state) for state in states]
        return sum(loaded(None, state) is made for state, made in zip(states[::-1], first[::-1], strict=True))

    assert [kept(size) for size in (1000, 700_000, 5_000_000)] == [3, 2, 1]


def test_caches_are_emptied_only_when_together_they_pass_the_allowance(monkeypatch):
    vocabulary = lru_cache(maxsize=100)(str)
    constant = lru_cache(maxsize=None)(object)
    monkeypatch.setattr(caches, "_caches", lambda _: {"vocabulary": vocabulary, "constant": constant})
    monkeypatch.setattr(caches.gc, "collect", lambda: None)
    monkeypatch.setattr(caches, "_BLOCKS_A_MB", 10)
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: 1000 + 10 * vocabulary.cache_info().currsize)
    allowance, made, sizes = caches.Allowance(), constant(), []
    allowance.allow(8)
    for number in range(11):
        vocabulary(number)
        allowance.enforce()
        sizes.append(vocabulary.cache_info().currsize)
    assert sizes == [1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2]
    assert constant() is made


@pytest.mark.parametrize(
    ("name", "typed", "wanted"),
    [
        ("wizards", "feed 2", "FEED 2"),
        ("wizards", "tax me", "TAX Medium"),
        ("wizards", "prod", "PRODUCE"),
        ("wizards", "disb", "DISBAND"),
        ("wizards", "recruit 5", "RECRUIT 5 "),
        ("romans", "hire", "hire leader"),
        ("romans", "army 1", "army 1 "),
        ("warlords", "en", "end turn"),
    ],
)
def test_an_order_is_suggested_though_no_button_at_the_top_has_its_name(monkeypatch, name, typed, wanted):
    monkeypatch.setattr(lookups, "KEYSTROKE_SECONDS", 60)
    game = load_ruleset(name)
    state = game.setup(game.trial_sheets(game.seats[0], 1), Dice(b"keys")).state
    found = lookups.matching_orders(
        Position(Frozen.of(game), dump(state)), game.standing(state).acting[0], b"[]", typed
    )
    assert wanted in found[0].order
    assert not any("\n" in choice.order for choice in found)
