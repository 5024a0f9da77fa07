import asyncio
import os
import time
from datetime import timedelta

import pytest

from bot.host.actions import drafts, gm_tools, new_games
from bot.host.core.transport import RejectedError, ReportPost, TurnPost, UnreachableError
from bot.host.engine import pictures
from bot.host.workers.errors import JobError
from bot.host.workers.pool import Workers
from bot.store import people
from rules.warlocks.ruleset import Warlocks
from tests.bot.host.table import ADA, BO, GM


def raising(error, when=lambda address, content: True):
    def hook(address, content):
        if when(address, content):
            raise error

    return hook


def calm(address, content):
    pass


async def test_a_rule_that_raises_pauses_its_game_alone_and_keeps_its_secrets(table, monkeypatch, caplog):
    other = await table.begin(channel=1)
    await table.begin(channel=2)
    await table.order(ADA, "say xyzzy")
    resolve = Warlocks.resolve

    def faulty(self, state, orders, trades, dice):
        if orders:
            raise KeyError(orders)
        return resolve(self, state, orders, trades, dice)

    with monkeypatch.context() as patch:
        patch.setattr(Warlocks, "resolve", faulty)
        await table.wait(hours=48)
    assert ((await table.host.game(other)).turn, (await table.game()).pause.cause) == (2, "fault")
    assert table.mail.heard(f"@{GM.user_id} The game is paused")
    assert "KeyError" in caplog.text
    assert "xyzzy" not in caplog.text
    await table.do(gm_tools.resume, GM)
    await table.ready(ADA, BO)
    assert table.mail.of(TurnPost)[-1].report.quotes[0].text == "xyzzy"


async def test_an_update_whose_map_fails_goes_without_it(table, monkeypatch, caplog):
    await table.begin()
    monkeypatch.setattr(pictures, "painted", lambda scene: 1 / 0)
    await table.ready(ADA, BO)
    assert table.mail.of(TurnPost)[-1].picture is None
    assert (await table.game()).pause.cause == "fault"
    assert "ZeroDivisionError" in caplog.text


async def test_a_private_report_whose_map_fails_goes_without_it(table, monkeypatch, caplog):
    await table.begin()
    await table.host.db.commit(people.set_column(ADA, "reports", True))
    monkeypatch.setattr(pictures, "enclosures", lambda turn, seat: 1 / 0)
    await table.ready(ADA, BO)
    (post,) = table.mail.of(ReportPost, ADA)
    assert (bool(post.report.private), post.pictures) == (True, [])
    assert "ZeroDivisionError" in caplog.text


async def test_an_update_that_is_too_large_goes_without_its_map(table):
    await table.begin()
    table.mail.before = raising(RejectedError(), lambda _, content: getattr(content, "picture", None))
    await table.ready(ADA, BO)
    assert table.mail.turns() == [1, 2]


async def test_a_send_whose_answer_is_lost_is_not_repeated(table):
    await table.begin()
    table.mail.after = raising(TimeoutError(), lambda _, content: isinstance(content, TurnPost))
    await table.ready(ADA, BO)
    await table.down_for(seconds=5)
    assert table.mail.turns() == [1, 2]
    assert (await table.game()).announced


async def test_no_turn_closes_on_an_update_that_nobody_has_seen(table):
    await table.begin(schedule="10 min")
    table.mail.before = raising(OSError())
    for _ in range(5):
        await table.wait(minutes=10)
    table.mail.before = calm
    await table.wait(minutes=10)
    assert table.mail.turns() == [1, 2]
    assert (await table.game()).deadline == table.time + timedelta(minutes=10)


async def test_a_lost_channel_pauses_the_game_until_it_is_moved(table):
    await table.begin()
    attempts = []

    def gone(address, content):
        if address.user_id is None and address.game.channel_id == 100:
            attempts.append(content)
            raise UnreachableError("its channel is gone")

    table.mail.before = gone
    await table.ready(ADA, BO)
    tried = len(attempts)
    await table.wait(days=30)
    assert len(attempts) == tried
    assert table.mail.heard("is paused because its channel is gone", GM.user_id) == 1
    await table.do(gm_tools.move, GM, new_games.Channel(7, 200))
    assert table.mail.turns() == [1, 2]
    assert (await table.game()).deadline == table.time + timedelta(hours=48)


async def test_closed_dms_are_mentioned_once_and_reminders_come_in_the_channel(table):
    await table.begin()
    await table.do(drafts.set_ready, ADA, True)
    table.mail.before = raising(UnreachableError("DMs are closed"), lambda address, _: address.user_id)
    await table.wait(hours=37)
    await table.wait(hours=10)
    assert (table.mail.heard("cannot send you DMs"), table.mail.heard("is waiting for Bo")) == (1, 2)


async def test_a_worker_that_hangs_or_dies_costs_only_its_own_job():
    workers = Workers(2, seconds=60)
    try:
        await asyncio.gather(workers.run(abs, 0), workers.run(abs, 0))
        hung, fine = await asyncio.gather(
            workers.run_with_timeout_factor(0.005, time.sleep, 600), workers.run(abs, -1), return_exceptions=True
        )
        assert (type(hung), fine) == (JobError, 1)
        with pytest.raises(JobError, match="died twice"):
            await workers.run(os._exit, 1)
        assert await workers.run(os.getpid) != os.getpid()
    finally:
        workers.close()
