"""Plain messages and layouts replace one another, in as few requests as can be."""

import asyncio

import pytest

from cogs.common.text import attach
from cogs.common.ui import controls, replies
from cogs.common.ui.controls import button, view
from cogs.common.ui.layouts import Beside, Card, Divider, Image, layout
from cogs.common.ui.replies import promptly, reply, show
from rules.core.errors import Refusal
from tests.cogs.kit import labels_of, messages_of, text_of

KINDS = ["plain", "laid out", "pictured", "kept", "slow", "refused"]


async def _screen(click, kind):
    buttons = [button(each, "screen", each) for each in KINDS]
    async with promptly(click, in_place=True):
        while kind == "slow" and not click.response.is_done():
            await asyncio.sleep(0)
        if kind == "refused":
            raise Refusal("No.")
        if kind == "plain":
            await reply(click, kind, view=view(buttons))
            return
        picture = {"pictured": Image("a.png", b"png", "A map"), "kept": Image("a.png", None)}.get(kind)
        notes = attach("notes.txt", "Notes") if kind == "pictured" else None
        await show(click, layout(Card([Beside(kind, buttons[0]), Divider(), picture]), notes, buttons[1:]))


@pytest.fixture
async def first(table, monkeypatch):
    """A plain, private message, reached from a public one."""
    monkeypatch.setitem(controls._HANDLERS, "screen", _screen)
    monkeypatch.setattr(replies, "PATIENCE_SECONDS", 3600)
    await table.bot.get_channel(table.channel.id).send(**layout([button("Open", "screen", "plain")]).as_new())
    return await table.click(table.ada, table.post_with("Open"), "Open")


async def test_each_kind_replaces_the_other_in_one_request(table, first):
    shown = first
    for kind in ["laid out", "plain", "laid out"]:
        shown = await table.click(table.ada, shown, kind)
        assert (text_of(shown), labels_of(shown), shown.deferred) == (kind, KINDS, False)
        assert shown.response.id == first.response.id


async def test_a_picture_is_kept_or_dropped(table, first):
    shown = await table.click(table.ada, first, "pictured")
    assert set(table.files_of(shown)) == {"a.png", "notes.txt"}
    assert table.files_of(shown := await table.click(table.ada, shown, "kept"))["a.png"] == b"png"
    assert not table.files_of(await table.click(table.ada, shown, "laid out"))


async def test_slow_work_is_deferred_and_a_refusal_leaves_the_screen(table, first, monkeypatch):
    refused = await table.click(table.ada, first, "refused")
    assert text_of(refused) == "No."
    assert messages_of(refused)[0].id != first.response.id
    monkeypatch.setattr(replies, "PATIENCE_SECONDS", 0)
    shown = await table.click(table.ada, first, "slow")
    assert (text_of(shown), shown.response.id) == ("slow", first.response.id)
