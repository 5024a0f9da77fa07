"""The ways to install Turnwarden without `make`, each into a fresh environment outside the checkout."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from rules.catalogue import GAMES
from tests.loopback.process import ROOT

pytestmark = pytest.mark.soak

PACKAGES = "bot", "cogs", "config", "rules"
SCRIPTS = "Scripts" if os.name == "nt" else "bin"


def run(folder, *command):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, encoding="utf-8", timeout=900)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def wheel(folder, python):
    run(folder, python, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", "dist", ROOT)
    (built,) = (folder / "dist").glob("turnwarden-*-py3-none-any.whl")
    return built


def git_url(folder, python):
    """It gives the last commit, not the working tree."""
    return f"git+{ROOT.as_uri()}"


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="This is no git checkout.")
@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_copy_is_whole_and_plays_the_demo_of_every_game(source, tmp_path):
    run(tmp_path, sys.executable, "-m", "venv", "venv")
    python, turnwarden = (tmp_path / "venv" / SCRIPTS / name for name in ("python", "turnwarden"))
    pinned = "--constraint", ROOT / "constraints.txt"
    run(tmp_path, python, "-m", "pip", "install", "--no-compile", *pinned, source(tmp_path, python))

    site = Path(run(tmp_path, python, "-c", "import bot; print(bot.__file__)").strip()).parents[1]
    assert site.is_relative_to(tmp_path)
    tracked = run(ROOT, "git", "ls-files", *PACKAGES).splitlines()
    assert [name for name in tracked if not (site / name).exists()] == []
    run(tmp_path, python, "-c", "import bot.client")
    assert run(tmp_path, turnwarden, "--version").startswith("turnwarden 1.")

    for game in GAMES:
        run(tmp_path, turnwarden, "demo", game, "--turns", "1", "--out", game)
        written = {path.name for path in (tmp_path / game).iterdir()}
        assert {"turn-001.md", "chart.png", "index.html"} <= written
        assert "turn-001.png" in written or GAMES[game].seatless_gm  # whose sample has no map
        run(tmp_path, turnwarden, "verify", tmp_path / game / "game.json")
