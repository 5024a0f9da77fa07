"""The timeout on every request to Discord: REST calls, answers to interactions, and downloads."""

import asyncio
import time
from collections.abc import Awaitable
from typing import Any, TypeVar

import discord
from discord.http import HTTPClient, Route
from discord.webhook.async_ import AsyncWebhookAdapter, async_context

from bot.host.workers.dispatcher import slot_released

T = TypeVar("T")

REQUEST_SECONDS = 15.0
UPLOAD_SECONDS = 60.0
"""Both cover discord.py's own retries, and its waiting for a rate limit."""

LONGEST_RATE_LIMIT = 30.0
"""discord.py raises RateLimited rather than sleep longer than this. It takes no lower figure."""


async def with_timeout(request: Awaitable[T], *, upload: bool = False) -> T:
    """Awaits a request or raises TimeoutError. It has a task of its own, since discord.py may sleep when cancelled."""
    task = asyncio.ensure_future(request)
    try:
        with slot_released():
            await asyncio.wait([task], timeout=UPLOAD_SECONDS if upload else REQUEST_SECONDS)
        if not task.done():
            raise TimeoutError
        return task.result()
    finally:
        task.cancel()


def limit_requests(http: HTTPClient) -> None:
    """Puts the timeout on that client's requests, and keeps it off a route for as long as a long 429 said."""
    send, download = http.request, http.get_from_cdn
    barred: dict[tuple[str, str], float] = {}

    async def request(route: Route, **options: Any) -> Any:
        bucket = route.key, route.major_parameters
        if (left := barred.get(bucket, 0) - time.monotonic()) > 0:
            raise discord.RateLimited(left)
        barred.pop(bucket, None)
        try:
            return await with_timeout(send(route, **options), upload=bool(options.get("files")))
        except discord.RateLimited as error:
            barred[bucket] = time.monotonic() + error.retry_after
            raise
        except (TimeoutError, asyncio.CancelledError):
            # A request that is cancelled while it sleeps out a global 429 would leave all others barred for ever.
            http._global_over.set()
            raise

    vars(http).update(request=request, get_from_cdn=lambda url: with_timeout(download(url)))


class _AnswerAdapter(AsyncWebhookAdapter):
    async def request(self, *arguments: Any, **options: Any) -> Any:
        return await with_timeout(super().request(*arguments, **options), upload=bool(options.get("files")))


def limit_answers() -> None:
    """Puts the timeout on answers to interactions, which bypass the client, in this task and all that it starts."""
    async_context.set(_AnswerAdapter())  # type: ignore[no-untyped-call]
