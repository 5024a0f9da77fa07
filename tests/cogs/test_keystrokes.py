"""Autocomplete drops work that nobody is waiting for."""

import asyncio
from types import SimpleNamespace

from cogs.common.slash import autocomplete


def keystroke(user_id):
    client = SimpleNamespace(keystrokes=SimpleNamespace(spend=lambda _: None))
    return SimpleNamespace(client=client, user=SimpleNamespace(id=user_id), guild_id=None)


async def test_a_keystroke_is_dropped_by_the_same_persons_next_and_by_nobody_elses():
    worker_is_free, worked_out = asyncio.Event(), []

    @autocomplete.completer
    async def complete(_, typed):
        await worker_is_free.wait()
        worked_out.append(typed)
        return [typed]

    keys = [asyncio.create_task(complete(keystroke(who), typed)) for who, typed in ((1, "m"), (2, "x"), (1, "mo"))]
    assert await keys[0] == []
    worker_is_free.set()
    assert [choices[0].value for choices in await asyncio.gather(*keys[1:])] == worked_out == ["x", "mo"]


async def test_a_keystroke_that_discord_would_no_longer_take_is_dropped(monkeypatch):
    monkeypatch.setattr(autocomplete, "_ANSWER_SECONDS", 0)

    @autocomplete.completer
    async def complete(*_):
        await asyncio.Event().wait()

    assert await complete(keystroke(1), "m") == []
