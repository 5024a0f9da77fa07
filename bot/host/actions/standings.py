"""People's results over finished games. They are worked out from the games, so they go when a game or a person does."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from bot.host.core.host import Host
from bot.store import missed_turns
from bot.store.model import Game


class Results(NamedTuple):
    place: int
    user_id: int
    played: int
    won: int
    missed: int


async def over(host: Host, finished: Sequence[Game]) -> list[Results]:
    """Everyone who held a seat in those games: by most wins, then most games, then fewest turns missed.

    A win goes to whoever held the seat at the end. Equal results share a place.
    """
    played = Counter(user_id for game in finished for user_id in _players(game))
    won = Counter(chair.user_id for game in finished for chair in game.chairs if chair.seat in game.winners)
    missed = await missed_turns.by_person(host.db, [game.id for game in finished])
    merit = {user_id: (-won[user_id], -games, missed[user_id]) for user_id, games in played.items()}
    places: dict[tuple[int, int, int], int] = {}
    return [
        Results(places.setdefault(merit[user_id], place), user_id, played[user_id], won[user_id], missed[user_id])
        for place, user_id in enumerate(sorted(played, key=lambda user_id: (merit[user_id], user_id)), 1)
    ]


def _players(game: Game) -> set[int]:
    earlier = [tenure.user_id for chair in game.chairs for tenure in chair.former]
    return set(filter(None, [*(chair.user_id for chair in game.chairs), *earlier]))
