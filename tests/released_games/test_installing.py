"""1.0's Glens, unchanged, in the catalogue and as a package of its own; and packages that fail to load."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from bot.host.engine import rulebooks
from config import library
from rules.catalogue import GAMES
from rules.packages import HOST_COMMANDS, Catalogue
from tests.cogs.kit import open_table, text_of, use_stand_in_pictures

ROOT = Path(__file__).parents[2]
GLENS = Path(__file__).with_name("glens")
BUILT_IN = dict(GAMES)


def install(site, package, *, before="", after="", entry="ruleset:Glens", files=None):
    """What pip leaves behind for a package of Glens, with lines of Python around its module."""
    folder, info = site / package, site / f"{package}-1.0.dist-info"
    (folder / "presets").mkdir(parents=True)
    info.mkdir()
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {package}\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text(f"[turnwarden.games]\n{package} = {package}.{entry}\n")
    texts = {
        "__init__.py": "",
        "ruleset.py": before + (GLENS / "ruleset.py").read_text("utf-8") + after,
        "rules.yaml": (GLENS / "rules.yaml").read_text("utf-8"),
        "presets/quick.yaml": "about: Two glens win.\ngoal: 2\n",
    }
    for name, text in (texts | (files or {})).items():
        if text is not None:
            (folder / name).write_text(text, "utf-8")


@pytest.fixture
def site(tmp_path, monkeypatch):
    """A folder on the path, whose modules are forgotten afterwards."""
    (folder := tmp_path / "site").mkdir()
    monkeypatch.syspath_prepend(folder)
    monkeypatch.setattr(library, "_packages", {})
    yield folder
    for name in [name for name in sys.modules if name.startswith("pkg_")]:
        del sys.modules[name]


def python(folder, *arguments):
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(folder), str(ROOT)]), "PYTHONUTF8": "1"}
    done = subprocess.run([sys.executable, *arguments], cwd=folder, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done


def simulate(folder, *options):
    """The games are played in worker processes."""
    command = "from bot.cli import main; main()"
    return python(folder, "-c", command, "simulate", "glens", "--games", "2", "--json", *options)


def test_it_runs_in_the_catalogue_by_the_steps_of_its_own_guide(tmp_path):
    for package in "rules", "config":
        shutil.copytree(ROOT / package, tmp_path / package)
    for folder, name in ("rules/glens", "ruleset.py"), ("config/games/glens", "rules.yaml"):
        (tmp_path / folder).mkdir()
        shutil.copy(GLENS / name, tmp_path / folder)
    (tmp_path / "rules/glens/__init__.py").touch()
    catalogue = tmp_path / "rules/catalogue.py"
    listed = catalogue.read_text("utf-8").replace("in (Warlocks,", "in (Warlocks, Glens,")
    catalogue.write_text(f"from rules.glens.ruleset import Glens\n{listed}", "utf-8")
    assert [bool(game["winners"]) for game in json.loads(simulate(tmp_path).stdout)["games"]] == [True, True]


def test_it_runs_from_a_package_on_the_command_line_and_in_workers_beside_a_broken_one(site):
    install(site, "pkg_broken", before="import no_such_library\n")
    install(site, "pkg_glens")
    done = simulate(site, "--preset", "quick")
    assert [bool(game["winners"]) for game in json.loads(done.stdout)["games"]] == [True, True]
    assert "“pkg_broken = pkg_broken.ruleset:Glens” is left out. ModuleNotFoundError" in done.stderr


async def test_it_runs_from_a_package_in_the_bot(site, tmp_path, monkeypatch):
    install(site, "pkg_glens")
    monkeypatch.setattr(GAMES, "_games", Catalogue(BUILT_IN).data)
    assert rulebooks.presets("Glens") == {"quick": "Two glens win."}
    use_stand_in_pictures(monkeypatch)
    async with open_table(tmp_path) as table:
        await table.create(game="glens", rules=b"preset: quick\n")
        for who in table.ada, table.bo:
            await table.slash(who, "game join", name=who.name)
        await table.slash(table.gm, "game start")
        for glen in "Lyon", "Tilt":
            assert f"raid {glen}" in text_of(await table.dm(table.ada, f"raid {glen}"))
            for who in table.ada, table.bo:
                await table.slash(who, "ready")
            await table.settle()
        assert (await table.game()).standing.winners == ("Ada",)
        commands = {command.name for command in table.bot.tree.walk_commands() if not command.parent}
    assert commands - {shortcut.name for game in GAMES.values() for shortcut in game.shortcuts} == set(HOST_COMMANDS)


@pytest.mark.parametrize("first", ["pkg_glens.ruleset", "rules.catalogue"])
def test_a_package_may_use_the_catalogue_whichever_is_imported_first(site, first):
    install(site, "pkg_glens", before="from rules.catalogue import GAMES\nassert 'warlocks' in list(GAMES)\n")
    done = python(site, "-c", f"import {first}; from rules.catalogue import GAMES; print(list(GAMES)[-1])")
    assert (done.stdout, done.stderr) == ("glens\n", "")


def command(name):
    return f"from rules.core.shortcut import Shortcut\nGlens.shortcuts = (Shortcut({name!r}, 'Raid', 'raid A'),)\n"


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"before": "def ("}, "SyntaxError"),
        ({"before": "raise SystemExit(3)\n"}, "SystemExit"),
        ({"entry": "ruleset:Absent"}, "AttributeError"),
        ({"entry": "ruleset:Raid"}, "subclass of Ruleset"),
        ({"entry": "ruleset"}, "subclass of Ruleset"),
        ({"after": "del Glens.blurb"}, "lacks blurb"),
        ({"after": "Glens.name = 'warlocks'"}, "already called “warlocks”"),
        ({"after": "Glens.title = 'Warlocks of Magica'"}, "already called"),
        ({"after": "Glens.name = 'My Glens'"}, "small letters"),
        ({"after": command("trade")}, "/trade is taken"),
        ({"after": command("pray")}, "/pray is taken"),
        ({"after": command("Raid it")}, "small letters"),
        ({"files": {"rules.yaml": None}}, "rules.yaml: This file cannot be read"),
        ({"files": {"rules.yaml": ""}}, "rules.yaml: The file must be made of"),
        ({"files": {"rules.yaml": "goal: [3"}}, "rules.yaml, line 1"),
        ({"files": {"rules.yaml": "goal: many\nglens: {}"}}, "goal"),
        ({"files": {"presets/quick.yaml": "goal: [2"}}, "quick.yaml, line 1"),
    ],
)
def test_a_package_that_fails_to_load_is_logged_and_holds_up_no_other(site, caplog, fault, cause):
    install(site, "pkg_bad", **fault)
    install(site, "pkg_good")
    games = Catalogue(BUILT_IN)
    assert dict(games) == BUILT_IN | {"glens": sys.modules["pkg_good.ruleset"].Glens}
    (line,) = caplog.messages
    assert "pkg_bad" in line
    assert cause in line
    assert library.defaults("glens")[0].data["goal"] == 3
