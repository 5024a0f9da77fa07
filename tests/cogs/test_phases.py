"""What Discord shows of a game with phases and teams, and with no map or computer player."""

from tests.bot.host.village import enrol_village
from tests.cogs.kit import labels_of, text_of


async def test_each_phase_is_shown_for_what_it_is_and_nothing_that_the_game_lacks_is_offered(table, monkeypatch):
    enrol_village(monkeypatch)
    ada, bo, gm = table.ada, table.bo, table.gm
    await table.create(game="village", rules=b"teams: {Pack: [Ada], Flock: [Bo, Cy]}\n")
    joined = [await table.slash(who, "game join", name=who.name) for who in (ada, bo, table.cy)]
    await table.slash(gm, "game start")

    async def close(label):
        asked = await table.slash(gm, "gm close")
        assert f"Close turn 1 ({label}) now?" in text_of(asked)
        await table.click(gm, asked, "Close it")
        await table.settle()

    shown = [*joined, await table.slash(ada, "orders"), await table.board()]
    assert not {"Map", "Whole map", "Suggest"} & set(labels_of(shown))
    assert f"<@{bo.id}> · Flock · not ready" in text_of(await table.board())

    await close("Day")
    status = text_of(await table.slash(bo, "game status"))
    assert "Turn 1 (Night)" in status
    assert "ready" not in status
    assert "closes the turn" not in text_of(await table.slash(ada, "orders"))
    await table.slash(ada, "ready")
    assert text_of(await table.slash(bo, "game status")) == status

    await close("Night")
    recalled = await table.slash(bo, "game history")
    assert "Night 1" in text_of(await table.click(bo, recalled, "Earlier"))
    assert "Roll back" in labels_of(await table.slash(gm, "gm rollback"))
