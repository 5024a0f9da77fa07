from datetime import timedelta

import pytest

from bot.host.actions import absences, gm_tools
from bot.host.engine.errors import StaleError
from bot.store import people
from bot.store.database import Write
from bot.store.posts import Notice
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
    await table.do(gm_tools.pause, GM, "10 days", "holidays")
    await table.ready(ADA)
    await table.wait(days=10)
    assert (await table.game()).deadline == table.time + timedelta(hours=40)
    assert table.mail.heard("Reason: holidays")
    assert table.mail.heard("The pause is over")


async def test_a_paused_game_closes_on_resuming_if_all_are_ready(table):
    await table.begin()
    await table.do(gm_tools.pause, GM)
    await table.ready(ADA, BO)
    assert table.mail.turns() == [1]
    await table.do(gm_tools.resume, GM)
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
    await table.do(gm_tools.close, GM, 1)
    with pytest.raises(StaleError):
        await table.do(gm_tools.close, GM, 1)
    game = await table.game()
    assert (game.turn, [chair.missed for chair in game.chairs]) == (2, [0, 0])


@pytest.mark.parametrize("days", [0, 10])
async def test_a_pause_keeps_an_extension_on_a_fixed_schedule(table, days):
    await table.begin(schedule="daily 20:00")
    await table.do(gm_tools.extend, GM, "2 days")
    await table.do(absences.ask_for_time, ADA)
    left = (await table.game()).deadline - table.time
    await table.do(gm_tools.pause, GM)
    await table.wait(days=days, minutes=5)
    await table.do(gm_tools.resume, GM)
    assert (await table.game()).deadline == table.time + left


async def test_a_fixed_schedule_that_was_not_extended_returns_to_its_hours(table):
    await table.begin(schedule="daily 20:00")
    deadline = (await table.game()).deadline
    await table.do(gm_tools.pause, GM, "5 min")
    await table.wait(minutes=5)
    assert (await table.game()).deadline == deadline


@pytest.mark.parametrize(("more", "reminders"), [("10 min", 1), ("6h", 1), ("2 days", 2)])
async def test_an_extension_after_the_reminders_has_its_own(table, more, reminders):
    await table.begin()
    await table.wait(hours=47, minutes=30)
    await table.do(gm_tools.extend, GM, more)
    before, deadline = table.mail.heard("is waiting", BO), (await table.game()).deadline
    for _ in range(19):
        await table.wait(seconds=(deadline - table.time).total_seconds() / 3)
    assert table.mail.heard("is waiting", BO) - before == reminders


async def test_waiting_for_one_who_has_left_the_server_ends_after_a_day(table):
    await table.begin((ADA, BO, CY), schedule="wait")
    await table.ready(ADA, BO)
    table.mail.gone.add(CY)
    await table.wait(days=1)
    assert table.mail.turns() == [1, 2]


@pytest.mark.parametrize("wait", ["waiting for Bo", "paused, with no date", "paused because nobody is playing"])
async def test_a_wait_with_no_end_calls_the_gm_after_three_days_and_then_weekly(table, wait):
    await table.begin(schedule="wait" if "Bo" in wait else "1h")
    if "Bo" in wait:
        await table.ready(ADA)
    elif "date" in wait:
        await table.do(gm_tools.pause, GM)
    else:
        await table.wait(hours=1)
        await table.wait(hours=1)
    calls = []
    for day in range(1, 19):
        await table.wait(days=1)
        calls += [day] * (table.mail.heard(f"is still {wait}") - len(calls))
    assert calls == [3, 10, 17]
    assert GM.user_id in table.mail.of(Notice)[-1].ping


async def test_the_players_are_called_once_their_only_gm_has_left(table):
    await table.begin()
    await table.do(gm_tools.pause, GM)
    table.mail.gone.add(GM.user_id)
    for days in 3, 7:
        await table.wait(days=days)
        assert "This game has no GM" in table.mail.said()[-1]
        assert table.mail.of(Notice)[-1].ping == (ADA, BO)


async def test_a_game_that_an_earlier_release_left_asleep_is_woken_once(table):
    await table.begin()
    await table.do(gm_tools.pause, GM)
    await table.host.db.commit(Write("UPDATE games SET wake_at = 0", ()))
    await table.wait(hours=1)
    assert await table.host.db.value("SELECT wake_at FROM games") == (START + timedelta(days=3)).timestamp()
