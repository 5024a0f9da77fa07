"""`turnwarden demo`."""

import asyncio
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.terminal import say
from rules.catalogue import DEFAULT_GAME, GAMES
from rules.core.errors import Refusal


def demo(
    game: Annotated[str, typer.Argument(metavar="[GAME]", help=f"One of {', '.join(GAMES)}.")] = DEFAULT_GAME,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder for the posts, maps and chronicle.")] = Path(
        "demo"
    ),
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed plays the same game.")] = 1,
    turns: Annotated[int | None, typer.Option(metavar="N", min=1, help="Stop after this many turns.")] = None,
) -> None:
    """Have computer players play a whole game through the real host. Needs no token."""
    from bot.host.offline.demo import play

    try:
        asyncio.run(play(game, out, seed, turns, say))
    except OSError as error:
        raise Refusal(f"{error.filename or out}: This cannot be written: {error.strerror}.") from None
    say(f"Open {out / 'index.html'} to replay the game, or check it with: turnwarden verify {out / 'game.json'}")
