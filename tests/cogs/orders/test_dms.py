import asyncio
from datetime import timedelta

from bot.host.actions import drafts
from bot.store import people
from cogs.orders import inbox
from tests.cogs.kit import labels_of, text_of
from tests.cogs.orders.kit import draft_of, id_of, press

RAISE, KEEP, VAULT = "raise army at East Heor", "build keep in East Heor", "build vault in East Heor"


def answers(table, who):
    return [message for message in who.user.dm_channel.history() if message.author.id == table.bot.user.id]


def sending(table, *letters):
    async def send():
        for who, text in letters:
            await table.dm(who, text)

    return send


def never_read_the_rest(monkeypatch):
    """As if the slow reading of everybody had not got this far."""
    monkeypatch.setattr(inbox.CatchUp, "sweep", lambda self: asyncio.sleep(0))


async def two_games(table):
    other = table.guild.create_text_channel("annex")
    await table.start(name="First")
    await table.start(channel=other, name="Second")
    return other


async def test_lines_add_a_file_replaces_and_single_words_do_what_they_say(table):
    await table.start()
    await table.dm(table.ada, "raise army")
    assert f"2. {KEEP}" in text_of(await table.dm(table.ada, KEEP))
    await table.dm(table.ada, file=("orders.txt", VAULT.encode("utf-16")))
    assert await draft_of(table, table.ada) == [VAULT]
    await table.dm(table.ada, "Undo")
    assert await draft_of(table, table.ada) == [RAISE, KEEP]
    assert f"1. {RAISE}" in text_of(await table.dm(table.ada, "orders"))
    assert "one a line" in text_of(await table.dm(table.ada, "help"))
    await table.dm(table.ada, "clear")
    assert await draft_of(table, table.ada) == []
    for said, ready in ("ready?", False), ("Ready!", True), ("ready", True), ("not ready", False):
        await table.dm(table.ada, said)
        assert (await table.game()).chair("Ada").ready == ready, said


async def test_someone_who_is_not_playing_is_told_what_to_do(table):
    assert "/practice" in text_of(await table.dm(table.ada, "raise army"))
    await table.create()
    await table.slash(table.ada, "game join", name="Ada")
    assert "has not started" in text_of(await table.dm(table.ada, "raise army"))


async def test_an_edit_is_not_read_and_the_bot_says_so(table):
    await table.start()
    sent = await table.ada.user.send_dm(RAISE)
    table.env.backend.edit_message(sent.channel.id, sent.id, {"content": KEEP})
    await table.settle()
    assert "do not read edits" in text_of(answers(table, table.ada)[-1])
    await table.restart()
    assert await draft_of(table, table.ada) == [RAISE]


async def test_dms_sent_while_the_bot_was_down_are_read_in_order_and_once(table):
    await table.start()
    await table.dm(table.ada, RAISE)
    letters = (table.ada, KEEP), (table.ada, "undo"), (table.ada, VAULT), (table.bo, "raise army")
    await table.restart(meanwhile=sending(table, *letters))
    await table.restart()
    assert await draft_of(table, table.ada) == [RAISE, VAULT]
    assert len(await draft_of(table, table.bo)) == 1
    assert len(answers(table, table.ada)) == 4


async def test_they_count_in_a_turn_whose_deadline_passed_meanwhile(table, monkeypatch):
    game = await table.start()
    never_read_the_rest(monkeypatch)
    await table.pass_time(seconds=(game.deadline - table.clock.now()).total_seconds() - 30)
    await table.restart(down=timedelta(minutes=1), meanwhile=sending(table, (table.ada, KEEP)))
    assert (await table.game()).turn == 2
    assert "Keep" in text_of(await table.click(table.cy, table.post_with("Full log"), "Full log")).title()


async def test_start_up_reads_nobody_whose_turn_is_far_off_but_each_is_heard_before_their_next_order(
    table, monkeypatch
):
    await table.start()
    never_read_the_rest(monkeypatch)
    await table.restart(meanwhile=sending(table, (table.ada, KEEP), (table.bo, "raise army")))
    assert not answers(table, table.ada)
    await table.slash(table.ada, "order", text=RAISE)
    assert await draft_of(table, table.ada) == [KEEP, RAISE]
    assert await draft_of(table, table.bo) == []
    await table.dm(table.bo, "say Hail")
    assert [line.split()[0] for line in await draft_of(table, table.bo)] == ["raise", "say"]


