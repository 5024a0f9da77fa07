"""Things done at the very moment of the close, or twice at once."""

import asyncio
import re
from datetime import timedelta

import pytest

from bot.host.core.host import utc_now
from tests.loopback import payloads
from tests.loopback.people import until
from tests.loopback.stock import SMALL, play
from tests.process import ledger
from tests.process.ledger import opened, receipted

TOO_LATE = re.compile("has closed|before turn 2 opened|earlier position|no longer open|has lapsed")


async def _after(seconds, act):
    await asyncio.sleep(seconds)
    return payloads.text_of(await act)


async def _all_at_the_close(bot, table, lead):
    """`lead` is how long before the close the players act."""
    await table.ada.ask("trade offer", to="Bo", give="1 mana")
    await until(lambda: table.heard("do you accept?"))
    offer, question = table.channel.messages[-1], await table.gm.ask("gm close")
    _, order, ready, trade = await asyncio.gather(
        _after(max(0, lead), table.gm.press(question, "Close it")),
        _after(max(0, -lead), table.ada.ask("order", text="say plan1x")),
        _after(max(0, -lead), table.ada.ask("ready")),
        _after(max(0, -lead), table.bo.press(offer, "Accept")),
    )
    await opened(bot, table, 2)
    assert ledger.played(bot, table) == ({"plan1x": 1} if receipted(order) else {})
    assert receipted(order) or TOO_LATE.search(order)
    assert "You are Ready" in ready or TOO_LATE.search(ready)
    close = next(record for record in ledger.records_after(bot, table, 0) if record.kind == "close")
    assert len(close.trades) == (not TOO_LATE.search(trade))
    assert not any(chair.get("ready") for chair in ledger.game_of(bot, table)["chairs"])


async def _two_gms_close(bot, table):
    questions = {gm.id: await gm.ask("gm close") for gm in (table.gm, table.co_gm)}
    answers = await asyncio.gather(*(gm.press(questions[gm.id], "Close it") for gm in (table.gm, table.co_gm) * 2))
    assert sum("Done" in payloads.text_of(answer) for answer in answers) == 1
    await opened(bot, table, 2)
    assert table.heard("closed turn") == 1


async def _double_taps(bot, table):
    await table.ada.ask("order", text="say plan1x")
    receipt = await table.ada.ask("order", text="say plan2x")
    await asyncio.gather(*(table.ada.press(receipt, "Undo") for _ in range(2)))
    await table.ada.ask("ready")
    panel = await table.bo.ask("orders")
    await asyncio.gather(*(table.bo.press(panel, "Ready") for _ in range(2)))
    await opened(bot, table, 2)
    assert TOO_LATE.search(payloads.text_of(await table.bo.press(panel, "Ready")))
    assert ledger.played(bot, table) == {"plan1x": 1}
    assert not any(chair.get("ready") for chair in ledger.game_of(bot, table)["chairs"])


async def test_what_comes_at_the_close_is_played_in_that_turn_or_refused_in_words(bot):
    original, leads = await play(rules=SMALL), (0.3, 0.01, 0, -0.01)
    tables = bot.stock.add([original] * (len(leads) + 2))
    (overdue,) = bot.stock.add([original], dms=2, deadline=utc_now() + timedelta(seconds=0.2))
    await overdue.ada.dm("say plan1x")
    await asyncio.sleep(0.2)
    await bot.start()
    await opened(bot, overdue, 2)
    assert ledger.played(bot, overdue) == {"plan1x": 1}, "A turn closed over a DM that was sent in time"

    await asyncio.gather(
        *(_all_at_the_close(bot, table, lead) for table, lead in zip(tables, leads, strict=False)),
        _two_gms_close(bot, tables[-2]),
        _double_taps(bot, tables[-1]),
    )
    await bot.settle()
    assert [ledger.check(bot, table) for table in tables] == [2] * len(tables)
    assert " ERROR " not in bot.log


@pytest.mark.soak
async def test_mentions_are_read_once_across_a_kill_and_before_an_overdue_close(bot):
    original = await play(rules=SMALL)
    (table,) = bot.stock.add([original])
    (overdue,) = bot.stock.add([original], deadline=utc_now() + timedelta(seconds=0.2))
    await overdue.ada.mention("say plan1x")
    await asyncio.sleep(0.2)
    await bot.start()
    await opened(bot, overdue, 2)
    assert ledger.played(bot, overdue) == {"plan1x": 1}

    await table.ada.mention("say plan1x")
    await until(lambda: table.heard("I have read that"))
    await table.ada.mention("say plan2x")
    await bot.kill()
    await table.bo.mention("say plan3x")
    await bot.start()
    await until(lambda: table.heard("I have read that") >= 3)
    await bot.settle()
    assert ledger.played(bot, table) == {"plan1x": 1, "plan2x": 1, "plan3x": 1}
    assert table.heard("I have read that") == 3
    assert " ERROR " not in bot.log
