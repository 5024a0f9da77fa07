"""What Discord, the disk and the workers can do to a running bot."""

import asyncio
import json
import resource
import signal
import sqlite3
from contextlib import closing, suppress

import pytest

from bot.store.database import FILE_NAME
from tests.loopback import payloads
from tests.loopback.people import until
from tests.loopback.server import LOST
from tests.loopback.stock import SMALL, play
from tests.process import ledger
from tests.process.ledger import close_turn, opened, paused, receipted


async def _posts_once_despite(bot, table, *faults):
    await table.ada.ask("order", text="say plan1x")
    table.channel.faults = list(faults)
    await close_turn(table)
    await opened(bot, table, 2)
    assert not table.channel.faults
    assert ledger.played(bot, table) == {"plan1x": 1}


async def _waits_out(bot, table, status, code, reason):
    table.channel.barred = status, code
    await table.ada.ask("order", text="say plan1x")
    await close_turn(table)
    assert reason in (await paused(bot, table))["reason"]
    await until(lambda: any(reason in text for text in table.gm.dms_received()))
    await asyncio.sleep(2.5)
    assert table.channel.refused <= 7, "A refusal was retried in a loop"
    if status == 404:
        table.channel_id += 1000
        table.channel = bot.discord.channels[table.channel_id]
        table.channel.guild_id = table.guild_id
        await table.gm.ask("gm move")
    else:
        table.channel.barred = None
        await table.gm.ask("gm resume")
    await opened(bot, table, 2)
    assert ledger.played(bot, table) == {"plan1x": 1}


async def _loses_its_server(bot, table):
    await bot.discord.gateway.dispatch("GUILD_DELETE", {"id": str(table.guild_id)})
    await _waits_out(bot, table, 403, 50001, "View Channel")


async def _meets_a_rule_that_raises(bot, table):
    await table.ada.ask("order", text="say plan1x")
    await table.gm.press(await table.gm.ask("gm close"), "Close it")
    assert (await paused(bot, table))["cause"] == "fault"
    await until(lambda: table.heard("all orders are kept"))
    assert ledger.played(bot, table) == {"plan1x": 1}
    assert f"Game {table.id}: its turn could not be resolved: KeyError at rules.warlocks" in bot.log


def _plant_an_impossible_order(bot, table):
    with closing(sqlite3.connect(bot.folder / FILE_NAME)) as db, db:
        order = {"order": "build", "improvement": "keep", "at": "ATLANTIS"}
        db.execute("INSERT INTO drafts VALUES (?, 'Bo', ?)", (table.id, json.dumps({"orders": [order]})))


@pytest.mark.soak
async def test_each_game_meets_its_own_trouble_and_none_touches_another(bot):
    *tables, broken = bot.stock.add([await play(rules=SMALL)] * 9)
    _plant_an_impossible_order(bot, broken)
    bot.discord.nonce_seconds = 0
    await bot.start()
    await asyncio.gather(
        _posts_once_despite(bot, tables[0]),
        _posts_once_despite(bot, tables[1], 429, 429),
        _posts_once_despite(bot, tables[2], 500, 503, 503),
        _posts_once_despite(bot, tables[3], LOST),
        _posts_once_despite(bot, tables[4], 503, LOST),
        _waits_out(bot, tables[5], 404, 10003, "no longer exists"),
        _waits_out(bot, tables[6], 403, 50013, "lack a permission"),
        _loses_its_server(bot, tables[7]),
        _meets_a_rule_that_raises(bot, broken),
    )
    await bot.settle()
    assert [ledger.check(bot, table) for table in tables] == [2] * 8
    assert ledger.check(bot, broken) == 1
    assert bot.log.count(" ERROR ") == 1
    assert "plan1x" not in bot.log
    assert not bot.discord.counts["over the rate"]


