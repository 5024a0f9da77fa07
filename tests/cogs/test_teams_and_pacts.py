"""Teams, pacts and computers that bargain, through the real bot."""

import msgspec
import pytest

from bot.host.engine import exports
from bot.host.offline import audit
from rules.core.trade import Goods, Pact, Trade, TradeOffer
from rules.warlocks.ruleset import Warlocks
from tests.bot.host.exports import export_of
from tests.cogs.kit import labels_of, text_of


async def edit(table, change):
    asked = await table.slash(table.gm, "gm edit", change=change)
    await table.click(table.gm, asked, labels_of(asked)[0])


async def close(table, *players):
    for who in players:
        await table.slash(who, "ready")
    await table.settle()


async def test_under_fog_an_offer_tells_nothing_of_the_partners_mana_and_is_checked_when_accepted(table):
    await table.start(table.ada, table.bo, table.cy, preset="fog")
    assert "It is posted" in text_of(
        await table.slash(table.ada, "trade offer", to="Bo", give="nothing", get="11 mana")
    )
    assert "having 10" in text_of(await table.click(table.bo, table.post_with("Accept"), "Accept"))
    await table.slash(table.ada, "trade offer", to="Bo", give="7 mana")
    first = table.post_with("Accept")
    await table.slash(table.ada, "trade offer", to="Cy", give="7 mana")
    second = table.post_with("Accept")
    assert "You have accepted" in text_of(await table.click(table.bo, first, "Accept"))
    refused = text_of(await table.click(table.cy, second, "Accept"))
    assert "Ada cannot make that trade" in refused
    assert "10" not in refused
    await edit(table, "mana Cy 3")
    assert [offer.accepted for offer in (await table.game()).offers] == [False, False, True]


async def replays(table):
    verdict = audit.verify(exports.read(await export_of(table.host, await table.game())))
    return verdict.fault is None and not verdict.not_replayed


async def test_teammates_share_drafts_and_a_thread_and_a_computer_does_as_it_showed(table):
    await table.create(preset="teams")
    for who, team in ((table.ada, "sun"), (table.bo, "Team 1"), (table.cy, "moon")):
        await table.slash(who, "game join", name=who.name, team=team)
    await table.slash(table.gm, "gm seat", computer="hard")
    await table.slash(table.gm, "game start")
    await table.slash(table.bo, "order", text="research Warcraft I")
    assert "research Warcraft I" in text_of(await table.slash(table.ada, "orders"))
    panel = await table.slash(table.cy, "orders")
    assert "Bo" not in text_of(panel)
    shown = [line[2:] for line in text_of(await table.click(table.cy, panel, "Team")).splitlines() if line[:2] == "- "]
    assert [each.name for each in table.env.backend.channels.values() if "Team" in (each.name or "")] == [
        "Team Sun · Game 1"
    ]
    await close(table, table.ada, table.bo, table.cy)
    game = await table.game()
    ruleset, (_, entry) = await table.host.ruleset(game), exports.read(await export_of(table.host, game)).records
    given = msgspec.convert(entry.record.orders[game.chairs[3].seat], list[ruleset.order_type])
    assert shown == [*map(ruleset.write, given)] != []
    assert await replays(table)


async def test_a_pact_strikes_an_attack_and_its_breaking_is_told_to_all(table):
    await table.start()
    await edit(table, "owner Heor Bo; pieces East Heor 2 Armies")
    await table.slash(table.ada, "order", text="attack Heor")
    await table.slash(table.bo, "trade offer", to="Ada", give="peace for 3 turns")
    await table.click(table.ada, table.post_with("Accept"), "Accept")
    assert "Struck after a pact" in text_of(await table.slash(table.ada, "orders"))
    await close(table, table.ada, table.bo)
    assert "Ada and Bo: peace to turn 3" in text_of(await table.board())
    assert "You are breaking your pact" in text_of(await table.slash(table.ada, "order", text="betray Bo; attack Heor"))
    await close(table, table.ada, table.bo)
    assert "🗡️" in text_of(table.post_with("My report"))
    assert "Ada has betrayed Bo (turn 2)" in text_of(await table.board())
    assert "Ada has betrayed you" in text_of(await table.slash(table.bo, "report"))
    assert await replays(table)


async def against_computers(table):
    await table.create()
    await table.slash(table.ada, "game join", name="Ada")
    for _ in range(2):
        await table.slash(table.gm, "gm seat", computer="easy")
    await table.slash(table.gm, "game start")
    return (await table.game()).chairs[1].seat


async def test_a_computer_gives_its_reason_and_a_counter_offer_that_can_be_taken(table):
    rival = await against_computers(table)
    answer = await table.slash(table.ada, "trade offer", to=rival, give="peace for 12 turns")
    assert "more than 6 turns" in text_of(answer)
    await table.click(table.ada, answer, "Accept 2")
    assert (await table.game()).trades == [Trade(rival, "Ada", Goods(), Goods(), Pact("peace", 6))]


@pytest.mark.soak
async def test_computers_ask_a_person_ever_more_seldom_and_never_ping(table, monkeypatch):
    def eager(self, view, level, whim):
        return [TradeOffer(Trade(view.seat, "Ada", Goods(), Goods(), Pact("peace", 2)), "Please.")]

    monkeypatch.setattr(Warlocks, "offers", eager)
    monkeypatch.setattr(Warlocks, "computer", lambda *_: [])
    await against_computers(table)
    asked = []
    for _ in range(12):
        await close(table, table.ada)
        game = await table.game()
        asked += [game.turn] * len(game.offers)
    assert asked == [2, 5, 11]
    sent = [each.json for each in table.env.backend.http_requests if "Please." in str(each.json)]
    assert [each["allowed_mentions"].get("users", []) for each in sent] == [[]] * 3


@pytest.mark.soak
async def test_teams_cannot_be_made_by_an_amendment(table):
    await table.start()
    assert "Teams are fixed at the start" in text_of(await table.slash(table.gm, "gm rules", preset="teams"))
