"""War of Wizards through the real bot."""

import re

from tests.cogs.kit import text_of
from tests.cogs.orders.kit import Thumb, draft_of

PEACE = b"war: {monster_roaming: 0}\n"
PASSWORD = "open-sesame-7"


async def begin(table, *others):
    await table.create(game="wizards", rules=PEACE)
    for player in table.ada, table.bo, *others:
        await table.slash(player, "game join", name=player.name)
    await table.slash(table.gm, "game start")
    await table.settle()


def newest(table, who, name):
    return table.files_of(list(who.user.dm_channel.history()))[name].decode()


def edited(template, turn):
    """As a player might fill it in."""
    city = re.search(r"SHIRE (\d+),5 .*your city\n", template)
    region = city[1]
    plans = {
        1: f"AUTOCONTROL yes\nPASSWORD {PASSWORD}\n@recruit 2 spearmen\nmove 5 militia {region},1\nbuild gra wod 100",
        2: f"BUILD Granary WOD 200\nMOVE 5 militia {region},2\nMOOV 5 militia {region},3",
        3: "BUILD Granary STN 200",
        6: "RESEARCH Summoning",
        7: 'CAST "Summon Sprites" 2\nNAMEHERO 0 "Joran Darksword"',
    }
    text = template.replace(city[0], f"{city[0]}{plans[turn]}\n") if turn in plans else template
    return text.replace(" - ", f" {PASSWORD} ", 1)


async def test_ten_turns_by_sending_back_edited_templates(table, tmp_path):
    await begin(table)
    for turn in range(1, 11):
        name = f"orders-{turn:03}.txt"
        text = edited(newest(table, table.ada, name), turn)
        answer = text_of(await table.dm(table.ada, file=(name, text.replace("\n", "\r\n").encode("utf-8-sig"))))
        slips = [f"Line {number}" for number, line in enumerate(text.splitlines(), 1) if "MOOV" in line]
        assert re.findall(r"❌ (Line \d+)?", answer) == slips, answer
        assert any("@RECRUIT 2" in line for line in await draft_of(table, table.ada))
        assert "❌" not in text_of(await table.dm(table.bo, file=(name, newest(table, table.bo, name).encode())))
        for player in table.ada, table.bo:
            await table.dm(player, "ready")
        await table.settle()
        assert (await table.game()).turn == turn + 1

    report = newest(table, table.ada, "report-010.txt")
    for sign in "Granary: in the region, food +25%", "Summoning 1", "2 Sprites", "Wizard: Joran Darksword":
        assert sign in report
    city = re.search(r"City: (.+) at (\d+,5)", report)
    public = text_of(table.public())
    assert "Joran Darksword (Ada)" in public
    assert not any(secret in public for secret in (city[1], "Granary", "Sprites"))
    assert not any(name.startswith(("report", "orders")) for name in table.files_of(table.public()))
    assert table.files_of(await table.slash(table.ada, "report"))["report-010.txt"].decode() == report
    stored = [path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()]
    assert stored
    assert not any(PASSWORD.encode() in content for content in stored)


async def test_a_turn_from_the_panel(table):
    await begin(table)
    thumb = await Thumb(table, table.ada).open()
    await thumb.tap("Build", "Granary", "Half the hands", "Expand")
    corner = thumb.labels[0]
    await thumb.tap(corner, "Type it")
    await thumb.fill("7")
    build, move, control = await draft_of(table, table.ada)
    assert build.endswith("BUILD Granary Wood 150")
    assert re.search(f"MOVE 7 .* {corner}$", move)
    assert control == f"SHIRE {corner}: CONTROL YES"
    assert "Gold: 1,500 → " in thumb.text


async def test_a_concession_is_a_win_for_allies_and_not_for_one_who_was_never_answered(table):
    await begin(table, table.cy)
    for player, orders in (table.ada, "ALLY Bo YES\nALLY Cy YES"), (table.bo, "ALLY Ada YES"), (table.cy, "FEED 2"):
        await table.dm(player, orders)
        await table.dm(player, "ready")
    await table.settle()
    await table.slash(table.cy, "game vote", motion="concede", winner="Ada")
    for player in table.ada, table.bo:
        await table.click(player, table.post_with("Yes"), "Yes")
    assert (await table.game()).winners == ("Ada", "Bo")
