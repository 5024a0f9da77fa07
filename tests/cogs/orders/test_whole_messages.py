"""What the host does with a message's story, its last word, and a line that could mean several things."""

import discord
import pytest
from msgspec import structs

from bot.host.engine.menu_paths import mark
from cogs.common.ui.controls import button, view
from rules.catalogue import GAMES
from rules.core.draft import Refused
from tests.cogs.kit import labels_of, text_of
from tests.cogs.orders.kit import Thumb, draft_of, start_in_the_middle

RAISE, STORY = "raise army at East Heor", "The tower burns; demolish the temple, she said."
MEANINGS = "build keep in East Heor", "build keep in Lower Zeth"


@pytest.fixture(autouse=True)
def marked_lines(monkeypatch):
    """Lines that stand for each part of a message, so that these tests do not hang on the reader's English."""
    for game in GAMES["warlocks"], GAMES["wargame"]:

        def read(self, seen, draft, text, real=game.read):
            lines = text.splitlines()
            reading = real(self, seen, draft, "\n".join(line for line in lines if not line.startswith("@")))
            asked = [Refused("a keep", "Where?", 1, MEANINGS)] * ("@ask" in lines)
            story = STORY * ("@story" in lines)
            return structs.replace(reading, refused=reading.refused + asked, story=story, ready="@ready" in lines)

        monkeypatch.setattr(game, "read", read)


async def is_ready(table):
    return (await table.game()).chair("Ada").ready


async def test_story_is_proclaimed_only_after_it_is_shown_and_even_after_a_restart(table):
    await start_in_the_middle(table)
    receipt = await table.dm(table.ada, f"@story\n{RAISE}")
    assert text_of(receipt).count("as story") == 1
    await table.restart()
    shown = await table.click(table.ada.user, receipt, "Proclaim it…")
    assert STORY in text_of(shown)
    assert await draft_of(table, table.ada) == [RAISE]
    await table.click(table.ada.user, shown, "Proclaim")
    _, said = await draft_of(table, table.ada)
    assert STORY in said


async def test_a_last_word_makes_ready_unless_something_is_amiss(table):
    await start_in_the_middle(table)
    assert "not Ready, since part of that was refused" in text_of(await table.dm(table.ada, "summon 99 avian\n@ready"))
    assert "not Ready, since a question" in text_of(await table.dm(table.ada, "@ask\n@ready"))
    assert not await is_ready(table)
    assert "You are Ready" in text_of(await table.dm(table.ada, f"{MEANINGS[0]}\n@ready"))
    await table.dm(table.bo, "raise army\n@ready")
    await table.settle()
    assert (await table.game()).turn == 2
    _, seen = await table.host.view(await table.game(), "Bo")
    assert seen.state.provinces["LF"].pieces == {"army": 1}


async def test_a_last_word_ends_a_go_after_its_batch(table):
    await table.create(game="wargame", rules=None)
    for who in table.ada, table.bo:
        await table.slash(who, "game join", name=who.name)
    await table.slash(table.gm, "game start")
    await table.settle()
    first = (await table.game()).whose_go
    who = table.ada if first == "Ada" else table.bo
    assert "Your go is over" in text_of(await table.dm(who, "tech cavalry\n@ready"))
    await table.settle()
    game = await table.game()
    assert game.whose_go != first
    assert (await table.host.view(game, first))[1].known.players[first].level("cavalry") == 1


async def test_ready_asks_an_open_question_again(table):
    await start_in_the_middle(table)
    await table.dm(table.ada, "@ask")
    await table.dm(table.ada, RAISE)
    thumb = await Thumb(table, table.ada).open()
    assert "Answer" in thumb.labels
    assert "“a keep”: Where?" in (await thumb.tap("Ready")).text
    assert not await is_ready(table)
    await thumb.tap(f"B. {MEANINGS[1]}", "Ready")
    assert await draft_of(table, table.ada) == [RAISE, MEANINGS[1]]
    assert await is_ready(table)


async def test_an_open_question_is_in_the_reminder_and_is_told_when_it_misses_the_turn(table):
    await start_in_the_middle(table)
    await table.dm(table.ada, f"{RAISE}\n@ask")
    await table.pass_time(hours=47)
    assert "until you say what you meant:\n“a keep”" in text_of(table.ada.user.dm_channel.history())
    await table.pass_time(hours=2)
    assert "not used in turn 1, since you had not said what it meant.\n“a keep”" in text_of(
        table.ada.user.dm_channel.history()
    )
    assert "a keep" not in text_of(table.public())


async def test_the_questions_of_a_receipt_from_version_one_can_be_answered(table):
    game = await start_in_the_middle(table)
    listed = "\n".join(f"**{letter}.** {text}" for letter, text in zip("AB", MEANINGS, strict=True))
    embed = discord.Embed(description=listed, colour=0xF0B232).set_author(name="What did you mean by “a keep”?")
    second = discord.Embed(description="**A.** harvest Heor", colour=0xF0B232).set_author(name="“reap”?")
    channel = await table.bot.create_dm(discord.Object(table.ada.id))
    await channel.send(
        embeds=[embed, second], view=view([button("A", "meant", game.id, game.revision, 0, mark(MEANINGS[0]))])
    )
    await table.env.settle()
    answered = await table.click(table.ada.user, table.ada.user.dm_channel.history(), "A")
    assert await draft_of(table, table.ada) == [MEANINGS[0]]
    assert "Skip" in labels_of(answered)
