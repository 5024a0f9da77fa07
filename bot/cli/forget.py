"""`turnwarden forget`."""

import asyncio
import sys
from enum import StrEnum
from typing import Annotated

import typer

from bot.cli.installation import installation, while_stopped
from bot.cli.terminal import say
from bot.host.admin import erasure
from bot.host.core.host import Host
from bot.store.database import FILE_NAME, Database
from bot.store.model import Phase
from config.settings import Settings
from rules.core.errors import Refusal


class Subject(StrEnum):
    GAME = "game"
    CHANNEL = "channel"
    PERSON = "person"


def forget(
    what: Annotated[Subject, typer.Argument(help="A finished game, a channel's finished games, or a person's data.")],
    number: Annotated[
        int, typer.Argument(metavar="ID", min=1, max=2**63 - 1, help="The game's number, or the Discord ID.")
    ],
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
) -> None:
    """Delete finished games, or a person's data, for good."""
    with installation() as settings:
        if not (settings.data / FILE_NAME).exists():
            raise Refusal(f"There is no database in {settings.data}: check TURNWARDEN_DATA.")
        with while_stopped(settings):
            asyncio.run(_forget(settings, what, number, asking=not yes))
    say("Deleted. Backups still hold it, until they are deleted in their turn.")


async def _forget(settings: Settings, what: Subject, number: int, *, asking: bool) -> None:
    host = Host(await Database.open(settings.data), Settings(workers=0))
    try:
        await (_person(host, number, asking) if what is Subject.PERSON else _games(host, what, number, asking))
        await host.db.compact()
    finally:
        await host.db.close()


async def _games(host: Host, what: Subject, number: int, asking: bool) -> None:
    if what is Subject.GAME:
        finished = [await erasure.finished_game(host, number)]
    else:
        finished = await erasure.finished_in_channel(host, number)
    for game in finished:
        say(f"Game {game.id}, “{game.name}”: ended on {game.opened_at:%Y-%m-%d}, in channel {game.channel_id}.")
    _confirm(asking)
    await erasure.delete_games(host, finished)


async def _person(host: Host, user_id: int, asking: bool) -> None:
    traces = await erasure.traces(host, user_id)
    if not traces.found:
        raise Refusal(f"Nothing is kept about {user_id}. A person's ID is from Copy User ID in Discord.")
    for game in traces.games:
        fate = "they are unlinked from it" if game.phase is Phase.OVER else "they leave it"
        if erasure.goes_with(game, user_id):
            fate = "their practice game is deleted"
        say(f"Game {game.id}, “{game.name}”: {fate}.")
    others = bool(traces.person) + traces.messages + traces.mentions + traces.notes
    say(f"Preferences, waiting posts and journal entries that name them: {others}.")
    _confirm(asking)
    await erasure.forget_person(host, user_id)


def _confirm(asking: bool) -> None:
    if asking and not (sys.stdin.isatty() and typer.confirm("This cannot be undone. Go on?")):
        raise Refusal("Nothing was deleted. With --yes it is done without asking.")
