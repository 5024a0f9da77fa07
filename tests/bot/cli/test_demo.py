import json

import pytest

from bot.cli import main
from bot.host.engine import pictures, retelling
from bot.host.workers.pool import Workers


def run(*arguments):
    with pytest.raises(SystemExit) as stop:
        main([str(argument) for argument in arguments])
    return stop.value.code


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    out = tmp_path_factory.mktemp("demo")
    (out / "turn-077.md").write_text("from a longer game")
    (out / "notes.txt").write_text("mine")
    assert run("demo", "--out", out, "--seed", 3, "--turns", 2) == 0
    return out


def test_the_demo_writes_each_post_the_export_and_the_chronicle(demo):
    names = {path.name for path in demo.iterdir()}
    assert {"turn-001.png", "turn-001.md", "turn-002.png", "turn-002.md", "game.json", "index.html"} <= names
    assert "notes.txt" in names
    assert "turn-077.md" not in names
    assert (demo / "turn-002.png").read_bytes().startswith(b"\x89PNG")


def test_verify_passes_the_demo_and_names_a_turn_that_was_changed(demo, tmp_path, capsys):
    assert run("verify", demo / "game.json") == 0
    export = json.loads((demo / "game.json").read_text("utf-8"))
    export["records"][2]["record"]["orders"].popitem()
    (tmp_path / "forged.json").write_text(json.dumps(export, indent=2), "utf-16")
    assert run("verify", tmp_path / "forged.json") == 1
    assert "Turn 2" in capsys.readouterr().err


def test_the_demo_of_a_game_with_secrets_can_be_verified_before_its_end(tmp_path, monkeypatch, capsys):
    blank = pictures.Picture(b"", "")
    monkeypatch.setattr("bot.host.core.host.Workers", lambda count, *rest: Workers(0, *rest))
    monkeypatch.setattr(pictures, "painted", lambda scene: blank)
    monkeypatch.setattr(retelling, "retell", lambda *game: retelling.Retelling(blank, blank, ""))
    assert run("demo", "Romans at War", "--out", tmp_path, "--turns", 1) == 0
    assert run("verify", tmp_path / "game.json") == 0
    assert "2 records, 2 replayed" in capsys.readouterr().out


def test_sorting_an_exports_keys_is_not_taken_for_cheating_and_hides_none(demo, tmp_path, capsys):
    export, file = json.loads((demo / "game.json").read_bytes()), tmp_path / "sorted.json"
    file.write_text(json.dumps(export, sort_keys=True))
    assert (run("verify", file), "reordered" in capsys.readouterr().err) in ((0, False), (2, True))
    export["records"][2]["record"]["orders"].popitem()
    file.write_text(json.dumps(export, sort_keys=True))
    assert (run("verify", file), "Turn 2" in capsys.readouterr().err) == (1, True)


def test_verify_refuses_what_is_missing_too_large_or_no_export(demo, tmp_path, capsys):
    with (tmp_path / "huge.json").open("wb") as huge:
        huge.truncate(200_000_001)
    for path, why in (
        (tmp_path / "none", "cannot be read"),
        (huge.name, "200 MB"),
        (demo / "turn-001.md", "not a whole"),
    ):
        assert run("verify", path) == 2
        assert why in capsys.readouterr().err


@pytest.mark.soak
def test_a_refereed_games_demo_plays_its_sample_to_an_ending_that_verifies(tmp_path):
    assert run("demo", "freeform", "--out", tmp_path) == 0
    posts = "".join(path.read_text(encoding="utf-8") for path in tmp_path.glob("*.md"))
    assert all(
        said in posts for said in ("so does a dart trap", "A ghost answers", "poor and famous", "Ada and Bo win.")
    )
    assert "so does a dart trap" in (tmp_path / "game.json").read_text(encoding="utf-8")
    assert run("verify", tmp_path / "game.json") == 0
