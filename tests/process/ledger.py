"""What must hold of a game, whatever has gone wrong."""

import json
import re
from collections import Counter
from itertools import pairwise

from bot.host.engine import exports
from bot.host.engine.frozen import Frozen, load_state
from bot.host.offline import audit
from bot.store.record import digest_of, read
from tests.bot.store.kit import stored_chain
from tests.loopback import payloads
from tests.loopback.people import until

TOKEN = re.compile(r"plan\d+x")
_SHOWN = re.compile(rf"^(?:\*\*\d+\.\*\* (?:say|.*NAMEHERO 0)|.+ proclaims:) .?({TOKEN.pattern})", re.MULTILINE)


def receipted(text):
    """The proclamations and names that a receipt shows as drafted or played. Refused ones are shown otherwise."""
    return set(_SHOWN.findall(text))


def game_of(bot, table):
    return json.loads(bot.rows("SELECT body FROM games WHERE id = ?", table.id)[0][0])


def records_after(bot, table, revision):
    return [read(body) for body, _ in stored_chain(bot.rows, table.id).read()][revision:]


def _since_stocked(bot, table):
    """The JSON of the record that was the latest then, and of each since, with that of its position."""
    return [*stored_chain(bot.rows, table.id).read()][table.original.game.revision - 1 :]


def standings(bot, table):
    """Of the turn or the go that was open when the game was stocked, and of each that has opened since."""
    ruleset = Frozen(*table.original.rulebook[1:]).open()
    return [
        ruleset.standing(load_state(ruleset, state.decode()))
        for body, state in _since_stocked(bot, table)
        if read(body).kind in ("setup", "close")
    ]


def played(bot, table):
    """Each proclamation or name that was played or is drafted, with its turn."""
    records = [read(body) for body, _ in _since_stocked(bot, table)]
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
    records, game, goes = stored_chain(bot.rows, table.id), game_of(bot, table), standings(bot, table)
    turn, frozen = game["standing"]["turn"], Frozen(*table.original.rulebook[1:])
    assert goes[-1].turn == turn
    assert {after.turn - before.turn for before, after in pairwise(goes)} <= {1, int(not frozen.open().stepwise)}
    assert len({(go.turn, go.acting) for go in goes}) == len(goes), "A go was opened twice"
    assert table.updates() == [go.turn for go in goes[1:]]
    closes = [body for body, _ in _since_stocked(bot, table)[1:] if read(body).kind == "close"]
    seals = re.findall(r"Seal: (\w{12})", "\n".join(map(payloads.text_of, table.channel.messages)))
    assert seals == [digest_of(body)[:12] for body in closes]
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
