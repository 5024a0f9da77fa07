"""Discord's gateway, for one shard: sessions that can be resumed, dropped or refused."""

import time
from collections import deque
from contextlib import suppress

from aiohttp import web

from tests.loopback import payloads

HEARTBEAT = 1.0
"""Seconds. Discord's is about 41, which would seldom catch a stalled loop."""


class Gateway:
    def __init__(self, guilds):
        self.url = None
        self.beats = []
        self.identified = self.resumed = 0
        self._guilds = guilds
        self._socket = self._session = None
        self._sequence = 0
        self._events = deque(maxlen=1000)

    @property
    def connected(self):
        return self._socket is not None

    async def dispatch(self, name, data):
        """With nobody connected, it is kept for a session that resumes."""
        self._sequence += 1
        self._events.append({"op": 0, "t": name, "s": self._sequence, "d": data})
        if self._socket is not None:
            with suppress(ConnectionError):
                await self._socket.send_json(self._events[-1])

    async def drop(self, *, resumable=True, code=4000):
        socket, self._socket = self._socket, None
        if not resumable:
            self._session = None
        await socket.close(code=code)

    async def serve(self, request):
        socket = web.WebSocketResponse()
        with suppress(ConnectionError):
            await socket.prepare(request)
            await socket.send_json({"op": 10, "d": {"heartbeat_interval": HEARTBEAT * 1000}})
            async for frame in socket:
                if frame.type is web.WSMsgType.TEXT:
                    await self._answer(socket, **frame.json())
        if self._socket is socket:
            self._socket = None
        return socket

    async def _answer(self, socket, op, d):
        if op == 1:
            self.beats.append(time.monotonic())
            await socket.send_json({"op": 11})
        elif op == 2:
            await self._identify(socket)
        elif op == 6 and d["session_id"] != self._session:
            await socket.send_json({"op": 9, "d": False})
        elif op == 6:
            for event in [event for event in self._events if event["s"] > d["seq"]]:
                await socket.send_json(event)
            self._socket = socket
            self.resumed += 1
            await self.dispatch("RESUMED", {})

    async def _identify(self, socket):
        self._socket, self._session, guilds = socket, str(payloads.snowflake()), self._guilds()
        self._events.clear()
        ready = {
            "session_id": self._session,
            "resume_gateway_url": self.url,
            "shard": [0, 1],
            "user": payloads.user(payloads.BOT),
            "guilds": [{"id": str(guild_id), "unavailable": True} for guild_id in guilds],
        }
        await self.dispatch("READY", ready)
        for guild_id, channel_ids in guilds.items():
            await self.dispatch("GUILD_CREATE", payloads.guild(guild_id, channel_ids))
        self.identified += 1
