from bot.store import games, people
from bot.store.model import Server
from tests.cogs.kit import labels_of, text_of

THREADS = "create_private_threads", "create_public_threads"


async def test_practice_starts_at_once_in_a_new_thread(table):
    started = await table.slash(table.ada, "practice", rivals=2, level="Easy")
    (thread,) = table.channel.threads
    assert thread.mention in text_of(started)
    assert [chair.level for chair in (await table.game(thread)).chairs] == [None, "easy", "easy"]
    assert "Orders" in labels_of(table.post_with("Full log", thread))
    assert not table.public()


async def test_practice_in_a_dm_ends_by_leaving(table):
    assert "starting here" in text_of(await table.ada.user.slash("practice", rivals=1))
    assert "Spring, Year 1" in text_of(table.public(table.ada.user.dm_channel))
    await table.click(table.ada.user, await table.ada.user.slash("game leave"), "Resign")
    assert not await games.of_person(table.host.db, table.ada.id)
    assert "Practice 2 is starting" in text_of(await table.ada.user.slash("game rematch"))


async def test_without_threads_practice_falls_back_to_a_dm_and_then_to_the_channel(table):
    await table.deny(*THREADS)
    assert "in our DMs" in text_of(await table.slash(table.ada, "practice", rivals=1))
    for who in (table.bo, table.cy):
        table.env.inject_error("POST", f"/channels/{who.user.dm_channel.id}/messages", status=403, code=50007)
    assert "starting here" in text_of(await table.slash(table.bo, "practice", rivals=1))
    assert "Allow DMs" in text_of(await table.slash(table.cy, "practice", rivals=1))


async def test_a_refused_practice_leaves_no_thread_behind(table):
    assert "from 1 to 7 rivals" in text_of(await table.slash(table.ada, "practice", rivals=30))
    assert "easy, normal or hard" in text_of(await table.slash(table.ada, "practice", level="godlike"))
    for _ in range(3):
        await table.ada.user.slash("practice", rivals=1)
    assert "3 practice games" in text_of(
        await table.click(table.ada, await table.slash(table.ada, "help"), "Start a practice game")
    )
    assert not table.channel.threads


async def test_where_few_may_create_games_others_practise_in_a_dm(table):
    role = table.guild.create_role("Hosts")
    await table.host.db.commit(people.set_server(Server(table.guild.id, creator_role_id=role.id)))
    assert "in our DMs" in text_of(await table.slash(table.ada, "practice", rivals=1))
    assert not table.channel.threads
