"""Teams, pacts and computers that bargain, through the real bot."""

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
