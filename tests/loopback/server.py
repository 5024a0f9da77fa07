"""Discord's REST API on 127.0.0.1, with its latency, its rate limits and its nonces, and faults on demand."""

import asyncio
import json
import math
import random
import re
import time
from collections import Counter, defaultdict, deque
from dataclasses import dataclass, field
from typing import NamedTuple

from aiohttp import web

from tests.loopback import payloads
from tests.loopback.gateway import Gateway
from tests.loopback.limits import ROUTE_LIMITS, Buckets

TOKEN = "made.up.token"
RATE = 50
LOST = "lost"
"""A fault: the message is posted, and the connection is cut before the answer."""
HANG = "hang"
"""A fault: the request is never answered."""
ALWAYS = math.inf


def answer(data, status=200, **headers):
    """discord.py reads JSON only if its type names no charset."""
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers, content_type="application/json")


def refusal(status, code=0, *, everywhere=False, retry_after=0.3):
    waiting = {"retry_after": retry_after, "global": everywhere} if status == 429 else {}
    return answer({"message": "No", "code": code, **waiting}, status, Via="1.1 loopback")


class Request(NamedTuple):
    at: float
    method: str
    path: str
    size: int
    delay: float
    """The seconds that it spends on the way there and back."""


@dataclass
class Failure:
    """Set `times` to 0 to mend it."""

    method: str
    path: str
    status: int | str
    code: int
    times: float
    retry_after: float
    body: str
    hits: int = 0


@dataclass
class Channel:
    guild_id: int | None = None
    messages: list = field(default_factory=list)
    faults: list = field(default_factory=list)
    """For the next sends, one each: a status, or LOST."""
    barred: tuple[int, int] | None = None
    """The status and code that every request gets."""
    refused: int = 0
    archived: bool = False
    """A thread that takes no edit until a send, or an edit of the thread itself, wakes it."""
    outside: bool = False
    """A private thread that the bot is not in: commands work there, and every request is refused."""


