"""`turnwarden simulate`, on games cut short by house rules."""

import json

import pytest

from bot.cli import main
from bot.host.engine.playing import Run
from bot.host.offline.balance import weigh
from bot.host.offline.simulation import Trial, play, play_many, trial_ruleset
from rules.core.sheet import Sheet

SHORT = b"turn_limit: 4\n"


@pytest.fixture
def run(capsys, tmp_path):
    def simulate(*words, rules=SHORT):
        (tmp_path / "house.yaml").write_bytes(rules)
        with pytest.raises(SystemExit) as caught:
            main(["simulate", *words, "--rules", str(tmp_path / "house.yaml")])
        return (caught.value.code, *capsys.readouterr())

    return simulate


def test_json_lists_each_game_and_a_seed_alone_decides_it(run):
    status, out, err = run("warlocks", "--games", "3", "--seats", "Hard, easy,easy", "--seed", "7", "--json")
    games = json.loads(out)["games"]
    assert (status, err) == (0, "")
    assert [list(game) for game in games] == [["seed", "turns", "ending", "winners", "sides"]] * 3
    assert [(game["seed"], game["turns"], game["ending"]) for game in games] == [
        (n, 4, "turn_limit") for n in (7, 8, 9)
    ]
    assert all(game["winners"] and set(game["winners"]) <= {0, 1, 2} for game in games)
    assert (
        json.loads(run("--games", "1", "--seats", "hard,easy,easy", "--seed", "9", "--json")[1])["games"] == games[2:]
    )


def test_the_table_is_by_ending_school_deity_start_and_level(run):
    status, out, _ = run("--games", "5", "--seats", "hard,easy")
    assert status == 0
    for word in ("turn_limit", "Median turns", "Fire", "Mahnya", "East Heor", "easy"):
        assert word in out
    assert "Colour" not in out


def test_a_side_is_a_power_or_else_a_place_in_the_order_of_play(run):
    two = ("--games", "2", "--seats", "easy,easy")
    games = json.loads(run("romans", *two, "--seed", "0", "--json", rules=b"turn_limit: 1\n")[1])["games"]
    assert [game["sides"] for game in games] == [["Rome", "Carthage"], ["Carthage", "Macedonia"]]
    games = json.loads(run("wargame", *two, "--games", "6", "--json", rules=b"turn_limit: 1\n")[1])["games"]
    assert {tuple(game["sides"]) for game in games} == {("1", "2"), ("2", "1")}
    assert "Place in order" in run("wargame", *two, rules=b"turn_limit: 1\n")[1]


def test_the_pace_together_plays_each_round_from_one_seat_further_on(run, monkeypatch):
    openers, close_round = [], Run.close_round

    def watched(self, drafts):
        openers.append(self.standing.acting)
        close_round(self, drafts)

    monkeypatch.setattr(Run, "close_round", watched)
    words = ("wargame", "--games", "1", "--seats", "easy,easy,stewarded")
    assert "together" not in run(*words)[1]
    assert not openers
    assert "; pace together" in run(*words, "--pace", "together")[1]
    assert len(set(openers[:3])) == 3
    assert openers[3:] == openers[:1]


@pytest.mark.parametrize(
    ("words", "rules", "cause"),
    [
        (["--seats", "hard,brutal"], SHORT, "brutal"),
        (["--seats", "hard"], SHORT, "2 to 8 seats"),
        (["--games", "0"], SHORT, "from 1 to 100,000"),
        (["--pace", "in turn"], SHORT, "always plays at once"),
        (["chess"], SHORT, "chess"),
        ([], b"turn_limt: 4\n", "turn_limit"),
    ],
)
def test_bad_input_is_refused_with_its_cause(run, words, rules, cause):
    status, out, err = run(*words, rules=rules)
    assert (status, out) == (2, "")
    assert cause in err


@pytest.mark.soak
def test_the_number_of_cores_changes_nothing():
    ruleset, levels = trial_ruleset("warlocks", house=("short.yaml", SHORT)), ["hard", "normal", "easy"]
    assert list(play_many(ruleset, levels, range(8), cores=2)) == list(play_many(ruleset, levels, range(8), cores=1))


def test_a_whole_game_is_won_well_inside_the_usual_turn_limit():
    ruleset = trial_ruleset("warlocks")
    trial = play(ruleset, ["easy", "hard", "easy"], 1)
    assert trial.winners
    assert trial.turns < 60 < ruleset.rules.turn_limit
    assert trial.ending in ("conquest", "elimination", "spell")


def test_a_shared_win_is_split_and_weighed_against_the_number_of_seats():
    schools = zip("ABC", ("fire", "fire", "air"), strict=True)
    sheets = [Sheet(name, {"school": school, "start": "JA"}) for name, school in schools]
    trials = [Trial(1, 20, "spell", [2], sheets, ["Jarn"] * 3), Trial(2, 30, "conquest", [0, 2], sheets, ["Jarn"] * 3)]
    balance = weigh(trial_ruleset("warlocks"), ["hard"] * 3, trials)
    ((air, fire),) = balance.shares.values()
    assert (balance.median_turns, air.wins, fire.wins) == (25, 1.5, 0.5)
    assert (air.ratio, fire.ratio) == pytest.approx((2.25, 0.375))
