import pytest

from bot.host.actions import absences, drafts, gm_tools, new_games
from bot.host.core.guards import Actor
from bot.store import history
from rules.core.errors import Refusal
from tests.bot.host.table import ADA, BO, CY, DEE, GM, miss


async def test_a_caretaker_steps_in_after_two_turns_and_aside_when_the_player_returns(table):
    await table.begin()
    await miss(table, 3)
    played = [(await history.record(table.host.db, table.id, revision)).orders.get("Bo") for revision in (2, 3, 4)]
    assert [bool(orders) for orders in played] == [False, False, True]
    await table.order(BO, "say I am here")
    assert table.mail.heard("Bo is back")
    await table.ready(ADA)
    assert (await table.game()).turn == 4


async def test_the_seat_goes_to_a_substitute_only_after_four(table):
    await table.begin()
    await miss(table, 3)
    with pytest.raises(Refusal, match="no open seat"):
        await table.do(absences.take_seat, DEE)
    await miss(table, 1)
    with pytest.raises(Refusal, match="two seats"):
        await table.do(absences.take_seat, ADA, 1)
    assert (await table.do(absences.take_seat, DEE, 1)).seat == "Bo"
    with pytest.raises(Refusal, match="no seat"):
        await table.order(BO, "raise army")


async def test_a_replacement_does_not_inherit_the_draft_nor_reach_it_by_undo(table):
    await table.begin()
    await table.order(BO, "raise army")
    await table.do(drafts.clear, BO)
    await table.order(BO, "summon hellhound")
    await table.do(gm_tools.seat, GM, "bo", user_id=GM.user_id)
    receipt = await table.do(drafts.show, GM.user_id)
    assert (receipt.lines, receipt.can_undo) == ([], False)


async def test_a_deserted_game_pauses_until_someone_plays(table):
    await table.begin(computers=1)
    for _ in range(5):
        await table.wait(hours=48)
    assert table.mail.turns() == [1, 2, 3]
    await table.order(ADA, "raise army")
    assert (await table.game()).deadline is not None


async def test_leaving_the_server_is_noticed_after_a_missed_turn(table):
    await table.begin((ADA, BO, CY))
    table.mail.gone.add(BO)
    await miss(table, 1)
    assert [chair.user_id for chair in (await table.game()).chairs] == [ADA, None, CY]


async def test_the_last_who_has_not_resigned_wins_and_may_have_a_rematch(table):
    await table.begin((ADA, BO, CY))
    await table.do(absences.resign, BO)
    await table.do(absences.resign, CY)
    game = await table.game()
    assert (game.ending, game.winners) == ("resignation", ("Ada",))
    again = await table.do(new_games.rematch, Actor(ADA))
    assert ([chair.seat for chair in again.chairs], again.rulebook) == (["Ada"], game.rulebook)
    assert again.gms == [ADA, GM.user_id]


async def test_a_sign_of_life_while_the_turn_is_closing_is_not_lost(table):
    await table.begin()
    await miss(table, 3)
    await table.service.set_connected(False)
    await table.ready(ADA)
    await table.do(absences.sign_of_life, BO)
    await table.service.set_connected(True)
    game = await table.game()
    assert (game.turn, game.chair("Bo").missed, table.mail.heard("open to a substitute")) == (5, 0, 0)
