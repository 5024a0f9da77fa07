"""Who is in a whisper: the seats that are named, and the GMs."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.host.core.guards import require_seat
from bot.host.core.seat_names import find_chair
from bot.store.model import Game
from rules.core.errors import Refusal
from rules.core.names import fold
from rules.core.prose import listed

_GM = "GM"
_WORDS_FOR_GMS = {
    fold(f"{the}{word}{plural}")
    for the in ("", "the ", "@")
    for word in ("gm", "game master", "gamemaster")
    for plural in ("", "s")
}


class Party(NamedTuple):
    names: dict[int, str]
    """What each person is called, by their id."""
    caution: str
    """What the whisperer should know of GMs who play, if anything."""


def means_gms(game: Game, typed: str) -> bool:
    """Whether that is a word for the GMs, or mentions one not known to have a seat. A seat's own name comes first."""
    if any(fold(chair.seat) == fold(typed) for chair in game.living):
        return False
    mentions = {f"<@{mark}{gm}>" for gm in game.gms if game.masked or not game.chair_of(gm) for mark in ("", "!")}
    return fold(typed) in _WORDS_FOR_GMS or typed in mentions


def party(game: Game, user_id: int, named: Sequence[str]) -> Party:
    """The people whom a whisper is between. A player who is out of the game can still whisper to the GMs."""
    seats = [typed for typed in named if not means_gms(game, typed)]
    own = game.chair_of(user_id)
    if own is None and user_id in game.gms:
        names = {user_id: _GM}
    else:
        names = {user_id: (own if own and not seats else require_seat(game, user_id)).seat}
    for chair in (find_chair(game.living, typed) for typed in seats):
        if chair.user_id is None:
            raise Refusal(f"No person plays {chair.seat}, so there is nobody to whisper to.")
        names[chair.user_id] = chair.seat
    caution = _add_gms(game, user_id, names) if len(seats) < len(named) else ""
    if len(names) < 2:
        raise Refusal("Name another player to whisper to." if seats else "This game has no other GM to whisper to.")
    return Party(names, caution)


def _add_gms(game: Game, user_id: int, names: dict[int, str]) -> str:
    """Adds the GMs, and returns the caution. One who plays is a rival too, so is added only if all the others play."""
    others = [gm for gm in game.gms if gm != user_id]
    playing = {gm: chair.seat for gm in others if (chair := game.chair_of(gm))}
    if seatless := [gm for gm in others if gm not in playing]:
        names.update(dict.fromkeys(seatless, _GM))
        left_out = [seat for gm, seat in playing.items() if gm not in names]
        return f"A GM who plays is left out unless you name them: {listed(left_out, 'and')}." if left_out else ""
    names.update({gm: f"{seat}, {_GM}" for gm, seat in playing.items()})
    return f"Mind that the GM also plays, as {listed(list(playing.values()), 'and')}." if playing else ""
