"""A game's export as plain JSON, however long."""

from bot.host.actions import exporting


async def export_of(host, game, user_id=None):
    (data,) = (await exporting.export_files(host, game, user_id, 2**31)).values()
    return data
