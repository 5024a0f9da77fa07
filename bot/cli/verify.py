"""`turnwarden verify`."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.terminal import fail, progress, say
from bot.host.engine import export_files, exports
from bot.host.offline import audit
from rules.core.errors import Refusal

_REORDERED = (
    "Its seals hold, but a program has reordered its JSON, and so its turns cannot be replayed."
    " Check the file as /game export gave it."
)


def verify(
    files: Annotated[
        list[Path],
        typer.Argument(metavar="EXPORT...", help="A file from /game export or all its parts, or a demo's game.json."),
    ],
) -> None:
    """Check a game's dice and records. It replays every turn."""
    data, export = export_files.unpack(_read(files)), files[0]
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


def _read(paths: list[Path]) -> dict[str, bytes]:
    files, room = {}, exports.SIZE_LIMIT
    for path in paths:
        try:
            with path.open("rb") as file:
                too_large = path.stat().st_size > room
                data = files[str(path)] = b"" if too_large else file.read(room + 1)
        except OSError as error:
            raise Refusal(f"{path}: This file cannot be read: {error.strerror}.") from None
        if too_large or (room := room - len(data)) < 0:
            raise Refusal(f"{path}: An export can be at most {exports.SIZE_LIMIT // 1_000_000} MB.")
    return files
