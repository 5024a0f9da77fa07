"""The panel's first screen, and the picture that follows each tap."""

import asyncio
from unittest.mock import Mock

import pytest
from discord import Interaction, InteractionResponse

from bot.host.actions import drafts
from bot.host.actions.receipts import Receipt
from bot.host.engine import close_ups
from bot.host.engine.pictures import Picture
from cogs.common.ui.layouts import components_in
from cogs.orders import pictures
from tests.cogs.kit import controls_of, messages_of
from tests.cogs.orders.kit import Thumb, start_in_the_middle


@pytest.fixture
async def ada(table):
    await start_in_the_middle(table)
    return await Thumb(table, table.ada).open()


def beside(thumb):
    sections = [each for each in components_in(messages_of(thumb.shown)[-1]) if getattr(each, "accessory", None)]
    return {each.accessory.label: each.children[0].content for each in sections}


async def test_the_first_screen_has_twelve_controls_and_warnings_beside_their_buttons(table, ada):
    assert len(controls_of(ada.shown)) == 12
    assert "Osric Thorne awaits" in beside(ada)["Hero"]
    assert "raise an Army" in beside(ada)["Raise"]
    assert "wins the game" in beside(ada)["Cast"]
    await ada.tap("Raise", "Heor")
    assert "Raise" not in beside(ada)
    assert len(controls_of(ada.shown)) <= 12


async def test_a_long_draft_is_summed_up_and_can_be_seen_whole(table):
    await start_in_the_middle(
        table, "warlocks: {Ada: {tower: EH}, Bo: {tower: LF}}\nprovinces: {EH: {pieces: {army: 12}}}"
    )
    await table.dm(table.ada, "move 1 army from EH to H\n" * 10)
    thumb = await (await Thumb(table, table.ada).open()).tap("Research", "Attunement I")
    assert "Move ×10 · 1 army from East Heor to Heor (×10)" in thumb.text
    assert "New: 11. research" in thumb.text
    assert len(controls_of(thumb.shown)) <= 12
    assert "10. move 1 army" in (await thumb.tap("See all")).text


async def test_a_tap_is_answered_in_one_request_before_anything_is_drawn(ada, monkeypatch):
    calls = []

    def note(owner, name):
        real = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *args, **more: calls.append(name) or real(*args, **more))

    monkeypatch.setattr("cogs.common.ui.replies.PATIENCE_SECONDS", 60)
    note(InteractionResponse, "defer")
    note(InteractionResponse, "edit_message")
    note(Interaction, "edit_original_response")
    note(drafts, "close_up")
    await ada.tap("Build")
    assert calls == ["edit_message", "close_up"]  # the picture that it has will do
    calls.clear()
    await ada.tap("Keep")
    assert calls == ["edit_message", "close_up", "edit_original_response"]


async def test_the_picture_is_asked_for_what_is_being_chosen(ada, monkeypatch):
    asked, real = [], close_ups.close_up
    monkeypatch.setattr(close_ups, "close_up", lambda *args: asked.append(args[3:5]) or real(*args))
    await ada.tap("Move", "Heor", "West Heor")
    assert asked[1][1][:2] == ("Move", "Heor")
    assert "West Heor" in asked[1][1]
    assert (asked[1][0], b"WH" in asked[2][0]) == (b"[]", True)


@pytest.mark.parametrize("slow", ["drawing", "upload"])
async def test_a_late_picture_never_leaves_an_earlier_screen_showing(monkeypatch, slow):
    """simcord cannot overlap two taps, so the message here is a list of the screens that reached it."""
    landed, held, answered = [], asyncio.Event(), asyncio.Event()

    async def stall(stage):
        if stage == slow and not held.is_set():
            held.set()
            await answered.wait()

    async def draw(_host, name, *_):
        await stall("drawing")
        return close_ups.CloseUp(name, Picture(b"png", name))

    async def show(_click, screen):
        landed.append((screen.view.children[0].content, [file.filename for file in screen.files]))
        if held.is_set():
            answered.set()

    async def revise(click, screen):
        await stall("upload")
        await show(click, screen)

    def tap(name):
        click = Mock(extras={"in_place": True}, user=Mock(id=1), message=Mock(id=2, components=[]))
        return pictures.present(click, pictures.Page(name, lambda picture: [name, picture], True))

    monkeypatch.setattr(drafts, "close_up", draw)
    monkeypatch.setattr(pictures, "show", show)
    monkeypatch.setattr(pictures, "revise", revise)
    first = asyncio.create_task(tap("first"))
    await held.wait()
    await asyncio.gather(first, tap("second"))
    repair = [("first", ["map-first.png"]), ("second", [])] * (slow == "upload")
    assert landed == [("first", []), ("second", []), *repair, ("second", ["map-second.png"])]


async def test_brisk_tapping_never_runs_out_of_pictures(table, ada):
    for _ in range(15):
        await ada.tap("Move", "Back")
    assert table.files_of(ada.shown)
    assert table.files_of(await table.slash(table.ada, "map"))


@pytest.mark.parametrize(("command", "options"), [("report", {}), ("order", {"text": "raise army"})])
async def test_words_do_not_wait_for_their_map_and_it_follows(table, monkeypatch, command, options):
    await table.start()
    edits, sent, edit = [], asyncio.Event(), Interaction.edit_original_response

    def note(self, **parts):
        edits.append([file.filename[-3:] for file in parts["attachments"]])
        sent.set()
        return edit(self, **parts)

    async def after_the_words(job, *args):
        await sent.wait()
        return job(*args)

    monkeypatch.setattr(Interaction, "edit_original_response", note)
    monkeypatch.setattr(table.host.workers, "run", after_the_words)
    monkeypatch.setattr(Receipt, "wants_picture", True)
    await table.slash(table.ada, command, **options)
    assert edits == [[], ["png"]]
