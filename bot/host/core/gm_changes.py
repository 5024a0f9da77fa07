"""Opening a change that only a GM may make."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.host.core.change import Change
from bot.host.core.guards import Actor, require_gm, require_signup
from bot.host.core.host import Host


@asynccontextmanager
async def gm_change(host: Host, game_id: int, actor: Actor) -> AsyncIterator[Change]:
    async with host.change(game_id) as change:
        require_gm(change.game, actor)
        yield change
        change.game.touched_at = change.now


@asynccontextmanager
async def signup_change(host: Host, game_id: int, actor: Actor) -> AsyncIterator[Change]:
    """As `gm_change`, for what is fixed once the game starts."""
    async with gm_change(host, game_id, actor) as change:
        require_signup(change.game)
        yield change
