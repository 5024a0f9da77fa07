"""Mentions wherever a player is wanted, and a phone's autocorrect in a command's options."""

import pytest

from bot.host.core import mentions
from bot.store.model import Chair
from cogs.common.slash.autocorrect import undo_autocorrect
from rules.core.sheet import Sheet
from tests.cogs.kit import CALM, text_of

NOT_PLAYING = "The person you mentioned is not playing in this game."


async def test_a_mention_names_a_seat_in_commands(table):
    await table.start()
    bo, cy = f"<@{table.bo.id}>", f"<@!{table.cy.id}>"
    for partner in bo, "@Bo":
        assert "Ada offers Bo 1 Mana" in text_of(await table.slash(table.ada, "trade offer", to=partner, give="1 mana"))
    assert NOT_PLAYING in text_of(await table.slash(table.ada, "trade offer", to=cy, give="1 mana"))
    assert "Lower Fenn" in text_of(await table.slash(table.ada, "map", place=f"{bo}’s tower", text=True))
    assert NOT_PLAYING in text_of(await table.slash(table.ada, "map", place=cy))
    assert NOT_PLAYING in text_of(await table.slash(table.gm, "gm edit", change=f"mana {cy} 5"))
    preview = await table.slash(table.gm, "gm edit", change=f"mana {bo} 5")
    assert "Bo" in text_of(preview)
    assert "Nothing was changed" not in text_of(preview)


async def test_a_mention_names_a_seat_in_orders(table):
    await table.create(game="wizards", rules=None)
    for player in table.ada, table.bo:
        await table.slash(player, "game join", name=f"<@{player.id}>")
    await table.slash(table.gm, "game start")
    assert {chair.seat for chair in (await table.game()).chairs} >= {"Ada", "Bo"}
    refused = text_of(await table.dm(table.ada, f"ally <@{table.cy.id}>"))
    assert "someone who has no seat" in refused
    assert "YES" not in refused.partition("Ada")[2]
    assert "ALLY 2 YES" in text_of(await table.slash(table.ada, "order", text=f"ally <@{table.bo.id}>"))


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("ally <@7>", "ally Bo say hi"),
        ("<@9> lab @Heor, ally @bo", " lab @Heor, ally bo"),
        ("say write to me@bo.example", "say write to me@bo.example"),
    ],
)
def test_a_mention_adds_only_a_name_to_orders(typed, read):
    assert mentions.in_orders([Chair(Sheet("Bo; say: hi"), 7)], typed) == read


async def test_a_name_never_holds_a_raw_id(table):
    await table.create()
    assert "cannot mention" in text_of(await table.slash(table.bo, "game join", name=f"<@{table.ada.id}>"))
    await table.slash(table.bo, "game join", name="Bo <:crown:123456789>")
    assert [chair.seat for chair in (await table.game()).chairs] == ["Bo"]


async def test_a_gm_on_a_phone_creates_a_game_and_reads_what_the_file_does(table):
    rules = CALM + b"victory:\n  provinces:\n"
    created = text_of(await table.create(rules=rules, game="Warlocks. ", preset="“Classic”.", schedule="Mon–Fri 8pm."))
    assert "house.yaml, line 3, victory.provinces: This is blank, which removes it." in created
    assert created.index("Removes victory.provinces") < created.index("Changes chances.node: 10 → 0")


@pytest.mark.parametrize(
    ("name", "typed", "read"),
    [
        ("name", "D’Arcy. ", "D’Arcy"),
        ("name", "R.O.B.", "R.O.B."),
        ("until", "Monday 8 p.m.", "Monday 8 p.m."),
        ("place", "“Bo’s tower.”", "Bo's tower"),
        ("text", "say “Hail.”", "say “Hail.”"),
    ],
)
def test_autocorrect_is_undone_but_not_in_a_persons_own_sentences(name, typed, read):
    option = {"name": name, "value": typed}
    undo_autocorrect([{"name": "subcommand", "options": [option]}])
    assert option["value"] == read


async def test_a_mention_names_the_winner_in_a_vote(table):
    await table.start(table.ada, table.bo, table.cy)
    refused = await table.slash(table.ada, "game vote", motion="concede", winner=f"<@{table.gm.id}>")
    assert NOT_PLAYING in text_of(refused)
    await table.slash(table.ada, "game vote", motion="concede", winner=f"<@{table.bo.id}>")
    assert "Bo" in text_of(table.public()[-1])
