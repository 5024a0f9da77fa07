"""Which of a person's games a DM goes to, and what becomes of one that waits for an answer."""

import pytest

from bot.host.actions import drafts
from bot.host.admin import erasure
from bot.store import games
from tests.cogs.kit import labels_of, text_of
from tests.cogs.orders.kit import draft_of
from tests.cogs.orders.test_dms import KEEP, RAISE, answers, two_games

ASKED = "Which game is this for?"


async def second_game(table, ruleset="warlocks", **sheet):
    other = table.guild.create_text_channel("annex")
    await table.create(channel=other, game=ruleset, rules=None, name="Second")
    await table.slash(table.ada, "game join", channel=other, name="Ada", **sheet)
    await table.slash(table.bo, "game join", channel=other, name="Bo")
    await table.slash(table.gm, "game start", channel=other)
    await table.settle()
    return other


async def practice_draft(table):
    (game,) = [game for game in await games.of_person(table.host.db, table.ada.id) if game.practice]
    return (await drafts.show(table.host, game.id, table.ada.id)).lines


async def reply_to(table, who, message, text):
    table.clock.advance(0.5)
    await who.user.send_dm(text, reference={"channel_id": str(message.channel.id), "message_id": str(message.id)})
    return answers(table, who)[-1]


async def test_a_dm_goes_to_the_only_game_that_can_read_it(table):
    await table.start(name="First")
    other = await second_game(table, start="LF")
    for _ in range(2):  # the repeat adds nothing to First, and is still First's
        assert "This went to First (Magica).\n-# None of your other" in text_of(await table.dm(table.ada, KEEP))
    for text in "raise army", "ready", "fly to the moon", f"{KEEP}\nsay Hail":
        assert ASKED in text_of(await table.dm(table.ada, text)), text
    assert (await draft_of(table, table.ada), await draft_of(table, table.ada, other)) == ([KEEP], [])
    assert "4 earlier messages" in text_of(await table.dm(table.ada, "build vault in East Heor"))


async def test_a_game_in_which_it_is_anothers_go_is_passed_over(table):
    await table.start(name="First")
    other = await second_game(table, "wargame")
    acting = table.ada if (await table.game(other)).acting[0].seat == "Ada" else table.bo
    waiting = table.bo if acting is table.ada else table.ada
    assert "This went to First (Magica).\n-# It is not your go in Second." in text_of(await table.dm(waiting, "ready"))
    assert ASKED in text_of(await table.dm(acting, "ready"))
    assert "This went to First" in text_of(await table.dm(acting, "research mysticism"))


async def test_a_reply_goes_to_the_game_of_the_message_that_it_answers(table):
    other = await two_games(table)
    asked = await table.dm(table.ada, RAISE)
    await table.click(table.ada.user, asked, "Second (Magica)")
    assert "This went to Second" in text_of(await reply_to(table, table.ada, asked[0], KEEP))
    assert (await draft_of(table, table.ada), await draft_of(table, table.ada, other)) == ([], [RAISE, KEEP])
    (question,) = await table.dm(table.ada, "undo")
    assert ASKED in text_of(await reply_to(table, table.ada, question, "clear"))


async def test_a_slip_that_only_a_forgotten_practice_game_accepts_is_asked_about(table):
    await table.start(name="First")
    await table.ada.user.slash("practice", rivals=3)
    await table.settle()
    await table.dm(table.ada, "practice: raise army")
    (raising,) = await practice_draft(table)
    assert raising != RAISE
    await table.dm(table.ada, "practice: clear")
    await table.pass_time(hours=1)
    assert ASKED in text_of(await table.dm(table.ada, raising))
    assert await practice_draft(table) == []
    assert "This went to First" in text_of(await table.dm(table.ada, "fly to the moon"))


async def test_late_orders_for_one_game_never_land_in_another(table):
    await table.start(name="First")
    other = await second_game(table, start="LF")
    async with table.host.change(1) as change:
        change.game.opened_at = table.clock.now().replace(year=2100)  # as if the DM had come just before a close
    assert ASKED in text_of(await table.dm(table.ada, "build keep in Lower Fenn"))
    assert await draft_of(table, table.ada, other) == []


