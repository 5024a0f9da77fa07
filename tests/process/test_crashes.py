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
from tests.loopback.stock import CALM, LATE, SMALL, grow, play
from tests.process import ledger

LATE_KILLS = 30


class Players:
    """They give orders by command whenever the bot is connected, and by DM even when it is not."""

    def __init__(self, bot, tables, seed):
        self.bot, self.tables, self.whim = bot, tables, random.Random(seed)
        self.tokens = (f"plan{number:06}x" for number in itertools.count())
        self.dms_received, self.namers = [], {}

    async def play(self):
        while True:
            await asyncio.sleep(self.whim.expovariate(12))
            table = self.whim.choice(self.tables)
            person, luck = table.person(self.whim.randrange(2)), self.whim.random()
            if not self.bot.discord.gateway.connected and luck > 0.03:
                continue
            if luck < 0.15:
                self.dms_received.append(order := self._order(table, person))
                await person.dm(order)
            elif luck < 0.7:
                await person.begin_command("order", text=self._order(table, person))
            else:
                await person.begin_command("ready")

    def _order(self, table, person):
        """Wizards has no proclamations, so there the token is a new name for the wizard."""
        token = next(self.tokens)
        if table.original.game.ruleset != "wizards":
            return f"say {token}"
        self.namers[token] = person.id
        return f"NAMEHERO 0 {token}"

    def _answers(self):
        texts = [payloads.text_of(each.body) for each in self.bot.discord.exchanges.values() if each.body]
        return texts + [
            text for table in self.tables for person in (table.ada, table.bo) for text in person.dms_received()
        ]

    def replaced(self, kept):
        """Names that gave way to a later one of the same wizard and turn, or that a receipt said were replaced."""
        told = re.findall(rf"replaces .*?({ledger.TOKEN.pattern})", "\n".join(self._answers()))
        return {
            (token, turn)
            for last, turn in kept
            for token, namer in self.namers.items()
            if namer == self.namers.get(last) and token != last and (token < last or token in told)
        }

    def acknowledged(self, kept):
        """Each order that any receipt showed, with the turn that the receipt named. A queued go may fall in any."""
        turns = {each.title: each.turn for table in self.tables for each in ledger.standings(self.bot, table)}
        return {
            (token, dict(kept).get(token) if heading[1] == "Your next go" else turns[heading[1]])
            for text in self._answers()
            if (heading := re.search(r"^\*\*.+ · (.+)\*\*\n-# Game \d+", text, re.MULTILINE))
            for token in ledger.receipted(text)
        }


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
    original = await play(rules=rules)
    tables = bot.stock.add([original] * 2) + bot.stock.add([original], length=timedelta(seconds=8))
    await _crash_and_check(bot, tables, kills, seed)


@pytest.mark.soak
async def test_late_wizards_and_warlords_games_lose_nothing_either(bot):
    tables = bot.stock.add([await grow(kind, *LATE[kind]) for kind in ("wizards", "warlords")])
    acknowledged = await _crash_and_check(bot, tables, LATE_KILLS, seed=3)
    for table in tables:
        assert table.updates(), "No turn of this game was closed"
        assert acknowledged & ledger.played(bot, table).items(), "No order in this game was acknowledged"


async def _crash_and_check(bot, tables, kills, seed):
    """Gives the orders that were acknowledged."""
    bot.discord.nonce_seconds = 0  # as after a long outage, so that only the bot's own care prevents a repeat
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

    turns = sum(ledger.check(bot, table) - table.original.game.turn for table in tables)
    kept = {order for table in tables for order in ledger.played(bot, table).items()}
    acknowledged = players.acknowledged(kept)
    assert acknowledged
    assert turns
    assert acknowledged - players.replaced(kept) <= kept
    for table in tables:
        for person in (table.ada, table.bo):
            sent = [m for m in bot.discord.channels[payloads.dm_channel(person.id)].messages if not m["author"]["bot"]]
            read_to = bot.rows("SELECT last_dm_id FROM people WHERE user_id = ?", person.id)
            assert not sent or read_to == [(int(sent[-1]["id"]),)], "A DM was never read"
    assert " ERROR " not in bot.log
    assert not ledger.TOKEN.search(bot.log)
    print(f"{kills} kills, {turns} turns, {len(acknowledged)} orders, {len(players.dms_received)} DMs")
    return acknowledged
