"""Which game a command that looks back means: the one in its `game` option, or else the last one played."""

import re
from collections.abc import Sequence

from bot.host.engine.frozen import catalogued
from bot.store import games, past_games
from bot.store.model import Game, Phase
from cogs.common.base import Interaction
from cogs.common.completing import Suggestion, completer, hinted
from cogs.common.finding import WhichGame, find_game
from cogs.common.visibility import visible_games
from rules.core.errors import Refusal
from rules.core.names import fold
from rules.core.prose import quoted

OPTION = "Which game, finished or not; by default the last one played here"

_NUMBER = re.compile(r"#(\d{1,15})$")
_HINT = re.compile(r"(?<=\d) · [^#]*$")
"""Discord sends a suggestion's label, not its value, if the command was edited. A name may hold the same dot."""
_MOST_CHECKED = 50
"""Games whose channels are looked at for one request."""


async def find_played(interaction: Interaction, typed: str = "") -> Game:
    """As `find_game`, but a game that has not started gives way to the one played before it."""
    db = interaction.client.host.db
    if interaction.extras.get("game_id"):
        return await find_game(interaction)
    if typed.strip():
        return await _named(interaction, _HINT.sub("", typed.strip()))
    game = await find_game(interaction)
    if game.standing is not None:
        return game
    if interaction.guild_id is not None:
        return await past_games.last_played(db, game.channel_id) or game
    finished = await games.of_person(db, interaction.user.id, live=False)
    return next((each for each in reversed(finished) if each.standing), game)


@completer
async def suggest(interaction: Interaction, typed: str) -> list[Suggestion]:
    """The games that this person may look at, the newest first."""
    names, words = await _names(interaction), fold(typed).split()
    fitting = [each for each, name in names.items() if all(word in fold(f"{name} #{each}") for word in words)]
    visible = await visible_games(interaction, await _load(interaction, fitting), seconds=1)
    return [hinted(f"{game.name} #{game.id}", _about(game)) for game in visible.games]


async def _named(interaction: Interaction, typed: str) -> Game:
    """A game that is out of reach is refused in the same words as one that does not exist."""
    names = await _names(interaction)
    fitting = [game_id for game_id, name in names.items() if fold(name) == fold(typed)]
    if number := _NUMBER.search(f"#{typed}"):
        numbered, name = int(number[1]), typed[: max(number.start() - 1, 0)]
        if numbered in names and fold(name) in ("", fold(names[numbered])) and numbered not in fitting:
            fitting.append(numbered)
    found, complete = await visible_games(interaction, await _load(interaction, fitting))
    if not found and not complete:
        raise Refusal("Discord has not told me which channels you can see, so please try again in a minute.")
    if not found:
        among = "that you can see in this server" if interaction.guild_id else "of yours"
        raise Refusal(f"No game {among} is called {quoted(typed)}. Choose one from the list that the option offers.")
    if len(found) > 1:
        raise WhichGame(found)
    return found[0]


async def _names(interaction: Interaction) -> dict[int, str]:
    return await past_games.names(interaction.client.host.db, interaction.guild_id, interaction.user.id)


async def _load(interaction: Interaction, game_ids: Sequence[int]) -> list[Game]:
    found = [await games.get(interaction.client.host.db, game_id) for game_id in game_ids[:_MOST_CHECKED]]
    return [game for game in found if game]


def _about(game: Game) -> str:
    ended = f"ended {game.opened_at.day} {game.opened_at:%b %Y}"
    state = {Phase.SIGNUP: "sign-up", Phase.PLAYING: f"turn {game.turn}", Phase.OVER: ended}[game.phase]
    return f"{catalogued(game.ruleset).title}, {state}"
