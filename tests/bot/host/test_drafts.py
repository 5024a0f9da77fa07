import asyncio
from datetime import timedelta

import pytest

from bot.host.actions import drafts, trades
from bot.host.actions.draft_access import Precondition
from bot.host.engine.errors import StaleError
from bot.store import history
from rules.core.errors import Refusal
from tests.bot.host.table import ADA, BO, CY, GM

RAISE, KEEP = "raise army at East Heor", "build keep in East Heor"


def lower(receipt):
    return [line.lower() for line in receipt.lines]


async def test_a_bad_line_spoils_no_other_and_the_draft_survives_a_restart(table):
    await table.begin()
    receipt = await table.order(ADA, "raise army\ndance a jig\nbuild keep in EH")
    assert [refused.line for refused in receipt.refused] == ["dance a jig"]
    await table.down_for(minutes=1)
    assert lower(await table.do(drafts.show, ADA)) == [RAISE.lower(), KEEP.lower()]


async def test_remove_clear_replace_and_undo(table):
    await table.begin()
    await table.order(ADA, f"{RAISE}\n{KEEP}")
    assert lower(await table.do(drafts.remove, ADA, 0)) == [KEEP.lower()]
    assert (await table.do(drafts.clear, ADA)).lines == []
    assert lower(await table.do(drafts.undo, ADA)) == [KEEP.lower()]
    assert (await table.order(ADA, RAISE, replace=True)).lines == [RAISE]
    assert (await table.order(ADA, "the wrong file", replace=True)).lines == [RAISE]
    await table.do(drafts.undo, ADA)
    assert len((await table.do(drafts.undo, ADA)).lines) == 2


async def test_a_double_tap_acts_once(table):
    await table.begin()
    tap = Precondition(revision=1, serial=0)
    taps = [drafts.add(table.host, table.id, ADA, "summon hellhound", tap) for _ in range(2)]
    first, second = await asyncio.gather(*taps, return_exceptions=True)
    assert len(first.lines) == 1
    assert isinstance(second, StaleError)


async def test_what_was_meant_for_one_turn_never_lands_in_the_next(table):
    await table.begin()
    written = table.time + timedelta(hours=47)
    await table.wait(hours=48)
    for seen in Precondition(revision=1), Precondition(sent_at=written):
        with pytest.raises(StaleError):
            await table.order(ADA, RAISE, seen=seen)
    assert (await table.do(drafts.show, ADA)).lines == []


async def test_an_order_at_the_moment_of_the_close_is_either_played_or_refused(table):
    await table.begin()
    await table.ready(ADA)
    closing = drafts.set_ready(table.host, table.id, BO, True)
    late = drafts.add(table.host, table.id, ADA, KEEP)
    _, _, refused = await asyncio.gather(
        drafts.add(table.host, table.id, ADA, RAISE), closing, late, return_exceptions=True
    )
    assert isinstance(refused, StaleError)
    assert (await table.game()).turn == 2
    assert len((await history.record(table.host.db, table.id, 2)).orders["Ada"]) == 1


async def test_the_last_to_be_ready_is_told_so(table):
    await table.begin(computers=1)
    assert not (await table.ready(ADA)).last
    assert (await table.do(drafts.show, BO)).last
    assert not (await table.do(drafts.set_ready, ADA, None)).ready
    await table.ready(ADA)
    assert (await table.ready(BO)).game.closing
    assert table.mail.turns() == [1, 2]


async def test_nobody_without_a_seat_has_a_draft(table):
    await table.begin()
    with pytest.raises(Refusal, match="no seat"):
        await table.do(drafts.show, GM.user_id)


async def test_a_suggestion_is_a_legal_draft_that_can_be_undone(table):
    await table.begin()
    await table.order(ADA, KEEP)
    receipt = await table.do(drafts.suggest, ADA)
    assert len(receipt.lines) > 1
    assert not (await table.order(ADA, "\n".join(receipt.lines), replace=True)).refused
    assert lower(await table.do(drafts.undo, ADA)) == [KEEP.lower()]


async def test_goods_cannot_be_promised_twice_and_only_the_one_addressed_accepts(table):
    await table.begin((ADA, BO, CY))
    to_bo = await table.do(trades.offer, ADA, "bo", "8 mana", "nothing")
    to_cy = await table.do(trades.offer, ADA, "Cy", "8 mana", "")
    for other in ADA, CY, GM.user_id:
        with pytest.raises(Refusal, match="Only Bo"):
            await table.do(trades.answer, other, to_bo.number, accept=True)
    await table.do(trades.answer, BO, to_bo.number, accept=True)
    with pytest.raises(Refusal, match="Mana"):
        await table.do(trades.answer, CY, to_cy.number, accept=True)
    with pytest.raises(Refusal, match="binding"):
        await table.do(trades.withdraw, ADA, to_bo.number)
    await table.ready(ADA, BO, CY)
    assert [warlock.mana for warlock in (await table.position()).warlocks.values()] == [4, 15, 12]
    with pytest.raises(Refusal, match="lapsed"):
        await table.do(trades.answer, CY, to_cy.number, accept=True)


async def test_a_trade_strikes_the_orders_that_it_starves_and_tells_only_their_player(table):
    await table.begin()
    await table.order(ADA, f"summon hellhound\n{RAISE}")
    await table.ready(ADA)
    offer = await table.do(trades.offer, ADA, "Bo", "10 mana", "")
    await table.do(trades.answer, BO, offer.number, accept=True)
    receipt = await table.do(drafts.show, ADA)
    assert (receipt.lines, receipt.ready) == ([RAISE], False)
    assert "hellhound" in receipt.notes[0].lower()
    assert table.mail.heard("summon", ADA) == 1
    assert not table.mail.heard("summon")


async def test_a_computer_takes_a_gift_and_declines_a_demand(table):
    await table.begin((ADA,), computers=1)
    rival = (await table.game()).chairs[1].seat
    assert not (await table.do(trades.offer, ADA, rival, "", "5 mana")).accepted
    assert (await table.do(trades.offer, ADA, rival, "3 mana", "")).accepted
