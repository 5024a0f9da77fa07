"""The clock and the seats, as a GM and players meet them in Discord."""

import pytest

from bot.host.actions import drafts
from bot.host.engine import exports
from bot.host.offline import audit
from tests.bot.host.exports import export_of
from tests.cogs.kit import labels_of, text_of


def pinged(table, words):
    """Whom the first message with those words was allowed to notify."""
    sent = next(each.json for each in table.env.http_requests if words in str(each.json))
    return set(map(int, sent["allowed_mentions"]["users"]))


def said(table, words, channel=None):
    return [message for message in table.public(channel) if words in text_of(message)]


async def seat_by_seat(table):
    """Ada and Bo, in the order in which they go."""
    await table.create(game="wargame", rules=None)
    for player in table.ada, table.bo:
        await table.slash(player, "game join", name=player.name)
    await table.slash(table.gm, "game start")
    await table.settle()
    first = (await table.game()).acting[0].user_id
    return (table.ada, table.bo) if first == table.ada.id else (table.bo, table.ada)


async def ready(table, player):
    await drafts.set_ready(table.host, (await table.game()).id, player.id, True)
    await table.settle()


async def play_alone(table, player, turns):
    """Everyone else lets their deadlines pass."""
    last = (await table.game()).turn + turns
    while (game := await table.game()).turn < last:
        await (ready(table, player) if game.chair_of(player.id) in game.awaited else table.pass_time(hours=48))


async def roll_back(table, **options):
    preview = await table.slash(table.gm, "gm rollback", **options)
    shown = text_of(preview)
    await table.click(table.gm, preview, labels_of(preview)[0])
    await table.settle()
    return shown


@pytest.mark.parametrize("sign", ["Orders", "My report", "/map", "/game status", "dm"])
async def test_any_sign_of_life_brings_an_away_player_back(table, sign):
    first, second = await seat_by_seat(table)
    await play_alone(table, first, 2)
    assert not (await table.game()).chair_of(second.id).present
    if sign == "dm":
        await table.dm(second, "hi")
    elif sign.startswith("/"):
        await table.slash(second, sign[1:])
    else:
        await table.click(second, table.post_with(sign), sign)
    await ready(table, first)
    assert (await table.game()).awaited[0].user_id == second.id
    assert len(said(table, f"{second.name} is back")) == 1


async def test_a_vote_brings_a_player_back_without_saying_who_voted(table):
    await table.start(table.ada, table.bo, table.cy)
    await play_alone(table, table.ada, 2)
    await table.slash(table.bo, "game vote", motion="draw")
    await table.settle()
    await table.click(table.cy, table.post_with("Yes"), "Yes")
    await table.settle()
    assert all(chair.present for chair in (await table.game()).chairs)
    assert not said(table, "is back")


async def test_playing_one_game_is_no_sign_of_life_in_another(table):
    await table.start()
    await play_alone(table, table.ada, 2)
    await table.start(channel=(annexe := table.guild.create_text_channel("annexe")))
    await table.slash(table.bo, "map", channel=annexe)
    assert not (await table.game()).chair_of(table.bo.id).present


async def test_a_rollback_just_after_a_go_timed_out_gives_that_go_back(table):
    first, second = await seat_by_seat(table)
    await play_alone(table, first, 1)
    assert f"{second.name}’s go in turn 1 is played again" in await roll_back(table)
    game = await table.game()
    assert (game.turn, game.awaited[0].user_id, game.awaited[0].missed) == (1, second.id, 0)
    await roll_back(table, turn=1, go=first.name)
    assert (await table.game()).awaited[0].user_id == first.id
    assert "has had no go in turn 1" in text_of(await table.slash(table.gm, "gm rollback", turn=1, go=second.name))


async def test_a_go_that_a_caretaker_played_can_be_given_back_and_the_record_verifies(table):
    first, second = await seat_by_seat(table)
    await play_alone(table, first, 4)
    await roll_back(table, turn=3, go=second.name)
    game = await table.game()
    assert (game.turn, game.awaited[0].user_id) == (3, second.id)
    await ready(table, second)
    await table.click(table.gm, await table.slash(table.gm, "gm end"), "End it")
    export = await export_of(table.host, await table.game())
    verdict = audit.verify(exports.read(export))
    assert (verdict.fault, verdict.not_replayed) == (None, [])
    assert "wrong position" in audit.verify(exports.read(export.replace(b'"batches":1', b'"batches":0'))).fault


async def test_more_time_can_be_asked_for_after_a_step_but_not_after_the_go(table):
    first, second = await seat_by_seat(table)
    await table.pass_time(hours=37)
    reminder, before = first.user.dm_channel.history()[-1], await table.game()
    order = (await drafts.suggest(table.host, before.id, first.id)).lines[0]
    await drafts.clear(table.host, before.id, first.id)
    await table.dm(first, order)
    assert (await table.game()).revision > before.revision
    assert "is extended" in text_of(await table.click(first.user, reminder, "I need more time"))
    await ready(table, first)
    await ready(table, second)
    assert "earlier turn or go" in text_of(await table.click(first.user, reminder, "I need more time"))


async def test_a_deadline_that_is_brought_forward_is_announced_and_the_players_are_called(table):
    before = await table.start()
    answer = text_of(await table.slash(table.gm, "gm schedule", schedule="1h"))
    assert (await table.game()).deadline < before.deadline
    assert "brings the deadline forward" in answer
    assert "next three closes" in answer
    await table.settle()
    assert pinged(table, "set turns to close") == {table.ada.id, table.bo.id}
    assert "next three closes" in text_of(await table.slash(table.gm, "gm schedule", schedule="3 days"))


async def test_a_request_for_consent_calls_the_players_and_its_lapse_calls_the_gm(table):
    await table.start(table.ada, table.bo, table.cy, gm=table.ada, schedule="1 week")
    await table.click(table.ada, await table.slash(table.ada, "gm edit", change="mana Ada 15"), "Ask for consent")
    await table.settle()
    request = table.post_with("Consent")
    assert pinged(table, "asks another player") == {table.bo.id, table.cy.id}
    await table.pass_time(days=2)
    assert pinged(table, "lapsed because nobody answered") == {table.ada.id}
    assert [labels_of(post) for post in table.public() if post.id == request.id] == [[]]


async def test_a_former_player_reads_as_a_spectator_and_can_take_only_their_own_seat(table):
    await table.start(table.ada, table.bo, table.cy, table.member("Dee"))
    for player in table.bo, table.ada:
        await table.click(player, await table.slash(player, "game leave"), "Resign")
    await table.settle()
    assert "two seats" in text_of(await table.click(table.ada, said(table, "Bo has resigned"), "Take the seat"))
    assert "two seats" in text_of(await table.slash(table.gm, "gm seat", seat="Bo", player=table.ada))
    assert "for a spectator" in text_of(await table.slash(table.bo, "report"))
    assert "You now play Bo" in text_of(await table.slash(table.bo, "game join"))


async def test_a_move_leaves_word_in_the_old_channel_and_retires_its_status(table):
    await table.start()
    await table.settle()
    old_board = (await table.game()).board_id
    annexe = table.guild.create_text_channel("annexe")
    await table.slash(table.gm, "gm move", to=annexe)
    await table.settle()
    board, word = said(table, f"has moved to <#{annexe.id}>")
    assert (board.id, labels_of(board), word) == (old_board, [], table.public()[-1])
    assert "not ready" in text_of(await table.board(annexe))
