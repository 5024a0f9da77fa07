"""`/privacy`, and deleting the data of a server that has removed the bot."""

import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest
from simcord.backend.serializers import guild_create_payload

from bot.host.actions import closing as turns
from bot.store import games, people, removals
from bot.store.model import Phase
from tests.cogs.kit import labels_of, open_table, text_of, use_stand_in_pictures


def places_holding(table, discord_id):
    """Each table with that id in any column, and each file with it in any byte."""
    found = set()
    with closing(sqlite3.connect(table.host.db.path)) as db:
        for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
            if str(discord_id) in repr(db.execute(f"SELECT * FROM {name}").fetchall()):
                found.add(name)
    for path in table.settings.data.glob("turnwarden.db*"):
        if any(trace in path.read_bytes() for trace in (str(discord_id).encode(), discord_id.to_bytes(8))):
            found.add(path.name)
    return found


async def question(table, who):
    return await table.click(who, await table.slash(who, "privacy"), "Delete my data")


async def delete(table, who):
    done = await table.click(who, await question(table, who), "Delete for good")
    await table.settle()
    return done


async def test_a_stranger_is_told_that_nothing_is_held_and_asking_stores_nothing(table):
    for answer in (await table.slash(table.ada, "privacy"), await table.ada.user.slash("privacy")):
        assert "I hold nothing" in text_of(answer)
        assert not labels_of(answer)
    assert not places_holding(table, table.ada.id)


async def test_a_player_sees_what_is_held_and_is_deleted_while_the_game_goes_on(table):
    ada, dee = table.ada, table.member("Dee")
    await table.start(ada, table.bo, table.cy, gm=ada, name="The Long War")
    await table.slash(ada, "gm extend", by="1h")
    await table.slash(ada, "notify", mentions=False)
    await table.slash(ada, "practice", rivals=1)
    await table.slash(ada, "order", text="say a very secret plan")
    await table.start(channel=table.guild.create_text_channel("annex"))
    await table.dm(ada, "research Warcraft I")
    assert {"people", "games", "members", "journal"} <= places_holding(table, ada.id)

    shown = text_of(await table.slash(ada, "privacy"))
    assert "The Long War (Magica): GM, Ada" in shown
    assert "/notify" in shown
    assert "which game" in shown
    asked = text_of(await question(table, ada))
    for words in ("You resign as Ada.", "Manage Server must run it", "Practice 2 is deleted", "sealed", "7 days"):
        assert words in asked
    assert "Your data is deleted" in text_of(await delete(table, ada))

    assert not places_holding(table, ada.id)
    assert b"very secret" not in table.host.db.path.read_bytes()
    assert "I hold nothing" in text_of(await table.slash(ada, "privacy"))
    await table.click(dee, table.post_with("Take the seat"), "Take the seat")
    await table.pass_time(hours=50)
    assert (await table.game()).turn == 2


async def test_a_former_player_and_one_of_a_finished_game_are_deleted_too(table):
    await table.start(table.ada, table.bo, table.cy)
    await table.pass_time(hours=48)
    await table.click(table.cy, await table.slash(table.cy, "game leave"), "Resign")
    assert "formerly Cy" in text_of(await table.slash(table.cy, "privacy"))
    await delete(table, table.cy)
    assert "which ends the game" in text_of(await question(table, table.bo))
    for who in (table.bo, table.ada, table.gm):
        await delete(table, who)
    assert (await table.game()).phase is Phase.OVER
    assert not any(places_holding(table, who.id) for who in (table.ada, table.bo, table.cy, table.gm))


async def test_cancelling_or_a_stale_question_deletes_nothing(table):
    await table.start()
    assert "Nothing was deleted" in text_of(await table.click(table.ada, await question(table, table.ada), "Cancel"))
    asked = await question(table, table.ada)
    await table.pass_time(minutes=16)
    assert "lapsed" in text_of(await table.click(table.ada, asked, "Delete for good"))
    assert (await table.game()).chair_of(table.ada.id)


async def test_a_turn_that_was_being_resolved_is_resolved_again_without_the_deleted_draft(table):
    await table.start(table.ada, table.bo, table.cy)
    await table.bot.service.set_connected(False)
    async with table.host.change((await table.game()).id) as change:
        change.game.closing = True
    frozen = await table.game()
    await delete(table, table.ada)
    await turns.advance(table.host, frozen)
    assert (await table.game()).turn == 1
    await table.bot.service.set_connected(True)
    await table.settle()
    assert (await table.game()).turn == 2


async def test_a_backup_in_progress_does_not_hold_up_a_deletion(table):
    await table.start(table.ada, table.bo, table.cy)
    with closing(sqlite3.connect(table.host.db.path, isolation_level=None)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM games").fetchall()
        await delete(table, table.ada)
        assert not await games.of_person(table.host.db, table.ada.id)


@pytest.fixture
async def expiring(tmp_path, monkeypatch, logged_errors):
    use_stand_in_pictures(monkeypatch)
    async with open_table(tmp_path, delete_after_days=30) as table:
        await table.start()
        await table.slash(table.member("Mo", manager=True), "server", timezone="Tokyo")
        yield table


async def after(table, days):
    """Whether the server's game is still there, once the hourly look has been taken."""
    table.clock.advance(timedelta(days=days).total_seconds())
    await table.bot.get_cog("Retention").delete_due()
    return await table.game() is not None


async def remove_bot(table):
    table.env.backend.remove_guild(table.guild.id)


@pytest.mark.parametrize("offline", [False, True])
async def test_a_server_is_deleted_so_many_days_after_it_removes_the_bot(expiring, offline):
    table = expiring
    await table.ada.user.slash("practice", rivals=1)
    await (table.restart(meanwhile=lambda: remove_bot(table)) if offline else remove_bot(table))
    await table.settle()
    assert table.bot.get_cog("Retention").delete_due.is_running()
    assert await after(table, 29)
    assert not await after(table, 1.01)
    assert not places_holding(table, table.guild.id)
    assert [game.practice for game in await games.of_person(table.host.db, table.ada.id)] == [True]


async def test_by_default_nothing_is_deleted(table):
    await table.start()
    await remove_bot(table)
    await table.settle()
    assert await after(table, 4000)


async def test_an_unavailable_server_has_not_removed_the_bot(expiring):
    expiring.env.backend.emit("GUILD_DELETE", {"id": str(expiring.guild.id), "unavailable": True})
    await expiring.settle()
    assert await after(expiring, 60)
    assert not await removals.dates(expiring.host.db)


async def invite_bot(table):
    backend = table.env.backend
    backend.emit("GUILD_CREATE", guild_create_payload(backend, backend.get_guild(table.guild.id)))
    await table.settle()


@pytest.mark.parametrize("offline", [False, True])
async def test_a_server_that_discord_says_we_are_in_is_kept_and_coming_back_cancels_the_count(expiring, offline):
    table = expiring
    table.env.backend.emit("GUILD_DELETE", {"id": str(table.guild.id)})
    await table.settle()
    assert table.guild.id in await removals.dates(table.host.db)
    assert await after(table, 60)
    await (table.restart() if offline else invite_bot(table))
    assert not await removals.dates(table.host.db)
    assert (await people.server(table.host.db, table.guild.id)).zone == "Asia/Tokyo"
