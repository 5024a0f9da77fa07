import asyncio
from typing import get_args
from unittest.mock import AsyncMock

import pytest
from discord import InteractionResponse

from bot.host.engine.frozen import load_orders
from bot.store import games
from cogs.common.text import length
from cogs.common.ui import replies
from cogs.common.ui.controls import _HANDLERS, control_id
from cogs.orders import menu_path
from cogs.orders.tools import rows
from rules.catalogue import GAMES
from rules.core.draft import Choice, Fact, Menu, Preview
from rules.core.errors import Refusal
from rules.warlocks.orders import Betray, Order, Swear
from tests.cogs.kit import text_of
from tests.cogs.orders.kit import Thumb, draft_of, forged_controls, id_of, press, start_in_the_middle

RAISE = "raise army at East Heor"


@pytest.fixture
async def ada(table):
    await start_in_the_middle(table)
    return await Thumb(table, table.ada).open()


async def test_a_first_turn_by_taps_alone(table):
    await table.start()
    for who, home in (table.ada, "East Heor"), (table.bo, None):
        thumb = await Thumb(table, who).open()
        assert all(fact in thumb.text for fact in ("Mana left", "Next turn", "Builds left", "Armies", "⚠️"))
        await thumb.tap("Raise", "Research", "Attunement I", "Build", "Mana Generator")
        await thumb.tap(home or thumb.labels[0], "Ready")
    assert "that closes turn 1" in thumb.text
    await table.settle()
    _, view = await table.host.view(await table.game(), "Ada")
    assert (view.state.provinces["EH"].pieces, list(view.state.provinces["EH"].improvements)) == (
        {"army": 1},
        ["generator"],
    )
    assert "No orders yet" in (await thumb.tap("Orders")).text


async def test_an_ordinary_turn_takes_at_most_twenty_taps(table, ada):
    await ada.tap("Raise", "Heor")
    await ada.tap("Move", "Heor", "West Heor", "Move", "East Heor", "Heor", "Move", "North Heor", "Heor")
    await ada.tap("Build", "Mana Generator", "Heor", "Build", "Laboratory", "Lower Zeth", "Ready")
    assert [line.split()[0] for line in await draft_of(table, table.ada)] == ["raise", *["move"] * 3, *["build"] * 2]
    assert (await table.game()).chair("Ada").ready
    assert "% against 1 Army" in ada.text
    assert ada.taps == 19


async def test_every_kind_of_order_can_be_tapped(table, ada):
    await ada.tap("Hero", "Osric Thorne", "Hire", "Raise", "Heor", "Summon", "Avian", "1 Avian")
    await ada.tap("Cast", "Zap", "West Heor", "Pray", "Lower Zeth", "Harvest", "Heor", "Demolish", "Keep", "Heor")
    await ada.tap("Move", "Heor", "Only some…", "1 Avian", "+ Maya Silverhawke", "West Heor")
    await ada.tap(
        "Build", "Magic Vault", "Heor", "Research", "Mysticism I", "Disband", "North Heor", "Armies", "1 Army"
    )
    await ada.tap("Donate", "All that is left", "Say", "Type it")
    await ada.fill("Hail,\nall")
    game = await table.game()
    orders = load_orders(await table.host.ruleset(game), (await games.draft(table.host.db, game.id, "Ada")).orders)
    assert set(map(type, orders)) == set(get_args(Order)) - {Betray, Swear}  # those need a pact, and a liege
    assert "13. say Hail, all" in ada.text


async def test_an_amount_can_be_typed(table, ada):
    await (await ada.tap("Donate", "Type it")).fill(" 7 ")
    assert await draft_of(table, table.ada) == ["donate 7"]


async def test_hints_are_in_the_text_and_back_goes_back(ada):
    await ada.tap("Move", "Heor")
    assert any(line.startswith("⚔️ West Heor") and "% to win" in line for line in ada.text.splitlines())
    assert "Move from where?" in (await ada.tap("Back")).text
    assert "Ready" in (await ada.tap("Back")).labels
    assert "Ready" in (await ada.tap("Move", "Heor", "Cancel")).labels


async def test_remove_clear_undo_and_suggest(table, ada):
    await ada.tap("Move", "Heor", "West Heor", "Build", "Keep", "West Heor", "Raise", "East Heor", "Remove", "1")
    assert await draft_of(table, table.ada) == [RAISE]
    assert "❌ build keep in West Heor" in ada.text
    await ada.tap("Clear")
    assert await draft_of(table, table.ada) == []
    await ada.tap("Suggest")
    assert len(await draft_of(table, table.ada)) > 2
    await ada.tap("Undo", "Undo")
    assert await draft_of(table, table.ada) == [RAISE]


async def test_the_whole_map_keeps_the_panel_under_it(table, ada):
    await ada.tap("Move", "Heor", "West Heor", "Whole map")
    assert ada.shown.response.ephemeral
    whole = table.files_of(ada.shown).keys()
    assert len(whole) == 1
    assert table.files_of((await ada.tap("Move", "Back")).shown).keys().isdisjoint(whole)


async def test_edit_as_text_replaces_and_hands_back_what_it_cannot_use(table, ada):
    await ada.tap("Raise", "East Heor", "Edit as text")
    assert RAISE in str(ada.form.modal)
    await ada.fill("harvest H\nfly away")
    assert await draft_of(table, table.ada) == ["harvest Heor"]
    assert "❌ Line 2: fly away" in ada.text
    await ada.tap("Edit as text")
    await table.dm(table.ada, RAISE)
    await ada.fill("donate 3")
    assert await draft_of(table, table.ada) == ["harvest Heor", RAISE]
    assert table.files_of(ada.shown)["what-you-typed.txt"].decode("utf-8-sig") == "donate 3"


