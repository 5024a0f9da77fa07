"""Which game a command that looks back means: the one in its `game` option, or else the last one played."""

import re

from bot.host.actions import directory
from bot.host.engine.frozen import catalogued
from bot.store.model import Game, Phase
from cogs.common.base import Interaction
from cogs.common.context.current_game import WhichGame, find_game
from cogs.common.context.visibility import visible_games
from cogs.common.slash.autocomplete import Suggestion, completer, hinted
from rules.core.errors import Refusal
from rules.core.prose import quoted

OPTION = "Which game, finished or not; by default the last one played here"

_HINT = re.compile(r"(?<=\d) · [^#]*$")
"""Discord sends a suggestion's label, not its value, if the command was edited. A name may hold the same dot."""


async def find_played(interaction: Interaction, typed: str = "") -> Game:
    """As `find_game`, but a game that has not started gives way to the one played before it."""
    if interaction.extras.get("game_id"):
        return await find_game(interaction)
    if typed.strip():
        return await _named(interaction, _HINT.sub("", typed.strip()))
    game = await find_game(interaction)
    return await directory.last_played(
        interaction.client.host, game, interaction.user.id, in_dm=interaction.guild_id is None
    )


@completer
async def suggest(interaction: Interaction, typed: str) -> list[Suggestion]:
    """The games that this person may look at, the newest first."""
    fitting = await directory.search(interaction.client.host, interaction.guild_id, interaction.user.id, typed)
    visible = await visible_games(interaction, fitting, seconds=1)
    return [hinted(f"{game.name} #{game.id}", _about(game)) for game in visible.games]


async def _named(interaction: Interaction, typed: str) -> Game:
    """The game that the `game` option names. One that the person may not see is refused as if it did not exist."""
    fitting = await directory.named(interaction.client.host, interaction.guild_id, interaction.user.id, typed)
    found, complete = await visible_games(interaction, fitting)
    if not found and not complete:
        raise Refusal("Discord has not told me which channels you can see, so please try again in a minute.")
    if not found:
        among = "that you can see in this server" if interaction.guild_id else "of yours"
        raise Refusal(f"No game {among} is called {quoted(typed)}. Choose one from the list that the option offers.")
    if len(found) > 1:
        raise WhichGame(found)
    return found[0]


def _about(game: Game) -> str:
    ended = f"ended {game.opened_at.day} {game.opened_at:%b %Y}"
    state = {Phase.SIGNUP: "sign-up", Phase.PLAYING: f"turn {game.turn}", Phase.OVER: ended}[game.phase]
    return f"{catalogued(game.ruleset).title}, {state}"
