"""Slash commands that arrive as the plain text of a DM, as they do when pasted, or sent before Discord lists them."""

import re
from collections.abc import Collection
from typing import NamedTuple

from rules.catalogue import GAMES
from rules.core.errors import Refusal
from rules.core.prose import listed
from rules.core.shortcut import Shortcut

_COMMAND = re.compile(r"[\s`]*(?:</(?P<linked>[\w-]+)[\w -]*:\d+>|/ ?(?P<name>[^\W\d][\w-]*))(?P<rest>.*)")
_OPTION = re.compile(r"(?<!\S)([^\W\d]\w*) ?:")
_TEXT_OPTION = re.compile(r"\A(?:text ?)?:\s*", re.IGNORECASE)
_WORDS = ("ready", "unready", "undo", "clear", "help")
"""Each does alone in a DM what its command would."""


class Translated(NamedTuple):
    text: str
    not_run: list[str]
    """The commands that give no orders, whose lines were left out."""


def translate(text: str, commands: Collection[str]) -> Translated:
    """The text with each line that is a command as the orders that it gives. `commands` names all of the bot's.

    Raises Refusal if a game's own command has the wrong options.
    """
    shortcuts = {shortcut.name: shortcut for game in GAMES.values() for shortcut in game.shortcuts}
    lines, not_run = [], []
    for line in text.split("\n"):
        if not (found := _COMMAND.fullmatch(line)):
            lines.append(line)
            continue
        name, rest = (found["linked"] or found["name"]).lower(), found["rest"].strip().strip("`").strip()
        alone = not rest.strip(".!")
        if name in ("order", "orders"):
            lines.append("orders" if alone else _TEXT_OPTION.sub("", rest))
        elif name in _WORDS and (alone or name == "ready"):
            lines.append(f"{name} {rest}".strip())
        elif name in shortcuts:
            lines.append(_order(shortcuts[name], rest))
        elif name in commands:
            not_run.append(name)
        else:
            lines.append(line)
    return Translated("\n".join(lines), list(dict.fromkeys(not_run)))


def how_to_run(names: list[str]) -> str:
    """Markdown that says why those commands did nothing, and how to give one."""
    return (
        f"{listed([f'`/{name}`' for name in names], 'and')} came as plain text, which I cannot run. "
        f"Type `/{names[0]}` afresh, tap it in the list that pops up, and then send it."
    )


def _order(shortcut: Shortcut, typed: str) -> str:
    before, *pairs = _OPTION.split(typed)
    if not pairs:
        return f"{shortcut.name} {typed}".strip()
    given = {key.lower(): value.strip(" ,.") for key, value in zip(pairs[::2], pairs[1::2], strict=True)}
    filled = {blank.key: given.get(blank.key, "") for blank in shortcut.blanks}
    lacking = any(blank.required and not filled[blank.key] for blank in shortcut.blanks)
    if before.strip() or lacking or len(given) < len(pairs) // 2 or given.keys() - filled.keys():
        form = " ".join(f"{blank.key}:…" for blank in shortcut.blanks)
        raise Refusal(f"Nothing was read. Write that as “/{shortcut.name} {form}”, or as an order in your own words.")
    return shortcut.text(filled)
