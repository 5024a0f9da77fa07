"""Seats added to a game of Warlocks after its start."""

from tests.cogs.kit import text_of
from tests.cogs.test_amending import channel, chronicle, close, end, verified


async def test_a_gm_who_plays_needs_consent_to_offer_a_seat_and_can_withdraw_it(table):
    await table.start(gm=table.ada)
    await table.slash(table.ada, "gm seat", player=table.cy)
    assert "no open seat" in text_of(await table.slash(table.cy, "game join", name="Cy"))
    await table.click(table.bo, table.post_with("Consent"), "Consent")
    assert (await table.game()).invites(table.cy.id)
    await table.click(table.ada, await table.slash(table.ada, "gm seat", player=table.cy), "Withdraw")
    assert not (await table.game()).guests


async def test_a_late_joiner_gives_a_sheet_and_is_introduced(table):
    await table.start()
    await close(table)
    await table.slash(table.gm, "gm seat", player=table.cy)
    await table.restart()
    await table.slash(table.cy, "game join", start="EH")
    assert (await table.game()).chair_of(table.cy.id) is None
    form = await table.click(table.cy, table.post_with("Join"), "Join")
    welcome = await table.cy.submit_modal(form, {"your name": "Circe", "school": ["earth"]})
    assert "You are in Game 1 as Circe, from turn 2." in text_of(welcome)
    assert "joins the game as Circe" in channel(table)
    await table.dm(table.cy, "raise 1 army")
    await close(table)
    assert (await table.game()).chair("Circe").sheet.answers["school"] == "earth"
    assert "Circe joined the game in turn 2." in text_of(await table.slash(table.bo, "game history"))
    await table.click(table.gm, await table.slash(table.gm, "gm rollback", turn=1), "Roll back")
    await close(table)
    assert "Circe" not in text_of(await table.slash(table.bo, "game history"))
    assert await verified(table) == 5


async def test_a_late_joiner_is_in_the_chronicle_and_the_rematch(table):
    await table.start()
    await close(table)
    await table.slash(table.gm, "gm seat", player=table.cy)
    await table.slash(table.cy, "game join", name="Circe", school="earth")
    await end(table)
    assert "Circe joined the game" in await chronicle(table)
    await table.slash(table.gm, "game rematch")
    assert (await table.game()).chair("Circe").sheet.answers == {"school": "earth"}
