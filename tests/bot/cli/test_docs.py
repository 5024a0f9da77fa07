"""The manual lists every command, flag and setting, and no others."""

import re
from pathlib import Path

import pytest
import typer.main

from bot.cli import COMMANDS, build_app
from config.settings import NAMES, Settings, load_settings

DOCS = Path(__file__).parents[3] / "docs"
MANUAL = (DOCS / "command-line.md").read_text("utf-8")


def flags(command):
    return {flag for option in command.params for flag in option.opts if flag.startswith("--")}


def test_the_table_has_every_command():
    rows = re.findall(r"^\| \[(.*)\]\(#", MANUAL, re.MULTILINE)
    assert sorted(re.findall(r"`(\w+)`", " ".join(rows))) == sorted(COMMANDS)
    assert flags(typer.main.get_command(build_app(""))) == set(re.findall(r"`turnwarden (--\w+)`", MANUAL))


@pytest.mark.parametrize("name", COMMANDS)
def test_a_commands_synopsis_has_its_flags(name):
    synopsis = re.search(rf"^`turnwarden {name}\b[^`]*`", MANUAL, re.MULTILINE)[0]
    assert set(re.findall(r"--[\w-]+", synopsis)) == flags(typer.main.get_command(build_app(name)).commands[name])


def test_the_table_has_every_setting_with_its_default(tmp_path):
    rows = dict(re.findall(r"^\| `([A-Z_]+)` \|(.*?)\|", (DOCS / "hosting.md").read_text("utf-8"), re.MULTILINE))
    assert sorted(rows) == sorted(NAMES.values())
    defaults = {name: default.strip(" `") for name, default in rows.items() if default != " Discord's "}
    assert load_settings(defaults, tmp_path / ".env") == Settings()
