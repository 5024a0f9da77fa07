"""A person's notifications, and a server's settings."""

from typing import Literal

from msgspec.structs import replace

from bot.host.core.host import Host
from bot.host.time.reading import read_zone
from bot.store import people
from bot.store.model import Person, Server


async def set_notifications(
    host: Host,
    user_id: int,
    reminders: Literal["dm", "channel", "off"] | None,
    pings: bool | None,
    reports: bool | None,
) -> Person:
    """Saves a person's choices, but for those that are None. DMs that were found closed are tried again."""
    chosen: dict[people.Column, object] = {"reminders": reminders, "pings": pings, "reports": reports}
    writes = [people.set_column(user_id, column, value) for column, value in chosen.items() if value is not None]
    await host.db.commit(*writes, people.set_column(user_id, "dms_closed", False))
    return await people.person(host.db, user_id)


async def set_server(host: Host, guild_id: int, zone: str, creator_role_id: int | None) -> Server:
    """What is empty is left as it is. The server's own id is its everyone role, and lets anyone create games."""
    before = server = await people.server(host.db, guild_id)
    if zone:
        server = replace(server, zone=read_zone(zone, server.zone))
    if creator_role_id is not None:
        server = replace(server, creator_role_id=None if creator_role_id == guild_id else creator_role_id)
    if server != before:
        await host.db.commit(people.set_server(server))
    return server
