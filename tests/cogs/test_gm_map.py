"""A GM's own map, from the upload to the first turn."""

import io
from itertools import pairwise

import pytest
from PIL import Image, ImageDraw

from bot.drawing.provinces import preview
from tests.cogs.kit import labels_of, markdown_of, text_of


def drawn():
    """Twelve outlined provinces, four by three."""
    picture = Image.new("RGB", (400, 300), "white")
    for row in range(3):
        for column in range(4):
            corner = 40 + 80 * column, 30 + 80 * row
            ImageDraw.Draw(picture).rectangle([corner, (corner[0] + 80, corner[1] + 80)], outline="black", width=2)
    picture.save(saved := io.BytesIO(), "PNG")
    return "old-world.png", saved.getvalue()


def line_of(*names):
    pairs = ", ".join(f"[{one}, {other}]" for one, other in pairwise(names))
    return "road.yaml", f"map:\n  borders: [{pairs}]\n".encode()


ROAD = line_of("Gaul", "Kent", "Rome", "Troy", "Ur", "York")


@pytest.fixture(autouse=True)
def unpainted_previews(monkeypatch):
    monkeypatch.setattr(preview, "paint_preview", lambda *_: drawn()[1])


async def rules_of(table):
    return (await table.host.ruleset(await table.game())).rules


async def names_in(table):
    return {place.name for place in (await rules_of(table)).map.provinces.values()}


async def correct(table, screen, text, label="Correct"):
    return await table.gm.submit_modal(await table.click(table.gm, screen, label), {"corrections": text})


async def test_a_picture_is_corrected_across_a_restart_and_played_on(table):
    screen = await table.create(map=drawn(), preset="blitz")
    assert "12 provinces · 17 borders" in text_of(screen)
    assert len(await names_in(table)) == 12
    screen = await correct(table, screen, "name 1 Gaul\nmerge 3 4")
    await table.restart()
    refused = await correct(table, screen, "name 12 Kent; sea 99")
    assert "No province has the number 99" in text_of(refused)
    again = await table.click(table.gm, refused, "Edit what I typed")
    assert "name 12 Kent; sea 99" in str(again.modal)
    screen = await table.gm.submit_modal(again, {"corrections": "name 12 Kent; sea 9"})
    assert "10 provinces" in text_of(screen)
    assert "Gaul" not in await names_in(table)
    await table.click(table.gm, screen, "Use this map")
    await table.slash(table.ada, "game join", name="Ada", start="Gaul")
    await table.slash(table.bo, "game join", name="Bo", start="Kent")
    await table.slash(table.gm, "game start")
    game, rules = await table.game(), await rules_of(table)
    assert (game.turn, game.rules_label) == (1, "blitz with house rules and own map")
    assert (len(rules.map.provinces), rules.chances.node) == (10, 0)

    assert "frozen" in text_of(await table.slash(table.gm, "gm map", corrections="sea 2"))
    file = table.files_of(await table.slash(table.gm, "gm map"))["map.yaml"]
    thread = await table.thread("next")
    await table.create(channel=thread, map=("map.yaml", file))
    assert (await table.host.ruleset(await table.game(thread))).rules.map == rules.map


@pytest.mark.parametrize("preset", ["classic", "last-tower"])
async def test_a_new_map_changes_no_other_rule(table, preset):
    await table.create(preset=preset, rules=b"turn_limit: 9\nspells: {quake: null}\n")
    before = await rules_of(table)
    await table.click(table.gm, await table.slash(table.gm, "gm map", map=ROAD), "Use this map")
    after = await rules_of(table)
    changed = {key for key in before.__struct_fields__ if getattr(before, key) != getattr(after, key)}
    assert changed == ({"map", "victory"} if before.victory.provinces else {"map"})


async def test_names_are_a_numbered_list_however_it_is_typed(table):
    form = await table.click(table.gm, await table.create(map=drawn()), "Names")
    screen = await table.gm.submit_modal(form, {"names": "1 Gaul\n\n2. Old Kent\n#3: Sea, 4 = Troy; name 5 Ur"})
    await table.click(table.gm, screen, "Use this map")
    assert await names_in(table) >= {"Gaul", "Old Kent", "Sea", "Troy", "Ur"}


