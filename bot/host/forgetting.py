"""Deleting finished games, or a person's data, for good."""

from collections.abc import Sequence

from msgspec import Struct

from bot.host import absences, endings
from bot.host.change import Change
from bot.host.host import Host
from bot.store import erasing, games
from bot.store.model import Game, Phase
from bot.store.posts import Name
from rules.core.errors import Refusal


class Traces(Struct, frozen=True):
    """Where a person appears."""

    games: list[Game]
    others: int
    """Preferences, waiting posts and journal entries."""


async def finished_game(host: Host, game_id: int) -> Game:
    game = await games.get(host.db, game_id)
    if game is None:
        raise Refusal(f"There is no game {game_id}.")
    if game.phase is not Phase.OVER:
        raise Refusal(f"{game.name} is not over, so it was kept. Its GM can end it with /gm end.")
    return game


async def finished_in_channel(host: Host, channel_id: int) -> list[Game]:
    if found := await erasing.finished_in_channel(host.db, channel_id):
        return [await host.game(game_id) for game_id in found]
    raise Refusal(f"Channel {channel_id} has no finished game.")


async def delete_games(host: Host, finished: Sequence[Game]) -> None:
    await host.db.commit(*(erasing.finished_game(game.id) for game in finished), erasing.unused_rules())
    await host.db.compact()


async def traces(host: Host, user_id: int) -> Traces:
    theirs = [await host.game(game_id) for game_id in await erasing.games_naming(host.db, user_id)]
    return Traces(theirs, len(await erasing.person(host.db, user_id)))


async def forget_person(host: Host, user_id: int) -> None:
    """Their practice games are deleted. Other people's go on, and those records hold no Discord id."""
    for game_id in await erasing.games_naming(host.db, user_id):
        async with host.change(game_id) as change:
            alone = change.game.practice and {c.user_id for c in change.game.chairs} <= {user_id, None}
            if alone:
                endings.conclude(change, endings.CANCELLED)
            else:
                await _withdraw(host, change, user_id)
        if alone:
            await host.db.commit(erasing.finished_game(game_id))
    await host.db.commit(*await erasing.person(host.db, user_id), erasing.unused_rules())
    await host.db.compact()


async def _withdraw(host: Host, change: Change, user_id: int) -> None:
    game = change.game
    game.gms = [gm for gm in game.gms if gm != user_id]
    if game.proposal and game.proposal.user_id == user_id:
        game.proposal = None
    if (chair := game.chair_of(user_id)) is None:
        return
    if game.phase is Phase.SIGNUP:
        game.chairs.remove(chair)
        game.closing = False
    elif game.phase is Phase.PLAYING and chair in game.living:
        await absences.vacate(host, change, chair, "The player of ", Name(chair.seat), " has left the game.")
    else:
        chair.user_id = None
