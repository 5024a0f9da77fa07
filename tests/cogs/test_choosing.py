"""Choosing a side, a colour, or one of more things than a menu holds."""

import pytest

from bot.host.actions import reference
from bot.store import games
from tests.cogs.kit import controls_of, text_of
from tests.cogs.orders.kit import suggested


@pytest.mark.parametrize(
    ("game", "side", "wanted"),
    [
        ("warlocks", "fire, east heor, crimson", {"start": "EH", "school": "fire", "colour": "crimson"}),
        ("romans", "Carthage", {"start": "carthage"}),
        ("wargame", "navy", {"colour": "navy"}),
    ],
)
async def test_practice_takes_a_side(table, game, side, wanted):
    answer = await table.slash(table.ada, "practice", game=game, side=side, rivals=1)
    assert "You play" in text_of(answer)
    (made,) = await games.of_person(table.host.db, table.ada.id)
    assert made.chair_of(table.ada.id).sheet.answers == wanted


async def test_sides_are_suggested_and_an_unknown_one_is_refused(table):
    assert "Carthage" in await suggested(table, table.ada, "practice", "side", "car", game="romans")
    refused = text_of(await table.slash(table.ada, "practice", game="romans", side="Atlantis"))
    assert "no side called" in refused
    assert "Carthage" in refused
    assert not table.channel.threads


@pytest.mark.parametrize(
    ("colour", "told"),
    [
        ("blue", "Your colour will be blue (#1f5fd0)."),
        ("white", "would not stand out on the map, so yours will be drawn as periwinkle"),
        ("yellow", "drawn as olive"),
        ("black", "drawn as dark brown"),
        ("red", "Ada has chosen one too like it"),
        ("plaid", "I know no colour called"),
    ],
)
async def test_sign_up_says_what_colour_will_be_used(table, colour, told):
    await table.create()
    await table.slash(table.ada, "game join", name="Ada", colour="red")
    joined = await table.slash(table.bo, "game join", name="Bo", colour=colour)
    assert told in text_of(joined)
    assert ("drawn as" in text_of(await table.board())) == (colour != "blue")
    await table.slash(table.gm, "game start")
    _, view = await table.host.view(await table.game(), None)
    assert str(joined.response.message.components[0].accent_colour) == view.state.warlocks["Bo"].hex


async def test_the_join_form_leads_to_every_start(table):
    await table.create()
    form = await table.click(table.ada, table.post_with("Join"), "Join")
    listed = await table.ada.submit_modal(form, {"your name": "Ada", "start": ["more of them"], "school": ["fire"]})
    menus = [control for control in controls_of(listed) if "options" in control]
    starts = (await table.host.ruleset(await table.game())).form([])[0].options
    assert {each["value"] for menu in menus for each in menu["options"]} == {each.value for each in starts}
    last = menus[-1]["options"][-1]["value"]
    await table.ada.select(listed.response.message, [last], custom_id=menus[-1]["custom_id"])
    assert (await table.game()).chairs[0].sheet.answers == {"start": last, "school": "fire"}


@pytest.mark.parametrize("game", ["warlocks", "wizards"])
async def test_the_rules_menus_hold_every_topic(table, game):
    page = await table.slash(table.ada, "rules", game=game)
    menus = [control for control in controls_of(page) if "options" in control]
    titles = [topic.title for topic in await reference.topics(table.host, game)]
    assert [each["label"] for menu in menus for each in menu["options"]] == titles
    last = await table.ada.select(page.response.message, [str(len(titles) - 1)], custom_id=menus[-1]["custom_id"])
    assert titles[-1] in text_of(last)
