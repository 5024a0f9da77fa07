"""What must hold of a game, whatever has gone wrong."""

import json
import re
from collections import Counter

from bot.host import audit, exports
from bot.host.frozen import Frozen
from bot.store.history import unpack
from tests.loopback.people import until

TOKEN = re.compile(r"plan\d+x")


def receipted(text):
    """The proclamations that a receipt shows in the draft. Those that it refuses are not numbered."""
    return set(re.findall(rf"^\*\*\d+\.\*\* say .?({TOKEN.pattern})", text, re.MULTILINE))


def game_of(bot, table):
    return json.loads(bot.rows("SELECT body FROM games WHERE id = ?", table.id)[0][0])


def _records(bot, table):
    return bot.rows(
        "SELECT records.body, positions.body FROM records JOIN positions USING (game_id, revision)"
        " WHERE game_id = ? ORDER BY revision",
        table.id,
    )


def played(bot, table):
    """Each proclamation that was played or is drafted, with its turn."""
    records = [unpack(body) for body, _ in _records(bot, table)]
    found = [(token, record.turn - 1) for record in records for token in TOKEN.findall(json.dumps(record.orders))]
    for (draft,) in bot.rows("SELECT body FROM drafts WHERE game_id = ?", table.id):
        found += [(token, records[-1].turn) for token in TOKEN.findall(json.dumps(json.loads(draft)["orders"]))]
    assert max(Counter(token for token, _ in found).values(), default=1) == 1, f"An order was taken twice: {found}"
    return dict(found)


def check(bot, table):
    """No turn twice or skipped, each update once and in order, and a record that verifies. Gives the open turn."""
    records, game = _records(bot, table), game_of(bot, table)
    turn = game["standing"]["turn"]
    assert [unpack(body).turn for body, _ in records if unpack(body).kind == "close"] == list(range(2, turn + 1))
    assert table.updates() == list(range(2, turn + 1))
    marks = [mark for message in table.channel.messages if (mark := _mark(message))]
    assert len(marks) == len(set(marks)), "A post was sent twice"
    export = exports.write(Frozen(*table.original.rulebook[1:]), game["name"], game["first_commitment"], records)
    assert audit.verify(exports.read(export)).fault is None
    return turn


def _mark(message):
    found = re.search(r"#[0-9a-f]{12}|[\u200b\u200c]{48}", f"{message['components']}{message['content']}")
    return found and found[0]


async def close_turn(table):
    await table.ada.ask("ready")
    await table.bo.ask("ready")


async def opened(bot, table, turn):
    """Returns when that turn's update is known to have been posted."""
    await until(lambda: (game := game_of(bot, table))["standing"]["turn"] == turn and game.get("announced"))


async def paused(bot, table):
    return await until(lambda: game_of(bot, table).get("pause"))
