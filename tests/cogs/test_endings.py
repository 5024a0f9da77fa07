"""Every ending has a closing post and a chronicle, and a finished game stays in reach."""

import html
import json
import re

import discord
import pytest
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from bot.host.actions import gm_tools
from bot.host.core.guards import Actor
from bot.host.engine import pictures, retelling
from bot.store import history
from rules.catalogue import GAMES
from tests.cogs.kit import labels_of, text_of
from tests.cogs.orders.kit import suggested

CLOSING_BUTTONS = ["Rematch", "Chronicle", "History", "GM log", "Export"]


async def start(table, ruleset, rules=None):
    await table.create(game=ruleset, rules=rules, name="Ember War")
    for who in table.ada, table.bo:
        await table.slash(who, "game join", name=who.name)
    missing = (await table.host.ruleset(await table.game())).seats[0] - 2
    if missing > 0 and not GAMES[ruleset].fills_table:
        await table.slash(table.gm, "gm seat", computer="easy", count=missing)
    started = await table.slash(table.gm, "game start")
    await table.settle()
    assert (await table.game()).turn == 1, text_of(started)


async def confirm(table, who, command, **options):
    asked = await table.slash(who, command, **options)
    await table.click(who, asked, labels_of(asked)[0])
    await table.settle()


async def vote(table, motion, **options):
    await table.slash(table.ada, "game vote", motion=motion, **options)
    await table.click(table.bo, table.post_with("Yes"), "Yes")
    await table.settle()


def verdict_in(page):
    return html.unescape(re.search('<p class="verdict">(.*?)</p>', page.decode())[1])


async def check_closing(table, verdict, channel=None, who=None):
    """Returns the closing post. `verdict` is a pattern."""
    (closing,) = [post for post in table.public(channel) if "Final standings" in text_of(post)]
    assert re.search(verdict, text_of(closing)), text_of(closing)
    assert labels_of(closing) == CLOSING_BUTTONS
    made = await table.click(who or table.cy, closing, "Chronicle")
    assert re.fullmatch(verdict, verdict_in(table.files_of(made)["chronicle.html"]))
    return closing


ENDINGS = {
    "concession": (lambda table: vote(table, "concede", winner="Bo"), "Bo wins by concession."),
    "draw": (lambda table: vote(table, "draw"), "The game ends in a draw."),
    "cancel": (lambda table: vote(table, "cancel"), "The game was cancelled, with no winner."),
    "gm": (lambda table: confirm(table, table.gm, "gm end"), "The game was cancelled, with no winner."),
    "resignation": (lambda table: confirm(table, table.ada, "game leave"), "Bo wins by resignation."),
}


@pytest.mark.parametrize("ending", ENDINGS)
async def test_each_early_ending_in_turn_1(table, ending):
    end, verdict = ENDINGS[ending]
    await start(table, "warlocks")
    await end(table)
    await check_closing(table, verdict)


@pytest.mark.parametrize("ruleset", GAMES)
async def test_each_game_ends_by_its_rules(table, ruleset):
    await start(table, ruleset, b"turn_limit: 1\n")
    for _ in range(5):
        if (game := await table.game()).ending:
            break
        if game.turn_phase.waits_for_gm:
            await gm_tools.close(table.host, game.id, Actor(table.gm.id), game.revision)
        for chair in game.awaited:
            await table.slash(table.ada if chair.seat == "Ada" else table.bo, "ready")
        await table.settle()
    await check_closing(table, ".+ at the turn limit.*")


@pytest.mark.soak
@pytest.mark.parametrize("ruleset", GAMES)
async def test_each_game_is_drawn_for_real_when_it_ends_in_turn_1(painted_table, ruleset):
    await start(painted_table, ruleset)
    await vote(painted_table, "concede", winner="Bo")
    files = painted_table.files_of(await check_closing(painted_table, "Bo wins by concession."))
    assert verdict_in(files["chronicle.html"]) == "Bo wins by concession."


async def test_a_chronicle_leaves_out_the_goes_that_a_rollback_undid(table, monkeypatch):
    told, report = [], pictures.report
    await start(table, "wargame")
    await confirm(table, table.gm, "gm close")
    await confirm(table, table.gm, "gm rollback")
    await confirm(table, table.gm, "gm close")
    await confirm(table, table.gm, "gm end")
    closing = await check_closing(table, "The game was cancelled, with no winner.")
    monkeypatch.setattr(pictures, "report", lambda turn, seat: told.extend(turn.events) or report(turn, seat))
    await table.click(table.cy, closing, "Chronicle")
    setup, undone, _, replayed, _ = [await history.record(table.host.db, 1, each) for each in range(1, 6)]
    assert undone.events
    assert told == setup.events + replayed.events


async def test_expiry_closes_a_practice_game_and_a_sign_up(table):
    await table.ada.user.slash("practice", rivals=1)
    await table.create(name="Ember War")
    await table.pass_time(days=15)
    dms = table.ada.user.dm_channel
    closing = await check_closing(table, "The game expired, with no winner.", dms, table.ada.user)
    await table.click(table.ada.user, closing, "History")
    await check_closing(table, "The game expired, with no winner.", dms, table.ada.user)
    assert "Ember War: The game expired before it started." in text_of(table.public())
    assert "never started" in text_of(await table.slash(table.cy, "game chronicle"))


