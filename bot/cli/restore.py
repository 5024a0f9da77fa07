"""`turnwarden restore`."""

import asyncio
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.installation import installation, while_stopped
from bot.cli.terminal import say
from bot.host.admin.restore import restore_backup


def restore(file: Annotated[Path, typer.Argument(help="A daily backup, or one from `turnwarden backup`.")]) -> None:
    """Put a backup in the database's place. Its games come back paused, with fresh dice keys."""
    with installation() as settings, while_stopped(settings):
        paused, replaced = asyncio.run(restore_backup(file, settings.data))
    say(f"Restored {file}. Live games, now paused: {paused:,}.")
    if replaced:
        say(f"The database that was there is kept as {replaced}.")
    say("Start the bot: it tells each channel, and each GM carries on with /gm resume.")
