"""What the real Discord does that a simulated one does not: long rate limits, silence, and refusals of every kind."""

import asyncio
from datetime import timedelta

import pytest

from bot.host.core.host import utc_now
from tests.loopback import payloads
from tests.loopback.people import until
from tests.loopback.server import ALWAYS, HANG
from tests.loopback.stock import SMALL, play
from tests.process import ledger
from tests.process.ledger import close_turn, opened, paused, receipted

OPEN_DM = "POST", "/users/@me/channels"


def _dms(person):
    return f"/channels/{payloads.dm_channel(person.id)}/messages"


def _posts(table):
    return f"/channels/{table.channel_id}/messages"


def _opens(bot, person):
    return bot.discord.opened.count(person.id)


async def _history_fails_twice(bot, table):
    await opened(bot, table, 2)
    assert ledger.played(bot, table) == {"plan1x": 1}


async def _history_fails_until_after_the_close(bot, table, failure):
    await opened(bot, table, 2)
    await until(lambda: any("they are not in your draft" in text for text in table.ada.dms_received()))
    assert not table.bo.dms_received()
    failure.times = 0
    await table.ada.ask("orders")
    await until(lambda: any("before turn 2 opened" in text for text in table.ada.dms_received()))
    assert ledger.played(bot, table) == {}


async def _a_rivals_history_hangs(bot, table, failure):
    await until(lambda: failure.hits)
    assert "You are Ready" in await table.bo.say("ready")
    assert ledger.played(bot, table) == {}, "Ready waited for a rival's DMs"
    await table.ada.ask("ready")
    await opened(bot, table, 2)
    assert ledger.played(bot, table) == {"plan1x": 1}


async def _dms_are_refused(bot, table, status, code, cause):
    await table.ada.ask("notify", reports=True)
    bot.discord.fail("POST", _dms(table.ada), status, code, times=ALWAYS)
    await close_turn(table)
    await until(lambda: table.heard(f"<@{table.ada.id}>, I could not send you your report by DM, because {cause}"))


async def _a_download_hangs(bot, table):
    file = table.ada.upload("orders.txt", b"say plan1x")
    bot.discord.fail("GET", f"/files/{file['id']}", HANG)
    assert "did not answer in time. Please send it again" in await table.ada.say("order", file=file)


async def _an_answer_hangs(bot, table):
    bot.discord.fail("PATCH", "/messages/@original", HANG, body="plan7x")
    assert "did not answer in time" in await table.ada.say("order", text="say plan7x")
    assert ledger.played(bot, table) == {"plan7x": 1}


async def _unarchiving_is_refused(bot, table):
    table.channel.archived = True
    failure = bot.discord.fail("PATCH", f"/channels/{table.channel_id}", 403, 50013, times=ALWAYS)
    await table.ada.ask("ready")
    await until(
        lambda: (
            failure.hits and f"Game {table.id}: its pinned status is stale because its thread is archived" in bot.log
        )
    )
    assert "pause" not in ledger.game_of(bot, table)
    await table.bo.ask("ready")
    await opened(bot, table, 2)
    await until(lambda: "Turn 2" in payloads.text_of(table.channel.messages[0]), 20)


async def _automod_blocks_the_update(bot, table):
    failure = bot.discord.fail("POST", _posts(table), 400, 200000, times=ALWAYS)
    await close_turn(table)
    assert "AutoMod" in (await paused(bot, table))["reason"]
    await until(lambda: any("exempt my role" in text for text in table.gm.dms_received()))
    assert not _opens(bot, table.co_gm), "Someone was written to who has not used the bot"
    failure.times = 0
    await table.gm.ask("gm resume")
    await opened(bot, table, 2)


async def _opening_a_dm_is_refused(bot, table, status, code):
    failure = bot.discord.fail(*OPEN_DM, status, code, times=ALWAYS, retry_after=600, body=str(table.ada.id))
    await table.ada.ask("notify", reports=True)
    await until(lambda: failure.hits)
    assert receipted(await table.ada.say("order", text="say plan1x"))
    await close_turn(table)
    await until(lambda: table.heard("because Discord would not let me open a DM with you"))
    assert failure.hits == 1


@pytest.mark.soak
async def test_each_of_discords_refusals_is_named_and_holds_up_nobody_else(bot):
    original, discord = await play(rules=SMALL), bot.discord
    retried, missed = bot.stock.add([original] * 2, dms=2, deadline=utc_now() + timedelta(seconds=0.2))
    (hanging,) = bot.stock.add([original], dms=2)
    tables = bot.stock.add([original] * 8)
    for table in (retried, missed, hanging):
        await table.ada.dm("say plan1x")
    discord.fail("GET", _dms(retried.ada), 503, times=2)
    down = discord.fail("GET", _dms(missed.ada), 503, times=ALWAYS)
    silent = discord.fail("GET", _dms(hanging.ada), HANG)
    discord.fail("PUT", "/commands", 400, 30034)
    bot.module = "tests.loopback.short_timeouts"
    await bot.start()
    await _history_fails_twice(bot, retried)
    assert not discord.asked(*OPEN_DM), "A restart opened a DM channel"
    await asyncio.gather(
        _history_fails_until_after_the_close(bot, missed, down),
        _a_rivals_history_hangs(bot, hanging, silent),
        _dms_are_refused(bot, tables[0], 403, 20026, "Discord has restricted my DMs"),
        _dms_are_refused(bot, tables[1], 503, 0, "Discord is having trouble"),
        _a_download_hangs(bot, tables[2]),
        _an_answer_hangs(bot, tables[3]),
        _unarchiving_is_refused(bot, tables[4]),
        _automod_blocks_the_update(bot, tables[5]),
        _opening_a_dm_is_refused(bot, tables[6], 400, 40003),
    )
    await _opening_a_dm_is_refused(bot, tables[7], 429, 0)  # last, since it bars the route for everyone
    assert len(discord.opened) == len(set(discord.opened))
    assert "only so many new commands a day: restart me tomorrow" in bot.log

    await discord.gateway.drop(code=4004)
    await until(lambda: bot.process.returncode is not None)
    assert await bot.stop() != 0
    assert "Reset Token" in bot.log
    assert "Traceback" not in bot.log
    assert bot.log.count(" ERROR ") == 1


@pytest.mark.soak
async def test_a_table_that_is_playing_does_not_wait_behind_a_restarts_backlog(bot):
    original = await play(rules=SMALL)
    (live,) = bot.stock.add([original], dms=2)
    backlog = bot.stock.add([original] * 150, dms=2, a_server=10, deadline=utc_now())
    bot.discord.be_realistic()
    await bot.start()
    await close_turn(live)
    await opened(bot, live, 2)
    assert sum(bool(table.updates()) for table in backlog) < len(backlog) / 2
    await bot.settle()
    assert all(table.updates() == [2] for table in backlog)
    assert not bot.discord.counts["over the rate"]
