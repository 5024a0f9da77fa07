from tests.cogs.kit import labels_of, text_of
from tests.cogs.orders.kit import Thumb, draft_of

RULES = b"""
omens: 0
first_month: 5
map:
  forces:
    rome:
      A: {troops: {transport: 120}, leader: Duilius, skill: 5}
"""


async def report_of(table, who):
    return text_of(await table.click(who, table.post_with("Full log"), "My report"))


async def test_rome_ships_an_army_to_sicily_and_takes_syracuse(table):
    await table.create(game="romans", rules=RULES)
    await table.slash(table.ada, "game join", name="Ada", start="Rome")
    await table.slash(table.bo, "game join", name="Bo", start="Parthia")
    await table.slash(table.gm, "game start")
    game = await table.game()
    assert sum(chair.level is not None for chair in game.chairs) == 4

    async def close():
        for who in (table.ada, table.bo):
            await table.slash(who, "ready")
        await table.settle()

    thumb = await Thumb(table, table.ada).open()
    await thumb.tap("Move", "Army 1", "Keypad", "6 →", "3 ↘")
    assert "→↘★ 130 of 250 km, to Capua" in thumb.text
    assert labels_of(thumb.shown)[3:6] == ["4 ×", "5 ·", "6 →"]
    await thumb.tap("Board here", "3 Standard")
    assert any(name.endswith(".png") for name in table.files_of(thumb.shown))
    await thumb.tap("Move", "Fleet A", "To a town", "Capua", "3 Standard")
    assert await draft_of(table, table.ada) == ["army 1 63B 3", "fleet A 36 3"]
    await close()
    assert "Army 1 boarded fleet A" in await report_of(table, table.ada)

    receipt = text_of(await table.dm(table.ada, "army 1 debark 4\nfleet A to Syracuse\narmy 9 44"))
    assert "You have no army 9" in receipt
    assert "to Syracuse" in receipt
    await close()
    report = await report_of(table, table.ada)
    assert "Army 1 landed at Syracuse" in report
    assert "You beat the Greeks at Syracuse." in report
    assert "Syracuse" not in await report_of(table, table.bo)
    assert "Battle" not in text_of(table.public())

    for _ in range(2):
        await table.slash(table.ada, "order", text="army 1 hold 4")
        await close()
    assert "Syracuse falls to Rome" in text_of(table.public())


async def test_practice_fills_all_six_seats(table):
    await table.slash(table.ada, "practice", game="romans")
    (thread,) = table.channel.threads
    assert len((await table.game(thread)).chairs) == 6
    assert "March 220 BC" in text_of(table.public(thread))
