"""kill -9 at random moments of play."""

import asyncio
import itertools
import random
import re
import signal
from datetime import timedelta

import pytest

from tests.loopback import payloads
from tests.loopback.people import until
from tests.loopback.stock import CALM, SMALL, play
from tests.process import ledger

SEASONS = ("Spring", "Summer", "Autumn", "Winter")


class Players:
    """They give orders by command whenever the bot is connected, and by DM even when it is not."""

    def __init__(self, bot, tables, seed):
        self.bot, self.tables, self.whim = bot, tables, random.Random(seed)
        self.tokens = (f"plan{number}x" for number in itertools.count())
        self.letters = []

    async def play(self):
        while True:
            await asyncio.sleep(self.whim.expovariate(12))
            table = self.whim.choice(self.tables)
            person, luck = table.person(self.whim.randrange(2)), self.whim.random()
            if not self.bot.discord.gateway.connected and luck > 0.03:
                continue
            if luck < 0.15:
                self.letters.append((table, person, token := next(self.tokens)))
                await person.dm(f"say {token}")
            elif luck < 0.7:
                await person.begin_command("order", text=f"say {next(self.tokens)}")
            else:
                await person.begin_command("ready")

    def acknowledged(self):
        """Each order that any receipt showed, with the turn that the receipt named."""
        texts = [payloads.text_of(each.body) for each in self.bot.discord.exchanges.values() if each.body]
        texts += [text for table in self.tables for person in (table.ada, table.bo) for text in person.letters()]
        return {(token, _turn_named(text)) for text in texts for token in ledger.receipted(text)}


def _turn_named(receipt):
    season, year = re.search(rf"({'|'.join(SEASONS)}), Year (\d+)", receipt).groups()
    return 4 * (int(year) - 1) + SEASONS.index(season) + 1


async def _kill_at_some_moment(bot, whim, number):
    """Every third is at the worst moment: Discord has an update, and the bot does not know that it has."""

    def kill(channel_id, message):
        if "Seal: " in payloads.text_of(message) and whim.random() < 0.6:
            bot.discord.on_post = lambda channel_id, message: None
            bot.process.send_signal(signal.SIGKILL)

    if number % 3 == 0:
        await bot.start()
        bot.discord.on_post = kill
        await until(lambda: bot.process.returncode is not None)
    elif number % 12 == 2:
        await bot.launch()
        await asyncio.sleep(whim.uniform(0, 2))
    else:
        await bot.start()
        await asyncio.sleep(whim.uniform(0, 2))
    await bot.kill()
    assert bot.process.returncode == -signal.SIGKILL


@pytest.mark.parametrize(
    ("kills", "seed", "rules"),
    [(3, 0, SMALL), *(pytest.param(100, seed, CALM, marks=pytest.mark.soak) for seed in (1, 2))],
)
async def test_nothing_is_lost_and_nothing_happens_twice(bot, kills, seed, rules):
    bot.discord.nonce_seconds = 0  # as after a long outage, so that only the bot's own care prevents a repeat
    original = await play(rules=rules)
    tables = bot.stock.add([original] * 2) + bot.stock.add([original], length=timedelta(seconds=8))
    players, whim = Players(bot, tables, seed), random.Random(seed)
    playing = asyncio.create_task(players.play())
    try:
        for number in range(kills):
            await _kill_at_some_moment(bot, whim, number)
            print(f"kill {number + 1}", flush=True)
    finally:
        playing.cancel()

    await bot.start()
    for table in tables:
        await table.ada.ask("order", text="raise army")  # whoever gives an order has their DMs read first
        await table.bo.ask("order", text="raise army")
        for _ in range(60):  # it is refused while a turn is closing
            if "Done" in await table.gm.say("gm pause"):
                break
            await asyncio.sleep(0.5)
    await bot.settle()
    assert await bot.stop() == 0

    turns = [ledger.check(bot, table) for table in tables]
    kept = {order for table in tables for order in ledger.played(bot, table).items()}
    acknowledged = players.acknowledged()
    assert acknowledged
    assert max(turns) > 1
    assert acknowledged <= kept
    for table in tables:
        for person in (table.ada, table.bo):
            sent = [m for m in bot.discord.channels[payloads.dm_channel(person.id)].messages if not m["author"]["bot"]]
            read_to = bot.rows("SELECT last_dm_id FROM people WHERE user_id = ?", person.id)
            assert not sent or read_to == [(int(sent[-1]["id"]),)], "A DM was never read"
    assert " ERROR " not in bot.log
    assert not ledger.TOKEN.search(bot.log)
    print(f"{kills} kills, {sum(turns) - len(turns)} turns, {len(acknowledged)} orders, {len(players.letters)} DMs")
