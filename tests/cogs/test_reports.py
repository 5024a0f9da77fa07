"""My report: what period it tells of, and how a long one is laid out."""

from cogs.common.ui.layouts import TEXT_LIMIT, layout
from cogs.posts.private_report import report_parts
from rules.core.report import Accounts, Section
from tests.cogs.kit import labels_of, text_of


async def end_go(table, who):
    await table.slash(who, "ready")
    await table.settle()


async def my_report(table, who):
    return text_of(await table.click(who, table.post_with("My report"), "My report"))


async def edit(table, change):
    await table.click(table.gm, await table.slash(table.gm, "gm edit", change=change), "Apply")


async def test_an_attack_on_me_two_posts_ago_is_in_the_report_that_calls_me_unless_it_was_undone(table):
    await table.create(game="warlords", rules=None)
    for who, start in (table.ada, "Sirians"), (table.bo, "Storm Giants"), (table.cy, "Grey Dwarves"):
        await table.slash(who, "game join", name=who.name, start=start)
    await table.slash(table.gm, "game start")
    await table.settle()
    await edit(table, "give Charling to Ada")
    await edit(table, "add 1 Light Infantry at Charling for Ada")
    await end_go(table, table.ada)
    await edit(table, "move stack 1 of Bo to 42,89")
    await edit(table, "add 7 Dragons at 42,89 for Bo")
    await table.slash(table.bo, "order", text="attack Charling with 1")
    await end_go(table, table.bo)
    await end_go(table, table.cy)
    assert [chair.seat for chair in (await table.game()).acting] == ["Ada"]
    report = await my_report(table, table.ada)
    assert "You were beaten at Charling by Bo.\n-# You lost 1 Light Infantry." in report
    assert "You lost Charling" in report
    assert "Charling" not in await my_report(table, table.cy)

    await table.click(table.gm, asked := await table.slash(table.gm, "gm rollback", go="Bo"), labels_of(asked)[0])
    await table.settle()
    while (game := await table.game()).turn == 1:
        await end_go(table, getattr(table, game.acting[0].seat.lower()))
    assert "You lost Charling" not in await my_report(table, table.ada)


async def test_a_report_tells_of_my_last_go_and_of_none_before(table):
    await table.create(game="wargame", rules=None)
    for who in table.ada, table.bo:
        await table.slash(who, "game join", name=who.name)
    await table.slash(table.gm, "game start")
    await table.settle()
    first = (await table.game()).acting[0].user_id
    one, other = sorted([table.ada, table.bo], key=lambda who: who.id != first)
    await table.slash(one, "order", text="tech cavalry")
    for told in True, False:
        await end_go(table, one)
        await end_go(table, other)
        assert ("Cavalry tech rose to 1" in await my_report(table, one)) == told
        assert "Cavalry tech" not in await my_report(table, other)


async def test_a_past_report_says_which_turn_its_orders_are_of(table):
    await table.start()
    for order in "raise army", "research magic 1":
        await table.slash(table.ada, "order", text=order)
        await end_go(table, table.ada)
        await end_go(table, table.bo)
    report = text_of(await table.slash(table.ada, "report", turn=2))
    assert "What came of turn 1, and how turn 2 opens. For what came of turn 2, use /report turn:3." in report
    assert "Your orders for Spring, Year 1\n✓ raise army at East Heor" in report


def test_a_long_report_keeps_its_story_and_attaches_the_whole():
    story = Section("Battles", [f"⚔️ You beat Bo at place {number}." for number in range(100)])
    lists = [Accounts(f"List {each}", [f"City {number} " + "x" * 60 for number in range(40)]) for each in range(3)]
    screen = layout(*report_parts("Ada’s report", "Turn 9.", [story, *lists], [], []))
    text = "".join(getattr(item, "content", "") for item in screen.view.walk_children())
    assert (len(text) <= TEXT_LIMIT, "place 99" in text, "City 12 " in text) == (True, True, False)
    assert [file.fp.read().count(b"City 39") for file in screen.files] == [3]
