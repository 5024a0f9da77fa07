"""Forwarded messages, commands sent as text, and what /odds and /game create say that they understood."""

import pytest

from bot.host.actions import drafts
from cogs.orders.typed_commands import translate
from rules.core.errors import Refusal
from tests.cogs.kit import text_of


async def draft_of(table, who):
    return (await drafts.as_text(table.host, (await table.game()).id, who.id)).lines


async def forward(table, who, text="", file=None):
    backend, dms = table.env.backend, who.user.dm_channel
    files = backend.store_attachments(table.channel.id, [file] if file else [])
    source = backend.create_message(table.channel.id, who.id, text, attachments=files)
    table.clock.advance(0.5)
    sent = await who.user.send_dm(reference={"type": 1, "channel_id": table.channel.id, "message_id": source.id})
    return [message for message in dms.history() if message.id > sent.id]


async def test_a_forwarded_message_is_read_as_its_text_or_its_file(table):
    await table.start()
    await forward(table, table.ada, "raise army")
    assert await draft_of(table, table.ada) == ["raise army at East Heor"]
    await forward(table, table.ada, file=("orders.txt", b"build keep in East Heor\r\n"))
    assert await draft_of(table, table.ada) == ["build keep in East Heor"]


async def test_a_command_sent_as_text_gives_its_orders_or_says_how_to_run_it(table):
    await table.start()
    await table.dm(table.ada, "/order text:raise army")
    answer = await table.dm(table.ada, "/map place:Heor\n/build province:East Heor improvement:keep")
    assert "`/map` came as plain text" in text_of(answer)
    assert await draft_of(table, table.ada) == ["raise army at East Heor", "build keep in East Heor"]
    assert "Type `/report` afresh" in text_of(await table.dm(table.ada, "/report"))
    await table.dm(table.ada, "/undo")
    await table.dm(table.ada, "/Ready.")
    assert await draft_of(table, table.ada) == ["raise army at East Heor"]
    assert (await table.game()).chair_of(table.ada.id).ready


@pytest.mark.parametrize(
    ("typed", "orders"),
    [
        ("/order raise army", "raise army"),
        ("`/Order text: raise army`", "raise army"),
        ("</order:123> say text: hello", "say text: hello"),
        ("/orders", "orders"),
        ("/move to:Heor from:East Heor pieces:2 armies", "move 2 armies from East Heor to Heor"),
        ("/hero hero:Rex answer:hire", "hire Rex"),
        ("/build keep in Heor", "build keep in Heor"),
        ("// build keep", "// build keep"),
        ("/trade offer to:Bo give:2 mana", ""),
    ],
)
def test_a_typed_command_becomes_its_order(typed, orders):
    assert translate(typed, ["trade"]).text == orders


@pytest.mark.parametrize("typed", ["improvement:keep", "keep province:Heor", "improvement:keep province:H turn:2"])
def test_a_typed_command_with_the_wrong_options_is_refused(typed):
    with pytest.raises(Refusal, match="/build improvement:… province:…"):
        translate(f"/build {typed}", [])


async def test_odds_name_both_sides_and_ask_about_a_mixed_form(table):
    for game, battle, headline in [
        ("warlocks", "2 armies v +3", "2 Armies at +0 v 1 piece at +3: the attacker wins 28.8%"),
        ("warlocks", "2 v 1, keep", "1 piece at +2 v 1 piece at +3: the attacker wins"),
        ("warlords", "4x5 v 9.", "4 armies of strength 5 v 1 army of strength 9: the attacker wins"),
        ("wargame", "12 v 8.", "Strength 12 v strength 8: the attacker wins"),
        ("romans", "9 infantry v 2 cavalry.", "9 infantry v 2 cavalry: the attacker wins"),
    ]:
        assert text_of(await table.slash(table.ada, "odds", battle=battle, game=game)).startswith(headline)
        asked = text_of(await table.slash(table.ada, "odds", battle="2 armies v 3", game=game))
        assert asked.startswith('Is "')
        assert "%" not in asked
