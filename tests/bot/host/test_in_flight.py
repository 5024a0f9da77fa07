"""While one player's orders are in a worker, the game goes on, and those orders are neither lost nor misplaced."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from bot.host.actions import drafts, trades
from bot.host.core import in_flight
from bot.host.engine.errors import StaleError
from bot.store import history
from tests.bot.host.table import ADA, BO

RAISE = "raise army at East Heor"


@asynccontextmanager
async def slowly(table, text):
    """Ada's order, which stays in its worker until the block ends."""
    workers, begun, release = table.host.workers, asyncio.Event(), asyncio.Event()

    async def held(*job):
        del workers.run_small
        begun.set()
        await release.wait()
        return await workers.run_small(*job)

    workers.run_small = held
    order = asyncio.create_task(drafts.add(table.host, table.id, ADA, text))
    await begun.wait()
    try:
        yield order
    finally:
        release.set()


async def test_others_play_on_and_the_players_own_changes_keep_their_order(table):
    await table.begin()
    async with slowly(table, RAISE):
        undo = asyncio.create_task(drafts.undo(table.host, table.id, ADA))
        assert len((await table.order(BO, "raise army")).lines) == 1
    receipt = await undo
    assert (receipt.lines, receipt.serial) == ([], 2)


async def test_the_last_ready_waits_for_an_order_that_came_before_it(table):
    await table.begin()
    await table.ready(ADA)
    async with slowly(table, RAISE):
        last = asyncio.create_task(table.ready(BO))
        assert not (await asyncio.wait([last], timeout=0.05))[0]
    await last
    assert len((await history.record(table.host.db, table.id, 2)).orders["Ada"]) == 1


async def test_the_deadline_waits_for_an_order_that_came_before_it(table):
    await table.begin()
    async with slowly(table, RAISE):
        deadline = asyncio.create_task(table.wait(hours=48))
        assert not (await asyncio.wait([deadline], timeout=0.05))[0]
    await deadline
    assert len((await history.record(table.host.db, table.id, 2)).orders["Ada"]) == 1


async def test_an_order_that_outlasts_the_grace_is_refused_and_never_lands_in_the_next_turn(table, monkeypatch):
    monkeypatch.setattr(in_flight, "GRACE", 0)
    await table.begin()
    async with slowly(table, RAISE) as order:
        await table.wait(hours=48)
        assert (await table.game()).turn == 2
    with pytest.raises(StaleError, match="not used"):
        await order
    assert (await table.do(drafts.show, ADA)).lines == []


async def test_an_order_is_read_again_if_a_trade_is_accepted_meanwhile(table):
    await table.begin()
    offer = await table.do(trades.offer, ADA, "Bo", "10 mana", "nothing")
    async with slowly(table, "donate 5") as order:
        await table.do(trades.answer, BO, offer.number, accept=True)
    receipt = await order
    assert (receipt.lines, len(receipt.refused)) == ([], 1)
