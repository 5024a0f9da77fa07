"""The command line. A command's module is imported only when it is run, so that each starts quickly."""

import gc
import io
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated, Any

import typer

from bot.cli.terminal import complain
from rules.core.errors import Refusal

# Each command's module in this package, and its function, whose docstring is the help.
COMMANDS = {
    "run": "run:run",
    "demo": "demo:demo",
    "verify": "verify:verify",
    "try": "try_scenario:try_scenario",
    "check": "check:check",
    "map": "read_map:read_map",
    "simulate": "simulate:simulate",
    "odds": "odds:odds",
    "backup": "backup:backup",
    "restore": "restore:restore",
    "doctor": "doctor:doctor",
    "forget": "forget:forget",
}
# A battle such as "-1 v 0" begins like an option.
_SETTINGS: dict[str, dict[str, Any]] = {"odds": {"ignore_unknown_options": True}}


def main(arguments: Sequence[str] | None = None) -> None:
    """Runs the command line. Always ends in SystemExit: 0 on success, 1 when a check fails, 2 on bad input."""
    gc.set_threshold(20_000)  # an import or an order makes thousands of objects, few of them garbage in cycles
    words = list(sys.argv[1:] if arguments is None else arguments)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a console that lacks an emoji still gets the rest
    try:
        build_app(words[0] if words else "")(words, prog_name="turnwarden")
    except Refusal as refusal:
        complain(str(refusal))
        sys.exit(2)


def build_app(first_word: str) -> typer.Typer:
    """The Typer application: with only the named command, if it is one, and otherwise with them all."""
    app = typer.Typer(
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,  # they would print local variables, the token among them
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_turnwarden)
    for name in [first_word] if first_word in COMMANDS else COMMANDS:
        module, function = COMMANDS[name].split(":")
        app.command(name, context_settings=_SETTINGS.get(name))(getattr(import_module(f"bot.cli.{module}"), function))
    return app


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"turnwarden {version('turnwarden')}")
        raise typer.Exit


def _turnwarden(
    version: Annotated[
        bool, typer.Option("--version", help="Print the version.", callback=_show_version, is_eager=True)
    ] = False,
) -> None:
    """Turnwarden, the game master for forum-style strategy games on Discord."""