async def test_starts_follow_a_renamed_province_and_a_lost_one_calls_its_player(table):
    await table.create(map=ROAD)
    await table.slash(table.ada, "game join", name="Ada", start="Gaul", school="fire")
    await table.slash(table.bo, "game join", name="Bo", start="York", school="water")
    screen = await table.slash(table.gm, "gm map", corrections="name Gaul Wessex; sea York")
    assert "should get to choose again" in text_of(await table.slash(table.gm, "game start"))
    assert "Gaul" in await names_in(table)
    await table.click(table.gm, screen, "Use this map")
    ada, bo = (chair.sheet.answers for chair in (await table.game()).chairs)
    assert (await rules_of(table)).place(ada["start"]) == "Wessex"
    assert bo == {"school": "water"}
    notice = next(post for post in table.public() if "cleared for Bo" in text_of(post))
    assert f"<@{table.bo.id}>" in markdown_of(notice)


async def test_an_unplayable_map_holds_the_start_until_it_is_undone(table):
    await table.create()
    await table.slash(table.gm, "gm seat", computer="easy", count=2)
    first = await table.slash(table.gm, "gm map", map=ROAD)
    broken = await table.slash(table.gm, "gm map", corrections="unlink Gaul Kent")
    assert "No path leads from Gaul" in text_of(broken)
    assert "Use this map" not in labels_of(broken)
    assert "changed since that preview" in text_of(await table.click(table.gm, first, "Use this map"))
    assert "No path leads from Gaul" in text_of(await table.slash(table.gm, "game start"))
    await table.click(table.gm, broken, "Undo")
    await table.slash(table.gm, "game start")
    assert (await table.game()).turn == 1
    assert "Gaul" in await names_in(table)


async def test_settings_take_a_map_and_later_rules_keep_it_unless_they_have_one(table):
    settings = await table.click(table.gm, await table.create(), "Settings")
    screen = await table.click(table.gm, settings, "Map")
    assert "Magica" in text_of(screen)
    screen = await table.gm.submit_modal(await table.click(table.gm, screen, "New file"), {"map": ROAD})
    await table.click(table.gm, screen, "Use this map")
    await table.slash(table.gm, "gm map", corrections="name Ur Uruk")
    await table.slash(table.gm, "gm rules", file=("house.yaml", b"victory: {provinces: 5}\n"))
    assert b"Uruk" in table.files_of(await table.slash(table.gm, "gm map"))["map.yaml"]
    assert ((await rules_of(table)).victory.provinces, len(await names_in(table))) == (5, 6)
    await table.slash(table.gm, "gm rules", file=line_of("Aa", "Bb", "Cc", "Dd"))
    assert "4 provinces" in text_of(await table.slash(table.gm, "gm map"))
    assert (await table.game()).rules_label == "house rules"


async def test_the_standard_rules_bring_back_the_standard_map(table):
    await table.create(map=ROAD)
    await table.click(table.gm, await table.slash(table.gm, "gm rules"), "Go back")
    assert "The map is now Magica" in text_of(table.public())
    assert ((await table.game()).rules_label, len(await names_in(table))) == ("standard", 55)


async def test_refusals_name_their_cause_and_leave_the_game_as_it_was(table):
    assert "notes.txt" in text_of(await table.slash(table.gm, "game create", map=("notes.txt", b"Dear all")))
    assert "not played on provinces" in text_of(await table.slash(table.gm, "game create", game="wargame", map=ROAD))
    assert await table.game() is None
    await table.create()
    await table.slash(table.gm, "gm seat", computer="easy", count=4)
    assert "Only this game's GMs" in text_of(await table.slash(table.ada, "gm map", map=ROAD))
    assert "cut.png" in text_of(await table.slash(table.gm, "gm map", map=("cut.png", drawn()[1][:200])))
    screen = await table.slash(table.gm, "gm map", map=ROAD)
    assert "room for 3 players, and 4 have joined" in text_of(await table.click(table.gm, screen, "Use this map"))
    await table.click(table.gm, screen, "Discard")
    await table.slash(table.gm, "game start")
    assert ((await table.game()).turn, (await rules_of(table)).map.name) == (1, "Magica")