async def test_a_long_draft_is_attached_and_never_cut(table):
    position = "warlocks: {Ada: {tower: EH}, Bo: {tower: LF}}\nprovinces: {EH: {pieces: {army: 60}}}"
    await start_in_the_middle(table, position)
    text = "move 1 army from EH to H\n" * 50 + "".join(f"say {word * 900}\n" for word in "ab_")
    result = await table.slash(table.ada, "order", file=("o.txt", text.encode()))
    whole = await draft_of(table, table.ada)
    assert len(whole) == 53
    thumb = await (await Thumb(table, table.ada).open()).tap("Edit as text")
    assert "too long for a form" in thumb.text
    saved = table.files_of(thumb.shown)["orders.txt"]
    assert saved == table.files_of(result)["orders.txt"]
    await (await thumb.open()).tap("Remove", "More", "More", "More", "53")
    assert await draft_of(table, table.ada) == whole[:-1]
    await table.slash(table.ada, "order", file=("orders.txt", saved))
    assert await draft_of(table, table.ada) == whole


async def test_a_double_tap_acts_once_and_shows_the_draft(table, ada):
    await ada.tap("Summon", "Avian")
    for label, lines in ("1 Avian", 1), ("Ready", 1), ("Undo", 0):
        again = id_of(ada.shown, label)
        await ada.tap(label)
        ada.shown = await press(table, table.ada, again, ada.shown)
        assert len(await draft_of(table, table.ada)) == lines
        assert ("1. summon avian" in ada.text) == bool(lines)
    assert "nothing was done" in ada.text
    assert (await table.game()).chair("Ada").ready


async def test_buttons_survive_a_restart_but_never_reach_the_next_turn(table, ada):
    await ada.tap("Build", "Keep")
    stale = await (await Thumb(table, table.ada).open()).tap("Raise")
    await table.restart()
    await ada.tap("East Heor", "Ready")
    await table.slash(table.bo, "ready")
    await table.settle()
    await stale.tap("Heor")
    assert "It is now turn 2" in stale.text
    assert "No orders yet" in stale.text
    assert "Ready" in stale.labels


async def test_any_games_menu_fits_however_wide_deep_and_wordy(table, monkeypatch):
    def menu(_self, _view, _draft, path):
        order = RAISE if len(path) == 7 else None
        return Menu("*" * 900, [Choice(f"~:%{n}" * 40, f"{n} {'_' * 200}", "*" * 300, "", order) for n in range(55)])

    figures = Preview([Fact("*" * 40, "*" * 40)] * 30, ["*" * 500], ["*" * 200] * 30)
    await table.start()
    monkeypatch.setattr(GAMES["warlocks"], "menu", menu)
    monkeypatch.setattr(GAMES["warlocks"], "preview", lambda *_: figures)
    thumb = await Thumb(table, table.ada).open()
    await thumb.tap("More options", "More", "More", "More")
    assert "Page 4 of 4" in thumb.text
    assert thumb.labels[6].startswith("54 ")
    for _ in range(8):
        await thumb.tap(thumb.labels[0])
    assert await draft_of(table, table.ada) == [RAISE]


def test_the_deepest_path_fits_an_id_beside_the_largest_numbers():
    for path in ("x" * 200,) * menu_path.DEEPEST, ("%" * 21,), ("😀" * 32,), ("a" * 32,):
        assert length(control_id("typed", 10**8, 10**5, 10**5, 999, *menu_path.pack(path))) <= 100


async def test_every_slow_tap_and_command_is_acknowledged_in_time(table, ada, monkeypatch):
    """Only the two buttons that open a form are not deferred, since a form cannot follow that."""

    deferred, defer = [], InteractionResponse.defer

    async def noted(response, **options):
        await defer(response, **options)
        deferred.append(response)

    async def fail(*_):
        for _ in range(50):
            await asyncio.sleep(0)
        raise Refusal("Acknowledged first." if deferred and deferred.pop() else "Too late.")

    game, post = await table.game(), table.post_with("Orders")
    modules = "cogs.orders", "cogs.trade", "cogs.common.slash.dynamic_commands"
    taps = [action for action, handler in _HANDLERS.items() if handler.__module__.startswith(modules)]
    ids = [each for each in forged_controls(game, 0) if each.partition(":")[0] in {*taps} - {"edit", "type"}]
    commands = [each for each in table.bot.tree.walk_commands() if (each.module or "").startswith(modules)]
    monkeypatch.setattr(replies, "PATIENCE_SECONDS", 0)
    monkeypatch.setattr(InteractionResponse, "defer", noted)
    monkeypatch.setattr(table.bot.service, "note_activity", AsyncMock())  # it runs beside the answer
    monkeypatch.setattr(table.host.db, "rows", fail)
    results = {each: await press(table, table.ada, each, post) for each in ids}
    for command in [each for each in commands if hasattr(each, "parameters") and each.name != "join"]:
        options = {option.display_name: "1" for option in command.parameters if option.required}
        results[command.qualified_name] = await table.slash(table.ada, command.qualified_name, **options)
    assert len(results) > 30
    assert [name for name, result in results.items() if "Acknowledged first." not in text_of(result)] == []


def test_rows_keep_every_button_in_order_and_few_wrap_on_a_phone():
    for most_rows, abreast, most in (3, 3, 15), (4, 2, 16), (4, 4, 16), (4, 1, 13):
        for total in range(most + 1):
            made = rows(list(range(total)), most_rows, abreast)
            assert [each for row in made for each in row] == list(range(total))
            assert len(made) <= most_rows
            assert all(1 <= len(row) <= 5 for row in made)
    assert [len(row) for row in rows(list(range(13)), 3, 3)] == [5, 4, 4]
