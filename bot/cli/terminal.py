"""What the commands share: their two streams, progress, and files named on the command line."""

import json
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NoReturn, TypeVar

import typer

from config.text import Unreadable
from config.yamlfile import read_file
from rules.core.errors import Refusal

T = TypeVar("T")

# A player's text must not steer the terminal, or turn a line around.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def say(text: str = "") -> None:
    typer.echo(_CONTROLS.sub("", text))


def say_json(data: Any) -> None:
    """Prints JSON as one line of ASCII, so that it survives any console and any pipe."""
    typer.echo(json.dumps(data))


def complain(text: str) -> None:
    typer.echo(_CONTROLS.sub("", text), err=True)


def fail(text: str) -> NoReturn:
    """Ends a command whose check failed. For bad input, raise Refusal."""
    complain(text)
    raise typer.Exit(1)


def progress(items: Iterable[T], total: int, label: str) -> Iterator[T]:
    """The items, with a bar on standard error if that is a terminal."""
    if not sys.stderr.isatty():
        yield from items
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        yield from bar.track(items, total=total, description=label)


def yaml_file(path: Path) -> tuple[str, bytes]:
    """The file's name and bytes, as `load_ruleset` and `load_case` take them. Raises Refusal."""
    try:
        return str(path), read_file(path)
    except Unreadable as error:
        raise Refusal(str(error)) from None


def save(path: Path, content: bytes) -> None:
    """Writes a file that the command line named. Raises Refusal."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    except OSError as error:
        raise Refusal(f"{path}: This file cannot be written: {error.strerror}.") from None
