"""Putting a backup back. The channels have seen what it has not: its keys revealed, and its posts sent."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from bot.host.core import chain, deadlines
from bot.host.core.change import Change
from bot.host.core.host import Host, utc_now
from bot.store import backups, games, outbox, people, uptime
from bot.store.database import Database
from bot.store.model import Pause, Phase, Secrets
from bot.store.posts import Code, Moment, Notice, Span, calling
from config.settings import Settings
from rules.core.dice import commitment

_NUMBERS_SKIPPED = 100
"""So that the button of an offer or a vote made since the backup does not answer a new one."""


class Restored(NamedTuple):
    paused: int
    replaced: Path | None


async def restore_backup(backup: Path, folder: Path, now: Callable[[], datetime] = utc_now) -> Restored:
    """Restores a backup into a folder that the caller holds. A copy is prepared, and then replaces the database."""
    with backups.staged(backup, folder) as scratch:
        host = Host(await Database.open(scratch), Settings(workers=0), now)
        try:
            taken = await uptime.last_beat(host.db)
            await host.db.commit(outbox.set_all_aside(), *people.pass_over_dms(now()), uptime.set_fact("commands", ""))
            live = await games.live_ids(host.db)
            for game_id in live:
                async with host.change(game_id) as change:
                    await _make_safe(host, change, taken)
        finally:
            await host.db.close()
        return Restored(len(live), backups.install(scratch, folder, now()))


async def _make_safe(host: Host, change: Change, taken: datetime | None) -> None:
    game = change.game
    if game.phase is Phase.PLAYING and game.standing:
        await chain.append(host, change, "restore", (await host.position(game)).state, game.standing)
        lost = (
            f"It is turn {game.turn}, and whatever came after the backup is lost. Please check your ",
            Code("/orders"),
        )
    else:
        key = host.new_key()
        change.write(games.set_secrets(game.id, Secrets(key, host.new_key().hex())))
        game.first_commitment = game.commitment = commitment(key)
        game.announced = False
        lost = "Whatever came after the backup is lost. Please check your seat with ", Code("/game status")
    deadlines.pause(change, Pause("restore", "it was restored from a backup"))
    game.opened_at = game.touched_at = change.now  # a DM from before now was meant for a turn that is gone
    game.last_number += _NUMBERS_SKIPPED
    game.vote = None
    for chair in game.chairs:
        chair.ready = False
    when: tuple[Span, ...] = (" of ", Moment(taken)) if taken else ()
    change.note("The game was restored from a backup", *when, ".")
    spans = (
        *calling(game.gms if game.guild_id else (), game.gms),
        *("This game was restored from a backup", *when, ", and is paused. ", *lost),
        *(". A GM carries on with ", Code("/gm resume"), "."),
        *("\nThe dice have a fresh key, whose SHA-256 is ", Code(game.commitment), "."),
    )
    change.post(Notice(spans, ping=tuple(game.gms), commitment=game.commitment))
