"""The opening of the original's tutorial, played through the real bot."""

from bot.host.engine.frozen import load_state
from tests.cogs.kit import messages_of, text_of
from tests.cogs.orders.kit import Thumb


async def state_of(table):
    game = await table.game()
    return load_state(await table.host.ruleset(game), (await table.host.position(game)).state)


async def test_the_elves_produce_archers_and_take_their_first_city(table):
    await table.create(game="warlords", rules=None)
    await table.slash(table.ada, "game join", name="Ada", start="Elvallie")
    await table.slash(table.gm, "gm seat", computer="knight", count=7)
    await table.slash(table.gm, "game start")
    await table.settle()
    assert "difficulty rating is 25%" in text_of(table.public())

    (hero,) = (await state_of(table)).players["Ada"].stacks[1].armies
    await table.dm(table.ada, f"name {hero.name} as Roger")
    thumb = await Thumb(table, table.ada).open()
    await thumb.tap("Elvallie")
    assert "1 turn, strength 4, move 12" in thumb.text
    await thumb.tap("Produce Elven Archers", "End my go")
    await table.settle()

    state = await state_of(table)
    assert (state.turn, state.acting) == (2, "Ada")
    assert [army.name or army.kind for army in state.players["Ada"].stacks[1].armies] == ["Roger", "elven_archers"]
    thumb = await Thumb(table, table.ada).open()
    await thumb.tap("Stack 1 at Elvallie", "Attack")
    assert "% to win, this turn" in thumb.text
    await thumb.tap("Charling (neutral)")
    assert "Ada took Charling from the neutrals" in thumb.text
    assert "Attack +1 (hero +1)" in thumb.text
    assert "Charling" in messages_of(thumb.shown)[-1].attachments[0].description

    await thumb.tap("Charling")
    assert [label for label in thumb.labels if label.startswith("Produce L")] == ["Produce Light Infantry"]
    await thumb.tap("Produce Light Infantry")
    assert "no path" in text_of(await table.slash(table.ada, "order", text="move 1 to Tal"))
    await table.slash(table.ada, "order", text="end turn")
    await table.settle()

    state = await state_of(table)
    assert (state.turn, sorted(state.cities_of("Ada"))) == (3, ["charling", "elvallie"])
    report = text_of(await table.slash(table.ada, "report"))
    assert "New: 1 Light Infantry, in Charling." in report
    assert "Roger (5/12), Elven Archers (4/12)" in report
