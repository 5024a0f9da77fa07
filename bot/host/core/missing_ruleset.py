"""A stored game whose ruleset is not in the catalogue is kept, whole and still, until it is."""

import logging

from bot.host.core import deadlines
from bot.host.core.host import Host
from bot.store import games, outbox
from bot.store.model import Game, Pause, Phase
from rules.catalogue import GAMES

log = logging.getLogger(__name__)


async def pause_if_missing(host: Host, game: Game) -> bool:
    """Whether the game's ruleset is missing. If so it is paused and its posts are held, so that nothing stays due."""
    if game.ruleset in GAMES:
        return False
    reason = f"Turnwarden was run without its game, {game.ruleset}"
    log.warning("Game %d is paused because %s", game.id, reason)
    async with host.change(game.id) as change:
        game = change.game
        if game.phase is not Phase.OVER and (game.pause is None or game.pause.reason != reason):
            deadlines.pause(change, Pause("fault", reason))
            change.announce(f"The game was paused because {reason}. Nothing is lost.")
        change.write(games.let_sleep(game.id), outbox.hold(game.id))
    return True
