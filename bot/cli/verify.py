"""`turnwarden verify`."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.terminal import fail, progress, say
from bot.host.engine import exports
from bot.host.offline import audit
from rules.core.errors import Refusal

_REORDERED = (
    "Its seals hold, but a program has reordered its JSON, and so its turns cannot be replayed."
    " Check the file as /game export gave it."
)


def verify(export: Annotated[Path, typer.Argument(help="A file from /game export, or a demo's game.json.")]) -> None:
    """Check a game's dice keys, rolls and records, and replay every turn."""
    try:
        with export.open("rb") as file:
            too_large = export.stat().st_size > exports.SIZE_LIMIT
            data = b"" if too_large else file.read(exports.SIZE_LIMIT + 1)
    except OSError as error:
        raise Refusal(f"{export}: This file cannot be read: {error.strerror}.") from None
    if too_large or len(data) > exports.SIZE_LIMIT:
        raise Refusal(f"{export}: An export can be at most {exports.SIZE_LIMIT // 1_000_000} MB.")
    try:
        game = exports.read(data)
    except Refusal as refusal:
        raise Refusal(f"{export}: {refusal}") from None
    verdict = audit.verify(game, progress(game.records, len(game.records), "Replaying"))
    if verdict.fault and exports.is_reordered(data):
        verdict = audit.verify(game, replay=False)
        if not verdict.fault:
            raise Refusal(f"{export}: {_REORDERED}")
    if verdict.fault:
        fail(verdict.fault)
    if not game.records:
        say("There is nothing to check yet: the game has not started, or keeps its records secret until it ends.")
        return
    counts = f"{len(game.records):,} records, {verdict.replayed:,} replayed, {verdict.rolls:,} rolls checked"
    say(f"{'Keys, rolls and seals are sound' if verdict.not_replayed else 'All is sound'}: {counts}.")
    if verdict.notes or verdict.withheld:
        withheld = f", and {verdict.withheld:,} more are secret or erased" * bool(verdict.withheld)
        say(f"Of the things said or rolled between turns, {verdict.notes:,} are as they were sealed{withheld}.")
    if verdict.not_replayed:
        say("These were played under rules that have since been corrected, so they were not replayed:")
        say("\n".join(f"  {title}" for title in verdict.not_replayed))
    say("Compare these with the game's posts, since a file could have been forged from end to end:")
    say(f"  hash in the sign-up post: {game.commitment}")
    say(f"  seal of the last update:  {verdict.posted_seal or 'none yet'}")
