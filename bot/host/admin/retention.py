"""Deleting a server's data some days after it has removed the bot."""

import logging
from collections.abc import Callable
from datetime import timedelta

from bot.host.admin import erasure
from bot.host.core.host import Host
from bot.store import erasing, removals

log = logging.getLogger(__name__)


async def note_removals(host: Host, is_member: Callable[[int], bool]) -> None:
    """Starts the count for each server that the bot is not in, and cancels it for each that has it back."""
    known, noted = await removals.known_servers(host.db), await removals.dates(host.db)
    gone = {guild_id for guild_id in known if not is_member(guild_id)}
    for guild_id in gone - noted.keys():
        log.info("Server %d has removed me", guild_id)
    writes = [removals.add(guild_id, host.now()) for guild_id in gone - noted.keys()]
    writes += [removals.cancel(guild_id) for guild_id in noted.keys() - gone]
    if writes:
        await host.db.commit(*writes)


async def due_servers(host: Host) -> list[int]:
    if not (days := host.settings.delete_after_days):
        return []
    dates = await removals.dates(host.db)
    return [guild_id for guild_id, at in dates.items() if host.now() - at >= timedelta(days=days)]


async def delete_server(host: Host, guild_id: int) -> None:
    """Deletes a server's data, a game to a transaction so that others play on. It stops if the bot is invited back."""
    for game_id in await removals.game_ids(host.db, guild_id):
        if guild_id not in await removals.dates(host.db):
            return
        async with host.change(game_id) as change:
            change.write(erasing.game(game_id))
    await host.db.commit(removals.erase_settings(guild_id), removals.cancel(guild_id))
    await erasure.clear_remains(host)
    log.info("Deleted the data of server %d", guild_id)
