"""What a rollback undoes for the players, and who must consent to it."""

import pytest

from bot.host.actions import absences, gm_tools, position_changes, votes
from bot.host.actions.position_changes import PositionChange
from bot.host.core.guards import Actor
from bot.store.database import Write
from rules.core.errors import Refusal
from rules.core.trade import Goods, Pact, Trade, TradeOffer
from rules.warlocks.ruleset import Warlocks
from tests.bot.host.table import ADA, BO, CY, DEE, GM, miss


async def roll_back(table, turn, gm=GM):
    return await table.do(position_changes.apply, gm, PositionChange(turn=turn), (await table.game()).revision)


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


async def test_computers_offers_in_undone_turns_do_not_make_the_next_ones_rarer(table, monkeypatch):
    def eager(self, view, level, whim):
        return [TradeOffer(Trade(view.seat, "Ada", Goods(), Goods(), Pact("peace", 2)), "Please.")]

    async def asked():
        await table.ready(ADA)
        game = await table.game()
        return len(game.offers), game.chair("Ada").quiet_until, game.chair("Ada").offers_passed

    monkeypatch.setattr(Warlocks, "offers", eager)
    await table.begin([ADA], computers=2)
    assert await asked() == (1, 5, 1)
    await roll_back(table, 1)
    assert await asked() == (1, 5, 1)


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
