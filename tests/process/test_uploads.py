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


async def test_a_picture_is_freed_as_soon_as_it_has_been_posted(monkeypatch, no_collector):
    async with Discord() as server, discord.Client(intents=discord.Intents.none()) as client:
        monkeypatch.setattr(Route, "BASE", f"{server.url}/api")
        limit_requests(client.http)
        await client.login(TOKEN)
        buffers = weakref.WeakSet()
        for _ in range(5):
            screen = layout(Image("map.png", bytes(100_000), "A map"))
            buffers.add(screen.files[0].fp)
            await client.get_partial_messageable(1).send(**screen.as_new())
        del screen
        await asyncio.sleep(0)
        assert len(server.channels[1].messages) == 5
        assert len(buffers) == 0
