"""The Settings button, and games in forums."""

from tests.cogs.kit import CALM, labels_of, text_of


async def fill(table, screen, label, **answers):
    return await table.gm.submit_modal(await table.click(table.gm, screen, label), answers)


async def test_settings_lead_from_a_bare_create_through_every_choice_to_the_start(table):
    screen = await table.click(table.gm, await table.slash(table.gm, "game create"), "Settings")
    await table.slash(table.ada, "game join", name="Ada", school="fire", colour="blue")
    assert "Only this game's GMs" in text_of(await table.click(table.ada, await table.board(), "Settings"))

    screen = await fill(table, screen, "Next: Game", game=["wargame"], name="The Great War")
    assert "The Wargame" in text_of(table.post_with("How to play"))
    screen = await fill(table, screen, "Next: Rules", file=("house.yaml", b"turn_limit: 7\n"))
    refused = await fill(table, screen, "Next: Schedule", schedule="whenever", zone="Paris")
    again = await table.click(table.gm, refused, "Back to the form")
    assert "Paris" in str(again.modal)
    screen = await table.gm.submit_modal(again, {"schedule": "daily 20:00", "zone": "Paris"})
    screen = await fill(table, screen, "Next: Players", count=["2"], level=["hard"], gms=[table.bo])
    screen = await fill(table, screen, "Next: Channel")
    assert not any(label.startswith("Next") for label in labels_of(screen))
    await table.click(table.gm, screen, "Start")

    game = await table.game()
    assert (game.turn, game.ruleset, game.name, game.zone) == (1, "wargame", "The Great War", "Europe/Paris")
    assert [chair.level for chair in game.chairs] == [None, "hard", "hard"]
    assert game.chairs[0].sheet.answers == {"colour": "blue"}
    assert game.gms == [table.gm.id, table.bo.id]
    assert (await table.host.ruleset(game)).rules.turn_limit == 7
    late = await table.gm.click(screen.response.message, custom_id="setting:1:rules")
    assert "settings are closed" in text_of(late)


async def test_forms_sent_as_they_come_change_nothing(table):
    created = await table.slash(table.gm, "game create", rules=("house.yaml", CALM))
    screen, before = await table.click(table.gm, created, "Settings"), await table.game()
    for title in "Game", "Rules", "Schedule", "Players", "Channel":
        screen = await fill(table, screen, f"Next: {title}")
    assert await table.game() == before


async def test_a_game_is_made_as_a_forum_post_and_a_refusal_leaves_none(table):
    forum = table.guild.create_forum_channel("campaigns")
    await table.slash(table.gm, "game create", forum=forum, schedule="whenever")
    await table.deny("send_messages", channel=forum)
    assert "Create Posts" in text_of(await table.slash(table.gm, "game create", forum=forum))
    assert not forum.threads
    await table.deny(channel=forum)
    made = await table.slash(table.gm, "game create", forum=forum, name="Ember War")
    (post,) = forum.threads
    assert (post.name, f"<#{post.id}>" in text_of(made), await table.game()) == ("Ember War", True, None)
    for player in table.ada, table.bo:
        await table.slash(player, "game join", channel=post, name=player.name)
    await table.slash(table.gm, "game start", channel=post)
    assert "Ember War" in text_of(table.post_with("Full log", post))


async def test_settings_move_a_sign_up_to_a_forum(table):
    forum = table.guild.create_forum_channel("campaigns")
    screen = await table.click(table.gm, await table.create(), "Settings")
    form = await table.gm.click(screen.response.message, custom_id="setting:1:channel")
    await table.gm.submit_modal(form, {"channel": [forum]})
    (post,) = forum.threads
    assert (await table.game(post)).first_commitment in text_of(table.post_with("How to play", post))
