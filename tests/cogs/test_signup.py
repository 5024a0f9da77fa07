import discord
import pytest
from simcord.components import walk_components

from bot.store import people
from bot.store.model import Phase, Server
from tests.cogs.kit import controls_of, labels_of, markdown_of, text_of


def fields_of(shown):
    return {field["custom_id"]: field for field in walk_components(shown.modal["components"]) if "custom_id" in field}


async def test_a_new_game_gets_a_sign_up_post_and_a_pinned_board(table):
    made = await table.create(name="Long Winter", schedule="mon,thu 8pm", timezone="Chicago", preset="blitz")
    game, post, board = await table.game(), table.post_with("How to play"), await table.board()
    assert made.ephemeral
    assert game.commitment in text_of(post)
    assert post.attachments[0].description
    assert board.pinned
    assert "Mon, Thu at 20:00 (America/Chicago)" in text_of(board)
    assert "blitz with house rules" in text_of(board)


async def test_the_form_explains_its_choices_and_survives_a_restart(table):
    await table.create()
    shown = await table.click(table.ada, await table.board(), "Join")
    fields = fields_of(shown)
    assert all(option["description"] for key in ("start", "school", "deity") for option in fields[key]["options"])
    await table.restart()
    joined = await table.ada.submit_modal(shown, {"your name": "Morgana", "school": ["storm"], "colour": "Neon Pink"})
    assert joined.ephemeral
    assert "Storm Magic" in text_of(joined)
    assert f"Morgana <@{table.ada.id}>" in text_of(await table.board())

    again = fields_of(await table.click(table.ada, joined, "Change my sheet"))
    assert (again["your name"]["value"], again["colour"]["value"]) == ("Morgana", "Neon Pink")
    assert [option["value"] for option in again["school"]["options"] if option["default"]] == ["storm"]


async def test_a_refused_form_comes_back_filled_in(table):
    await table.create()
    await table.slash(table.bo, "game join", name="Merlin")
    shown = await table.slash(table.ada, "game join")
    refused = await table.ada.submit_modal(shown, {"your name": "merlin", "colour": "teal"})
    assert "already called merlin" in text_of(refused)
    again = await table.click(table.ada, refused, "Back to the form")
    assert fields_of(again)["colour"]["value"] == "teal"
    assert "You are in" in text_of(await table.ada.submit_modal(again, {"your name": "Nimue", "colour": "teal"}))


async def test_joining_again_changes_only_what_is_given_and_leaving_frees_the_seat(table):
    await table.create()
    await table.slash(table.ada, "game join", name="Morgana", start="East Heor")
    changed = await table.slash(table.ada, "game join", school="air")
    assert "Morgana.\nEast Heor · Air Magic" in text_of(changed)
    starts = await table.bo.autocomplete(table.channel, "game join", "start", "")
    assert len(starts) == 25
    assert "EH" not in [choice["value"] for choice in starts]
    assert (await table.click(table.bo, await table.board(), "Map")).response.attachments
    await table.slash(table.ada, "game leave")
    assert "Nobody has joined yet" in text_of(await table.board())


async def test_join_takes_the_questions_of_any_game(table):
    await table.create(game="wizards", rules=None)
    (race,) = await table.ada.autocomplete(table.channel, "game join", "race", "huma")
    await table.slash(table.ada, "game join", race=race["name"], city="Camlann")
    assert (await table.game()).chairs[0].sheet.answers == {"race": "humans", "city": "Camlann"}
    assert "school" in text_of(await table.slash(table.bo, "game join", school="fire"))


async def test_a_full_table_says_so_before_the_form(table):
    await table.create()
    await table.slash(table.ada, "game join", name="Ada")
    await table.slash(table.gm, "gm seat", computer="easy", count=7)
    assert "All 8 seats are taken" in text_of(await table.click(table.bo, await table.board(), "Join"))
    assert (await table.click(table.ada, await table.board(), "Join")).modal


async def test_one_person_can_start_a_game_whose_other_seats_the_computer_fills(table):
    await table.create(game="warlords", rules=None)
    await table.slash(table.ada, "game join", name="Ada")
    (start,) = [control for control in controls_of(await table.board()) if control["label"] == "Start"]
    assert not start.get("disabled")


