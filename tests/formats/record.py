"""Stores what users of this version would have: `python -m tests.formats.record 1.1` fills tests/formats/1.1/.

A release's files are never changed afterwards. Its `house-rules.yaml` is typed, not recorded.
"""

import asyncio
import json
import sys
import tempfile
from pathlib import Path

import yaml

from bot.host.actions import (
    drafts,
    gm_tools,
    lobby,
    locked_turns,
    new_games,
    position_changes,
    rule_choice,
    trades,
    votes,
)
from bot.host.engine.frozen import Frozen, load_state, plain
from bot.host.engine.rulebooks import load_ruleset
from bot.store import backups
from bot.store.database import FILE_NAME
from rules.catalogue import GAMES
from tests.bot.host.exports import export_of
from tests.bot.host.table import ADA, BO, GM, Table

PEOPLE = {ADA: "Ada", BO: "Bo"}


async def awaited(table):
    return [chair.user_id for chair in (await table.game()).awaited]


async def _draft(table, user_id):
    """The computer's suggestion, or where a GM referees, an action and some prose."""
    if (await table.game()).has_seatless_gm:
        await table.order(user_id, "recruit\nI send envoys abroad.")
        return await table.do(drafts.show, user_id)
    return await table.do(drafts.suggest, user_id)


async def play_a_turn(table):
    turn = (await table.game()).turn
    while (game := await table.game()).turn == turn:
        if game.locked:
            lock = (await locked_turns.progress(table.host, game, GM)).lock
            await table.do(locked_turns.rule, GM, lock, "Ada", "They bring back gifts.", secret=True)
            await table.do(locked_turns.edit, GM, lock, "Ada", "gold +6")
            await table.do(locked_turns.publish, GM, (await table.game()).revision)
        for user_id in [] if game.locked else await awaited(table):
            await _draft(table, user_id)
            await table.ready(user_id)


async def _amend(table, **amendment):
    await table.do(
        position_changes.apply, GM, position_changes.PositionChange(**amendment), (await table.game()).revision
    )


async def _begin(table, name, channel):
    """Two people and any computer, after an edit, a rollback and two turns, with a trade if the game has them."""
    ruleset = load_ruleset(name, preset="nations" if GAMES[name].seatless_gm else None)
    rules = rule_choice.Rules(Frozen.of(ruleset), "standard")
    game = await new_games.create(table.host, new_games.Channel(7, channel), GM.user_id, rules, schedule="daily 20:00")
    table.id = game.id
    for user_id, seat in PEOPLE.items():
        await table.do(lobby.join, user_id, seat, {})
    if ruleset.levels:
        await table.do(lobby.add_computers, GM, "hard")
    await table.do(lobby.start, GM)
    await play_a_turn(table)
    await _amend(table, turn=1)
    _, view = await table.host.view(await table.game(), None)
    await _amend(table, edit=ruleset.edit_examples(view)[0])
    await play_a_turn(table)
    _, view = await table.host.view(await table.game(), "Ada")
    for goods in ruleset.tradable(view, "Ada")[:1]:
        offer = await table.do(trades.offer, ADA, "Bo", goods, "nothing")
        await table.do(trades.answer, BO, offer.number, accept=True)
    await play_a_turn(table)


async def _leave_open(table):
    """A draft and a vote wait in the open turn. Returns what its player would see of it."""
    user_id, *_ = await awaited(table)
    receipt = await _draft(table, user_id)
    await table.do(votes.propose, ADA, "pause")
    game = await table.game()
    return {
        "id": game.id,
        "turn": game.turn,
        "deadline": game.deadline.isoformat(),
        "scores": game.standing.scores,
        "player": user_id,
        "draft": receipt.lines,
    }


async def _scenario(table, seen):
    game = await table.game()
    position = await table.host.position(game)
    ruleset = position.frozen.open()
    state = load_state(ruleset, position.state)
    orders = {PEOPLE[seen["player"]]: seen["draft"]}
    scenario = {"game": game.ruleset, "version": 1, "position": plain(ruleset.position(state)), "orders": orders}
    return yaml.safe_dump(scenario, default_flow_style=None, sort_keys=False, allow_unicode=True, width=120)


async def record(folder):
    if (folder / FILE_NAME).exists():
        sys.exit(f"{folder} is already recorded.")
    folder.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as data:
        table, seen = Table(Path(data)), {}
        await table.open()
        try:
            for channel, name in enumerate(GAMES, 100):
                await _begin(table, name, channel)
                seen[name] = await _leave_open(table)
                (folder / f"{name}.scenario.yaml").write_text(await _scenario(table, seen[name]), encoding="utf-8")
            backups.take(table.folder, folder / FILE_NAME)
            (folder / "live-games.json").write_text(json.dumps(seen, indent=1) + "\n", encoding="utf-8")
            for name in GAMES:  # a game with secrets gives up its records only when it is over
                table.id = seen[name]["id"]
                await table.do(gm_tools.end, GM)
                (folder / f"{name}.export.json").write_bytes(await export_of(table.host, await table.game()))
        finally:
            await table.close()


if __name__ == "__main__":
    asyncio.run(record(Path(__file__).parent / sys.argv[1]))
