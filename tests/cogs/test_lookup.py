import gzip
import json
import re

import discord
import pytest

from bot.host.actions import drafts
from bot.host.engine import export_files, pictures
from bot.host.engine.rulebooks import load_ruleset
from cogs.common.text import length
from cogs.lookup.pages import GRID_WIDTH, pages
from rules.core.report import Passage, Report, Section, Table, Topic
from tests.cogs.kit import labels_of, messages_of, text_of


async def test_the_map_zooms_goes_back_and_has_words(table):
    await table.start()
    await table.pass_time(hours=49)
    past = await table.slash(table.cy, "map", turn=1, place="east heor")
    assert past.ephemeral
    assert "Spring" in past.response.attachments[0].description
    assert "East Heor (EH): Tower" in text_of(await table.slash(table.cy, "map", text=True))
    assert "Did you mean" in text_of(await table.slash(table.cy, "map", place="East Daos"))
    assert (await table.cy.autocomplete(table.channel, "map", "place", "heor"))[0]["value"] == "Heor"
    assert [choice["value"] for choice in await table.cy.autocomplete(table.channel, "map", "turn", "")] == [2, 1]


async def test_each_reader_gets_their_own_report_and_all_get_the_log(table):
    game = await table.start()
    await drafts.add(table.host, game.id, table.ada.id, "build generator at my tower")
    await table.pass_time(hours=49)
    update = table.post_with("My report")
    ada, bo, cy = [text_of(await table.click(who, update, "My report")) for who in (table.ada, table.bo, table.cy)]
    assert ada.startswith("## Ada’s report")
    assert "Generator" in ada
    assert "Generator" not in bo
    assert "for a spectator" in cy
    assert "You have" not in cy
    assert ada == text_of(await table.slash(table.ada, "report"))
    log = text_of(await table.click(table.cy, update, "Full log"))
    assert "mana generator" in log.lower()
    assert log == text_of(await table.slash(table.cy, "report", log=True))


@pytest.mark.parametrize(("duels", "files"), [(200, []), (2000, ["log.txt"])])
async def test_a_long_log_runs_on_or_is_attached_and_is_whole_either_way(table, monkeypatch, duels, files):
    await table.start()
    lines = [f"Duel {number}: 5 against 3." for number in range(duels)]
    monkeypatch.setattr(pictures, "report", lambda *_: Report("War", log=[Section("Battles", lines)]))
    log = await table.slash(table.cy, "report", log=True)
    whole = b"".join(table.files_of(log).values()).decode() or text_of(log)
    assert re.findall("Duel.*", whole) == lines
    assert list(table.files_of(log)) == files
    assert all(message.flags.ephemeral for message in messages_of(log))


async def test_history_recalls_a_turn_with_its_key_and_the_export_holds_no_open_order(table):
    game = await table.start()
    keys = re.findall("[0-9a-f]{64}", text_of(table.post_with("Full log")))
    await table.pass_time(hours=49)
    earlier = await table.click(table.cy, await table.slash(table.cy, "game history"), "Earlier")
    assert re.findall("[0-9a-f]{64}", text_of(earlier)) == keys
    assert labels_of(earlier) == ["My report", "Full log", "Dice key", "Later"]
    keys = re.findall("[0-9a-f]{64}", text_of(await table.click(table.cy, earlier, "Dice key")))
    await drafts.add(table.host, game.id, table.ada.id, "say xyzzy")
    export = table.files_of(await table.slash(table.cy, "game export"))["game-1.json"]
    assert keys[0] in json.dumps(json.loads(export))
    assert b"xyzzy" not in export


async def test_odds_rules_and_help_need_no_game(table):
    assert "43.8% of the time" in text_of(await table.ada.user.slash("odds", battle="0 v 0"))
    assert "Defence 1" in text_of(await table.slash(table.ada, "odds", battle="2 v 1", game="wargame"))
    assert "attackers v defenders" in text_of(await table.slash(table.ada, "odds", battle="what"))
    guide = await table.click(table.ada, await table.slash(table.ada, "help"), "How to play")
    assert "Your first turn" in text_of(guide)
    assert "Your first turn" not in text_of(await table.ada.select(guide.response, ["3"], custom_id="topic:warlocks:0"))
    assert "Firestorm" in text_of(await table.slash(table.ada, "rules", topic="firestorm"))
    assert "Did you mean" in text_of(await table.slash(table.ada, "rules", topic="fireball"))
    assert await table.ada.autocomplete(table.channel, "rules", "topic", "firest")