async def test_a_forgotten_practice_game_makes_nothing_ambiguous_and_can_still_be_played(table):
    await table.start(name="First")
    await table.ada.user.slash("practice", rivals=1)
    await table.pass_time(hours=1)
    assert "This went to First (Magica).\n-# For your practice game" in text_of(await table.dm(table.ada, "raise army"))
    await table.ada.user.slash("order", text=KEEP)
    assert "First" in text_of(await table.ada.user.slash("game status"))
    assert labels_of(await table.ada.user.slash("game leave")) == ["First (Magica)", "Practice 2"]
    assert "This went to Practice 2" in text_of(await table.dm(table.ada, "Practice: research mysticism"))
    assert await draft_of(table, table.ada) == [RAISE, KEEP]
    assert len(await practice_draft(table)) == 1


async def test_orders_for_a_practice_game_that_is_being_played_never_land_in_a_real_one(table):
    await table.start(name="First")
    await table.ada.user.slash("practice", rivals=1)
    await table.settle()
    update = table.post_with("Full log", table.ada.user.dm_channel)
    assert ASKED in text_of(await table.dm(table.ada, "raise army"))
    assert "Which game" in text_of(await table.ada.user.slash("order", text="raise army"))
    await reply_to(table, table.ada, update, "raise army")
    assert (await draft_of(table, table.ada), len(await practice_draft(table))) == ([], 1)
    assert "no practice game" in text_of(await table.dm(table.bo, "practice: raise army"))
    assert await draft_of(table, table.bo) == []


async def test_practice_in_a_thread_is_not_in_the_way_until_it_has_had_an_order(table):
    await table.start(name="First")
    await table.slash(table.ada, "practice", rivals=1)
    await table.settle()
    assert "This went to First" in text_of(await table.dm(table.ada, "raise army"))
    await table.slash(table.ada, "order", channel=table.channel.threads[0], text="raise army")
    assert ASKED in text_of(await table.dm(table.ada, "research mysticism"))


@pytest.mark.parametrize("where", ["dm", "channel"])
async def test_a_pending_dm_is_named_in_the_reminder_even_beside_a_draft(table, where):
    await two_games(table)
    await table.slash(table.ada, "notify", reminders=where)
    await table.slash(table.ada, "order", text=RAISE)
    await table.dm(table.ada, KEEP)
    await table.pass_time(hours=37)
    posts = answers(table, table.ada) if where == "dm" else table.public()
    (reminder,) = [post for post in posts if "Say which game" in labels_of(post) and "First" in post.content]
    assert (KEEP in text_of(reminder)) == (where == "dm")
    assert KEEP not in text_of(table.public())
    if where == "channel":
        assert "No message of yours" in text_of(await table.click(table.bo, reminder, "Say which game"))
    ada = table.ada.user if where == "dm" else table.ada
    await table.click(ada, await table.click(ada, reminder, "Say which game"), "First (Magica)")
    assert await draft_of(table, table.ada) == [RAISE, KEEP]


async def test_a_dm_that_misses_a_turn_is_named_in_its_senders_report_alone(table):
    other = await two_games(table)
    asked = await table.dm(table.ada, KEEP)
    for who in table.ada, table.bo:
        await table.slash(who, "ready")
    await table.restart()
    assert "First: this was not used in turn 1" in text_of(answers(table, table.ada)[-1])
    update = table.post_with("My report")
    await table.click(table.ada.user, asked, "Second (Magica)")
    assert await draft_of(table, table.ada, other) == [KEEP]
    assert KEEP in text_of(await table.click(table.ada, update, "My report"))
    assert KEEP in text_of(await table.slash(table.ada, "report"))
    assert KEEP not in text_of([await table.click(table.bo, update, "My report"), *table.public()])
    await erasure.forget_person(table.host, table.ada.id)
    assert not await table.host.db.rows("SELECT * FROM missed_messages")
