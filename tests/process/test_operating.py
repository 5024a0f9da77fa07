"""The commands of whoever runs the bot, and the design's limits, on the real process."""

import asyncio
import resource

import pytest

from bot.cli import main
from tests.loopback import payloads
from tests.loopback.people import Person, until
from tests.loopback.server import TOKEN
from tests.loopback.stock import SMALL, play
from tests.process import ledger

MEMORY = 700_000_000
"""For each process, with its threads' stacks."""


@pytest.fixture
def cli(bot, monkeypatch, capsys):
    """Any command but `run`, in this process. Gives its exit status and what it printed."""
    monkeypatch.chdir(bot.folder.parent)
    monkeypatch.setenv("TURNWARDEN_DATA", str(bot.folder))
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)

    def run(*arguments):
        with pytest.raises(SystemExit) as stopped:
            main(arguments)
        return stopped.value.code, "".join(capsys.readouterr())

    return lambda *arguments: asyncio.to_thread(run, *arguments)


async def test_a_rejected_token_is_said_in_a_sentence_and_not_tried_again(bot):
    status, said = await bot.command("run", DISCORD_TOKEN="another.made.up")
    assert (status, said.count("\n")) == (2, 1)
    assert "rejected the token" in said
    assert "another.made.up" not in said


@pytest.mark.soak
async def test_a_backup_of_a_running_bot_can_be_restored_once_it_has_stopped(bot, cli):
    table, doomed = bot.stock.add([await play(rules=SMALL)] * 2)
    assert (await cli("doctor", "--quick"))[0] == 1
    await bot.start()
    await table.ada.ask("order", text="say plan1x")
    await doomed.gm.press(await doomed.gm.ask("gm end"), "End")
    await bot.settle()
    assert (await cli("backup", "copy.db"))[0] == 0
    await table.bo.dm("say plan2x")
    await until(table.bo.dms_received)
    assert await cli("doctor", "--quick") == (0, "ok    The clock is going.\nok    The outbox is moving.\n")
    status, said = await cli("doctor")
    assert (status, "Games: 1 live, 1 finished" in said, TOKEN in said) == (0, True, False)
    status, said = await bot.command("run")
    assert (status, "in use by another Turnwarden" in said) == (2, True)
    for arguments in (("restore", "copy.db"), ("forget", "game", "2", "--yes")):
        status, said = await cli(*arguments)
        assert (status, "stop it first" in said) == (2, True)
    assert await bot.stop() == 0

    assert (await cli("restore", "missing.db"))[0] == 2
    assert (await cli("restore", "copy.db"))[0] == 0
    assert [(await cli("forget", "game", *rest))[0] for rest in (["2"], ["1", "--yes"], ["2", "--yes"])] == [2, 2, 0]
    assert (await cli("forget", "person", str(table.co_gm.id), "--yes"))[0] == 0
    await bot.start()
    await bot.settle()
    assert table.heard("This game was restored") == 1
    assert ledger.receipted(await table.bo.say("order", text="say plan3x")) == {"plan3x"}
    assert len(table.bo.dms_received()) == 1, "A DM from after the backup was answered again"
    assert ledger.played(bot, table) == {"plan1x": 1, "plan3x": 1}
    assert bot.rows("SELECT id FROM games") == [(1,)]
    assert ledger.check(bot, table) == 1


def _laughs():
    levels = [f"l{n}: &l{n} [{', '.join([f'*l{n - 1}'] * 10)}]" for n in range(1, 12)]
    return "\n".join(["l0: &l0 [0, 0]", *levels])


@pytest.mark.soak
async def test_every_limit_is_refused_in_words_under_a_cap_on_memory(bot, cli):
    table, *_ = bot.stock.add([await play(rules=SMALL)] * 50, a_server=100)
    await bot.start()
    resource.prlimit(bot.process.pid, resource.RLIMIT_DATA, (MEMORY, MEMORY))  # its worker inherits this
    ada, bo, gm = table.ada, table.bo, table.gm
    await ada.ask("order", text="say plan1x")

    assert "256 kB" in await ada.say("order", file=ada.upload("big.txt", b"x" * 256_001))
    assert "1,000 kB" in await gm.say("gm rules", file=gm.upload("big.yaml", b"#" * 1_000_001))
    assert not bot.discord.counts["files fetched"]
    assert "5,000" in await ada.say("order", file=ada.upload("long.txt", b"raise army\n" * 5001))
    assert "1,000" in await ada.say("order", file=ada.upload("wide.txt", b"raise " + b"a" * 200_000))
    assert "1,000" in await ada.say("order", text="say " + "a" * 1001)
    assert ledger.played(bot, table) == {"plan1x": 1}

    elsewhere = table.person(5)
    elsewhere.channel_id += 1000
    bot.discord.channels[elsewhere.channel_id].guild_id = table.guild_id + 1
    deep = elsewhere.upload("deep.yaml", b"a: " + b"[" * 400_000 + b"]" * 400_000)
    assert "32 levels" in await elsewhere.say("game create", rules=deep)
    assert "200,000" in await elsewhere.say("game create", rules=elsewhere.upload("ha.yaml", _laughs().encode()))
    assert "32 characters" in await elsewhere.say("game create", name="n" * 33)
    bot.discord.channels[elsewhere.channel_id].guild_id = table.guild_id
    assert "50 live games" in await elsewhere.say("game create")

    alone = Person(bot.discord, 77, payloads.dm_channel(77))
    bot.discord.channels[alone.channel_id].barred = 403, 50007  # so that no map need be drawn
    answers = [await alone.say("practice", rivals=1) for _ in range(4)]
    assert ["3 practice games" in answer for answer in answers] == [False, False, False, True]

    answers = await asyncio.gather(*(bo.say("game status") for _ in range(60)))
    assert "too many requests" not in "".join(answers[:30])
    assert "too many requests" in answers[-1]
    answers = await asyncio.gather(*(gm.say("map", turn=9) for _ in range(20)))
    assert "too many pictures" not in "".join(answers[:12])
    assert "too many pictures" in answers[-1]

    with (bot.folder / "huge.json").open("wb") as huge:
        huge.truncate(10**11)
    status, said = await cli("verify", huge.name)
    assert (status, "at most 200 MB" in said) == (2, True)
    assert " ERROR " not in bot.log
