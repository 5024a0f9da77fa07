"""Games in threads that are private or archived, and threads that cannot be opened."""

import discord
import pytest
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from tests.cogs.kit import text_of

PRIVATE, PUBLIC = discord.ChannelType.private_thread.value, discord.ChannelType.public_thread.value


async def thread_of(table, owner, kind, *members, channel=None):
    channel, backend = channel or table.channel, table.env.backend
    made = backend.create_thread(channel.id, "side", owner.id, type=kind)
    for member in members:
        backend.add_thread_member(made.id, member.id)
    await table.env.settle()
    return next(thread for thread in channel.threads if thread.id == made.id)


async def archive(table, thread):
    await table.bot.http.edit_channel(thread.id, archived=True)
    await table.env.settle()
    assert table.bot.get_channel(thread.id) is None


async def deny(table, who, channel, **permissions):
    denied = discord.Permissions(**permissions).value
    table.env.backend.set_overwrite(
        channel.id, Overwrite(target_id=who.id, type=OverwriteType.MEMBER, allow=0, deny=denied)
    )
    await table.env.settle()


async def test_the_list_shows_only_the_archived_games_that_a_person_could_find(table):
    staff = table.guild.create_text_channel("staff")
    await deny(table, table.cy, staff, view_channel=True)
    for name, kind, channel in ("Open", PUBLIC, None), ("Secret", PRIVATE, None), ("Staff", PUBLIC, staff):
        thread = await thread_of(table, table.gm, kind, table.bot.user, channel=channel)
        await table.create(channel=thread, name=f"{name} war")
        await archive(table, thread)

    async def listed(who):
        text = text_of(await table.slash(who, "game list"))
        return [word for word in ("Open", "Secret", "Staff", "missing") if word in text]

    table.env.inject_error("GET", "/channels/*", status=503, times=3)
    assert await listed(table.cy) == ["missing"]
    assert await listed(table.cy) == ["Open"]
    table.env.inject_error("GET", "/channels/*", status=503, times=None)
    assert await listed(table.bo) == ["Open", "Staff"]
    assert await listed(table.gm) == ["Open", "Secret", "Staff"]


async def test_no_game_is_put_in_a_private_thread_until_the_bot_is_in_it(table):
    await table.deny("manage_threads")
    await table.create()
    thread = await thread_of(table, table.gm, PRIVATE)
    table.env.inject_error("POST", f"/channels/{table.gm.user.dm_channel.id}/messages", status=403, code=50007)
    for command, options in ("game create", {}), ("practice", {}), ("gm move", {"game": "1"}):
        assert "Mention me here first" in text_of(await table.slash(table.gm, command, channel=thread, **options))
    assert "ention me there first" in text_of(await table.slash(table.gm, "gm move", to=thread))
    assert await table.game(thread) is None
    table.env.backend.add_thread_member(thread.id, table.bot.user.id)
    await table.create(channel=thread)


async def test_no_rematch_is_opened_in_a_private_thread_that_the_bot_has_left(table):
    await table.deny("manage_threads")
    thread = await thread_of(table, table.gm, PRIVATE, table.bot.user, table.ada, table.bo)
    old = await table.start(channel=thread)
    await table.click(table.bo, await table.slash(table.bo, "game leave", channel=thread), "Resign")
    table.env.backend.remove_thread_member(thread.id, table.bot.user.id)
    assert "Mention me here first" in text_of(await table.slash(table.gm, "game rematch", channel=thread))
    assert (await table.game(thread)).id == old.id


async def test_a_whisper_that_cannot_be_had_names_the_cause_and_leaves_no_thread(table):
    await table.start(table.ada, table.bo, table.cy)

    async def refusal(player="Bo"):
        text = text_of(await table.slash(table.ada, "whisper", player=player))
        assert not table.channel.threads
        return text

    for method, path, status, code, cause in (
        ("POST", "/channels/*/threads", 400, 160006, "as many active threads"),
        ("POST", "/channels/*/threads", 400, 200001, "AutoMod"),
        ("PUT", f"*/thread-members/{table.bo.id}", 403, 50001, "Bo cannot see this channel"),
        ("PUT", f"*/thread-members/{table.bo.id}", 503, 0, "could not add Bo"),
        ("POST", "/channels/*/messages", 400, 200000, "AutoMod"),
    ):
        table.env.inject_error(method, path, status=status, code=code)
        assert cause in await refusal()
    await deny(table, table.bo, table.channel, send_messages_in_threads=True)
    assert "Bo lacks the Send Messages in Threads" in await refusal()
    await deny(table, table.bo, table.channel, view_channel=True)
    assert "Bo cannot see this channel" in await refusal()
    await table.deny("create_private_threads")
    assert "I lack the Create Private Threads" in await refusal("Cy")
    table.env.backend.remove_member(table.guild.id, table.cy.id)
    assert "Cy has left the server" in await refusal("Cy")


@pytest.mark.parametrize(
    ("fault", "code", "cause"),
    [(("POST", "*/threads"), 160006, "as many active threads"), (("PUT", "*/thread-members/*"), 30033, "add Ada")],
)
async def test_practice_goes_to_a_dm_and_says_why_when_its_thread_fails(table, fault, code, cause):
    table.env.inject_error(*fault, status=400, code=code)
    started = text_of(await table.slash(table.ada, "practice", rivals=1))
    assert "in our DMs" in started
    assert cause in started
    assert not table.channel.threads
