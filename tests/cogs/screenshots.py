"""Makes the manual’s pictures of Discord: `pytest tests/cogs/screenshots.py`. Needs simcord[screenshot]."""

from pathlib import Path

import pytest
from PIL import Image

from bot.host.actions import drafts
from bot.host.engine.frozen import load_state
from tests.cogs.kit import CALM, use_stand_in_pictures
from tests.cogs.orders.kit import Thumb, start_in_the_middle

IMAGES = Path(__file__).parents[2] / "docs" / "images"
SHEETS = [
    {"name": "Morgana", "school": "fire", "colour": "crimson"},
    {"name": "Old Bo", "school": "water", "colour": "sky blue"},
    {"name": "Cyrène", "school": "earth", "colour": "gold"},
    {"name": "Dunstan", "school": "storm", "colour": "violet"},
]
SHOWN_TURN = 9


@pytest.fixture
def plain_emojis():
    """Overrides the tests' own, so that emblems are painted as a live bot's are."""


async def shoot(table, thing, name, viewer=None):
    await table.screenshot(thing, path := IMAGES / f"discord-{name}.png", viewer=viewer, height=2600)
    Image.open(path).convert("RGB").quantize(256, Image.Quantize.MEDIANCUT).save(path, optimize=True)


async def play_turn(table, players):
    game = await table.game()
    for player in players:
        if game.chair_of(player.id) in game.acting:
            await drafts.suggest(table.host, game.id, player.id)
            await drafts.set_ready(table.host, game.id, player.id, True)
    await table.pass_time(hours=5)


async def test_an_update_and_its_report(painted_table, monkeypatch):
    table = painted_table
    players = [table.ada, table.bo, table.cy, table.member("Dee")]
    await table.create(name="The Long Winter", schedule="daily 20:00", rules=None)
    for player, sheet in zip(players, SHEETS, strict=True):
        await table.slash(player, "game join", **sheet)
    with monkeypatch.context() as quick:
        use_stand_in_pictures(quick)
        await table.slash(table.gm, "game start")
        for _ in range(SHOWN_TURN - 2):
            await play_turn(table, players)
    await table.slash(table.gm, "gm narrate", text="The thaw comes late. Under Heor, a bell begins to ring.")
    await play_turn(table, players)
    drawn = table.files_of(table.post_with("Full log"))[f"turn-{SHOWN_TURN:03}.png"]
    (IMAGES / "magica.png").write_bytes(drawn)
    await shoot(table, table.post_with("Full log"), "turn-phone")
    await shoot(table, await table.click(table.bo, table.post_with("Full log"), "My report"), "report", table.bo)


async def test_the_panel(painted_table):
    table = painted_table
    await start_in_the_middle(table, rules=CALM, name="The Heor War")
    await table.slash(table.ada, "order", text="raise army at Heor; H -> WH; generator in Heor")
    thumb = await Thumb(table, table.ada).open()
    await shoot(table, thumb.shown, "panel")
    await shoot(table, (await thumb.tap("Move", "North Heor")).shown, "panel-step")


async def test_a_freeform_update(painted_table):
    table = painted_table
    rules = b"title: The Ashfall Coast\nmap: {generate: 30, seed: 4}\npieces: {fleet: {start: 2}}\npublish: auto\n"
    await table.create(game="freeform", preset="nations", name="Ashfall", schedule="daily 20:00", rules=rules)
    players = {"Carrow": table.ada, "Old Marrow": table.bo, "Vashti": table.cy, "The Salt League": table.member("Dee")}
    for seat, player in players.items():
        await table.slash(player, "game join", name=seat)
    await table.slash(table.gm, "game start")
    for turn in range(3):
        ruleset = await table.host.ruleset(game := await table.game())
        lands = load_state(ruleset, (await table.host.position(game)).state).lands
        for number, (seat, player) in enumerate(players.items()):
            own = [place for code, place in ruleset.rules.map.provinces.items() if lands[code].owner == seat]
            free = sorted({near for place in own for near in place.neighbours if not lands[near].owner})
            extra = ["recruit", f"fortify {own[0].name}", "invest"][(number + turn) % 3]
            await table.dm(player, "\n".join([extra, *(f"claim {code}" for code in free[: 1 + (number + turn) % 2])]))
        if turn == 2:
            story = "The sea gives back a city. By dawn, *four* fleets have sighted its towers."
            await table.slash(table.gm, "gm narrate", text=story)
        await table.pass_time(seconds=(game.deadline - table.clock.now()).total_seconds() + 1)
    await shoot(table, table.post_with("Full log"), "freeform")


async def test_a_ruling(painted_table):
    table = painted_table
    await table.create(game="freeform", preset="nations", name="Ashfall", rules=b"map: {generate: 30, seed: 4}")
    for seat, player in {"Carrow": table.ada, "Vashti": table.bo}.items():
        await table.slash(player, "game join", name=seat)
    await table.slash(table.gm, "game start")
    await table.dm(table.ada, "We send divers down to the drowned city, by night, before Vashti hears of it.\nrecruit")
    await table.dm(table.bo, "We crown a new queen.")
    await table.pass_time(hours=49)
    await shoot(table, await table.slash(table.gm, "gm orders"), "ruling", table.gm)
