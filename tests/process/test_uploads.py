import asyncio
import gc
import weakref

import discord
import pytest
from discord.http import Route

from cogs.common.api.timeouts import limit_requests
from cogs.common.ui.layouts import Image, layout
from tests.loopback.server import TOKEN, Discord


@pytest.fixture
def no_collector():
    """The bot collects seldom, so whatever only the collector frees piles up."""
    gc.disable()
    yield
    gc.enable()


@pytest.mark.parametrize("as_answer", [False, True])
async def test_a_picture_is_freed_as_soon_as_it_has_been_sent(monkeypatch, no_collector, as_answer):
    async with Discord() as server, discord.Client(intents=discord.Intents.none()) as client:
        monkeypatch.setattr(Route, "BASE", f"{server.url}/api")
        limit_requests(client.http)
        await client.login(TOKEN)
        place = discord.Webhook.partial(1, "token", client=client) if as_answer else client.get_partial_messageable(1)
        buffers = weakref.WeakSet()
        for _ in range(5):
            screen = layout(Image("map.png", bytes(100_000), "A map"))
            buffers.add(screen.files[0].fp)
            await place.send(**screen.as_new())
        del screen
        await asyncio.sleep(0)
        assert len(server.asked("POST", "/(messages|token)")) == 5
        assert len(buffers) == 0
