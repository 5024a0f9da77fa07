import asyncio
from types import SimpleNamespace

import discord
import pytest

from bot.host.actions import gm_tools, new_games
from bot.host.core.guards import Actor
from bot.store.posts import Action, Button, DirectMessage, Notice
from tests.cogs.kit import text_of

SENDS = "POST", "/channels/*/messages"


async def queue(table, post, channel=None):
    async with table.host.change((await table.game(channel)).id) as change:
        change.post(post)
    await table.settle()


def count(messages, words):
    return sum(words in text_of(message) for message in messages)


async def test_a_post_that_arrived_despite_a_503_is_not_sent_again(table, monkeypatch):
    await table.create()
    await table.slash(table.ada, "help")
    send = table.bot.http.send_message

    async def lose_the_answer(*args, **options):
        await send(*args, **options)
        raise discord.DiscordServerError(SimpleNamespace(status=503, reason=""), "")

    monkeypatch.setattr(table.bot.http, "send_message", lose_the_answer)
    await queue(table, Notice(("Bare.",)))
    await table.pass_time(minutes=1)
    await queue(table, Notice(("Buttoned.",), (Button(Action.ORDERS),)))
    await queue(table, DirectMessage(table.ada.id, Notice(("Private.",))))
    for number in range(110):
        table.env.backend.create_message(table.channel.id, table.bo.id, f"chatter {number}")
    await table.restart()
    await table.pass_time(minutes=1)
    everything = table.public() + table.ada.user.dm_channel.history()
    assert [count(everything, words) for words in ("Bare.", "Buttoned.", "Private.")] == [1, 1, 1]
    assert await table.host.db.value("SELECT count(*) FROM outbox") == 0


@pytest.mark.parametrize(("status", "code"), [(503, 0), (403, 0), (400, 40003)])
async def test_a_passing_failure_is_tried_again_though_the_same_words_were_said_before(table, status, code):
    await table.create()
    await queue(table, Notice(("Again.",)))
    table.env.inject_error(*SENDS, status=status, code=code)
    await queue(table, Notice(("Again.",)))
    assert count(table.public(), "Again.") == 1
    await table.pass_time(seconds=5)
    assert count(table.public(), "Again.") == 2
    assert (await table.game()).pause is None


@pytest.mark.parametrize(("flag", "name"), [("embed_links", "Embed Links"), ("send_messages", "Send Messages")])
async def test_a_lost_permission_pauses_the_game_and_is_named_to_its_gm(table, flag, name):
    await table.start()
    await table.deny(flag)
    await table.pass_time(hours=49)
    assert (await table.game()).pause.cause == "channel"
    assert f"is paused because I lack the {name} permission in its channel." in text_of(
        table.gm.user.dm_channel.history()
    )


async def test_a_deleted_channel_pauses_its_game(table):
    await table.start()
    table.env.backend.delete_channel(table.channel.id)
    await table.pass_time(hours=49)
    assert (await table.game()).pause.reason == "its channel no longer exists"


async def test_an_archived_thread_is_woken_not_given_up(table):
    thread = await table.thread("old")
    await table.create(channel=thread)
    await table.bot.http.edit_channel(thread.id, archived=True)
    await table.restart()
    table.bot.get_guild(table.guild.id)._remove_thread(thread)  # as Discord leaves it out of a new session
    table.env.inject_error("PATCH", "/channels/*/messages/*", status=400, code=50083)
    async with table.host.change((await table.game(thread)).id) as change:
        change.game.rules_label = "changed"
    await table.settle()
    assert "Rules: changed" in text_of(await table.board(thread))
    assert not (await table.bot.fetch_channel(thread.id)).archived


async def test_a_deleted_board_is_posted_again_even_where_it_cannot_be_pinned(table):
    await table.create()
    table.env.backend.delete_message(table.channel.id, (await table.board()).id)
    table.env.inject_error("PUT", "/channels/*pins*", status=403, code=50013)
    await table.slash(table.ada, "game join", name="Ada")
    board = await table.board()
    assert "1 of 8" in text_of(board)
    assert not board.pinned


