"""Which game a person's tap, command or DM brings them back to, if they were away."""

from bot.host.actions import absences, directory, routing
from bot.host.core.host import Host
from bot.store import games


async def note(
    host: Host,
    user_id: int,
    *,
    game_id: int | None = None,
    channel: tuple[int, int | None] | None = None,
    quietly: bool = False,
    seen: bool = False,
) -> None:
    """Counts a sign of life in the game that is named, or else the server channel's, or else the person's only one.

    `channel` is its id, and its parent's if it is a thread. `quietly` is for a vote, whose voter must stay unknown.
    `seen` is for a command whose effect names its giver. That brings no masked seat back, and nor does a GM's tap.
    """
    theirs = routing.in_play(await games.of_person(host.db, user_id), user_id)
    if not any(absences.is_away(game, user_id) for game in theirs):
        return
    if game_id is None and channel:
        here = await directory.game_in_channel(host, *channel)
        game_id = here.id if here else None
    elif game_id is None:
        real = [game for game in theirs if not game.practice] or theirs
        game_id = real[0].id if len(real) == 1 else None
    game = next((game for game in theirs if game.id == game_id), None)
    if game and not (game.masked and (seen or user_id in game.gms)):
        await absences.sign_of_life(host, game.id, user_id, quietly=quietly)
