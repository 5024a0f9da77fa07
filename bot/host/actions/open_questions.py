"""Lines that could mean several things, while their player has not said which. None is dropped in silence."""

from collections.abc import Iterable

from bot.host.core.change import Change
from bot.host.core.host import Host
from bot.store import games
from bot.store.model import Chair, Game, OpenQuestion
from bot.store.posts import Action, Button, Mention, Name, Notice
from rules.core.prose import clipped

_EXCERPT_LIMIT = 120


def quoted(questions: Iterable[OpenQuestion]) -> str:
    return "".join(f"\n“{clipped(question.line, _EXCERPT_LIMIT)}”" for question in questions)


async def for_seat(host: Host, game: Game, chair: Chair) -> list[OpenQuestion]:
    if chair.user_id is None or chair not in game.acting:
        return []
    return (await games.draft(host.db, game.id, chair.seat)).questions


async def note_missed(host: Host, change: Change) -> None:
    """Tells each player what misses the open turn. Call it just before the record that ends the turn is added."""
    game = change.game
    for chair in game.acting:
        if chair.user_id is None or not (questions := await for_seat(host, game, chair)):
            continue
        why = f"was not used in turn {game.turn}, since you had not said what it meant"
        told = Notice((Name(game.name), f": this {why}.{quoted(questions)}"), (Button(Action.ORDERS),))
        instead = Notice((Mention(chair.user_id), f", a line of your orders {why}."), ping=(chair.user_id,))
        change.tell_actor(chair.user_id, told, instead)
