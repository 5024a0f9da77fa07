"""The digest of the slash commands that Discord was last given, so that they are sent only when they change."""

from bot.host.core.host import Host
from bot.store import uptime


async def last_digest(host: Host) -> str | None:
    return await uptime.fact(host.db, "commands")


async def save_digest(host: Host, digest: str) -> None:
    await host.db.commit(uptime.set_fact("commands", digest))
