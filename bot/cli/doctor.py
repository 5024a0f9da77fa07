"""`turnwarden doctor`."""

from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Annotated

import typer

from bot.cli.terminal import complain, say
from bot.host.admin.health import Finding, examine, pulse
from bot.store.errors import StoreError
from config.settings import SettingError, load_settings


def doctor(
    quick: Annotated[
        bool, typer.Option("--quick", help="For a health check: only the clock and the outbox of a running bot.")
    ] = False,
) -> None:
    """Check the bot's health. It reads the settings, database, clock, outbox and load, and changes nothing."""
    faulty = False
    for level, text in _findings(quick=quick):
        faulty |= level == "FAULT"
        (complain if level == "FAULT" else say)(f"{level:<6}{text}".replace("\n", "\n      "))
    if faulty:
        raise typer.Exit(1)


def _findings(*, quick: bool) -> Iterator[Finding]:
    try:
        yield from (pulse if quick else examine)(load_settings(), datetime.now(UTC))
    except (SettingError, StoreError) as error:
        yield Finding("FAULT", str(error))
