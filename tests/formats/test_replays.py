"""A game that began under version 1.0 gets none of the rules that came later, unless its `revision` says so."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from bot.host.engine.frozen import Frozen, dump, dump_orders, load_events, load_orders, load_state, plain
from rules.catalogue import GAMES
from rules.core.dice import Dice, key_from_seed
from tests.formats import releases

SCRIPT = Path(__file__).with_name("played_by_1_0.py")
SEATS_AND_TURNS = {"warlocks": (5, 40), "romans": (4, 12), "wargame": (3, 8), "warlords": (2, 8), "wizards": (3, 12)}


@pytest.mark.soak
@pytest.mark.parametrize("name", SEATS_AND_TURNS)
def test_each_turn_that_1_0_plays_resolves_here_and_alike_if_the_revision_is_the_same(name, tmp_path):
    command = sys.executable, SCRIPT, name, *map(str, SEATS_AND_TURNS[name])
    environment = {"PYTHONPATH": str(releases.unpack("1.0", tmp_path))}
    games = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, check=True).stdout.splitlines()
    assert games
    for game in map(json.loads, games):
        ruleset = Frozen(name, dump(game["rules"])).open()
        state = load_state(ruleset, dump(game["first"]))
        for number, step in enumerate(game["steps"]):
            orders = {seat: load_orders(ruleset, dump_orders(given)) for seat, given in step["orders"].items()}
            outcome = ruleset.resolve(state, orders, (), dice := Dice(key_from_seed(number)))
            state, events = load_state(ruleset, dump(step["state"])), load_events(ruleset, step["events"])
            assert ruleset.standing(outcome.state).turn == ruleset.standing(state).turn
            if GAMES[name].revision == 1:
                assert plain([outcome.state, outcome.events, dice.rolls]) == plain([state, events, step["rolls"]])
