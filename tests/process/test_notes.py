"""Petitions and narration across kill -9."""

import signal

import pytest

from tests.loopback.people import until
from tests.loopback.stock import SMALL, play


@pytest.mark.soak
async def test_words_that_were_acknowledged_outlive_the_process_and_are_told_once(bot):
    (table,) = bot.stock.add([await play(rules=SMALL)])
    await bot.start()
    assert "has your petition" in await table.ada.say("petition", text="I tame the Unknown")
    assert "leads the next update" in await table.gm.say("gm narrate", text="The moon splits.")
    bot.process.send_signal(signal.SIGKILL)
    await until(lambda: bot.process.returncode is not None)
    await bot.start()
    assert "I tame the Unknown" in await table.gm.say("gm orders")
    bot.stock.fall_due([table])
    await until(table.updates)
    await bot.settle()
    assert (table.heard("The moon splits."), table.heard("tame")) == (1, 0)
