import re

from rules.warlocks import stats
from tests.cogs.kit import labels_of, text_of
from tests.cogs.orders.kit import draft_of, start_in_the_middle, suggested


async def test_only_the_partner_can_accept_and_the_goods_change_hands_at_the_close(table):
    await start_in_the_middle(table)
    await table.slash(table.ada, "order", text="build keep in Lower Zeth")
    await table.slash(table.ada, "trade offer", to="bo", give="Lower Zeth")
    await table.restart()
    post = table.post_with("Accept")
    for who in (table.ada, table.cy, table.gm):
        assert "Only Bo can answer" in text_of(await table.click(who, post, "Accept"))
    listed = await table.slash(table.bo, "trade list")
    assert "You have accepted" in text_of(await table.click(table.bo, post, "Accept"))
    assert "is binding" in text_of(await table.click(table.bo, listed, "Decline 1"))
    assert not any("Accept" in labels_of(each) for each in table.public())
    assert "Accepted" in text_of(await table.slash(table.cy, "trade list"))
    assert await draft_of(table, table.ada) == []
    assert "Struck after a trade: build keep in Lower Zeth" in text_of(await table.slash(table.ada, "orders"))
    assert "keep in Lower Zeth" not in text_of(table.public())
    for who in (table.ada, table.bo):
        await table.slash(who, "ready")
    await table.settle()
    _, view = await table.host.view(await table.game(), None)
    assert view.state.provinces["LZ"].owner == "Bo"


async def test_offers_are_suggested_listed_declined_and_withdrawn(table):
    await table.start()
    assert await suggested(table, table.ada, "trade offer", "to") == ["Bo"]
    assert "10 mana" in await suggested(table, table.ada, "trade offer", "get", to="Bo")
    assert "1 mana, nothing" not in await suggested(table, table.ada, "trade offer", "give", "1 mana, ", to="Bo")
    assert "no offers" in text_of(await table.slash(table.ada, "trade list"))
    for gives in ("1 mana", "2 mana"):
        await table.slash(table.ada, "trade offer", to="Bo", give=gives)
    await table.click(table.bo, await table.slash(table.bo, "trade list"), "Decline 1")
    assert await suggested(table, table.ada, "trade withdraw", "offer") == ["2"]
    assert "Only Ada can withdraw" in text_of(await table.slash(table.bo, "trade withdraw", offer="2"))
    assert "not an offer's number" in text_of(await table.slash(table.ada, "trade withdraw", offer="that one"))
    assert "is withdrawn" in text_of(await table.slash(table.ada, "trade withdraw", offer="#2"))
    assert (await table.game()).offers == []


async def test_an_offer_shows_what_goes_with_a_province_and_what_would_be_lost(table):
    await table.start()
    edit = "owner Heor Ada; pieces Heor 3 Armies; mana Ada 15; mana Bo 15"
    await table.click(table.gm, asked := await table.slash(table.gm, "gm edit", change=edit), labels_of(asked)[0])
    await table.slash(table.ada, "trade offer", to="Bo", give="Heor, 12 mana")
    offer = text_of(table.post_with("Accept"))
    assert "Heor goes with 3 Armies" in offer
    (lost,) = re.findall(r"Warning: (\d+) Mana would be lost, being over Bo’s limit", offer)
    _, view = await table.host.view(await table.game(), None)
    assert int(lost) == 15 + 12 - stats.mana_limit(view.rules, view.state, "Bo", (), ())
    await table.pass_time(hours=49)
    assert not any("Accept" in labels_of(each) for each in table.public())


async def test_a_loss_is_shown_before_the_computer_can_accept(table):
    await table.create()
    await table.slash(table.gm, "gm seat", computer="easy")
    await table.slash(table.ada, "game join", name="Ada")
    await table.slash(table.gm, "game start")
    rival = (await table.game()).chairs[0].seat
    asked = await table.slash(table.gm, "gm edit", change=f"mana Ada 50; mana {rival} 15")
    await table.click(table.gm, asked, labels_of(asked)[0])
    asked = await table.slash(table.ada, "trade offer", to=rival, give="40 mana")
    assert "would be lost" in text_of(asked)
    assert (await table.game()).offers == []
    assert "Offer 1" in text_of(await table.click(table.ada, asked, "Offer it"))
