"""Adding to a game's record, and the dice keys that pass from each record to the next."""

import asyncio
from typing import Any

import msgspec

from bot.host.core import consent, notebook
from bot.host.core.change import Change
from bot.host.core.host import Host
from bot.store import games, history
from bot.store.model import Secrets, Status
from bot.store.record import Kind, Record, digest_of
from rules.catalogue import GAMES
from rules.core.dice import commitment

_HASHED_AT_ONCE = 100_000
"""Bytes of JSON that take about 2 ms to hash. More goes to a thread."""


async def _digest(json: str | bytes) -> str:
    return digest_of(json) if len(json) <= _HASHED_AT_ONCE else await asyncio.to_thread(digest_of, json)


async def append(host: Host, change: Change, kind: Kind, state: str, standing: Status, **parts: Any) -> Record:
    """Adds a record. All but a step or an edit reveal the key in force, and commit to a fresh one if play goes on.

    Those records seal the open notes, though a lock, a restore or a rollback seals only rolls. An edit that ends the
    game seals them too, and reveals the key if they hold rolls.
    """
    game = change.game
    turns_key = kind not in ("step", "edit")
    if turns_key or standing.ending:
        untold = kind in ("restore", "rollback") or bool(parts.get("held"))
        sealed = await notebook.seal(host, change, game.revision + 1, only_rolls=untold)
        parts["notes"] = [note.digest for note in sealed]
        turns_key |= any(note.rolls for note in sealed)
    if turns_key:
        secrets = change.secrets or await games.secrets(host.db, game.id)
        fresh = host.new_key()
        change.secrets = Secrets(fresh, secrets.computer_seed)
        change.write(games.set_secrets(game.id, change.secrets))
        game.commitment, game.announced = commitment(fresh), False
        if not (game.standing and game.standing.ending):  # a finished game that is reopened has no key in force
            parts["key"] = secrets.dice_key.hex()
    record = Record(
        revision=game.revision + 1,
        kind=kind,
        turn=standing.turn,
        at=change.now,
        code=GAMES[game.ruleset].revision if game.ruleset in GAMES else 0,
        previous=game.seal or game.rulebook,
        commitment=None if kind == "end" or standing.ending else game.commitment,
        position=await _digest(state),
        **parts,
    )
    written = msgspec.json.encode(record)
    seal = await _digest(written)
    change.write(*history.append(game.id, record, written, state))
    change.state = state
    game.revision, game.seal, game.standing = record.revision, seal, game.paced(standing)
    # A step leaves the past as it was, so a request to go back there can still be answered.
    if kind != "step" or (game.proposal and game.proposal.edit is not None):
        consent.lapse(change, "the game has ended" if kind == "end" else "play has moved on")
    return record
