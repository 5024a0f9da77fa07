import hashlib
import re
from itertools import product

import pytest
from msgspec.structs import replace

from bot.host.actions import drafts
from bot.host.core.transport import Address, FinalPost, TurnPost
from bot.host.engine.pictures import Picture
from bot.host.engine.retelling import Retelling
from bot.store import people
from cogs.common.text import length
from cogs.common.ui.controls import button
from cogs.posts.finale import finale
from cogs.posts.outgoing import OutgoingMessage
from cogs.posts.transport import DiscordTransport
from cogs.posts.turn import turn_post
from rules.core.report import Headline, Quote, Report
from tests.cogs.kit import labels_of, text_of


async def test_an_update_reveals_the_key_that_was_promised_and_pings_those_who_want_it(table):
    await table.host.db.commit(people.set_column(table.bo.id, "pings", False))
    await table.host.db.commit(people.set_column(table.bo.id, "reports", True))
    game = await table.start()
    update = table.post_with("Full log")
    (promise,) = re.findall("[0-9a-f]{64}", text_of(update))
    assert text_of(update).splitlines()[-1].startswith(f"-# SHA-256 of the next dice key: {promise} · Seal: ")
    key, promised = re.findall("[0-9a-f]{64}", text_of(await table.click(table.cy, update, "Dice key")))
    assert promised == hashlib.sha256(bytes.fromhex(key)).hexdigest()
    assert hashlib.sha256(bytes.fromhex(key)).hexdigest() in text_of(table.post_with("How to play"))
    assert promise == game.commitment
    assert f"<t:{game.deadline.timestamp():.0f}:R>" in text_of(update)
    assert [user.id for user in update.mentions] == [table.ada.id]
    assert "Spring" in update.attachments[0].description
    assert "Your report: Spring, Year 1" in text_of(table.bo.user.dm_channel.history())


async def test_the_board_shows_who_is_ready_but_not_who_has_a_draft(table):
    game = await table.start(table.ada, table.bo, table.cy)
    await drafts.set_ready(table.host, game.id, table.ada.id, True)
    await drafts.add(table.host, game.id, table.bo.id, "raise army")
    await table.settle()
    assert re.findall(r"> · (.*ready)", text_of(await table.board())) == ["ready", "not ready", "not ready"]


async def test_eight_longest_proclamations_by_the_longest_names_can_all_be_read(table):
    players = [table.member(f"p{number}") for number in range(8)]
    await table.create(name="*" * 31 + "g")
    for number, player in enumerate(players):
        await table.slash(player, "game join", name=f"{number}{'*' * 31}", colour="_" * 31 + "x")
    assert text_of(await table.board()).count("*" * 31) == 9
    await table.slash(table.gm, "game start")
    said = [f"{number}{'x~' * 499}!" for number in range(8)]
    for player, words in zip(players, said, strict=True):
        await drafts.add(table.host, (await table.game()).id, player.id, f"say {words}")
    await table.pass_time(hours=49)
    update = table.post_with("Proclamations")
    attached = table.files_of(update)["turn-002.txt"].decode()
    asked = text_of(await table.click(table.cy, update, "Proclamations"))
    assert all(words in attached and words in asked for words in said)
    assert 0 < sum(words in text_of(update) for words in said) == text_of(update).count("proclaims")


@pytest.mark.parametrize("size", [5, 50, 400, 1000])
async def test_no_report_passes_discords_limits(table, size):
    game = await table.start()
    lines = [Headline("😀*" * (size // 2), "⚔️")] * 12
    report = Report("*" * 300, lines[:6], lines, [Quote("_" * 32, "😀" * size)] * 8)
    post = TurnPost(1, game.standing, report, None, True, "a" * 64, "b" * 64, "c" * 64, (2**63,) * 8)
    look = turn_post(game, post, table.bot.emblems).laid_out()
    assert sum(length(getattr(item, "content", "")) for item in look.view.walk_children()) <= 4000
    assert bool(look.files) == (size >= 50)


async def test_a_finished_game_has_a_closing_post_a_place_in_the_list_and_a_rematch(table):
    await table.start(name="Duel")
    await table.pass_time(hours=49)
    assert "You have 1 extension left" in text_of(await table.slash(table.bo, "game extend"))
    await table.slash(table.bo, "game vote", motion="concede", winner="Ada")
    assert labels_of(table.public()[-1]) == ["Yes", "No"]
    await table.click(table.bo, await table.slash(table.bo, "game leave"), "Resign")
    closing = table.public()[-1]
    assert "🏆 Ada wins by resignation." in text_of(closing)
    assert set(table.files_of(closing)) == {"timelapse.gif", "chart.png", "chronicle.html"}
    assert "Past winners\n🏆 Ada wins by resignation.\n-# Duel" in text_of(await table.slash(table.cy, "game list"))

    old = await table.game()
    huge, small = Picture(bytes(11 * 2**20), "Too large."), Picture(b"x", "Small.")
    post = FinalPost(Retelling(huge, small, "<p>"))
    look = finale(replace(old, winners=()), await table.host.ruleset(old), post, table.bot.emblems)
    assert [file.filename for file in look.laid_out().files] == ["chart.png", "chronicle.html"]

    assert "Only this game's GMs" in text_of(await table.click(table.cy, closing, "Rematch"))
    await table.click(table.ada, closing, "Rematch")
    assert [chair.seat for chair in (await table.game()).chairs] == ["Ada"]
    assert "already lives" in text_of(await table.click(table.ada, closing, "Rematch"))


async def test_a_post_in_doubt_is_found_whether_plain_or_laid_out(table):
    game, since = await table.start(), table.host.now()
    transport, ruleset = DiscordTransport(table.bot), await table.host.ruleset(game)
    for number, (look, buttons) in enumerate(product([{"content": "Plain"}, {"parts": ["Laid out"]}], [0, 1])):
        address = Address(game, ruleset, f"{number:012x}")
        assert await transport.find(address, since) is None
        outgoing = OutgoingMessage(**look, buttons=[button("Map", "map", game.id)] * buttons)
        assert await transport.send_message(address, outgoing) == await transport.find(address, since)


async def test_a_title_that_numbers_the_turn_is_not_numbered_again(table):
    await table.create(game="warlords", rules=None)
    await table.slash(table.ada, "game join", name="Ada", start="Sirians")
    await table.slash(table.gm, "game start")
    assert text_of(await table.board()).splitlines()[0] == "### Turn 1"
    assert text_of(table.post_with("Full log")).splitlines()[:2] == ["## Turn 1", "-# Game 1"]
