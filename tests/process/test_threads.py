"""`/server test:true` and `/whisper` on the real process, with only the permissions that the invite link asks for."""

import sys

import pytest

from tests.loopback import payloads
from tests.loopback.process import Bot
from tests.loopback.server import ALWAYS, LOST, Discord
from tests.loopback.stock import Stock, play
from tests.loopback.threads import Threads

MANAGE_SERVER = 1 << 5

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="The process tests need Linux.")


def message_ids(discord):
    return {message["id"] for channel in discord.channels.values() for message in channel.messages}


async def run_test(person):
    member = payloads.member(person.id) | {"permissions": str(int(payloads.ALLOWED) | MANAGE_SERVER)}
    exchange = await person.begin(2, payloads.command("server", {"test": True}), member=member)
    return payloads.text_of(await exchange.answer())


@pytest.mark.soak
async def test_threads_are_closed_where_they_cannot_be_deleted_and_whispers_reach_their_members(tmp_path):
    discord = Discord()
    threads = Threads(discord)
    async with discord:
        bot = Bot(discord, tmp_path / "data")
        (table,) = Stock(bot.folder, discord).add([await play()])
        try:
            await bot.start()
            before = message_ids(discord)

            report = await run_test(table.gm)
            assert report.count("✅") == 9, report
            assert "deleting one takes Manage Threads" in report
            assert max(each.size for each in discord.asked("POST", "/messages")) > 20_000
            assert [thread.archived for thread in threads.values()] == [True, True]
            assert message_ids(discord) == before

            lost = discord.fail("PATCH", r"/messages/\d+", 503, times=ALWAYS)
            report = await run_test(table.gm)
            assert "❌ **An edit**: It failed because Discord is having trouble" in report
            assert message_ids(discord) == before
            lost.times = 0

            table.channel.faults.append(LOST)
            assert "❌ **A post with a map**" in await run_test(table.gm)
            assert message_ids(discord) == before

            threads.clear()
            seat = table.original.game.chairs[1].seat
            assert "Your private thread is" in await table.ada.say("whisper", player=seat)
            discord.fail("PUT", f"/thread-members/{table.bo.id}", 403, 50001)
            assert "cannot see this channel" in await table.ada.say("whisper", player=seat)
            kept, failed = threads.values()
            assert (kept.members, kept.invitable, kept.archived) == ({table.ada.id, table.bo.id}, False, False)
            assert failed.archived
        finally:
            await bot.kill()
            print(bot.log)
