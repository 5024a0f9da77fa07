"""Finding the games, people and servers that a command means. Nothing here writes."""

import re
from collections.abc import Sequence

from bot.host.actions import routing
from bot.host.core.guards import Actor
from bot.host.core.host import Host
from bot.store import games, past_games, people
from bot.store.model import Game, Person, Server
from rules.core.errors import Refusal
from rules.core.names import fold

_NUMBER = re.compile(r"#(\d{1,15})$")
_MOST_FOUND = 50
"""A search by name stops here, since Discord may have to be asked who can see each game."""


async def person(host: Host, user_id: int) -> Person:
    return await people.person(host.db, user_id)


async def server(host: Host, guild_id: int) -> Server:
    return await people.server(host.db, guild_id)


async def game_in_channel(host: Host, channel_id: int, parent_id: int | None = None) -> Game | None:
    """The channel's live game, or else its latest. A thread that has had none stands for its parent."""
    game = await games.in_channel(host.db, channel_id)
    return await games.in_channel(host.db, parent_id) if game is None and parent_id else game


async def games_meant_in_dm(host: Host, user_id: int, *, seated: bool, idle_practice: bool) -> list[Game]:
    """The games that a command in a DM may mean: the person's live ones, or else their last. Never none.

    `seated` passes over games that they only run, or that have not started, if they have others. A practice game that
    is not being played gives way to a real one, unless `idle_practice` is set.
    """
    theirs = await games.of_person(host.db, user_id) or (await games.of_person(host.db, user_id, live=False))[-1:]
    if seated:
        theirs = routing.in_play(theirs, user_id) or theirs
    if not idle_practice:
        theirs = routing.without_idle_practice(theirs, host.now())
    if not theirs:
        raise Refusal("You are not in a game. Join one in a server with /game join, or try /practice here.")
    return theirs


async def last_played(host: Host, game: Game, user_id: int, *, in_dm: bool) -> Game:
    """That game if it has started, or else the one played before it: in its channel, or in a DM by that person."""
    if game.standing is not None:
        return game
    if not in_dm:
        return await past_games.last_played(host.db, game.channel_id) or game
    finished = await games.of_person(host.db, user_id, live=False)
    return next((each for each in reversed(finished) if each.standing), game)


async def live_and_finished(host: Host, guild_id: int | None, user_id: int) -> list[Game]:
    """A server's live games, and then its finished ones but for practice, the latest first. Or else the person's."""
    db = host.db
    if guild_id is None:
        live, over = await games.of_person(db, user_id), (await games.of_person(db, user_id, live=False))[::-1]
    else:
        live, over = await games.in_server(db, guild_id), await games.in_server(db, guild_id, live=False)
    return live + [game for game in over if game.standing and not game.practice]


async def search(host: Host, guild_id: int | None, user_id: int, typed: str) -> list[Game]:
    """A server's games, or with none the person's, whose name and #number hold every typed word, the newest first."""
    names, words = await past_games.names(host.db, guild_id, user_id), fold(typed).split()
    fitting = [each for each, name in names.items() if all(word in fold(f"{name} #{each}") for word in words)]
    return await _load(host, fitting)


async def named(host: Host, guild_id: int | None, user_id: int, typed: str) -> list[Game]:
    """The games, among those that `search` covers, that are called exactly that: by name, #number or both."""
    names = await past_games.names(host.db, guild_id, user_id)
    fitting = [game_id for game_id, name in names.items() if fold(name) == fold(typed)]
    if number := _NUMBER.search(f"#{typed}"):
        numbered, name = int(number[1]), typed[: max(number.start() - 1, 0)]
        if numbered in names and fold(name) in ("", fold(names[numbered])) and numbered not in fitting:
            fitting.append(numbered)
    return await _load(host, fitting)


async def run_by(host: Host, guild_id: int, actor: Actor) -> list[Game]:
    """A server's live games in which that person may act as GM."""
    return [game for game in await games.in_server(host.db, guild_id) if actor.manager or actor.user_id in game.gms]


async def game_to_move(host: Host, guild_id: int, actor: Actor, typed: str) -> Game:
    """The GM's game with that id or name. With neither, their only one that has lost its channel."""
    theirs = await run_by(host, guild_id, actor)
    if typed:
        fitting = [game for game in theirs if typed.strip() == str(game.id) or fold(typed) == fold(game.name)]
    else:
        fitting = [game for game in theirs if game.pause and game.pause.cause == "channel"]
    if len(fitting) != 1:
        raise Refusal("Choose the game to bring here from the list, or say where to move the one that is here.")
    return fitting[0]


async def _load(host: Host, game_ids: Sequence[int]) -> list[Game]:
    found = [await games.get(host.db, game_id) for game_id in game_ids[:_MOST_FOUND]]
    return [game for game in found if game]
