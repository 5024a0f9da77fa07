"""`try`, `check`, `odds` and `--version`, on the scenario that the manual prints."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from bot.cli import COMMANDS, main

ROOT = Path(__file__).parents[3]
MANUAL = (ROOT / "docs" / "command-line.md").read_text(encoding="utf-8")
SCENARIO = re.search(r"```yaml\n(.*?)```", (ROOT / "docs/scenarios.md").read_text("utf-8"), re.DOTALL)[1]
BY_LUCK = SCENARIO.split("rolls:")[0]


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def turnwarden(*words, file=SCENARIO):
        Path("in.yaml").write_text(file, encoding="utf-8")
        with pytest.raises(SystemExit) as caught:
            main(words)
        return (caught.value.code, *capsys.readouterr())

    return turnwarden


def test_try_prints_json_alone_and_refused_lines_do_not_fail_it(run):
    status, out, err = run("try", "in.yaml", "--json", file=SCENARIO.replace("raise army", "raise army\n    fly away"))
    result = json.loads(out)
    assert (status, err, list(result)) == (0, "", ["position", "accepted", "refused", "winners", "events"])
    assert result["accepted"] == {"Ada": ["raise army at East Heor", "move 2 armies from Heor to West Heor"]}
    assert [refused["line"] for refused in result["refused"]["Ada"]] == ["fly away"]


def test_json_says_what_was_mended_or_passed_over(run):
    typed = SCENARIO.replace("raise army", "labratory in EH\n    ~~raise army~~")
    assert sorted(json.loads(run("try", "in.yaml", "--json", file=typed)[1])["notes"]["Ada"]) == [
        'Passed over "raise army".',
        'Read "labratory in EH" as "build laboratory in East Heor".',
    ]


def test_the_position_can_be_fed_back_in(run):
    position = json.loads(run("try", "in.yaml", "--json")[1])["position"]
    assert (
        json.loads(run("try", "in.yaml", "--json", file=json.dumps({"position": position}))[1])["position"]["turn"] == 3
    )


def test_try_prints_the_update_and_draws_the_map(run):
    status, out, _ = run("try", "in.yaml", "--map", "maps/after.png")
    assert (status, "West Heor" in out) == (0, True)
    assert Path("maps/after.png").read_bytes().startswith(b"\x89PNG")


def test_try_as_a_seat_prints_its_report_and_only_its_own_refusals(run):
    typed = SCENARIO.replace("raise army", "raise army\n    fly away")
    status, out, _ = run("try", "in.yaml", "--as", "ada", "--map", "own.png", file=typed)
    assert (status, out.startswith("Ada’s report"), "fly away" in out) == (0, True, True)
    assert Path("own.png").read_bytes().startswith(b"\x89PNG")
    assert "fly away" not in run("try", "in.yaml", "--as", "Bo", file=typed)[1]
    status, _, err = run("try", "in.yaml", "--as", "Cy")
    assert (status, "It has Ada and Bo." in err) == (2, True)
    assert run("try", "in.yaml", "--as", "Ada", "--json")[0] == 2


def test_a_missed_expectation_exits_1_with_its_line(run):
    status, out, err = run("try", "in.yaml", "--json", file=SCENARIO.replace("WH: {owner: Ada", "WH: {owner: Bo"))
    assert (status, json.loads(out)["winners"]) == (1, [])
    line = SCENARIO.count("\n")
    assert err == f"in.yaml, line {line}, expect.position.provinces.WH.owner: Expected “Bo”, but got “Ada”.\n"


def test_runs_count_up_from_the_seed(run):
    lines = run("try", "in.yaml", "--json", "--runs", "3", file=BY_LUCK)[1].splitlines()
    singly = [run("try", "in.yaml", "--json", file=BY_LUCK.replace("seed: 1", f"seed: {n}"))[1] for n in (1, 2, 3)]
    assert lines == [line.strip() for line in singly]
    assert len(set(lines)) == 3


def test_runs_make_a_table_of_outcomes(run):
    status, out, _ = run("try", "in.yaml", "--runs", "40", file=BY_LUCK)
    counts = dict(re.findall(r"% +(\d+)  Ada (\d), Bo 1", out))
    assert (status, sum(map(int, counts)), sorted(counts.values())) == (0, 40, ["2", "3"])
    assert "provinces.WH" in out


@pytest.mark.parametrize("file", [SCENARIO, "slots: 4", (ROOT / "config/games/warlocks/map.yaml").read_text()], ids=len)
def test_check_passes_each_kind_of_file(run, file):
    status, out, err = run("check", "in.yaml", file=file)
    assert (status, out.startswith("in.yaml is OK"), err) == (0, True, "")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("seed:", "sead:", "line 2, sead: There is no key “sead” here. Did you mean “seed”?"),
        ("{node: 0", "{nod: 0", "line 4, rules.chances.nod: "),
        ("school: water", "school: watr", "line 9, position.warlocks.Bo.school: "),
        ("  Ada: |", "  Adda: |", "line 21, orders.Adda: "),
        ("  position: {prov", "  positon: {prov", "line 26, expect.positon: "),
    ],
)
def test_a_mistake_fails_check_and_is_bad_input_to_try(run, old, new, message):
    for command, wanted in (("check", 1), ("try", 2)):
        status, out, err = run(command, "in.yaml", file=SCENARIO.replace(old, new))
        assert (status, out, err.count("\n")) == (wanted, "", 1)
        assert message in err


@pytest.mark.parametrize(
    "words",
    [
        ["check", "absent.yaml"],
        ["try", "."],
        ["try", "in.yaml", "--runs", "0"],
        ["try", "in.yaml", "--map", "."],
        ["odds", "chess", "0 v 0"],
        ["odds", "warlocks"],
        ["odds", "warlocks", "0 v 0", "--jsn"],
        ["odds", "warlocks", "nonsense here"],
        ["nonsense"],
    ],
    ids=" ".join,
)
def test_bad_input_exits_2(run, words):
    status, out, err = run(*words)
    assert (status, out, bool(err)) == (2, "", True)


@pytest.mark.parametrize("words", [["warlocks", "0 v 0"], ["0 v 0"], ["-1 v -1"], ["Warlocks", "0", "v", "0"]])
def test_odds(run, words):
    assert run("odds", *words, "--json") == (0, '{"attacker_wins": 0.4375}\n', "")


def test_odds_in_words_lead_with_the_figure(run):
    assert run("odds", "0 v 0")[1].startswith("The attacker wins 43.75% of the time.\n")


def test_odds_follow_house_rules(run):
    assert json.loads(run("odds", "0 v 0", "--json", "--rules", "in.yaml", file="combat: {die: 2}")[1]) == {
        "attacker_wins": 0.25
    }


def test_version_and_help(run):
    assert re.fullmatch(r"turnwarden \d+\.\d+\.\d+\n", run("--version")[1])
    status, out, _ = run("--help")
    assert (status, [name for name in COMMANDS if name not in out or f"turnwarden {name}" not in MANUAL]) == (0, [])


def test_try_imports_neither_discord_nor_pillow(tmp_path):
    (tmp_path / "in.yaml").write_text(SCENARIO, encoding="utf-8")
    command = [sys.executable, "-X", "importtime", "-m", "bot", "try", tmp_path / "in.yaml"]
    imports = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stderr
    assert re.findall(r"\| +(discord|PIL|aiosqlite|yaml)$", imports, re.MULTILINE) == ["yaml"]
