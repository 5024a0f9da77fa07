"""Playing on a stored game, and what its people would see of it."""

import json
import shutil
from contextlib import asynccontextmanager

from bot.host.actions import drafts, gm_tools, locked_turns, relay
from bot.store import ballot_votes, health, notes
from tests.bot.host.table import ADA, GM, Table


async def draft(table, user_id):
    """The computer's suggestion, or where a GM referees, an action and some prose."""
    if (await table.game()).has_seatless_gm:
        await table.order(user_id, "recruit\nI send envoys abroad.")
        return await table.do(drafts.show, user_id)
    return await table.do(drafts.suggest, user_id)


async def play_a_turn(table):
    turn = (await table.game()).turn
    for _ in range(10):
        if (game := await table.game()).turn > turn:
            return
        if game.locked:
            lock = (await locked_turns.progress(table.host, game, GM)).lock
            await table.do(locked_turns.rule, GM, lock, "Ada", "They bring back gifts.", secret=True)
            await table.do(locked_turns.edit, GM, lock, "Ada", "gold +6")
            await table.do(locked_turns.publish, GM, (await table.game()).revision)
            continue
        for chair in game.awaited:
            await draft(table, chair.user_id)
            await table.ready(chair.user_id)
        if game.ballot:  # it runs to its deadline
            await table.do(gm_tools.close, GM, game.revision)
    raise AssertionError(f"Turn {turn} never closed: {game}")


async def seen_by(table, user_id):
    """As plain data. A release's `live-games.json` has the keys that there were then."""
    game, db = await table.game(), table.host.db
    standing = [note for _, note in await notes.standing(db, game.id)]
    whispers = await relay.kept_for(table.host, game, ADA) if game.anonymous else []
    seen = {
        "id": game.id,
        "game": game.ruleset,
        "turn": game.turn,
        "deadline": game.deadline.isoformat(),
        "scores": game.standing.scores,
        "player": user_id,
        "draft": (await table.do(drafts.show, user_id)).lines,
        "together": game.together,
        "stewards": game.chair("Ada").stewards,
        "notes": [[note.kind, note.seat, note.text] for note in standing],
        "pictures": sorted(await notes.pictures(db, game.id, standing)),
        "votes": sorted((await ballot_votes.open_votes(db, game.id)).values()),
        "whispers": [whisper.text for whisper in whispers],
    }
    return json.loads(json.dumps(seen))


@asynccontextmanager
async def reopened(database, folder):
    """A table on a copy of a release's database, and what was seen of each of its live games."""
    shutil.copy(database, folder)
    table = Table(folder)
    table.time = health.signs(folder).beat
    table.keys = 1000  # a revealed key must never serve again
    await table.open()
    try:
        yield table, json.loads(database.with_name("live-games.json").read_bytes())
    finally:
        await table.close()
