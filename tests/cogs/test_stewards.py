"""Stewards through the real bot."""

import pytest

from bot.host.engine import exports
from bot.host.offline.audit import verify
from bot.store import history
from tests.bot.host.exports import export_of
from tests.cogs.kit import labels_of, text_of
from tests.cogs.orders.kit import draft_of
from tests.cogs.test_wizards import begin, newest


async def orders_of(table, seat):
    game = await table.game()
    return (await history.record(table.host.db, game.id, game.revision)).orders.get(seat, [])


async def test_a_turn_by_stewards_alone_is_foretold_played_reported_and_rolled_back(table):
    await begin(table)
    screen = await table.click(table.ada, await table.slash(table.ada, "orders"), "Stewards")
    screen = await table.click(table.ada, screen, "Hand over all routine")
    assert "Take all back" in labels_of(screen)
    answer = text_of(await table.dm(table.ada, "take back settling\ntax none"))
    assert "Taken back from the stewards: Settling." in answer
    assert "Your stewards will add" in answer
    own = await draft_of(table, table.ada)
    foretold = text_of(await table.click(table.ada, screen, "Their orders"))
    for player in table.ada, table.bo:
        await table.dm(player, "ready")
    await table.settle()

    done = [line for line in newest(table, table.ada, "stewards.txt").splitlines() if line.startswith("SHIRE")]
    assert done == [line for line in foretold.splitlines() if line.startswith("SHIRE")]
    assert [order["rate"] for order in await orders_of(table, "Ada") if order["order"] == "tax"] == ["none"]
    assert {"move", "build"} & {order["order"] for order in await orders_of(table, "Ada")} == {"build"}
    assert "steward" not in text_of([*table.public(), *table.bo.user.dm_channel.history()]).lower()

    await table.click(table.gm, await table.slash(table.gm, "gm rollback"), "Roll back")
    await table.settle()
    assert await draft_of(table, table.ada) == own
    assert "Your stewards will add" in text_of(await table.dm(table.ada, "orders"))


async def test_seat_by_seat_stewards_act_as_the_go_ends_and_undo_none_of_its_steps(table):
    await table.create(game="warlords", rules=None)
    await table.slash(table.ada, "game join", name="Ada", start="Sirians")
    await table.slash(table.bo, "game join", name="Bo", start="Storm Giants")
    await table.slash(table.gm, "game start")
    await table.settle()
    assert "Production\N{NO-BREAK SPACE}1" in text_of(await table.dm(table.ada, "steward production"))
    await table.dm(table.ada, "produce light infantry in Marthos")
    assert "nothing to do" in text_of(await table.dm(table.ada, "stop Marthos"))
    await table.dm(table.ada, "ready")
    await table.settle()
    assert await orders_of(table, "Ada") == [{"verb": "end"}]

    assert "Done: produce" in text_of(await table.dm(table.bo, "let the steward handle production\nend"))
    await table.settle()
    assert "Your stewards’ orders" in text_of(await table.slash(table.bo, "report"))
    assert "steward" not in text_of(table.public()).lower()
    exported = await export_of(table.host, await table.game())
    verdict = verify(exports.read(exported))
    assert (verdict.fault, verdict.replayed) == (None, 5)
    assert b"steward" not in exported


@pytest.mark.soak
async def test_stewards_outlast_a_restart_and_their_player_whose_absence_still_counts(table):
    await begin(table)
    await table.dm(table.ada, "steward all")
    await table.restart()
    for missed in 0, 1, 2, 3, 4:
        await table.dm(table.bo, "ready")
        if (await table.game()).chair("Ada").present and (await table.game()).turn == missed + 1:
            await table.pass_time(hours=49)
        await table.settle()
        assert (await table.game()).chair("Ada").missed == missed
    await table.slash(table.cy, "game join")
    assert "Your stewards" in text_of(await table.dm(table.cy, "orders"))


@pytest.mark.soak
async def test_what_was_said_of_a_place_goes_with_it_and_a_rollback_brings_it_back(table):
    await begin(table)
    city = (await table.host.view(await table.game(), "Ada"))[1].me.city
    camp = city.replace(",5", ",1")

    async def play(text):
        assert "❌" not in text_of(await table.dm(table.ada, f"{text}\nready"))
        await table.dm(table.bo, "ready")
        await table.settle()
        return (await table.game()).chair("Ada").stewards

    await play(f"move 5 militia {camp}")
    assert await play(f"steward food but not army at {camp}") == {"food": True, f"shire {camp}": False}
    assert await play(f"SHIRE {camp}\nmove 5 militia {city}") == {"food": True}
    await table.click(table.gm, await table.slash(table.gm, "gm rollback"), "Roll back")
    await table.settle()
    assert (await table.game()).chair("Ada").stewards == {"food": True, f"shire {camp}": False}
