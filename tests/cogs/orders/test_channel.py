"""Orders posted in the channel, by a mention or the message menu, at secret tables and at open ones."""

from datetime import timedelta

import discord
import pytest

from bot.host.actions import drafts
from bot.store import notes
from cogs.orders import channel_history
from tests.cogs.kit import labels_of, markdown_of, text_of
from tests.cogs.orders.kit import draft_of

MENU = "Use as my orders"
RAISED = ["raise army at East Heor"]
STORY = "The crows are hungry tonight, and Ada walks the battlements alone, thinking of the west."


async def answers(table, who, text, **options):
    """What the channel is told after a post, in which @bot mentions the bot."""
    before = len(table.public())
    await table.post(who, text, **options)
    return text_of(table.public()[before:])


async def use(table, who, message):
    table.clock.advance(0.5)
    result = await who.context_menu(table.channel, MENU, message)
    await table.settle()
    return text_of(result)


async def stories(table):
    kept = await notes.standing(table.host.db, (await table.game()).id)
    return [(note.seat, note.text, note.link) for _, note in kept if note.kind == "story"]


async def test_a_secret_table_answers_every_post_alike_and_tells_the_rest_in_private(table):
    await table.start()
    await table.dm(table.ada, "say xyzzy")
    posts = "@bot raise army", "@bot raise army", "@bot lab in Lower Fenn", "@bot orders", "@bot remove 7"
    told = {await answers(table, table.ada, text) for text in posts} | {await answers(table, table.bo, "@bot undo")}
    assert {text.partition(",")[2] for text in told} == {
        " I have read that, and so could everyone here. Check your receipt, which only you can open."
        " `/orders` and DMs to me are secret."
    }
    assert "“lab in Lower Fenn”" in text_of(table.ada.user.dm_channel.history())
    await table.post(table.ada, f"{STORY}\n\n@bot move to Atlantis")
    receipt = table.post_with("My receipt")
    own = await table.click(table.ada, receipt, "My receipt")
    assert all(words in text_of(own) for words in ("Atlantis", "xyzzy"))
    assert "Proclaim it…" in labels_of(own)
    for other in (table.bo, table.cy, table.gm):
        assert text_of(await table.click(other, receipt, "My receipt")).startswith("That is another player’s receipt")
    assert "xyzzy" not in markdown_of(table.public())
    assert await stories(table) == []


async def test_an_open_table_shows_drafts_and_keeps_stories_through_a_restart_and_a_rollback(table):
    await table.start(orders="open")
    post = await table.post(table.ada, f"{STORY}\n\n@bot\nraise army\nmove to Atlantis")
    assert "Ada’s orders:\n1. raise army at East Heor\n❌ “move to Atlantis”" in text_of(table.public()[-1])
    assert RAISED[0] in text_of(await table.click(table.cy, await table.board(), "All orders"))
    await table.restart()
    assert await draft_of(table, table.ada) == RAISED
    assert "✅ Ready." in await answers(table, table.ada, "@bot ready")
    await table.post(table.bo, "raise army\nready @bot")
    assert (await table.game()).turn == 2
    assert await stories(table) == [("Ada", STORY, post.jump_url)]
    for told in (table.post_with("Full log"), await table.slash(table.cy, "game history")):
        assert f"](<{post.jump_url}>)" in markdown_of(told)
        assert STORY not in text_of(told)
    asked = await table.slash(table.gm, "gm rollback")
    if labels_of(asked):
        await table.click(table.gm, asked, labels_of(asked)[0])
    await table.settle()
    assert (await table.game()).turn == 1
    assert await stories(table) == [("Ada", STORY, post.jump_url)]


async def test_private_changes_at_an_open_table_are_posted_once_a_minute_and_before_the_update(table):
    await table.start(orders="open")
    before = len(table.public())
    for text in ("raise army", "undo", "raise army", "lab in East Heor"):
        await table.dm(table.ada, text)
    assert "Everyone can read this draft" in text_of(await table.dm(table.bo, "raise army"))
    await table.pass_time(minutes=1)
    assert [text_of(each) for each in table.public()[before:]] == [
        "Ada’s orders: raise army at East Heor",
        "Ada’s orders: raise army at East Heor; build laboratory in East Heor\nBo’s orders: raise army at Lower Fenn",
    ]
    await table.dm(table.ada, "remove 2\nready")
    await table.dm(table.bo, "ready")
    await table.settle()
    assert text_of(table.public()[-2]) == "Ada’s orders: raise army at East Heor"


async def test_what_is_not_plainly_orders_changes_nothing_and_gets_a_line_at_most(table):
    await table.start(orders="open")
    update = table.post_with("Full log")
    for chat in (
        "@bot thanks!",
        "lol @bot is so mean",
        "@bot what do you think\nof this\nawful map",
        "@bot am I winning?",
    ):
        assert await answers(table, table.ada, chat) == "Ada, I found no orders in that."
    assert (await answers(table, table.ada, "@bot what about\nthis\nawful weather")).count("❌") == 1
    for text in ("raise army", "@everyone raise army", "> @bot raise army\nbold", "type `@bot raise army`"):
        assert await answers(table, table.ada, text) == ""
    assert await answers(table, table.ada, "nice map", reply_to=update) == ""
    assert MENU in await answers(table, table.ada, "raise army", reply_to=update)
    await table.post(table.ada, "@bot raise army", channel=(side := await table.thread("Gossip")))
    assert MENU in text_of(table.public(side))
    assert "no seat" in await answers(table, table.cy, "@bot raise army")
    assert await draft_of(table, table.ada) == []
    assert await stories(table) == []


