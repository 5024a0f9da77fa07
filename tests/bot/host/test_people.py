import pytest

from bot.host.actions import absences, amendments, drafts, gm_tools, lobby, votes
from bot.host.actions.amendments import Amendment
from bot.host.core.guards import Actor
from bot.host.core.limits import Throttle
from bot.store import history
from bot.store.database import Write
from rules.core.errors import Refusal
from tests.bot.host.table import ADA, BO, CY, DEE, GM


async def miss(table, turns):
    """Ada plays, and nobody else does."""
    for _ in range(turns):
        turn = (await table.ready(ADA)).game.turn
        if (await table.game()).turn == turn:
            await table.wait(hours=48)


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
    again = await table.do(lobby.rematch, Actor(ADA))
    assert ([chair.seat for chair in again.chairs], again.rulebook) == (["Ada"], game.rulebook)
    assert again.gms == [ADA, GM.user_id]


@pytest.mark.parametrize(
    ("motion", "ending", "winners"),
    [("draw", "draw", ()), ("cancel", "cancelled", ()), ("concede", "concession", ("Cy",))],
)
async def test_ending_by_vote_needs_everyone(table, motion, ending, winners):
    await table.begin((ADA, BO, CY))
    await table.do(votes.propose, ADA, motion, winner="cy")
    await table.do(votes.cast, BO, 1, yes=True)
    assert (await table.game()).ending is None
    await table.do(votes.cast, CY, 1, yes=True)
    game = await table.game()
    assert (game.ending, game.winners) == (ending, winners)


async def test_a_vote_calls_everyone_and_names_no_proposer_or_objector(table):
    await table.begin((ADA, BO, CY))
    await table.do(votes.propose, ADA, "draw")
    await table.do(votes.cast, BO, 1, yes=False)
    assert table.mail.said()[-1] == "The vote to end the game in a draw did not pass."
    assert table.mail.heard(f"@{ADA} @{BO} @{CY} A player proposes") == table.mail.heard("@") == 1
    assert not any(table.mail.heard(name) for name in ("Ada", "Bo"))


async def test_a_player_under_a_caretaker_cannot_be_voted_out_of_a_game(table):
    await table.begin()
    await miss(table, 2)
    await table.do(votes.propose, ADA, "draw")
    await table.wait(days=2)
    assert (await table.game()).ending is None
    assert table.mail.heard("did not pass")


async def test_a_majority_pauses_and_resumes(table):
    await table.begin((ADA, BO, CY))
    await table.do(votes.propose, ADA, "pause", until="5 days")
    await table.do(votes.cast, BO, 1, yes=True)
    assert (await table.game()).pause.cause == "vote"
    await table.do(votes.propose, CY, "resume")
    await table.do(votes.cast, BO, 2, yes=True)
    assert (await table.game()).pause is None


async def test_a_burst_of_thirty_then_two_a_second(table):
    throttle = Throttle(lambda: table.time, 30, 2, "requests")
    for allowed in 30, 2, 2:
        for _ in range(allowed):
            throttle.spend(ADA)
        with pytest.raises(Refusal, match="too many"):
            throttle.spend(ADA)
        throttle.spend(BO)
        await table.wait(seconds=1)


async def roll_back(table, turn, gm=GM):
    return await table.do(amendments.apply, gm, Amendment(turn=turn), (await table.game()).revision)


async def test_a_rollback_undoes_missed_turns_extensions_votes_and_the_loss_of_a_seat(table):
    await table.begin()
    await miss(table, 4)
    await table.do(absences.take_seat, DEE)
    await table.do(absences.ask_for_time, ADA)
    await table.do(votes.propose, ADA, "draw")
    await roll_back(table, 2)
    game = await table.game()
    assert [(c.user_id, c.missed, c.extensions_used) for c in game.chairs] == [(ADA, 0, 0), (BO, 1, 0)]
    assert game.vote is None
    assert table.mail.heard(f"Bo goes back to @{BO}") == table.mail.heard("dropped by the rollback") == 1


async def test_a_player_who_came_back_is_not_away_again_through_undone_turns(table):
    await table.begin()
    await miss(table, 3)
    await table.ready(BO)
    await miss(table, 4)
    await roll_back(table, 4)
    assert (await table.game()).chair("Bo").missed == 0


async def test_a_rollback_leaves_a_seat_that_was_already_on_offer_or_was_resigned(table):
    await table.begin((ADA, BO, CY), computers=1)
    await miss(table, 5)
    await table.do(absences.take_seat, DEE, 1)
    await table.do(absences.resign, CY)
    for turn, holders in (5, [ADA, DEE, None]), (1, [ADA, BO, None]):
        await roll_back(table, turn)
        assert [chair.user_id for chair in (await table.game()).chairs[:3]] == holders


@pytest.mark.parametrize("account", ["kept", "from before there was one"])
async def test_a_rollback_wakes_a_deserted_game(table, account):
    await table.begin()
    for _ in range(2):
        await table.wait(hours=48)
    if account != "kept":
        await table.host.db.commit(Write("DELETE FROM attendance", ()))
    await roll_back(table, 2)
    game = await table.game()
    assert (game.pause, [chair.missed for chair in game.chairs]) == (None, [1, 1])


async def test_a_sign_of_life_while_the_turn_is_closing_is_not_lost(table):
    await table.begin()
    await miss(table, 3)
    await table.service.set_connected(False)
    await table.ready(ADA)
    await table.do(absences.sign_of_life, BO)
    await table.service.set_connected(True)
    game = await table.game()
    assert (game.turn, game.chair("Bo").missed, table.mail.heard("open to a substitute")) == (5, 0, 0)


@pytest.mark.parametrize("how", ["resigns", "leaves the server", "is replaced by the computer"])
async def test_a_vote_is_counted_again_when_the_last_who_has_not_voted_goes(table, how):
    await table.begin((ADA, BO, CY), schedule="1h")
    await table.do(votes.propose, ADA, "draw")
    await table.do(votes.cast, BO, 1, yes=True)
    if how == "resigns":
        await table.do(absences.resign, CY)
    elif how == "leaves the server":
        table.mail.gone.add(CY)
        await table.wait(hours=1)
    else:
        await table.do(gm_tools.seat, GM, "Cy", level="easy")
    assert (await table.game()).ending == "draw"


async def test_nobody_concedes_to_themselves_when_the_others_go(table):
    await table.begin(computers=1)
    await table.do(votes.propose, ADA, "concede", winner="Ada")
    await table.do(absences.resign, BO)
    assert ((await table.game()).ending, table.mail.heard("did not pass")) == (None, 1)


async def test_a_gm_who_has_played_needs_consent_whoever_stands_up(table):
    await table.begin(gm=(gm := Actor(ADA)))
    await miss(table, 1)
    await table.do(gm_tools.seat, gm, "Ada", level="easy")
    assert not await roll_back(table, 1, gm)
    await table.do(gm_tools.seat, gm, "Bo", level="easy")
    with pytest.raises(Refusal, match="no other player has a seat"):
        await roll_back(table, 1, gm)
    await table.wait(hours=48)
    assert table.mail.heard("request for consent has lapsed") == 1
