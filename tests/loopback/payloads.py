"""The least that discord.py accepts as a user, a server, a message and an interaction."""

import itertools
from datetime import UTC, datetime

from discord.utils import snowflake_time, time_snowflake

BOT = 900
ALLOWED = "2252177770925056"
_counter = itertools.count()


def snowflake():
    return time_snowflake(datetime.now(UTC)) + next(_counter) % 2**22


def dm_channel(user_id):
    return user_id + 10**12


def user(user_id):
    return {"id": str(user_id), "username": f"u{user_id}", "discriminator": "0", "avatar": None, "bot": user_id == BOT}


def member(user_id):
    return {"user": user(user_id), "roles": [], "joined_at": None, "flags": 0, "permissions": ALLOWED}


def application():
    flags = {"bot_public": False, "bot_require_code_grant": False, "verify_key": "", "icon": None}
    return {"id": str(BOT), "name": "Turnwarden", "description": "", "owner": user(1), **flags}


def channel(channel_id, guild_id):
    if guild_id is None:
        return {"id": str(channel_id), "type": 1, "recipients": [user(channel_id - dm_channel(0))]}
    return {"id": str(channel_id), "type": 0, "guild_id": str(guild_id), "name": "game", "position": 0}


def guild(guild_id, channel_ids):
    return {
        "id": str(guild_id),
        "name": f"Server {guild_id}",
        "unavailable": False,
        "owner_id": "1",
        "member_count": 100,
        "roles": [{"id": str(guild_id), "name": "@everyone", "permissions": ALLOWED}],
        "members": [member(BOT)],
        "channels": [channel(channel_id, guild_id) for channel_id in channel_ids],
    }


def message(channel_id, author, body):
    message_id = snowflake()
    return {
        "id": str(message_id),
        "channel_id": str(channel_id),
        "author": user(author),
        "timestamp": snowflake_time(message_id).isoformat(),
        "edited_timestamp": None,
        "type": 0,
        "flags": body.get("flags") or 0,
        "content": body.get("content") or "",
        **{part: body.get(part) or [] for part in ("embeds", "components")},
        **{part: [] for part in ("attachments", "mentions", "mention_roles")},
        **dict.fromkeys(("pinned", "mention_everyone", "tts"), False),
    }


def interaction(kind, user_id, channel_id, guild_id, data):
    interaction_id = str(snowflake())
    return {
        "id": interaction_id,
        "token": interaction_id,
        "application_id": str(BOT),
        "type": kind,
        "version": 1,
        "data": data,
        "channel": channel(channel_id, guild_id),
        "app_permissions": ALLOWED,
        "attachment_size_limit": 10 * 2**20,
        **({"guild_id": str(guild_id), "member": member(user_id)} if guild_id else {"user": user(user_id)}),
    }


def command(name, values):
    """A value that is a dict is an attachment."""
    top, *under = name.split()
    files = {value["id"]: value for value in values.values() if isinstance(value, dict)}
    kinds = {str: 3, int: 4, bool: 5, dict: 11}
    options = [
        {"name": key, "type": kinds[type(value)], "value": value["id"] if isinstance(value, dict) else value}
        for key, value in values.items()
    ]
    if under:
        options = [{"name": under[0], "type": 1, "options": options}]
    return {"id": "1", "name": top, "type": 1, "options": options, "resolved": {"attachments": files}}


def text_of(body):
    """All the words of a message."""
    parts = [body.get("content")]
    for embed in body.get("embeds") or []:
        parts += [embed.get("author", {}).get("name"), embed.get("title"), embed.get("description")]
        parts += [f"{field['name']}\n{field['value']}" for field in embed.get("fields", [])]
        parts.append(embed.get("footer", {}).get("text"))
    parts += [part.get("content") for part in _components(body)]
    return "\n".join(filter(None, parts))


def _components(parent):
    for child in filter(None, [*(parent.get("components") or []), parent.get("accessory")]):
        yield child
        yield from _components(child)


def controls_of(body):
    return [control for control in _components(body) if "custom_id" in control]
