"""What must hold of a game, whatever has gone wrong."""

import json
import re
from collections import Counter
from itertools import pairwise

from bot.host.engine import exports
from bot.host.engine.frozen import Frozen, load_state
from bot.host.offline import audit
from bot.store.compression import inflate, inflate_text
from bot.store.history import unpack
from bot.store.record import digest_of
from tests.loopback import payloads
from tests.loopback.people import until

TOKEN = re.compile(r"plan\d+x")
_SHOWN = re.compile(rf"^(?:\*\*\d+\.\*\* (?:say|.*NAMEHERO 0)|.+ proclaims:) .?({TOKEN.pattern})", re.MULTILINE)


def receipted(text):
    """The proclamations and names that a receipt shows as drafted or played. Refused ones are shown otherwise."""
    return set(_SHOWN.findall(text))


def game_of(bot, table):
    return json.loads(bot.rows("SELECT body FROM games WHERE id = ?", table.id)[0][0])


def _records(bot, table, first=0):
    return bot.rows(
        "SELECT records.body, positions.body FROM records LEFT JOIN positions USING (game_id, revision)"
        " WHERE game_id = ? AND revision >= ? ORDER BY revision",
        table.id,
        first,
    )


def standings(bot, table):
    """Of the turn or the go that was open when the game was stocked, and of each that has opened since."""
    ruleset = Frozen(*table.original.rulebook[1:]).open()
    since = _records(bot, table, table.original.game.revision)
    return [
        ruleset.standing(load_state(ruleset, inflate_text(state)))
        for body, state in since
        if unpack(body).kind in ("setup", "close")
    ]


def played(bot, table):
    """Each proclamation or name that was played or is drafted, with its turn."""
    records = [unpack(body) for body, _ in _records(bot, table, table.original.game.revision)]
    found = [
        (token, before.turn)
        for before, record in pairwise(records)
        for token in TOKEN.findall(json.dumps(record.orders))
    ]
    for (draft,) in bot.rows("SELECT body FROM drafts WHERE game_id = ?", table.id):
        found += [(token, records[-1].turn) for token in TOKEN.findall(json.dumps(json.loads(draft)["orders"]))]
    assert max(Counter(token for token, _ in found).values(), default=1) == 1, f"An order was taken twice: {found}"
    return dict(found)


def check(bot, table):
    """No turn twice or skipped, each update once and in order, and a record that verifies. Gives the open turn."""
    records, game, goes = _records(bot, table), game_of(bot, table), standings(bot, table)
    turn, frozen = game["standing"]["turn"], Frozen(*table.original.rulebook[1:])
    assert goes[-1].turn == turn
    assert {after.turn - before.turn for before, after in pairwise(goes)} <= {1, int(not frozen.open().stepwise)}
    assert len({(go.turn, go.acting) for go in goes}) == len(goes), "A go was opened twice"
    assert table.updates() == [go.turn for go in goes[1:]]
    closes = [body for body, _ in records[table.original.game.revision :] if unpack(body).kind == "close"]
    seals = re.findall(r"Seal: (\w{12})", "\n".join(map(payloads.text_of, table.channel.messages)))
    assert seals == [digest_of(inflate(body))[:12] for body in closes]
    marks = [mark for message in table.channel.messages if (mark := _mark(message))]
    assert len(marks) == len(set(marks)), "A post was sent twice"
    export = exports.write(exports.Contents(frozen, game["name"], game["first_commitment"], records))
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