class Discord:
    def __init__(self):
        self.channels = defaultdict(Channel)
        self.gateway = Gateway(self._guilds)
        self.nonce_seconds = 120
        self.files = {}
        self.exchanges = {}
        self.commands = []
        """The slash commands that were last registered."""
        self.counts = Counter()
        self.on_post = lambda channel_id, message: None
        """Called when a message has been stored, before the bot hears so."""
        self.latency = (0, 0)
        """The least and most seconds that a request takes."""
        self.seconds_per_mb = 0
        self.buckets = Buckets()
        self.requests = []
        self.opened = []
        """Each person with whom a DM channel was opened, as often as it was."""
        self.more_routes = []
        """Add aiohttp routes before the server starts."""
        self._failures = []
        self._chance = random.Random(1)
        self._nonces = {}
        self._recent = deque(maxlen=RATE)

    def be_realistic(self):
        """Answers take 100 to 250 ms and half a second a MB, and each route has a rate limit."""
        self.latency, self.seconds_per_mb, self.buckets.limits = (0.1, 0.25), 0.5, dict(ROUTE_LIMITS)

    def fail(self, method, path, status, code=0, *, times=1, retry_after=0.3, body=""):
        """Refuses the next requests whose path ends with the pattern `path`, and whose body holds `body`."""
        self._failures.append(Failure(method, path, status, code, times, retry_after, body))
        return self._failures[-1]

    def asked(self, method, path):
        """The requests so far whose path ends with that pattern, refused or not."""
        return [each for each in self.requests if each.method == method and re.search(f"{path}$", each.path)]

    async def __aenter__(self):
        app = web.Application(middlewares=[self._delay, self._gate], client_max_size=25 * 2**20)
        messages = "/api/channels/{channel}/messages"
        app.add_routes(
            [
                *self.more_routes,
                web.get("/gateway", self.gateway.serve),
                web.get("/files/{id}", self._file),
                web.get("/api/users/@me", self._fixed(payloads.user(payloads.BOT))),
                web.get("/api/oauth2/applications/@me", self._fixed(payloads.application())),
                web.get("/api/gateway/bot", self._where),
                web.put("/api/applications/{id}/commands", self._register),
                web.get("/api/applications/{id}/emojis", self._no_emojis),
                web.get("/api/guilds/{guild}/members/{user}", self._fixed(payloads.member(1))),
                web.post("/api/users/@me/channels", self._open_dm),
                web.patch("/api/channels/{channel}", self._edit_channel),
                web.get(messages, self._history),
                web.post(messages, self._send),
                web.patch(messages + "/{id}", self._edit),
                web.put(messages + "/pins/{id}", self._fixed({})),
                web.post("/api/channels/{channel}/typing", self._fixed({})),
                web.post("/api/interactions/{id}/{token}/callback", self._callback),
                web.route("*", "/api/webhooks/{id}/{token}{rest:.*}", self._follow_up),
            ]
        )
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        self.gateway.url = f"{self.url.replace('http', 'ws')}/gateway"
        return self

    async def __aexit__(self, *error):
        await self._runner.cleanup()

    async def _no_emojis(self, request):
        """The bot then uses plain ones, and its uploads stay out of every count of requests."""
        return refusal(400)

    def _guilds(self):
        guilds = defaultdict(list)
        for channel_id, channel in self.channels.items():
            if channel.guild_id and not (channel.barred or channel.archived or channel.outside):
                guilds[channel.guild_id].append(channel_id)
        return guilds

    @web.middleware
    async def _delay(self, request, handler):
        if request.path == "/gateway":
            return await handler(request)
        try:
            size = len(await request.read())
        except ConnectionError:  # the bot was killed while it wrote
            return refusal(400)
        each_way, upload = self._chance.uniform(*self.latency) / 2, self.seconds_per_mb * size / 1e6
        self.requests.append(Request(time.monotonic(), request.method, request.path, size, 2 * each_way + upload))
        await asyncio.sleep(each_way + upload)
        response = await handler(request)
        await asyncio.sleep(each_way)
        return response

    @web.middleware
    async def _gate(self, request, handler):
        headers = {}
        if request.path.startswith("/api") and "token" not in request.match_info:
            if request.headers.get("Authorization") != f"Bot {TOKEN}":
                return refusal(401)
            now = time.monotonic()
            if len(self._recent) == RATE and now - self._recent[0] < 1:
                self.counts["over the rate"] += 1
                return refusal(429, everywhere=True)
            self._recent.append(now)
            self.counts["requests"] += 1
            early, headers = self.buckets.take(request)
            if early:
                self.counts["over a route's rate"] += 1
                return refusal(429, retry_after=early)
            if "channel" in request.match_info and ((channel := self._channel(request)).barred or channel.outside):
                channel.refused += 1
                return refusal(*channel.barred or (403, 50001))
        if (response := await self._injected(request)) is None:
            response = await handler(request)
        if headers:
            response.headers.update(headers)
        return response

    async def _injected(self, request):
        for failure in self._failures:
            fits = failure.times and failure.method == request.method and re.search(f"{failure.path}$", request.path)
            if fits and failure.body.encode() in await request.read():
                failure.times -= 1
                failure.hits += 1
                if failure.status == HANG:
                    await asyncio.Event().wait()
                return refusal(failure.status, failure.code, retry_after=failure.retry_after)
        return None

    def _channel(self, request):
        return self.channels[int(request.match_info["channel"])]

    def _fixed(self, data):
        async def handle(request):
            return answer(data)

        return handle

    async def _register(self, request):
        self.commands = await request.json()
        return answer([])

    async def _where(self, request):
        return answer({"url": self.gateway.url, "shards": 1, "session_start_limit": {}})

    async def _file(self, request):
        self.counts["files fetched"] += 1
        return web.Response(body=self.files[request.match_info["id"]])

    async def _open_dm(self, request):
        self.opened.append(int((await request.json())["recipient_id"]))
        return answer(payloads.channel(payloads.dm_channel(self.opened[-1]), None))

    async def _edit_channel(self, request):
        channel = self._channel(request)
        channel.archived = (await request.json()).get("archived", channel.archived)
        return answer(payloads.channel(request.match_info["channel"], channel.guild_id))

    async def _history(self, request):
        query, found = request.query, self._channel(request).messages
        found = [m for m in found if int(query.get("after", 0)) < int(m["id"]) < int(query.get("before", 2**64))]
        most = int(query.get("limit", 50))
        return answer((found[:most] if "after" in query else found[-most:])[::-1])

    async def _send(self, request):
        body, channel, channel_id = await _body(request), self._channel(request), int(request.match_info["channel"])
        fault = channel.faults.pop(0) if channel.faults else None
        if fault not in (None, LOST):
            return refusal(fault)
        message, sent_at = self._nonces.get(body.get("nonce"), (None, 0))
        if not (message and body.get("enforce_nonce") and time.monotonic() - sent_at < self.nonce_seconds):
            message = payloads.message(channel_id, payloads.BOT, body)
            channel.messages.append(message)
            channel.archived = False
            if body.get("nonce"):
                self._nonces[body["nonce"]] = message, time.monotonic()
            self.on_post(channel_id, message)
        if fault == LOST and request.transport:
            request.transport.abort()
        return answer(message)

    async def _edit(self, request):
        body = await _body(request)
        if self._channel(request).archived:
            return refusal(400, 50083)
        for message in self._channel(request).messages:
            if message["id"] == request.match_info["id"]:
                message.update(
                    {part: body[part] for part in ("content", "embeds", "components") if body.get(part) is not None}
                )
                return answer(message)
        return refusal(404, 10008)

    async def _callback(self, request):
        body, token = await _body(request), request.match_info["token"]
        if exchange := self.exchanges.get(token):
            exchange.receive(None if body["type"] in (5, 6) else body["data"])
        return answer({"interaction": {"id": token, "type": 2}})

    async def _follow_up(self, request):
        body = await _body(request)
        if exchange := self.exchanges.get(request.match_info["token"]):
            exchange.receive(body | {"files": await _uploads(request)})
        return answer(payloads.message(1, payloads.BOT, body))


async def _uploads(request):
    """The files of a request, by name."""
    boundary = request.headers.get("Content-Type", "").partition("boundary=")[2].encode()
    parts = (await request.read()).split(b"\r\n--" + boundary) if boundary else []
    named = (re.search(rb'filename="([^"]+)".*?\r\n\r\n', part, re.DOTALL) for part in parts)
    return {found[1].decode(): found.string[found.end() :] for found in named if found}


async def _body(request):
    """The JSON of a request, without its files."""
    raw = await request.read()
    if request.content_type.startswith("multipart"):
        raw = re.search(rb'name="payload_json"\r\n(?:[^\r]+\r\n)*\r\n([^\r]*)', raw)[1]
    return json.loads(raw or "{}")