async def _rides_out_gateway_drops(bot, table):
    gateway = bot.discord.gateway
    await gateway.drop()
    await table.ada.dm("say plan1x")
    await until(lambda: gateway.resumed and table.ada.dms_received())
    await gateway.drop(resumable=False)
    await table.ada.dm("say plan2x")
    await until(lambda: len(table.ada.dms_received()) == 2)
    assert gateway.identified == 2
    assert receipted(table.ada.dms_received()[1]) == {"plan1x", "plan2x"}


async def _rides_out_a_full_disk(bot, table):
    """No file may grow, or even be written over."""
    limits = resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (0, limits[1]))
    assert "nothing was saved" in await table.bo.say("order", text="say plan3x")
    assert "Turn 1" in await table.bo.say("game status")
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, limits)
    assert receipted(await table.bo.say("order", text="say plan4x")) == {"plan4x"}
    assert "The database cannot be written" in bot.log


async def _outlives_its_worker(bot, table):
    await table.ada.ask("ready")
    bot.signal_workers(signal.SIGSTOP)
    await table.bo.begin_command("ready")
    await asyncio.sleep(0.5)
    bot.signal_workers(signal.SIGKILL)
    await opened(bot, table, 2)


@pytest.mark.soak
async def test_a_bot_rides_out_drops_a_full_disk_a_dead_worker_and_being_stopped(bot):
    (table,) = bot.stock.add([await play(rules=SMALL)])
    bot.settings["TURNWARDEN_BACKUPS"] = "2"
    await bot.start()
    await until(lambda: "Backed up to" in bot.log)
    await _rides_out_gateway_drops(bot, table)
    await _rides_out_a_full_disk(bot, table)
    await _outlives_its_worker(bot, table)

    orders = [await person.begin_command("order", text=f"say plan{person.id}x") for person in (table.ada, table.bo)]
    await until(lambda: all(order.acknowledged_in for order in orders))
    assert await bot.stop() == 0
    assert all(order.body and receipted(payloads.text_of(order.body)) for order in orders), "Someone was left waiting"
    assert not (bot.folder / f"{FILE_NAME}-wal").exists()

    await table.ada.dm("say plan5x")
    await bot.start()
    await until(lambda: "plan5x" in receipted(table.ada.dms_received()[-1]))
    late = {"plan5x": 2, f"plan{table.ada.id}x": 2, f"plan{table.bo.id}x": 2}
    assert ledger.played(bot, table) == {"plan1x": 1, "plan2x": 1, "plan4x": 1, **late}
    assert ledger.check(bot, table) == 2
    assert "Traceback" not in bot.log


@pytest.mark.soak
async def test_a_worker_that_hangs_pauses_one_game(bot):
    stuck, other = bot.stock.add([await play(rules=SMALL)] * 2)
    bot.settings["TURNWARDEN_JOB_SECONDS"] = "3"
    await bot.start()
    await stuck.ada.ask("order", text="say plan1x")
    await stuck.ada.ask("ready")
    await stuck.ada.ask("map")  # so that the worker that will be given the turn has started
    bot.signal_workers(signal.SIGSTOP)
    await stuck.bo.begin_command("ready")
    assert (await paused(bot, stuck))["cause"] == "fault"
    assert receipted(await other.ada.say("order", text="say plan2x"))
    assert "43" in await other.ada.say("odds", battle="0 v 0")
    assert "pause" not in ledger.game_of(bot, other)
    assert ledger.played(bot, stuck) == {"plan1x": 1}
    assert "close took more than 3 seconds" in bot.log


@pytest.mark.soak
async def test_answers_that_cannot_finish_as_the_bot_stops_are_dropped_before_its_database_closes(bot):
    tables = bot.stock.add([await play(rules=SMALL)] * 40)
    await bot.start()
    bot.discord.latency = (1.0, 1.0)
    for table in tables:
        if table is tables[3]:
            stopping = asyncio.create_task(bot.stop())
        with suppress(ConnectionError):
            await table.ada.begin_command("order", text="raise army")
        await asyncio.sleep(0.1)
    assert await stopping == 0
    assert "ERROR" not in bot.log
