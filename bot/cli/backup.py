"""`turnwarden backup`."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.installation import installation
from bot.cli.terminal import say
from bot.store import backups


def backup(file: Annotated[Path, typer.Argument(help="Where to write it.")]) -> None:
    """Take a consistent copy of the database, even while the bot runs."""
    with installation() as settings:
        backups.take(settings.data, file)
    say(f"Saved {file} ({file.stat().st_size / 1e6:,.1f} MB). It holds open orders and dice keys, so keep it private.")
