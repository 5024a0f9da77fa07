"""One long game that meets late players, holidays, drop-outs and a dispute, by what people type and click alone."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from bot.host.engine import exports
from bot.host.offline import audit
from tests.cogs.kit import text_of

LONDON = ZoneInfo("Europe/London")


class Story:
    def __init__(self, table):
        self.table, self.channel = table, table.channel

    async def do(self, who, command, /, **options):
        return await self.table.slash(who, command, channel=self.channel, **options)

    async def confirm(self, who, label, command, /, **options):
        return await self.table.click(who, await self.do(who, command, **options), label)

    async def press(self, who, label):
        return await self.table.click(who, self.table.post_with(label, self.channel), label)

    async def game(self):
        await self.table.settle()
        return await self.table.game(self.channel)

    def said(self, words):
        return sum(words in text_of(message) for message in self.table.public(self.channel))

    async def until(self, moment):
        await self.table.pass_time(seconds=(moment - self.table.clock.now()).total_seconds())

    async def play_turn(self, *players):
        """They are ready, and the deadline comes for anyone else."""
        turn = (await self.game()).turn
        for player in players:
            await self.do(player, "ready")
        if (game := await self.game()).turn == turn:
            await self.until(game.deadline)
        assert (await self.game()).turn == turn + 1

    async def on_the_hour(self):
        closes = (await self.game()).deadline.astimezone(LONDON)
        assert (f"{closes:%a}", f"{closes:%H:%M:%S}") in {("Mon", "20:00:00"), ("Thu", "20:00:00")}
        return closes


def dms(who, words):
    return sum(words in text_of(message) for message in who.user.dm_channel.history())


@pytest.mark.soak
async def test_a_long_game_runs_itself(table):
    story, (gm, ada, bo, cy) = Story(table), (table.gm, table.ada, table.bo, table.cy)
    dee, eve, fan, mod = table.member("Dee"), table.member("Eve"), table.member("Fan"), table.member("Mo", manager=True)
    await story.until(datetime(table.clock.now().year + 1, 3, 10, 12, tzinfo=UTC))
    await story.do(mod, "server", timezone="london")
    await table.start(ada, bo, cy, dee, schedule="mon,thu 8pm")
    first = await story.on_the_hour()

    # A draft is orders enough. Only the missing are reminded, each where they asked to be.
    await story.do(dee, "notify", reminders="channel")
    await story.do(ada, "order", text="raise army")
    await story.do(bo, "ready")
    for hours in 17, 16, 2, 1:
        await story.until(first - timedelta(hours=hours))
    assert [dms(who, "is waiting for") for who in (ada, bo, cy, dee)] == [0, 0, 2, 0]
    assert story.said("is waiting for Dee") == 2
    await story.press(dee, "I need more time")
    await story.do(dee, "game extend")
    assert "used your 2 extensions" in text_of(await story.do(dee, "game extend"))
    assert (await story.game()).deadline == first + timedelta(days=2)
    await story.play_turn(cy, dee)
    assert "raise army" in text_of(await story.press(fan, "Full log"))

    # An early close neither drifts nor leaves a sliver of a turn.
    await story.until(await story.on_the_hour() - timedelta(hours=1))
    for player in ada, bo, cy:
        await story.do(player, "ready")
    assert "clos" in text_of(await story.do(dee, "ready"))
    assert await story.on_the_hour() > table.clock.now() + timedelta(days=2)

    # The bot is down across a deadline, and for a week after.
    await story.until((await story.game()).deadline - timedelta(hours=3))
    await table.restart(down=timedelta(days=7))
    assert ((await story.game()).turn, story.said("out of reach")) == (3, 1)
    await story.play_turn(ada, bo, cy, dee)

    # A holiday, by vote.
    await story.do(cy, "game vote", motion="pause", until="10 days")
    await story.press(ada, "Yes")
    await story.press(bo, "Yes")
    await table.pass_time(days=9)
    assert (await story.game()).deadline is None
    await table.pass_time(days=1)
    assert (await story.on_the_hour()).utcoffset() != first.utcoffset()

    # Cy drifts off and comes back; Dee drifts off for good, and Eve takes over.
    for _ in range(3):
        await story.play_turn(ada, bo)
    assert story.said("A caretaker will defend and build") == 2
    await story.do(cy, "order", text="say I was only sleeping")
    assert story.said("Cy is back")
    await story.play_turn(ada, bo, cy)
    assert "You play Dee" in text_of(await story.press(eve, "Take the seat"))
    assert "no seat" in text_of(await story.do(dee, "orders"))

    # Plots, and a spectator who is party to none.
    assert "can read it too" in text_of(await story.do(ada, "whisper", player="Dee"))
    assert "no seat" in text_of(await story.do(fan, "whisper", player="Ada"))
    assert table.files_of(await story.do(fan, "map", turn=2))
    assert "Only this game's GMs" in text_of(await story.do(fan, "gm close"))

    # A dispute. Ada is a GM too, but plays, so she cannot settle it alone.
    await story.do(gm, "gm cogm", person=ada)
    await story.confirm(gm, "Apply", "gm edit", change="mana Bo 1; node West Heor yes; pieces LF 2 armies")
    assert story.said("edited the position")
    turn, promised = (game := await story.game()).turn, game.commitment
    await story.confirm(ada, "Ask for consent", "gm rollback")
    assert "another player's" in text_of(await story.press(ada, "Consent"))
    assert (await story.game()).turn == turn
    await story.press(bo, "Consent")
    game = await story.game()
    assert (game.turn, game.commitment != promised) == (turn - 1, True)
    assert game.chair("Dee").user_id == dee.id  # the missed turn that cost her the seat is undone

    # The rest of the GM's tools.
    await story.do(gm, "gm extend", by="12h", reason="exams")
    await story.do(gm, "gm pause")
    await story.do(gm, "gm resume")
    await story.do(gm, "gm schedule", schedule="2 days")
    await story.confirm(gm, "Cancel", "gm close")
    assert (await story.game()).turn == turn - 1
    await story.confirm(gm, "Close it", "gm close")
    assert (await story.game()).turn == turn
    annex = table.guild.create_text_channel("annex")
    await story.do(gm, "gm move", to=annex)
    story.channel = annex
    log = text_of(await story.do(fan, "gm log"))
    for deed in "a GM", "edited", "rolled the game back", "exams", "paused", "resumed", "2 days", "closed", "moved":
        assert deed in log

    # People leave: one resigns and is replaced by the computer, and one quits the server.
    await story.confirm(dee, "Resign", "game leave")
    await story.do(gm, "gm seat", seat="Dee", computer="easy")
    table.guild.remove_member(cy)
    await story.play_turn(ada, bo)
    assert story.said("has left the server")

    # A draw is turned down in secret, and a concession is not.
    await story.do(bo, "game vote", motion="draw")
    await story.press(ada, "No")
    assert story.said("did not pass")
    await story.do(bo, "game vote", motion="concede", winner="Ada")
    await story.press(ada, "Yes")
    assert (await story.game()).winners == ("Ada",)
    assert "Ada" in text_of(await story.do(fan, "game list"))

    # Anyone can check it all, and play again.
    (export,) = table.files_of(await story.do(fan, "game export")).values()
    verdict = audit.verify(exports.read(export))
    assert (verdict.fault, verdict.replayed > turn) == (None, True)
    assert "Year 1" in text_of(await story.do(fan, "game history", turn=2))
    await story.press(bo, "Rematch")
    assert [chair.seat for chair in (await story.game()).chairs] == ["Ada", "Bo", "Dee"]
    await story.confirm(bo, "End it", "gm end")
    assert (await story.game()).ending == "cancelled"
