"""Freeform's map and standings card in Discord, and a GM's own map."""

import io

from PIL import Image

from bot.host.actions import chronicles
from bot.host.engine.map_review import land_in
from tests.cogs.kit import text_of

LAND = (
    "land.yaml",
    b"map:\n  name: Old World\n  borders: {Gaul: [Iberia, Rome], Rome: [Greece], Greece: [Troy], Troy: [Ur]}\n",
)
AUTO = b"publish: auto\n"


def pictures_of(table, message):
    return sorted(table.files_of(message))


async def map_name(table):
    land = land_in(await table.host.ruleset(await table.game()))
    return land and land.name


async def begin(table):
    for player in table.ada, table.bo:
        await table.slash(player, "game join", name=player.name)
    await table.slash(table.gm, "game start")


async def test_a_gms_map_replaces_a_presets_generated_land_and_comes_with_the_card(table):
    await table.create(game="freeform", preset="nations", rules=AUTO, map=LAND)
    assert await map_name(table) == "Old World"
    await begin(table)
    assert pictures_of(table, table.post_with("Full log")) == ["standings-001.png", "turn-001.png"]
    assert table.files_of(await table.slash(table.ada, "map", place="Troy"))


async def test_a_game_with_no_map_can_be_given_one(table):
    await table.create(game="freeform", preset="adventure", rules=None)
    assert "no map yet" in text_of(await table.slash(table.gm, "gm map"))
    await table.click(table.gm, await table.slash(table.gm, "gm map", map=LAND), "Discard")
    assert await map_name(table) is None
    await table.click(table.gm, await table.slash(table.gm, "gm map", map=LAND), "Use this map")
    assert await map_name(table) == "Old World"
    await begin(table)
    assert "turn-001.png" in pictures_of(table, table.post_with("Full log"))


async def test_with_no_map_the_card_stands_in_the_update_the_history_and_the_retelling(painted_table):
    table = painted_table
    await table.create(game="freeform", preset="adventure", rules=AUTO)
    await begin(table)
    assert "no map" in text_of(await table.slash(table.gm, "gm map"))
    await table.pass_time(days=7)
    number = (game := await table.game()).turn
    assert pictures_of(table, table.post_with("Full log")) == [f"standings-{number:03}.png"]
    assert pictures_of(table, await table.slash(table.bo, "game history", turn=1)) == ["standings-001.png"]
    retelling = await chronicles.retell(table.host, game)
    assert Image.open(io.BytesIO(retelling.timelapse.data)).n_frames == number > 1
    assert retelling.chronicle.count('alt="Standings, Turn') == number
