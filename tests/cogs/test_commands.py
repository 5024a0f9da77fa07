"""The commands are public, so the manual names each one with its options, and Discord must take them all."""

import json
import re
from pathlib import Path

from discord.app_commands import Command

import cogs

DOCS = Path(__file__).parents[2] / "docs"


def commands_of(table):
    return {each.qualified_name: each for each in table.bot.tree.walk_commands() if isinstance(each, Command)}


def usage(command):
    options = (each.display_name if each.required else f"[{each.display_name}]" for each in command.parameters)
    return " ".join([command.qualified_name, *options])


async def test_the_manual_has_every_command_and_option_and_no_other(table):
    text = (DOCS / "commands.md").read_text("utf-8")
    written, commands = set(re.findall(r"`/([^`]+)`", text)), commands_of(table)
    usages = set(map(usage, commands.values()))
    assert usages - written == set()
    for example in written - usages:
        name = re.split(r" \w+:", example)[0]
        assert set(re.findall(r" (\w+):", example)) <= {each.display_name for each in commands[name].parameters}


async def test_every_command_is_described_within_discords_limits(table):
    for command in commands_of(table).values():
        assert all(1 < len(each.description) <= 100 for each in (command, *command.parameters)), command.name
        assert not any(each.description.endswith("…") for each in command.parameters if len(each.description) == 100)
    for top in table.bot.tree.get_commands():
        described = json.dumps(top.to_dict(table.bot.tree), ensure_ascii=False)
        assert sum(map(len, re.findall(r'"(?:name|description|value)": "([^"]*)"', described))) <= 8000


def test_no_cog_reaches_past_the_hosts_functions():
    """import-linter keeps the store out of the cogs, but cannot see what they take from the `Host` that they hold."""
    reach = re.compile(r"\bhost\.(db|change|commit|workers)\b(?<!bot\.host\.workers)")
    assert [str(path) for path in Path(cogs.__path__[0]).rglob("*.py") if reach.search(path.read_text("utf-8"))] == []
