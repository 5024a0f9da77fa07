from bot.store import database
from bot.store.database import Write
from rules.catalogue import GAMES
from tests.cogs.kit import text_of
from tests.cogs.orders.kit import draft_of, start_in_the_middle, suggested

GIVEN = [
    ("raise", {"province": "Heor"}, "raise army at Heor"),
    ("summon", {"unit": "Avian", "count": "2"}, "summon 2 avians"),
    ("cast", {"spell": "Zap", "target": "West Heor"}, "cast Zap on West Heor"),
    ("cast", {"spell": "Doom", "target": "Heor and Lower Zeth"}, "cast Doom on Heor and Lower Zeth"),
    (
        "cast",
        {"spell": "Ferry", "target": "from East Heor to Lower Zeth with 1 army"},
        "cast Ferry from East Heor to Lower Zeth with 1 army",
    ),
    ("pray", {"target": "Lower Zeth"}, "pray on Lower Zeth"),
    ("move", {"from": "Heor", "to": "West Heor"}, "move 1 army, 1 avian from Heor to West Heor"),
    (
        "move",
        {"from": "Heor", "to": "West Heor", "pieces": "1 Avian, Maya Silverhawke"},
        "move 1 avian and Maya Silverhawke from Heor to West Heor",
    ),
    ("build", {"improvement": "Mana Generator", "province": "Heor"}, "build generator in Heor"),
    ("demolish", {"improvement": "Keep", "province": "Heor"}, "demolish keep in Heor"),
    ("research", {"topic": "Mysticism I"}, "research Mysticism I"),
    ("donate", {"amount": "all"}, "donate all"),
    ("harvest", {"province": "Heor"}, "harvest Heor"),
    ("hero", {"hero": "Osric Thorne", "answer": "Hire"}, "hire Osric Thorne"),
]


async def test_each_command_suggests_its_options_and_gives_its_order(table):
    await start_in_the_middle(table)
    for command, options, order in GIVEN:
        filled = {}
        for option, value in options.items():
            assert value in await suggested(table, table.ada, command, option, value[:-1], **filled), (command, option)
            filled[option] = value
        result = await table.slash(table.ada, command, **options)
        assert await draft_of(table, table.ada) == [order], text_of(result)
        await table.click(table.ada, result, "Undo")


async def test_only_legal_choices_are_suggested(table):
    await start_in_the_middle(table)
    assert await suggested(table, table.ada, "raise", "province") == ["East Heor", "Heor"]
    assert "Heor" not in await suggested(table, table.ada, "build", "province", improvement="keep")
    assert await suggested(table, table.ada, "build", "province") == []
    assert await suggested(table, table.ada, "build", "province", improvement="castle in the air") == []
    await table.slash(table.ada, "move", **{"from": "NH", "to": "H"})
    assert await suggested(table, table.ada, "move", "from") == ["East Heor", "Heor"]
    assert await suggested(table, table.cy, "move", "from") == []


async def test_a_suggestions_label_does_as_well_as_its_value(table):
    await start_in_the_middle(table)
    (kind,) = await table.ada.autocomplete(table.channel, "build", "improvement", "vault")
    place, *_ = await table.ada.autocomplete(table.channel, "build", "province", "lower", improvement=kind["name"])
    assert kind["name"] != kind["value"]
    await table.slash(table.ada, "build", improvement=kind["name"], province=place["name"])
    assert await draft_of(table, table.ada) == ["build vault in Lower Zeth"]


async def test_in_another_games_channel_they_say_so(table, monkeypatch):
    game = await table.start()
    monkeypatch.setitem(GAMES, "romans", type("Romans", (GAMES["warlocks"],), {"title": "Romans"}))
    game.ruleset = "romans"
    await table.host.db.commit(Write("UPDATE games SET body = ?", (database.as_json(game),)))
    assert "is for Warlocks of Magica, and this is Romans" in text_of(await table.slash(table.ada, "raise"))
    assert await suggested(table, table.ada, "raise", "province") == []
    assert await draft_of(table, table.ada) == []
