"""Starting the bot costs seconds, so each test here puts one process through several trials, a game for each."""

import sys

import pytest

from tests.loopback.process import Bot
from tests.loopback.server import Discord
from tests.loopback.stock import Stock

pytest.register_assert_rewrite("tests.process.ledger")


@pytest.fixture
async def bot(tmp_path):
    """Not yet started. `bot.stock` adds games."""
    if sys.platform != "linux":
        pytest.skip("These tests need Linux's /proc and prlimit.")
    async with Discord() as discord:
        bot = Bot(discord, tmp_path / "data")
        bot.stock = Stock(bot.folder, discord)
        try:
            yield bot
        finally:
            await bot.kill()
            print(bot.log)