async def test_the_last_ready_does_not_close_the_turn_over_an_unread_dm(table, monkeypatch):
    await table.start()
    await table.slash(table.ada, "ready")
    never_read_the_rest(monkeypatch)
    await table.restart(meanwhile=sending(table, (table.ada, "unready")))
    await table.dm(table.bo, "ready")
    await table.settle()
    assert (await table.game()).turn == 1


async def test_two_who_said_ready_meanwhile_do_not_wait_for_each_other(table, monkeypatch):
    game = await table.start()
    never_read_the_rest(monkeypatch)
    await table.restart(meanwhile=sending(table, (table.ada, "ready"), (table.bo, "ready")))
    await asyncio.gather(*(inbox.inbox_of(table.bot).drain_person(chair.user_id) for chair in game.chairs))
    await table.settle()
    assert (await table.game()).turn == 2


async def test_when_the_history_cannot_be_read_the_player_is_told(table, monkeypatch):
    monkeypatch.setattr(inbox, "DM_SECONDS", 0.2)
    await table.start()
    never_read_the_rest(monkeypatch)
    await table.restart(meanwhile=sending(table, (table.ada, KEEP)))
    table.env.inject_error("GET", "/channels/*/messages", status=503, times=99)
    assert "Send again any that I did not answer" in text_of(await table.dm(table.ada, RAISE))
    assert await draft_of(table, table.ada) == [RAISE]


async def test_a_player_of_two_games_is_asked_about_each_message_and_it_is_kept_over_a_restart(table):
    other = await two_games(table)
    first, second, third = [await table.dm(table.ada, text) for text in (RAISE, KEEP, VAULT)]
    assert labels_of(first) == ["First (Magica)", "Second (Magica)", "Discard"]
    assert await draft_of(table, table.ada) == await draft_of(table, table.ada, other) == []
    await table.restart()
    twice = id_of(second, "First (Magica)")
    assert f"1. {KEEP}" in text_of(await table.click(table.ada.user, second, "Second (Magica)"))
    assert "dealt with already" in text_of(await press(table, table.ada.user, twice, second))
    await table.click(table.ada.user, first, "First (Magica)")
    await table.click(table.ada.user, third, "Discard")
    assert (await draft_of(table, table.ada), await draft_of(table, table.ada, other)) == ([RAISE], [KEEP])
    assert await people.held(table.host.db, table.ada.id) == []


async def test_a_dm_never_lands_in_a_later_turn(table):
    await two_games(table)
    asked = await table.dm(table.ada, RAISE)
    for who in (table.ada, table.bo):
        await table.slash(who, "ready")
    await table.settle()
    assert "before turn 2 opened" in text_of(await table.click(table.ada.user, asked, "First (Magica)"))
    assert await draft_of(table, table.ada) == []


async def test_with_closed_dms_the_orders_are_kept_and_the_player_is_told_once(table):
    await table.start()
    table.env.inject_error(
        "POST", f"/channels/{table.ada.user.dm_channel.id}/messages", status=403, code=50007, times=99
    )
    for text in (RAISE, KEEP):
        await table.dm(table.ada, text)
        await table.settle()
    assert f"2. {KEEP}" in text_of(await table.slash(table.ada, "orders"))
    assert text_of(table.public()).count("cannot send you DMs") == 1
    assert KEEP not in text_of(table.public())


async def test_a_flood_gets_one_warning_and_is_not_read_later(table):
    game = await table.start()
    for _ in range(27):
        table.host.requests.spend(table.ada.id)
    for text in ["help"] * 8 + [RAISE]:
        await table.ada.user.send_dm(text)
    assert text_of(answers(table, table.ada)).count("too many messages") == 1
    await table.restart()
    assert (await drafts.show(table.host, game.id, table.ada.id)).lines == []


async def test_a_first_dm_that_is_sent_during_an_outage_is_read_and_the_restart_opens_no_channel(table):
    await table.start()
    asked = len(table.env.http_requests)
    await table.restart(meanwhile=sending(table, (table.ada, KEEP)))
    assert await draft_of(table, table.ada) == [KEEP]
    assert not [request for request in table.env.http_requests[asked:] if request.path.endswith("@me/channels")]
