import asyncio

import pytest
from discord.http import HTTPClient, Route

from cogs.common.api import timeouts
from tests.loopback import server
from tests.loopback.server import TOKEN, Discord


async def test_a_request_that_times_out_under_a_global_rate_limit_does_not_bar_the_others(monkeypatch):
    async with Discord() as discord:
        monkeypatch.setattr(Route, "BASE", f"{discord.url}/api")
        timeouts.limit_requests(http := HTTPClient(asyncio.get_running_loop()))
        try:
            await http.static_login(TOKEN)
            limited = server.refusal(429, everywhere=True, retry_after=25)
            with monkeypatch.context() as patch:
                patch.setattr(server, "refusal", lambda *_, **__: limited)
                patch.setattr(timeouts, "REQUEST_SECONDS", 0.3)
                discord.fail("GET", "/channels/1/messages", 429)
                with pytest.raises(TimeoutError):
                    await http.logs_from(1, 1)
            assert await http.logs_from(2, 1) == []
        finally:
            await http.close()
