"""Who may do what, and when."""

from typing import NamedTuple

from bot.host.engine.errors import StaleError
from bot.store import history
from bot.store.database import Database
from bot.store.model import Chair, Game, Phase
from rules.core.errors import Refusal


class Actor(NamedTuple):
    user_id: int
    manager: bool = False
    """Manages the game's server, and so may act as GM of any game in it."""


def require_gm(game: Game, actor: Actor) -> None:
    if not (actor.manager or actor.user_id in game.gms):
        raise Refusal("Only this game's GMs, or someone with Manage Server, can do that.")


def require_live(game: Game) -> None:
    if game.phase is Phase.OVER:
        raise Refusal("This game is over. /game rematch starts another.")
    if game.closing and game.phase is Phase.SIGNUP:
        raise Refusal("The game is starting at this moment.")
    if game.closing:
        raise StaleError(f"{game.phase_title} has closed, so nothing was changed. The update is on its way.")


def require_signup(game: Game) -> None:
    if game.phase is Phase.PLAYING:
        raise Refusal("This game has already started.")
    require_live(game)


def require_playing(game: Game, revision: int | None = None) -> None:
    """Refuses unless the game is in play, and still at the `revision` that the person was looking at."""
    require_live(game)
    if game.phase is Phase.SIGNUP:
        raise Refusal("This game has not started. Its GM starts it with /game start.")
    if revision is not None and revision != game.revision:
        raise StaleError(f"That was for an earlier position, so nothing was changed. It is now {game.phase_label}.")


async def require_same_go(db: Database, game: Game, revision: int | None) -> None:
    """Like `require_playing`, for what is about a whole turn or go: steps and edits since `revision` do not matter."""
    require_playing(game)
    if revision is not None and revision < await history.last_opening(db, game.id, game.revision):
        raise StaleError(f"That was for an earlier turn or go, so nothing was changed. It is now {game.phase_label}.")


def require_seat(game: Game, user_id: int) -> Chair:
    chair = game.chair_of(user_id)
    if chair is None and game.has_seatless_gm and user_id in game.gms:
        raise Refusal("This game's GMs take no seat. /gm orders has the players' orders, and /report every sheet.")
    if chair is None and game.ballot and game.ballot.anyone:
        raise Refusal("You have no seat in this game, and need none to vote: tap Vote under the tally, or use /vote.")
    if chair is None:
        way = " /game join takes one." if game.phase is Phase.SIGNUP else " You can watch with /map and /report."
        raise Refusal(f"You have no seat in this game.{way}")
    if chair not in game.living:
        raise Refusal(f"{chair.seat} is out of the game. You can watch with /map and /report.")
    return chair


def require_may_sit(game: Game, user_id: int) -> None:
    if game.has_seatless_gm and user_id in game.gms and not game.practice:
        raise Refusal("This game's GMs see every secret, so a GM cannot take a seat in it.")
