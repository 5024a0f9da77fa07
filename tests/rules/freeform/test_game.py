"""Freeform's reading of prose and actions, its books, and the manual's first file."""

import re
from pathlib import Path

import pytest

from bot.host.engine.rulebooks import load_ruleset
from rules.core.dice import Dice
from rules.core.errors import Refusal
from rules.core.sheet import Sheet
from rules.freeform.events import Fault

SHOP = "stats: {gold: 10, armies: 0}\nactions: {recruit: {cost: {gold: 4}, do: armies +1}}"


def begun(text):
    game = load_ruleset("freeform", house=("game.yaml", text.encode()))
    return game, game.setup([Sheet("Ada"), Sheet("Bo")], Dice(b"start")).state


def test_the_manuals_first_file_is_a_game_of_five_lines():
    text = re.search(r"```yaml\n(.*?)```", (Path(__file__).parents[3] / "docs/freeform.md").read_text(), re.S)[1]
    game, state = begun(text)
    after = game.resolve(game.resolve(state, {}, (), Dice(b"lock")).state, {}, (), Dice(b"books")).state
    assert len(text.splitlines()) == 5
    assert 4 <= after.characters["Ada"].stats["power"] - state.characters["Ada"].stats["power"] <= 16


@pytest.mark.parametrize(
    ("text", "orders"),
    [
        ("Recruit 2 armies.", ["recruit x2"]),
        ("recruit\nI bribe the duke.\nready 👍", ["recruit", "do: I bribe the duke."]),
        ("don't recruit", ["do: don't recruit"]),
        ("I recruit the poor of the city", ["do: I recruit the poor of the city"]),
        ("1. Spy\n2. Pray", ["do: Spy", "do: Pray"]),
        ("recruit x3", []),
        ("recruit; I came; I saw; Recruit", ["recruit", "do: I came; I saw", "recruit"]),
        ("The duke is old; we recruit his sons", ["do: The duke is old; we recruit his sons"]),
        ("do: I spy; recruit", ["do: I spy; recruit"]),
    ],
)
def test_only_what_is_all_action_spends_anything(text, orders):
    game, state = begun(SHOP)
    assert [game.write(order) for order in game.read(game.view(state, "Ada"), [], text).orders] == orders


def test_a_formula_that_fails_is_told_to_the_gm_alone_and_changes_nothing():
    game, state = begun("publish: auto\nstats: {armies: 0, gold: {start: 7, each_turn: gold / armies}}")
    done = game.resolve(state, {}, (), Dice(b"books"))
    assert done.state.characters["Ada"].stats["gold"] == 7
    assert [(type(event), event.to) for event in done.events] == [(Fault, ())] * 2


def test_a_bound_may_name_a_later_stat():
    assert begun("stats: {hp: {start: 5, max: most}, most: 4}")[1].characters["Bo"].stats["hp"] == 4


def test_a_mistake_is_named_by_its_line():
    with pytest.raises(Refusal, match="line 3"):
        begun("stats:\n  gold:\n    each_turn: glod + 1")


def test_the_files_about_opens_the_manual():
    assert begun("about: Rebuild an empire.")[0].topics()[0].passages[0].body == "Rebuild an empire."


def test_a_move_in_a_ruling_is_of_that_seats_pieces():
    game, state = begun("map: {generate: 8}\npieces: {army: {start: 1}}")
    assert game.edit_for_seat(state, "Ada", "move 1 army X to Y") == 'move "Ada" 1 army X to Y'
