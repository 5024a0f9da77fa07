from datetime import timedelta

import pytest

from bot.host import absences, desk
from bot.host.guards import StaleError
from bot.store import people
from rules.core.errors import Refusal
from tests.bot.host.table import ADA, BO, CY, GM, START


async def test_a_saved_draft_is_played_at_the_deadline(table):
    await table.begin()
    await table.order(ADA, "raise army")
    await table.wait(hours=47, minutes=59)
    assert table.mail.turns() == [1]
    await table.wait(minutes=1)
    game = await table.game()
    assert (game.turn, game.deadline) == (2, START + timedelta(hours=96))
    assert (await table.position()).provinces["EH"].pieces == {"army": 1}
    assert [chair.missed for chair in game.chairs] == [0, 1]


async def test_reminders_go_once_each_to_the_missing_alone(table):
    await table.begin((ADA, BO, CY))
    await table.order(ADA, "raise army")
    await table.host.db.commit(people.set_column(CY, "reminders", "channel"))
    for _ in range(47):
        await table.wait(hours=1)
    assert [table.mail.heard("is waiting", user_id) for user_id in (ADA, BO, CY)] == [0, 2, 0]
    assert table.mail.heard(f"@{CY} Game 1 is waiting for Cy") == 2


async def test_a_short_turn_has_one_reminder(table):
    await table.begin(schedule="10 min")
    for _ in range(19):
        await table.wait(seconds=30)
    assert table.mail.heard("is waiting", ADA) == 1


async def test_waiting_for_everyone_never_closes_by_itself(table):
    await table.begin(schedule="wait")
    await table.ready(ADA)
    await table.wait(days=100)
    assert (table.mail.turns(), table.mail.heard("is waiting", BO)) == ([1], 1)


async def test_each_player_has_two_extensions(table):
    await table.begin()
    assert [await table.do(absences.ask_for_time, ADA) for _ in range(2)] == [1, 0]
    with pytest.raises(Refusal, match="used your 2"):
        await table.do(absences.ask_for_time, ADA)
    assert (await table.game()).deadline == START + timedelta(hours=96)
    assert table.mail.heard("Ada has used extension 2 of 2. Turn 1 closes Fri 12:00.")


async def test_a_pause_keeps_the_time_that_was_left(table):
    await table.begin()
    await table.wait(hours=8)
    await table.do(desk.pause, GM, "10 days", "holidays")
    await table.ready(ADA)
    await table.wait(days=10)
    assert (await table.game()).deadline == table.time + timedelta(hours=40)
    assert table.mail.heard("Reason: holidays")
    assert table.mail.heard("The pause is over")


async def test_a_paused_game_closes_on_resuming_if_all_are_ready(table):
    await table.begin()
    await table.do(desk.pause, GM)
    await table.ready(ADA, BO)
    assert table.mail.turns() == [1]
    await table.do(desk.resume, GM)
    assert table.mail.turns() == [1, 2]


@pytest.mark.parametrize(
    ("up", "down", "extra"),
    [
        (timedelta(hours=47, minutes=50), timedelta(minutes=20), timedelta(hours=1)),
        (timedelta(hours=40), timedelta(days=30), timedelta(hours=8)),
        (timedelta(hours=47), timedelta(minutes=50), timedelta(hours=1)),
    ],
)
async def test_downtime_before_a_deadline_extends_the_turn(table, up, down, extra):
    await table.begin()
    await table.wait(seconds=up.total_seconds())
    await table.down_for(seconds=down.total_seconds())
    back = table.time
    await table.wait(minutes=10)
    game = await table.game()
    assert (game.turn, game.deadline) == (1, back + extra)
    assert table.mail.heard("out of reach") == 1
    await table.wait(seconds=extra.total_seconds())
    assert table.mail.turns() == [1, 2]


async def test_downtime_that_took_nothing_closes_one_turn_and_no_more(table):
    await table.begin()
    await table.wait(hours=47, minutes=57)
    await table.down_for(days=30)
    game = await table.game()
    assert (game.turn, game.deadline) == (2, table.time + timedelta(hours=48))


async def test_downtime_early_in_a_long_turn_changes_nothing(table):
    await table.begin()
    await table.down_for(hours=1)
    await table.wait(hours=47)
    assert table.mail.turns() == [1, 2]


async def test_two_gms_close_one_turn_and_nobody_is_marked_absent(table):
    await table.begin()
    await table.do(desk.close, GM, 1)
    with pytest.raises(StaleError):
        await table.do(desk.close, GM, 1)
    game = await table.game()
    assert (game.turn, [chair.missed for chair in game.chairs]) == (2, [0, 0])