async def test_a_mention_of_the_bots_role_is_explained_and_any_other_role_ignored(table, monkeypatch):
    await table.start()
    own, other = (table.guild.create_role(name, mentionable=True) for name in ("Turnwarden", "Players"))
    monkeypatch.setattr(discord.Guild, "self_role", property(lambda guild: guild.get_role(own.id)))
    assert await answers(table, table.ada, f"<@&{other.id}> raise army") == ""
    assert "That named my role" in await answers(table, table.ada, f"<@&{own.id}> raise army")
    assert await draft_of(table, table.ada) == []


async def test_the_menu_takes_ones_own_message_once_and_only_in_its_turn(table):
    await table.start()
    post, stale, watcher = [await table.post(who, "raise army") for who in (table.ada, table.ada, table.cy)]
    before = len(table.public())
    assert "not your message" in await use(table, table.bo, post)
    assert "no seat" in await use(table, table.cy, watcher)
    assert "Everyone here could read" in await use(table, table.ada, post)
    assert "used that message already" in await use(table, table.ada, post)
    assert len(table.public()) == before
    slip = await table.post(table.ada, "@bot lab in Atlantis")
    await table.ada.edit(slip, f"{table.bot.user.mention} lab in East Heor")
    assert "I do not read edits" in text_of(table.public()[-1])
    assert await draft_of(table, table.ada) == RAISED
    assert "2. build laboratory in East Heor" in await use(table, table.ada, slip)
    await table.pass_time(days=2)
    assert "came before turn 2 opened" in await use(table, table.ada, stale)


async def test_a_mention_posted_while_the_bot_was_down_is_read_once_and_before_the_close(table):
    await table.start()
    await table.post(table.ada, "@bot lab in East Heor")
    mention = table.bot.user.mention

    async def meanwhile():
        table.clock.advance(1)
        await table.ada.send(table.channel, f"{mention} raise army")

    await table.restart(down=timedelta(minutes=1), meanwhile=meanwhile)
    await table.restart()
    assert await draft_of(table, table.ada) == ["build laboratory in East Heor", *RAISED]
    assert text_of(table.public()).count("I have read that") == 2

    async def at_the_last_moment():
        await table.bo.send(table.channel, f"{mention} say Just in time")

    await table.pass_time(seconds=((await table.game()).deadline - table.clock.now()).total_seconds() - 30)
    await table.restart(down=timedelta(minutes=1), meanwhile=at_the_last_moment)
    assert "Just in time" in text_of(table.post_with("Full log"))


async def test_the_table_is_told_when_missed_posts_could_not_all_be_read(table, monkeypatch):
    await table.start()
    monkeypatch.setattr(channel_history, "MOST_MESSAGES", 1)
    await table.restart()
    assert "could not read all that was posted" in text_of(table.public()[-1])


async def test_nobody_can_flood_the_table(table):
    await table.start(orders="open")
    before = len(table.public())
    for _ in range(16):
        for who in (table.ada, table.cy):
            await table.post(who, f"@bot {STORY}")
    told = text_of(table.public()[before:])
    assert (told.count("no seat"), told.count("too many posts")) == (3, 3)
    assert len(table.public()) - before <= 18
    assert len(await stories(table)) == 3


@pytest.mark.parametrize("name", ["wargame", "warlords", "romans", "wizards"])
async def test_every_game_takes_posts_and_keeps_what_it_hides(table, name):
    await table.create(game=name, rules=None, orders="open")
    for player in (table.ada, table.bo):
        await table.slash(player, "game join", name=player.name)
    await table.slash(table.gm, "game start")
    await table.settle()
    game = await table.game()
    who = next(each for each in (table.ada, table.bo) if game.chair_of(each.id) in game.acting)
    order = (await drafts.suggest(table.host, game.id, who.id)).lines[0]
    await drafts.clear(table.host, game.id, who.id)
    await table.settle()
    told = await answers(table, who, f"{STORY}\n\n@bot\n{order}")
    assert f"1. {order}\n" in told
    assert len(await stories(table)) == 1
    if (await table.host.ruleset(game)).has_secrets:
        assert set(told.splitlines()[-2:]) <= {
            f"1. {order}",
            "The receipt has what came of it.",
            "📖 The update will link the story.",
        }
        assert "The receipt says why" in await answers(table, who, "@bot move 99 to 98")


async def test_settings_open_a_table_before_the_start(table):
    created = await table.create()
    assert not (await table.game()).open_orders
    form = await table.click(table.gm, await table.click(table.gm, created, "Settings"), "Game")
    assert "with open orders" in text_of(await table.gm.submit_modal(form, {"orders": ["open"]}))
    await table.settle()
    assert "Open orders" in text_of(await table.board())
