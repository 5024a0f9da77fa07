import pytest

from bot.host.engine.rule_changes import abridged, describe
from bot.host.engine.rulebooks import load_ruleset, read_document
from rules.catalogue import GAMES


def changes(text, game="warlocks"):
    house = "house.yaml", text.encode()
    return describe(load_ruleset(game).rules, load_ruleset(game, house=house).rules, read_document(*house))


def test_removals_come_first():
    assert changes("start: {mana: 12}\nturn_limit: 20\nspells: {bolt: null}\nvictory: {provinces: null}\n") == [
        "Removes victory.provinces (was 28)",
        "Removes spells.bolt",
        "Adds turn_limit: 20",
        "Changes start.mana: 10 → 12",
    ]


def test_a_blank_still_removes_and_is_pointed_out_by_its_line():
    removes, idle, removed = changes("Victory:\n  Provinces:   # later\nbase:\n")
    assert removes.startswith("house.yaml, line 2, Victory.Provinces: This is blank, which removes it.")
    assert idle == "house.yaml, line 3, base: This is blank. Give it a value, or delete the line."
    assert removed == "Removes victory.provinces (was 28)"


@pytest.mark.parametrize("game", GAMES)
def test_a_file_that_changes_nothing_says_so(game):
    remark = "" if game == "freeform" else "about: The usual\n"  # in Freeform it is shown to the players
    assert changes(f"game: {game}\n{remark}", game) == ["Changes nothing"]


def test_a_long_list_counts_what_it_leaves_out():
    assert abridged(list("abcde"), 3) == ["a", "b", "… and 3 more, which “turnwarden check” lists"]