async def test_a_refused_map_does_not_hold_up_the_update(table):
    await table.start()
    await table.pass_time(hours=47)
    table.env.inject_error("POST", f"/channels/{table.channel.id}/messages", status=413, code=40005)
    await table.pass_time(hours=2)
    update = table.post_with("Full log")
    assert "Turn 2" in text_of(update)
    assert not update.attachments


async def test_with_closed_dms_the_word_comes_in_the_channel_and_pings_only_them(table):
    await table.create()
    await table.slash(table.ada, "game join", name="Ada")
    table.env.inject_error("POST", f"/channels/{table.ada.user.dm_channel.id}/messages", status=403, code=50007)
    await queue(table, DirectMessage(table.ada.id, Notice(("Secret.",)), Notice(("Instead.",))))
    told, instead = table.public()[-2:]
    assert [user.id for user in told.mentions] == [table.ada.id]
    assert text_of(instead) == "Instead."


async def test_a_notice_of_any_length_is_one_message_with_every_word(table):
    await table.create()
    for words in (600, 3000):
        await queue(table, Notice(("word " * words,)))
        message = table.public()[-1]
        attached = b"".join(table.files_of(message).values()).decode()
        assert (attached or text_of(message)).count("word") == words


async def test_a_player_who_left_the_server_is_found_out_after_a_missed_turn(table):
    await table.start(table.ada, table.bo, table.cy)
    table.guild.remove_member(table.cy)
    await table.pass_time(hours=49)
    assert [chair.seat for chair in (await table.game()).chairs if chair.empty] == ["Cy"]


@pytest.mark.parametrize("noticed", [True, False])
async def test_the_last_posts_follow_once_a_permission_is_mended(table, noticed):
    await table.start()
    await table.pass_time(hours=49)
    await table.deny("attach_files")
    await gm_tools.end(table.host, (await table.game()).id, Actor(table.gm.id))
    await table.settle()
    for _ in range(3):
        await table.pass_time(days=1)
    assert count(table.gm.user.dm_channel.history(), "waiting because I lack the Attach Files permission") == 1
    before = len(table.public())
    if not noticed:
        table.bot.service.retry_finished_games = lambda guild_id: asyncio.sleep(0)
    await table.deny()
    await table.pass_time(hours=0 if noticed else 1)
    (finale,) = table.public()[before:]
    assert any(name.endswith(".html") for name in table.files_of(finale))


async def test_a_notice_that_automod_blocks_gives_way_to_one_that_says_so(table, logged_errors):
    await table.create()
    table.env.inject_error(*SENDS, status=400, code=200000)
    await queue(table, Notice(("Rude.",)))
    assert "missing here, because the server's AutoMod blocked it" in text_of(table.public()[-1])
    table.env.inject_error(*SENDS, status=400, code=200000, times=99)
    await queue(table, Notice(("Ruder.",)))
    assert (len(logged_errors), (await table.game()).pause) == (3, None)
    logged_errors.clear()


async def test_nobody_is_written_to_who_has_not_used_the_bot(table):
    await table.create()
    await queue(table, DirectMessage(table.cy.id, Notice(("Secret.",)), Notice(("Instead.",))))
    assert (table.cy.user.dm_channel.history(), text_of(table.public()[-1])) == ([], "Instead.")


async def test_the_old_channel_of_a_moved_game_says_where_it_went(table):
    await table.start()
    board_id, other = (await table.board()).id, table.guild.create_text_channel("annex")
    await gm_tools.move(
        table.host, (await table.game()).id, Actor(table.gm.id), new_games.Channel(table.guild.id, other.id)
    )
    await table.settle()
    old_board = next(message for message in table.public() if message.id == board_id)
    assert (count([old_board, table.public()[-1]], f"has moved to <#{other.id}>"), old_board.pinned) == (2, False)
