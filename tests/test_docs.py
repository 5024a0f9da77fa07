"""The docs' links lead somewhere, and the Python names that they call public exist and are enough for a game."""

import ast
import re
from importlib import import_module
from pathlib import Path

import pytest

from tests.manuals import anchor

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def public_names():
    page = (ROOT / "docs/compatibility.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `(rules[\w.]+)` \| (.*)", page, re.MULTILINE)
    return {(module, name) for module, names in rows for name in re.findall(r"`(\w+)`", names)}


def test_every_public_name_exists():
    assert [(module, name) for module, name in public_names() if not hasattr(import_module(module), name)] == []


def test_the_example_game_needs_only_public_names():
    source = ast.parse((ROOT / "tests/example/ruleset.py").read_text(encoding="utf-8"))
    ours = [node for node in source.body if isinstance(node, ast.ImportFrom) and node.module.startswith("rules")]
    assert ours
    assert {(node.module, each.name) for node in ours for each in node.names} <= public_names()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_paths_lead_somewhere(page):
    text = re.sub(r"(?s)```.*?```", "", page.read_text(encoding="utf-8"))
    paths = re.findall(r"`((?:bot|cogs|config|docs|rules|tests)/[a-z_/.]*)`", text)
    dead = [path for path in paths if not (ROOT / path).exists()]
    for file, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / file if file else page
        if not target.exists() or (heading and heading not in anchors_of(target)):
            dead.append(f"{file}#{heading}")
    assert dead == []


def anchors_of(page):
    return [anchor(title) for title in re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)]
