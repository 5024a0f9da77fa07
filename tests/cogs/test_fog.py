"""The real bot hosts two games of Warlocks that differ only in what the fog hides, and tells the same of both."""

from importlib import import_module

import pytest

from bot.host.actions import chronicles
from bot.host.engine import exports, pictures
from bot.host.engine.frozen import dump
from bot.host.offline import audit
from bot.store import games
from bot.store.database import Write
from rules.warlocks.events import Built
from rules.warlocks.fog.news import PUBLIC
from tests.bot.host.exports import export_of
from tests.cogs.kit import labels_of, open_table, text_of
from tests.cogs.orders.kit import Thumb
from tests.cogs.test_wargame_secrecy import all_of
from tests.rules.warlocks.kit import state_from

ADA = "Ada: {tower: EH, school: air, deity: vutar, mana: 9}"
SHARED = """
  EH: {pieces: {avian: 2}}
  H: {owner: Bo, pieces: {army: 1}}
  LJ: {owner: Cy}
"""
# Bo takes Lower Jarn from Cy in both, and all hear of it. All else that the two do or have differs.
WEAK = (
    f"""
warlocks:
  {ADA}
  Bo: {{tower: LF, school: water, deity: seios, mana: 2}}
  Cy: {{tower: J, school: earth, deity: larka, mana: 0}}
provinces:{SHARED}
  F: {{owner: Bo, pieces: {{army: 1}}}}
""",
    {"Bo": "move F to LJ; build temple in LF", "Cy": "say Beware"},
)
STRONG = (
    f"""
warlocks:
  {ADA}
  Bo: {{tower: LF, school: water, deity: seios, mana: 15, knows: [magic_1, warcraft_1, wardstone], project: library}}
  Cy: {{tower: J, school: earth, deity: larka, mana: 14, research: 30}}
provinces:{SHARED}
  F: {{owner: Bo, pieces: {{army: 4, selkie: 1}}, node: true}}
  LF: {{pieces: {{army: 3}}}}
  WH: {{owner: Bo, pieces: {{selkie: 3}}, improvements: [keep, vault, temple]}}
  UJ: {{owner: Cy, node: true}}
heroes:
  Maya: {{at: J, employer: Cy, traits: [general], pay: 3}}
""",
    {"Bo": "move F to LJ; move LF to SF; scry EH; build keep in LF", "Cy": "harvest UJ; summon golem; say Beware"},
)

QUESTIONS = [
    *(("map", options) for options in ({}, {"turn": 1}, {"place": "Bo"}, {"place": "Maya"}, {"text": True})),
    *(("odds", {"battle": battle}) for battle in ("EH v H", "H v EH", "EH v WH", "LF v 2 armies")),
    *((name, {}) for name in ("report", "game status", "game history", "game export", "gm log")),
    ("report", {"log": True}),
    ("order", {"text": "move EH to H to WH; build keep in WH; demolish vault in WH; scry Bo's tower; hire Maya"}),
    *(("trade offer", {"to": "Bo", "give": "1 mana", "get": get}) for get in ("12 mana", "West Heor", "all mana")),
    ("game vote", {"motion": "concede"}),
    ("gm edit", {"change": "mana Bo -10; improvements WH +laboratory; pieces LF -2 armies"}),
    ("gm edit", {"change": "project Bo Magic II"}),
]
SUGGESTING = ("order", "map", "odds", "gm edit", "game vote", "trade offer", "cast", "move", "build")


async def enquire(table, who):
    for name, options in QUESTIONS:
        yield name, all_of(table, await table.slash(who, name, **options))
    for post in table.post_with("Full log"), await table.board():
        for label in {*labels_of(post)} - {"Ready"}:
            yield label, all_of(table, await table.click(who, post, label))
    for command in table.bot.tree.walk_commands():
        if command.qualified_name in SUGGESTING:
            for option in (option.display_name for option in command.parameters if option.autocomplete):
                table.clock.advance(0.5)
                filled = {"to": "Bo"} if option in ("give", "get") else {}
                yield option, await who.autocomplete(table.channel, command.qualified_name, option, "", **filled)


async def watch(folder, position, orders):
    """What Ada and a GM with no seat are told, and apart from that what Bo is."""
    async with open_table(folder) as table:
        game = await table.start(table.ada, table.bo, table.cy, preset="fog")
        state = dump(state_from(position, (await table.host.ruleset(game)).rules))
        await table.host.db.commit(Write("UPDATE positions SET body = deflate(?) WHERE game_id = ?", (state, game.id)))
        for who in table.bo, table.cy:
            await table.slash(who, "order", text=orders[who.name])
        for who in table.ada, table.bo, table.cy:
            await table.slash(who, "ready")
        await table.settle()
        assert (await table.game()).turn == 2

        thumb = await Thumb(table, table.ada).open()
        told = [all_of(table, (await thumb.tap(label)).shown) for label in ("Suggest", "Clear")]
        told += [each for who in (table.gm, table.ada) async for each in enquire(table, who)]
        await table.settle()
        told += [all_of(table, message) for message in [*table.public(), *table.ada.user.dm_channel.history()]]
        return told, all_of(table, await table.slash(table.bo, "report"))


@pytest.mark.soak
@pytest.mark.parametrize("leaking", [False, True])
async def test_two_games_that_differ_only_in_the_fog_read_the_same(tmp_path, monkeypatch, leaking):
    # The painter is given nothing but the scene, so each picture is replaced by the whole of that.
    monkeypatch.setattr(pictures, "painted", lambda scene: pictures.Picture(repr(scene).encode(), scene.alt))
    monkeypatch.setattr(import_module("rules.warlocks.fog.news"), "PUBLIC", (*PUBLIC, *[Built] * leaking))
    (told, own), (other, other_own) = await watch(tmp_path / "weak", *WEAK), await watch(tmp_path / "strong", *STRONG)
    differences = [(ours, theirs) for ours, theirs in zip(told, other, strict=True) if ours != theirs]
    assert any("builds a Keep" in repr(each) for each in differences) if leaking else differences == []
    expected = (
        "attack by Bo on Cy in Lower Jarn",
        "Beware",
        "demolish vault in West Heor",
        "in return for West Heor",
        "game-1.json",
    )
    assert [words for words in expected if words not in repr(told)] == []
    assert own != other_own


@pytest.mark.soak
async def test_when_the_game_ends_its_export_verifies_and_its_chronicle_lifts_the_fog(table):
    await table.start(preset="fog")
    for orders in "raise army; build temple at my tower", "move LF to SF; scry EH":
        await table.slash(table.bo, "order", text=orders)
        for who in table.ada, table.bo:
            await table.slash(who, "ready")
        await table.settle()
    asked = await table.slash(table.gm, "gm edit", change="mana Bo +1")
    await table.click(table.gm, asked, labels_of(asked)[0])
    assert "South Fenn" not in text_of(table.public())
    asked = await table.slash(table.gm, "gm end")
    await table.click(table.gm, asked, labels_of(asked)[0])
    game = await games.get(table.host.db, 1)
    verdict = audit.verify(exports.read(await export_of(table.host, game)))
    assert (verdict.fault, verdict.not_replayed) == (None, [])
    chronicle = "".join(await chronicles.parts(table.host, game, table.ada.id))
    assert "Bo holds 2 provinces" in chronicle