async def rematched(table):
    await table.start(name="Ember War")
    await confirm(table, table.gm, "gm end", reason="Exams")
    closing = await check_closing(table, "The game was cancelled, with no winner.")
    await table.click(table.ada, closing, "Rematch")
    await table.settle()
    return closing


def exported(table, result):
    (data,) = table.files_of(result).values()
    return json.loads(data)["name"]


async def test_until_the_rematch_starts_commands_mean_the_last_game_played(table):
    await rematched(table)
    assert (await table.game()).name == "Ember War (2)"
    assert exported(table, await table.slash(table.cy, "game export")) == "Ember War"
    assert "Ember War · Turn 1" in text_of(await table.slash(table.cy, "game history"))
    assert "Exams" in text_of(await table.slash(table.cy, "gm log"))
    assert "chronicle.html" in table.files_of(await table.slash(table.cy, "game chronicle"))


async def test_afterwards_it_is_reached_by_its_buttons_and_by_name(table):
    closing = await rematched(table)
    await table.slash(table.ada, "game start")
    await table.restart()
    assert exported(table, await table.slash(table.cy, "game export")) == "Ember War (2)"
    assert "when it ends" in text_of(await table.slash(table.cy, "game chronicle"))
    assert exported(table, await table.click(table.cy, closing, "Export")) == "Ember War"
    assert "Exams" in text_of(await table.click(table.cy, closing, "GM log"))
    assert "Ember War · Turn 1" in text_of(await table.click(table.cy, closing, "History"))
    assert await suggested(table, table.cy, "game export", "game", "ember") == ["Ember War (2) #2", "Ember War #1"]
    (offer,) = await table.cy.autocomplete(table.channel, "game export", "game", "#1")
    for typed in "ember war", "1", "#1", offer["value"], offer["name"]:
        assert exported(table, await table.slash(table.cy, "game export", game=typed)) == "Ember War", typed
    assert "Exams" in text_of(await table.slash(table.cy, "gm log", game="Ember War"))
    assert exported(table, await table.ada.user.slash("game export", game="Ember War")) == "Ember War"
    await confirm(table, table.ada, "gm end")
    await table.click(table.ada, closing, "Rematch")
    assert (await table.game()).name == "Ember War (3)"


async def test_hidden_games_other_servers_and_others_practice_are_out_of_reach(table):
    vault = table.guild.create_text_channel("vault")
    await table.start(channel=vault, name="Secret")
    hidden = discord.Permissions(view_channel=True).value
    table.env.backend.set_overwrite(vault.id, Overwrite(table.cy.id, OverwriteType.MEMBER, allow=0, deny=hidden))
    await table.slash(table.ada, "practice", rivals=1)
    abroad = table.env.create_guild("Abroad")
    hall, stranger = abroad.create_text_channel("hall"), abroad.add_member(table.ada.user)
    await table.settle()
    assert await suggested(table, table.ada, "game history", "game") == ["Practice 2 #2", "Secret #1"]
    assert await suggested(table, table.cy, "game history", "game") == []
    for command in "game export", "game history", "game chronicle", "gm log":
        for typed in "Secret", "#1", "#2":
            assert "No game" in text_of(await table.slash(table.cy, command, game=typed))
        assert "No game" in text_of(await table.slash(stranger, command, channel=hall, game="#1"))
        assert "No game" in text_of(await table.cy.user.slash(command, game="#1"))


async def test_chronicles_come_out_of_an_allowance(table):
    await rematched(table)
    answers = [text_of(await table.slash(table.bo, "game chronicle")) for _ in range(4)]
    assert ["too many chronicles" in answer for answer in answers] == [False, False, False, True]


async def test_a_rematch_says_whom_it_left_out(table):
    await table.start(table.ada, table.bo, table.cy, name="Ember War")
    for _ in range(2):
        for who in table.ada, table.cy:
            await table.slash(who, "ready")
        await table.pass_time(hours=49)
    await confirm(table, table.cy, "game leave")
    await confirm(table, table.gm, "gm end")
    answer = await table.slash(table.ada, "game rematch")
    await table.settle()
    assert "next three closes" in text_of(answer)
    (told,) = [post for post in table.public() if "keeps no seat" in post.content]
    assert "Bo (away) and Cy (left). To play, press Join" in text_of(told)
    assert [user.id for user in told.mentions] == [table.bo.id]


async def test_a_chronicle_too_large_for_the_closing_post_comes_in_parts_by_its_button(table, monkeypatch):
    monkeypatch.setattr(retelling, "retell", lambda *_: retelling.Retelling(None, None, "x" * 11 * 2**20))
    monkeypatch.setattr(retelling, "chronicle_parts", lambda *_: ["first", "second"])
    await table.start()
    await confirm(table, table.gm, "gm end")
    await table.settle()
    closing = next(each for each in table.channel.history() if "The chronicle is too large" in text_of(each))
    asked = await table.click(table.cy, closing, "Chronicle")
    sent = [table.files_of(message) for message in (asked.response, *asked.followups)]
    assert sent == [{"chronicle-1-of-2.html": b"first"}, {"chronicle-2-of-2.html": b"second"}]
    assert "It comes in 2 parts" in text_of(asked.response)