async def test_create_completes_every_option_that_has_choices(table):
    async def first(option, typed):
        return (await table.gm.autocomplete(table.channel, "game create", option, typed))[0]

    assert (await first("game", "magi"))["value"] == "warlocks"
    assert (await first("preset", "bli"))["value"] == "blitz"
    assert (await first("timezone", "chica"))["value"] == "America/Chicago"
    assert (await first("schedule", "36h"))["name"] == "36h → every 1 day 12 hours"
    assert await table.gm.autocomplete(table.channel, "game join", "school", "") == []


async def test_bad_options_are_refused_in_private_and_make_no_game(table):
    for options, cause in [
        ({"schedule": "whenever-ish"}, "whenever-ish"),
        ({"timezone": "Narnia"}, "not a time zone"),
        ({"game": "chess"}, "chess"),
        ({"preset": "nope"}, "nope"),
        ({"name": "x" * 33}, "at most 32"),
        ({"rules": ("mine.yaml", b"slots: 3\nharvst: 2\n")}, "line 2"),
    ]:
        refused = await table.slash(table.gm, "game create", **options)
        assert refused.ephemeral
        assert cause in text_of(refused)
    assert "create it there" in text_of(await table.gm.user.slash("game create"))
    assert await table.game() is None


async def test_an_oversize_file_is_refused_unfetched(table, monkeypatch):
    monkeypatch.setattr(discord.Attachment, "read", lambda _: pytest.fail("It was fetched."))
    refused = await table.slash(table.gm, "game create", rules=("big.yaml", b"#" * 1_000_001))
    assert text_of(refused) == "big.yaml is 1,001 kB, and the limit is 1,000 kB."


async def test_a_missing_permission_is_named(table):
    await table.deny("attach_files")
    assert "I lack the Attach Files permission here" in text_of(await table.slash(table.gm, "game create"))


async def test_a_server_can_keep_creating_games_to_a_role(table):
    role = table.guild.create_role("Hosts")
    await table.host.db.commit(people.set_server(Server(table.guild.id, creator_role_id=role.id)))
    assert "takes the Hosts role" in text_of(await table.slash(table.ada, "game create"))
    await table.create(gm=table.guild.add_member(table.env.create_user("Hal"), roles=[role]))
    await table.create(gm=table.member("Mo", manager=True), channel=await table.thread("side game"))


async def test_only_a_gm_starts_the_game(table):
    await table.create()
    for player in (table.ada, table.bo):
        await table.slash(player, "game join", school="fire")
    assert "Only this game's GMs" in text_of(await table.click(table.ada, await table.board(), "Start"))
    await table.click(table.gm, await table.board(), "Start")
    assert (await table.game()).phase is Phase.PLAYING
    assert labels_of(table.public()[-1]) == ["Orders", "My report", "Full log", "Dice key"]


async def test_resigning_asks_first_and_opens_the_seat(table):
    await table.start(table.ada, table.bo, table.cy)
    dee = table.member("Dee")
    assert "no open seat" in text_of(await table.slash(dee, "game join"))
    kept = await table.click(table.cy, await table.slash(table.cy, "game leave"), "Cancel")
    assert (text_of(kept), labels_of(kept)) == ("Nothing was changed.", [])
    await table.click(table.cy, await table.slash(table.cy, "game leave"), "Resign")
    assert "Cy · open seat" in text_of(await table.board())
    assert "a seat is open" in text_of(await table.slash(dee, "game list"))
    assert text_of(await table.slash(dee, "game join")) == "You now play Cy."


async def test_hostile_names_stay_text_everywhere(table):
    names = {table.ada: "@everyone **[x](http://a.b)", table.bo: "# <@&1> \u202e||`discord.gg/x"}
    await table.create(name="_@here_ https://x.example")
    replies = [await table.slash(who, "game join", name=name, colour="<@1> **red") for who, name in names.items()]
    replies.append(await table.slash(table.gm, "game status"))
    await table.slash(table.gm, "game start")
    for command in ("game list", "game status", "report"):
        replies.append(await table.slash(table.ada, command))
    replies.append(await table.slash(table.ada, "map", text=True))
    await table.pass_time(hours=49)
    await table.click(table.bo, await table.slash(table.bo, "game leave"), "Resign")
    shown = markdown_of([*replies, *table.public()])
    # An embed's author line is the one place where Discord reads no markdown.
    marked_up = "\n".join(line for line in shown.splitlines() if not line.startswith("_@here_ https"))
    assert "@\u200beveryone \\*\\*\\[x\\]" in marked_up
    for live in ("@everyone", "@here", "<@&", "<@1>", "://", "discord.gg", "\u202e", " ||"):
        assert live not in marked_up
    assert not any(message.mention_everyone or message.role_mentions for message in table.public())
