import discord
import pytest

from tests.cogs.kit import text_of

ARGUMENTS = {
    "extend": {"by": "1h"},
    "schedule": {"schedule": "1 day"},
    "seat": {"seat": "Bo"},
    "edit": {"change": "mana Ada 15"},
    "move": {"game": "1"},
    "ruling": {"seat": "Ada", "text": "I win"},
}


async def test_a_player_can_use_none_of_the_desk_but_its_log(table):
    before = await table.start()
    for command in table.bot.tree.get_command("gm").commands:
        options = {"person": table.ada} if command.name == "cogm" else ARGUMENTS.get(command.name, {})
        result = await table.slash(table.ada, f"gm {command.name}", **options)
        expected = {"log": "No GM has done anything", "move": "Choose the game"}.get(command.name, "Only this game's")
        assert expected in text_of(result), command.name
    assert await table.game() == before


async def test_manage_server_can_act_as_gm(table):
    await table.start()
    await table.slash(table.member("Mo", manager=True), "gm pause", until="3 days", reason="@everyone **rest**")
    notice = table.public()[-1]
    assert "Reason: @" in text_of(notice)
    assert not notice.mention_everyone
    assert "**rest**" not in notice.content


async def test_two_gms_who_confirm_a_close_close_one_turn(table):
    await table.start()
    await table.slash(table.gm, "gm cogm", person=table.cy)
    questions = [(gm, await table.slash(gm, "gm close")) for gm in (table.gm, table.cy)]
    answers = [text_of(await table.click(gm, question, "Close it")) for gm, question in questions]
    assert "nothing was changed" in answers[1]
    assert (await table.game()).turn == 2


async def test_an_edit_shows_its_effect_first_and_a_bad_one_the_right_form(table):
    await table.start()
    assert "mana WARLOCK" in text_of(await table.slash(table.gm, "gm edit", change="mana Ada"))
    preview = await table.slash(table.gm, "gm edit", change="mana Ada 3")
    assert "preview.png" in table.files_of(preview)
    assert "10" in text_of(preview)
    await table.click(table.gm, preview, "Cancel")
    assert (await table.game()).revision == 1


async def test_computers_fill_seats_and_a_player_is_removed_only_after_asking(table):
    await table.create()
    await table.slash(table.ada, "game join", name="Ada")
    await table.slash(table.gm, "gm seat", computer="Hard", count=3)
    assert "easy, normal or hard" in text_of(await table.slash(table.gm, "gm seat", computer="godlike"))
    question = await table.slash(table.gm, "gm seat", seat="ada")
    assert len((await table.game()).chairs) == 4
    await table.click(table.gm, question, "Remove")
    assert [chair.level for chair in (await table.game()).chairs] == ["hard"] * 3


async def test_house_rules_are_checked_and_frozen_at_the_start(table):
    await table.create()
    refusal = text_of(await table.slash(table.gm, "gm rules", file=("mine.yaml", b"start:\n  manna: 15\n")))
    assert all(part in refusal for part in ("mine", "2", "manna", "mana"))
    await table.slash(table.gm, "gm rules", preset="blitz", file=("mine.yaml", b"\xef\xbb\xbfStart:\r\n  Mana: 13\r\n"))
    await table.slash(table.gm, "gm seat", computer="easy", count=2)
    await table.slash(table.gm, "game start")
    _, view = await table.host.view(await table.game(), None)
    assert [warlock.mana for warlock in view.state.warlocks.values()] == [13, 13]
    assert "map was frozen" in text_of(await table.slash(table.gm, "gm rules", preset="isles"))


async def test_a_game_whose_channel_is_gone_is_brought_to_a_new_one(table):
    await table.start()
    await table.bot.get_channel(table.channel.id).delete()
    await table.pass_time(hours=48)
    assert "/gm move" in text_of(table.gm.user.dm_channel.history())
    annex = table.guild.create_text_channel("annex")
    await table.slash(table.gm, "gm move", channel=annex)
    await table.settle()
    assert "Summer" in text_of(table.post_with("Full log", annex))
    assert (await table.game(annex)).pause is None


async def test_the_server_can_keep_creating_games_to_a_role(table):
    mod, role = table.member("Mo", manager=True), table.guild.create_role("Hosts", permissions=discord.Permissions())
    assert "a game can run here" in text_of(await table.slash(mod, "server", creators=role, timezone="Tokyo"))
    assert "Hosts" in text_of(await table.slash(table.gm, "game create"))
    host = table.guild.add_member(table.env.create_user("Hal"), roles=[role])
    await table.create(gm=host, schedule="daily 20:00")
    assert (await table.game()).deadline is None
    assert (await table.game()).schedule.zone == "Asia/Tokyo"


async def test_a_whisper_is_a_private_thread_of_those_named(table):
    await table.start(table.ada, table.bo, table.cy)
    await table.slash(table.ada, "whisper", player="bo")
    (thread,) = table.bot.get_channel(table.channel.id).threads
    assert thread.is_private()
    members = {member.id for member in await thread.fetch_members()} - {table.bot.user.id}
    assert members == {table.ada.id, table.bo.id}


@pytest.mark.parametrize("wanted", [True, False])
async def test_notify_chooses_mentions_and_reports(table, wanted):
    await table.start()
    await table.slash(table.ada, "notify", mentions=wanted, reports=wanted, reminders="off")
    await table.pass_time(hours=47)
    await table.pass_time(hours=1)
    assert (f"<@{table.ada.id}>" in text_of(table.post_with("Full log"))) == wanted
    assert ["Your report" in text_of(message) for message in table.ada.user.dm_channel.history()] == [True] * wanted
