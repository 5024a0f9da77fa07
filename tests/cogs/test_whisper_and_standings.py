"""Whispers to the GMs, and the standings in `/game list`."""

from bot.host.actions import absences, gm_tools, standings
from bot.host.admin import erasure
from bot.host.core.guards import Actor
from cogs.game import listing
from tests.cogs.kit import text_of


async def whisper(table, who, **named):
    """The answer, and the ids of the people in the latest thread."""
    answer = text_of(await table.slash(who, "whisper", **named))
    thread = table.bot.get_channel(table.channel.id).threads[-1]
    assert thread.is_private()
    return answer, {member.id for member in await thread.fetch_members()} - {table.bot.user.id}


async def test_a_whisper_to_the_gm_leaves_out_a_gm_who_plays(table):
    game = await table.start()
    await gm_tools.co_gm(table.host, game.id, Actor(table.gm.id), table.bo.id)
    for typed in ("GM", "the gm.", "Game Master", f"<@{table.gm.id}>"):
        answer, members = await whisper(table, table.ada, player=typed)
        assert members == {table.ada.id, table.gm.id}
        assert "left out unless you name them: Bo" in answer
    assert (await whisper(table, table.ada, player="GM", second="Bo"))[1] == {table.ada.id, table.gm.id, table.bo.id}
    assert (await whisper(table, table.gm, player="Ada"))[1] == {table.ada.id, table.gm.id}
    assert "no seat" in text_of(await table.slash(table.cy, "whisper", player="GM"))


async def test_a_whisper_warns_when_the_only_gm_plays(table):
    await table.start(gm=table.bo)
    answer, members = await whisper(table, table.ada, player="GM")
    assert "the GM also plays, as Bo" in answer
    assert members == {table.ada.id, table.bo.id}
    assert "no other GM" in text_of(await table.slash(table.bo, "whisper", player="GM"))


async def test_a_seat_called_gm_is_still_whispered_to_by_its_name(table):
    await table.start(table.ada, named_gm := table.member("GM"))
    assert (await whisper(table, table.ada, player="GM"))[1] == {table.ada.id, named_gm.id}
    assert (await whisper(table, table.ada, player="The GMs"))[1] == {table.ada.id, table.gm.id}


async def test_standings_count_finished_games_and_follow_rollback_erasure_and_deletion(table):
    async def listed():
        return text_of(await table.slash(table.cy, "game list"))

    game = await table.start()
    for _ in range(2):
        await table.slash(table.ada, "ready")
        await table.pass_time(hours=48)
    await table.click(table.gm, await table.slash(table.gm, "gm rollback", turn=2), "Roll back")
    assert "Standings" not in await listed()
    await absences.resign(table.host, game.id, table.bo.id)
    await table.settle()
    await table.slash(table.ada, "practice")
    await table.settle()
    await absences.resign(table.host, game.id + 1, table.ada.id)
    ada = f"1. <@{table.ada.id}>\n-# Played 1, won 1, 0 turns missed\n"
    bo = f"2. <@{table.bo.id}>\n-# Played 1, won 0, 1 turn missed\n"
    assert f"Standings\n-# Over 1 finished game\n{ada}{bo}" in await listed()

    await erasure.forget_person(table.host, table.bo.id)
    assert ada in await listed()
    assert str(table.bo.id) not in await listed()
    assert not await table.host.db.rows("SELECT * FROM missed_turns")
    await erasure.delete_games(table.host, [game])
    assert "Standings" not in await listed()


async def test_a_large_server_shows_its_leaders_and_the_reader(table, monkeypatch):
    async def many(*_):
        ids = [*range(10**18, 10**18 + 499), table.cy.id]
        return [standings.Results(place, user_id, 30, 2, 1) for place, user_id in enumerate(ids, 1)]

    monkeypatch.setattr(listing.standings, "over", many)
    text = text_of(await table.slash(table.cy, "game list"))
    assert "11 of 500 players" in text
    assert text.count("Played") == 11
    assert f"500. <@{table.cy.id}>" in text
