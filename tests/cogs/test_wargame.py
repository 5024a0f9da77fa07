"""Two people play The Wargame from sign-up to victory, by what they can tap and type."""

import re
from datetime import timedelta

from bot.host.actions import queries
from bot.host.engine import exports
from bot.host.offline import audit
from bot.store.model import Phase
from tests.cogs.kit import labels_of, messages_of, text_of
from tests.cogs.orders.kit import Thumb

ISLAND = b"""
map:
  name: Isle
  rows: [Cdddddd, ddddddd, ddddddC]
"""
SECRETS = re.compile(r"tech|merchants|navy|blockad|built|saved|\d+ (cavalry|infantry)|last dice key|failed", re.I)


def all_public(table):
    """Since sign-up, whose post tells of the game in general."""
    messages = table.public()[1:]
    alts = [attachment.description or "" for message in messages for attachment in message.attachments]
    return "\n".join([text_of(messages), *alts])


async def export_of(table):
    (data,) = table.files_of(await table.slash(table.cy, "game export")).values()
    return exports.read(data)


async def going(table):
    await table.settle()
    game = await table.game()
    return game.turn, game.acting[0].seat


async def test_two_people_reach_a_victory_through_every_upset(table):
    await table.create(game="wargame", preset="bare", rules=ISLAND, schedule="24h")
    for player in table.ada, table.bo:
        await table.slash(player, "game join", name=player.name)
    await table.slash(table.gm, "game start")
    one, two = (table.ada, table.bo) if await going(table) == (1, "Ada") else (table.bo, table.ada)
    assert f"<@{one.id}>" in text_of(table.post_with("Full log"))
    assert "You have 5 to spend" in text_of(one.user.dm_channel.history()[-1])
    assert f"It is {one.name}’s go" in text_of(await table.slash(two, "order", text="tech navy"))

    # By panel. An attack is answered at once, with the player's own map, and nothing is posted until the go ends.
    posts = len(table.public())
    thumb = await (await Thumb(table, one).open()).tap("Cavalry 1", "Build an army")
    await thumb.tap(next(label for label in thumb.labels if "→" in label))
    assert "✅ Took" in thumb.text
    assert [name[-4:] for name in table.files_of(thumb.shown)] == [".png"]
    assert len(table.public()) == posts
    await thumb.tap("End my go")
    assert await going(table) == (1, two.name)
    assert f"{one.name} takes" in text_of(post := table.post_with("Full log"))
    assert f"<@{two.id}>" in text_of(post)
    assert "Lancers" in text_of(await table.click(one, post, "Full log"))
    for onlooker in two, table.gm:
        assert "Lancers" not in text_of([await table.click(onlooker, post, each) for each in ("Full log", "My report")])

    # By DM. One bad part holds the whole message back.
    held = await table.dm(two, "tech navy; build 1 navy, 40 merchants; end")
    assert "That costs 41, and you have 5" in text_of(held)
    assert "Play these" in labels_of(held)
    assert "will earn nothing" in text_of(await table.dm(two, f"build 1 navy, 2 merchants; blockade {one.name}; end"))
    assert await going(table) == (2, one.name)
    assert "You were blockaded" in text_of(one.user.dm_channel.history()[-1])

    # A restart in mid-go loses nothing, and a rollback begins the year again with a fresh key.
    assert "Money: 3" in text_of(await table.slash(one, "order", text="tech infantry; build 3 infantry"))
    await table.restart(down=timedelta(minutes=1))
    assert "To arrive: 3 infantry" in (await Thumb(table, one).open()).text
    promised = (await table.game()).commitment
    await table.click(table.gm, asked := await table.slash(table.gm, "gm rollback"), labels_of(asked)[0])
    assert await going(table) == (2, one.name)
    assert (await table.game()).commitment != promised
    assert "Money: 6" in (await Thumb(table, one).open()).text

    # Deadlines end goes with the money saved, until a caretaker steps in.
    for year in 2, 3:
        await table.slash(one, "order", text="tech cavalry; end")
        assert await going(table) == (year, two.name)
        await table.pass_time(hours=24, seconds=1)
        assert await going(table) == (year + 1, one.name)
    assert "A caretaker will" in all_public(table)
    game = await table.game()  # asked of the host, since a tap on My report would bring the player back
    report = await queries.report(table.host, game, two.id, await queries.turn_of(table.host, game))
    assert "You have 16 to spend" in str(report.private)
    await table.slash(one, "order", text="tech cavalry; end")
    assert await going(table) == (5, one.name)
    assert f"{two.name} takes" in text_of(table.post_with("Full log"))
    assert "Welcome back" in text_of(await table.dm(two, "end"))

    assert (await export_of(table)).records == []
    await table.click(table.gm, await table.slash(table.gm, "gm edit", change=f"money of {one.name} +300"), "Apply")

    # The rest by suggestion, while the other player only looks on.
    for _ in range(40):
        await table.settle()
        if (game := await table.game()).phase is Phase.OVER:
            break
        if game.acting[0].seat == two.name:
            await table.dm(two, "end")
        else:
            await (await Thumb(table, one).open()).tap("Suggest", "Play these")
    assert f"{one.name} wins by conquest" in text_of(table.public()[-1])
    assert not SECRETS.findall(all_public(table))
    export = await export_of(table)
    verdict = audit.verify(export)
    assert (verdict.fault, verdict.replayed > 10) == (None, True)
    assert {entry.record.kind for entry in export.records} >= {"setup", "step", "close", "edit", "rollback"}


async def test_the_goes_of_five_computers_are_summed_up_in_one_post(table):
    await table.create(game="wargame", rules=None)
    await table.slash(table.ada, "game join", name="Ada")
    await table.slash(table.gm, "gm seat", computer="normal", count=5)
    await table.slash(table.gm, "game start")
    assert await going(table) == (1, "Ada")
    before = {message.id for message in table.public()}
    await table.dm(table.ada, "tech cavalry; end")
    assert await going(table) == (2, "Ada")
    (post,) = messages_of([message for message in table.public() if message.id not in before])
    assert all(chair.seat in text_of(post) for chair in (await table.game()).chairs)
