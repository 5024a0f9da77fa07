"""Discord's REST API on 127.0.0.1, with its global rate limit and its nonces, and faults on demand."""

import json
import re
import time
from collections import Counter, defaultdict, deque
from dataclasses import dataclass, field

from aiohttp import web

from tests.loopback import payloads
from tests.loopback.gateway import Gateway

TOKEN = "made.up.token"
RATE = 50
LOST = "lost"
"""A fault: the message is posted, and the connection is cut before the answer."""


def answer(data, status=200, **headers):
    """discord.py reads JSON only if its type names no charset."""
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers, content_type="application/json")


def refusal(status, code=0, *, everywhere=False):
    waiting = {"retry_after": 0.3, "global": everywhere} if status == 429 else {}
    return answer({"message": "No", "code": code, **waiting}, status, Via="1.1 loopback")


@dataclass
class Channel:
    guild_id: int | None = None
    messages: list = field(default_factory=list)
    faults: list = field(default_factory=list)
    """For the next sends, one each: a status, or LOST."""
    barred: tuple[int, int] | None = None
    """The status and code that every request gets."""
    refused: int = 0


class Discord:
    def __init__(self):
        self.channels = defaultdict(Channel)
        self.gateway = Gateway(self._guilds)
        self.nonce_seconds = 120
        self.files = {}
        self.exchanges = {}
        self.counts = Counter()
        self.on_post = lambda channel_id, message: None
        """Called when a message has been stored, before the bot hears so."""
        self._nonces = {}
        self._recent = deque(maxlen=RATE)

    async def __aenter__(self):
        app = web.Application(middlewares=[self._gate], client_max_size=25 * 2**20)
        messages = "/api/channels/{channel}/messages"
        app.add_routes(
            [
                web.get("/gateway", self.gateway.serve),
                web.get("/files/{id}", self._file),
                web.get("/api/users/@me", self._fixed(payloads.user(payloads.BOT))),
                web.get("/api/oauth2/applications/@me", self._fixed(payloads.application())),
                web.get("/api/gateway/bot", self._where),
                web.put("/api/applications/{id}/commands", self._fixed([])),
                web.get("/api/guilds/{guild}/members/{user}", self._fixed(payloads.member(1))),
                web.post("/api/users/@me/channels", self._open_dm),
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

    def _guilds(self):
        guilds = defaultdict(list)
        for channel_id, channel in self.channels.items():
            if channel.guild_id and not channel.barred:
                guilds[channel.guild_id].append(channel_id)
        return guilds

    @web.middleware
    async def _gate(self, request, handler):
        if request.path.startswith("/api") and "token" not in request.match_info:
            if request.headers.get("Authorization") != f"Bot {TOKEN}":
                return refusal(401)
            now = time.monotonic()
            if len(self._recent) == RATE and now - self._recent[0] < 1:
                self.counts["over the rate"] += 1
                return refusal(429, everywhere=True)
            self._recent.append(now)
            self.counts["requests"] += 1
            if "channel" in request.match_info and (channel := self._channel(request)).barred:
                channel.refused += 1
                return refusal(*channel.barred)
        try:
            return await handler(request)
        except ConnectionError:  # the bot was killed while it wrote
            return refusal(400)

    def _channel(self, request):
        return self.channels[int(request.match_info["channel"])]

    def _fixed(self, data):
        async def handle(request):
            return answer(data)

        return handle

    async def _where(self, request):
        return answer({"url": self.gateway.url, "shards": 1, "session_start_limit": {}})

    async def _file(self, request):
        self.counts["files fetched"] += 1
        return web.Response(body=self.files[request.match_info["id"]])

    async def _open_dm(self, request):
        return answer(payloads.channel(payloads.dm_channel(int((await request.json())["recipient_id"])), None))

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
            if body.get("nonce"):
                self._nonces[body["nonce"]] = message, time.monotonic()
            self.on_post(channel_id, message)
        if fault == LOST:
            request.transport.abort()
        return answer(message)

    async def _edit(self, request):
        body = await _body(request)
        for message in self._channel(request).messages:
            if message["id"] == request.match_info["id"]:
                message.update({part: body[part] for part in ("embeds", "components") if part in body})
                return answer(message)
        return refusal(404, 10008)

    async def _callback(self, request):
        body, token = await _body(request), request.match_info["token"]
        if exchange := self.exchanges.get(token):
            exchange.hear(None if body["type"] in (5, 6) else body["data"])
        return answer({"interaction": {"id": token, "type": 2}})

    async def _follow_up(self, request):
        body = await _body(request)
        if exchange := self.exchanges.get(request.match_info["token"]):
            exchange.hear(body)
        return answer(payloads.message(1, payloads.BOT, body))


async def _body(request):
    """Uploads are read whole, and thrown away."""
    raw = await request.read()
    if request.content_type.startswith("multipart"):
        raw = re.search(rb'name="payload_json"\r\n(?:[^\r]+\r\n)*\r\n([^\r]*)', raw)[1]
    return json.loads(raw or "{}")
