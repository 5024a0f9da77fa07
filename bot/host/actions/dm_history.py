"""The host's side of reading DMs that were sent during an outage: whose to read, in what order, and from when."""

from collections.abc import AsyncIterator, Iterable
from datetime import datetime, timedelta

from bot.host.core.host import Host
from bot.store import games, people
from bot.store.model import Game, Phase
from bot.store.posts import Action, Button, Mention, Name, Notice

_MARGIN = timedelta(days=1)
"""DMs are read from this long before the turn opened, so that one which was meant for the turn before is answered."""


def players(game: Game | None) -> list[int]:
    """The people who could send orders to a game."""
    if game is None or game.phase is not Phase.PLAYING:
        return []
    return [chair.user_id for chair in game.living if chair.user_id is not None]


async def game_if_stored(host: Host, game_id: int) -> Game | None:
    return await games.get(host.db, game_id)


async def players_by_urgency(host: Host) -> AsyncIterator[int]:
    """The players of every live game, those whose turn closes soonest first. One may come twice."""
    async for game_id in games.by_urgency(host.db):
        for user_id in players(await games.get(host.db, game_id)):
            yield user_id


async def read_from(host: Host, user_id: int, listening_since: datetime) -> datetime | None:
    """How far back a person's unread DMs matter. None if all their turns opened while the bot was listening."""
    opened = [game.opened_at for game in await games.of_person(host.db, user_id) if user_id in players(game)]
    return min(opened) - _MARGIN if opened and min(opened) <= listening_since else None


async def needs_channel(host: Host, user_id: int, *, retrying: bool) -> bool:
    """Whether to open a person's DM channel. A retry stores nothing of one who has no game: they may be erased."""
    if retrying and not await games.ids_of_person(host.db, user_id):
        return False
    return (await people.person(host.db, user_id)).dm_channel_id is None


async def remember_channel(host: Host, user_id: int, channel_id: int) -> None:
    await host.db.commit(people.set_column(user_id, "dm_channel_id", channel_id))


async def warn_unread(host: Host, game: Game, user_ids: Iterable[int]) -> None:
    """Tells players that their DMs could not be read in time for the game's turn."""
    told = (
        Name(game.name),
        f": I was away, and Discord would not show me the DMs sent meanwhile in time for turn {game.turn}."
        " If you sent orders that I have not answered, they are not in your draft. Please look at your orders.",
    )
    orders = (Button(Action.ORDERS),)
    async with host.change(game.id) as change:
        for user_id in user_ids:
            in_channel = Notice((Mention(user_id), " ", *told), orders, (user_id,))
            change.tell_actor(user_id, Notice(told, orders), in_channel)
