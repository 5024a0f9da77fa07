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