async def test_help_leads_by_role_with_few_commands_and_reaches_every_one(table):
    def named(screen):
        return set(re.findall("`/([a-z ]+)`", text_of(screen)))

    await table.create()
    reached = set()
    for role in ("Player", "GM", "Host"):
        first = await table.slash(table.ada, "help")
        assert named(first) == {"practice", "game create", "server"}
        guide = await table.click(table.ada, first, role)
        assert 1 <= len(named(guide)) <= 4
        reached |= named(guide)
        if "All commands" in labels_of(guide):
            reached |= named(await table.click(table.ada, guide, "All commands"))
    commands = [each for each in table.bot.tree.walk_commands() if not hasattr(each, "commands")]
    assert reached == {command.qualified_name for command in commands}


async def test_the_rules_have_this_games_numbers_and_can_be_read_to_the_end(table):
    await table.create(rules=b"victory: {provinces: 13}")
    page, read = await table.slash(table.ada, "rules"), ""
    assert "13 provinces" in text_of(page)
    assert "28 provinces" in text_of(await table.slash(table.ada, "rules", game="warlocks"))
    while onward := [label for label in labels_of(page) if label != "Back"]:
        page = await table.click(table.ada, page, onward[0])
        read += text_of(page)
    assert all(topic.title in read for topic in load_ruleset(None).topics()[1:])
    assert "⚖️ our ruling" in read


def test_every_page_fits_an_embed_and_no_grid_is_wider_than_a_phone():
    texts = [page for topic in load_ruleset(None).topics() for page in pages(topic)]
    grids = [line for page in texts for grid in page.split("```")[1::2] for line in grid.splitlines()]
    assert max(map(length, texts)) <= 4096
    assert max(map(len, grids), default=0) <= GRID_WIDTH


def test_a_wide_table_becomes_a_list():
    wide = Table(["Spell", "Mana", "Effect"], [["Kindle", "4", "+1 Attack for your pieces attacking there"]])
    assert pages(Topic("k", "T", [Passage("addition", wide)])) == [
        "- ✨ **Kindle** · Mana 4: +1 Attack for your pieces attacking there"
    ]


async def test_the_list_leaves_out_games_that_the_asker_cannot_see(table):
    closed = {table.cy: discord.PermissionOverwrite(view_channel=False)}
    await table.create(name="Hidden", channel=table.guild.create_text_channel("closed", overwrites=closed))
    await table.create(name="Open")
    assert "Hidden" in text_of(await table.slash(table.ada, "game list"))
    listed = text_of(await table.slash(table.cy, "game list"))
    assert "Open" in listed
    assert "Hidden" not in listed


async def test_an_export_too_large_to_attach_is_packed_and_then_cut_into_parts(table, monkeypatch):
    await table.start()
    whole = table.files_of(await table.slash(table.cy, "game export"))["game-1.json"]
    monkeypatch.setattr("cogs.game.exporting.FILE_LIMIT", len(whole) - 1)
    assert gzip.decompress(table.files_of(await table.slash(table.cy, "game export"))["game-1.json.gz"]) == whole

    monkeypatch.setattr("cogs.game.exporting.FILE_LIMIT", limit := len(gzip.compress(whole)) * 2 // 3)
    asked = await table.slash(table.cy, "game export")
    messages = [asked.response, *asked.followups]
    parts = {name: data for message in messages for name, data in table.files_of(message).items()}
    assert "`turnwarden verify game-1.part*`" in messages[0].content
    assert (list(parts), len(messages)) == (["game-1.part1of2", "game-1.part2of2"], 2)
    assert max(map(len, parts.values())) <= limit
    assert export_files.unpack(parts) == whole
