"""Threads, pins and deletions on the loopback Discord, as a bot without Manage Threads meets them."""

from dataclasses import dataclass, field

from aiohttp import web

from tests.loopback import payloads
from tests.loopback.server import answer, refusal

PUBLIC, PRIVATE = 11, 12
_PINNED, _STARTED = 6, 18


@dataclass
class Thread:
    parent_id: int
    kind: int
    invitable: bool = True
    archived: bool = False
    members: set = field(default_factory=set)


class Threads(dict):
    """By id. Make it before the server starts."""

    def __init__(self, discord):
        self._discord = discord
        channel = "/api/channels/{channel}"
        discord.more_routes += [
            web.post(f"{channel}/threads", self._create),
            web.put(f"{channel}/thread-members/{{user}}", self._add),
            web.put(f"{channel}/messages/pins/{{id}}", self._pin),
            web.delete(f"{channel}/messages/{{id}}", self._delete_message),
            web.patch(channel, self._edit),
            web.delete(channel, self._delete),
        ]

    def _payload(self, thread_id):
        thread = self[thread_id]
        state = {"archived": thread.archived, "invitable": thread.invitable, "auto_archive_duration": 60}
        return {
            **payloads.channel(thread_id, self._discord.channels[thread_id].guild_id),
            "type": thread.kind,
            "parent_id": str(thread.parent_id),
            "owner_id": str(payloads.BOT),
            "message_count": 0,
            "member_count": len(thread.members),
            "thread_metadata": {**state, "archive_timestamp": "2030-01-01T00:00:00+00:00"},
        }

    def _announce(self, channel_id, kind, text, /, **reference):
        """Discord's own line in the channel."""
        message = payloads.message(channel_id, payloads.BOT, {"content": text})
        self._discord.channels[channel_id].messages.append(message | {"type": kind, "message_reference": reference})

    async def _create(self, request):
        body, parent_id, thread_id = await request.json(), int(request.match_info["channel"]), payloads.snowflake()
        self[thread_id] = Thread(parent_id, body["type"], body.get("invitable", True))
        self._discord.channels[thread_id].guild_id = self._discord.channels[parent_id].guild_id
        if body["type"] == PUBLIC:
            self._announce(parent_id, _STARTED, body["name"], channel_id=str(thread_id))
        return answer(self._payload(thread_id))

    async def _add(self, request):
        thread = self[int(request.match_info["channel"])]
        if not thread.invitable:
            return refusal(403, 50001)
        thread.members.add(int(request.match_info["user"]))
        return answer({})

    async def _edit(self, request):
        thread_id = int(request.match_info["channel"])
        vars(self[thread_id]).update(await request.json())
        return answer(self._payload(thread_id))

    async def _delete(self, request):
        return refusal(403, 50013)

    async def _pin(self, request):
        channel_id = request.match_info["channel"]
        self._announce(int(channel_id), _PINNED, "", channel_id=channel_id, message_id=request.match_info["id"])
        return answer({})

    async def _delete_message(self, request):
        channel_id = int(request.match_info["channel"])
        if channel_id in self and self[channel_id].archived:
            return refusal(400, 50083)
        messages = self._discord.channels[channel_id].messages
        messages[:] = [message for message in messages if message["id"] != request.match_info["id"]]
        return answer({})
