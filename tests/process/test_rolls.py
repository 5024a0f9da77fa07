"""`/roll` across kill -9."""

import signal

import pytest

from tests.loopback import payloads
from tests.loopback.people import posts, until
from tests.loopback.stock import SMALL, play


@pytest.mark.soak
async def test_a_roll_that_was_posted_as_the_bot_died_stands_once(bot):
    def kill(channel_id, message):
        if "Roll 1:" in payloads.text_of(message):
            bot.discord.on_post = lambda channel_id, message: None
            bot.process.send_signal(signal.SIGKILL)

    (table,) = bot.stock.add([await play(rules=SMALL)])
    bot.discord.nonce_seconds, bot.discord.on_post = 0, kill
    await bot.start()
    await table.ada.begin_command("roll", dice="d1000000")
    await until(lambda: bot.process.returncode is not None)
    await bot.start()
    assert "Roll 2:" in await table.ada.say("roll", dice="d1000000")
    await bot.settle()
    posted = [text for text in posts(bot.discord, table.channel_id) if "rolls" in text]
    totals = bot.rows("SELECT json_extract(body, '$.throw.total') FROM notes ORDER BY number")
    assert len(posted) == 2
    assert all(f"**{total}**" in text for (total,), text in zip(totals, posted, strict=True))
