"""The sign-up of a game that carries on from a position: its seats are given, and people claim them."""

from collections.abc import Sequence

from bot.host.core.seat_names import find_chair
from bot.store.model import Chair, Game, StartingPosition
from rules.core.errors import Refusal
from rules.core.names import fold
from rules.core.prose import listed
from rules.core.sheet import Sheet


def chairs_for(position: StartingPosition, earlier: Sequence[Chair] = ()) -> list[Chair]:
    """The position's seats. Whoever had one of the same name keeps it."""
    held = {fold(chair.seat): (chair.user_id, chair.level) for chair in earlier}
    return [Chair(Sheet(seat), *held.get(fold(seat), (None, None))) for seat in position.seats]


def unclaimed(game: Game) -> list[Chair]:
    return [chair for chair in game.chairs if chair.empty]


def claim(game: Game, user_id: int, name: str) -> Sheet:
    """Gives a person the seat that they name, in place of any that they had. Raises Refusal."""
    free = [chair.seat for chair in unclaimed(game)]
    way = f"Claim {listed(free, 'or')}." if free else "Every seat is claimed."
    try:
        chair = find_chair(game.chairs, name)
    except Refusal:
        raise Refusal(f"This game carries on from a position, which has no seat of that name. {way}") from None
    if not chair.empty and chair.user_id != user_id:
        raise Refusal(f"{chair.seat} is already claimed. {way}")
    if own := game.chair_of(user_id):
        own.user_id = None
    chair.user_id = user_id
    return chair.sheet


def seat_computers(game: Game, level: str, count: int) -> list[Sheet]:
    """Gives that many of the unclaimed seats to the computer. Raises Refusal."""
    if count > len(free := unclaimed(game)):
        raise Refusal(f"This game has only its position's seats, with {len(free) or 'none'} unclaimed.")
    for chair in free[:count]:
        chair.level = level
    return [chair.sheet for chair in free[:count]]


def require_claimed(game: Game) -> None:
    if all(chair.empty for chair in game.chairs):
        given = ", or /gm seat gives a seat away" * (not game.masked)
        raise Refusal(f"Nobody has claimed a seat yet. Players press Join{given}.")
