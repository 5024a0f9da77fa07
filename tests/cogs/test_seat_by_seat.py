"""What is worded and shown differently when one seat acts at a time."""

from tests.cogs.kit import labels_of, text_of


async def start(table):
    """Returns the player whose go it is, and the other."""
    await table.create(game="wargame", rules=None)
    players = [table.ada, table.bo]
    for who in players:
        await table.slash(who, "game join", name=who.name)
    await table.slash(table.gm, "game start")
    await table.settle()
    first = (await table.game()).acting[0].user_id
    return sorted(players, key=lambda who: who.id != first)


async def test_the_board_the_desk_and_the_report_follow_the_go(table):
    first, _ = await start(table)
    assert f"{first.name} <@{first.id}> · playing now" in text_of(await table.board())
    assert f"Close {first.name}’s go now?" in text_of(await table.slash(table.gm, "gm close"))
    before = text_of(await table.slash(first, "report"))
    await table.slash(first, "order", text="tech cavalry; build 1 cavalry")
    assert text_of(await table.slash(first, "report")) != before
    assert text_of(await table.click(first, table.post_with("My report"), "My report")) == before


async def test_history_goes_back_through_every_go(table):
    for who in await start(table):
        await table.slash(who, "ready")
        await table.settle()
    posts = [post for post in table.public() if "Full log" in labels_of(post)]
    assert len(posts) == 3
    shown = await table.slash(table.cy, "game history")
    for post in reversed(posts):
        assert text_of(shown).splitlines()[-1] == text_of(post).splitlines()[-1]
        assert text_of(shown).splitlines()[:3] == text_of(post).splitlines()[:3]
        assert ("Earlier" in labels_of(shown)) == (post is not posts[0])
        shown = shown if post is posts[0] else await table.click(table.cy, shown, "Earlier")


async def test_a_waiting_player_queues_a_go_by_taps_and_is_not_called_for_it(table):
    first, second = await start(table)
    panel = await table.click(second, await table.slash(second, "orders"), "Cavalry 1")
    assert f"It is {first.name}’s go, so nothing is played yet" in text_of(panel)
    assert "Your go is queued" in text_of(await table.click(second, panel, "Queue my go"))
    await table.slash(first, "ready")
    await table.settle()
    opening = [text_of(post) for post in table.public() if "Full log" in labels_of(post)][1]
    assert f"{second.name}’s go was queued" in opening
    assert f"<@{second.id}>" not in opening
    assert "Cavalry tech is now 1" in text_of(second.user.dm_channel.history())


async def test_the_pace_is_chosen_at_sign_up_and_the_forecast_follows_it(table):
    created = await table.create(game="wargame", rules=None, pace="together")
    await table.settle()
    assert "goes with" not in text_of(await table.board())
    form = await table.click(table.gm, await table.click(table.gm, created, "Settings"), "Schedule")
    await table.gm.submit_modal(form, {"pace": ["in turn"]})
    await table.settle()
    assert "54 goes with 6 people" in text_of(await table.board())
