"""Deleting finished games, or a person's data, for good."""

from collections.abc import Sequence

from msgspec import Struct

from bot.host.actions import absences
from bot.host.core.change import Change
from bot.host.core.host import Host
from bot.store import erasing, games, people
from bot.store.model import Game, Person, Phase
from bot.store.posts import Name
from rules.core.errors import Refusal


class Traces(Struct, frozen=True):
    """Everywhere that a person appears in the database."""

    games: list[Game]
    person: Person | None
    """Their choices and DM channel, if any are stored."""
    messages: int
    """DMs of theirs that are kept, as when they have not said which game one is for."""
    mentions: int
    """Journal entries and waiting posts."""
    notes: int = 0
    """Petitions, whispers, stories, narration and rulings that they wrote."""
    votes: int = 0
    """Cast in ballots where they had no seat."""

    @property
    def found(self) -> bool:
        return bool(self.games or self.person or self.messages or self.mentions or self.notes or self.votes)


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
    await host.db.commit(*(erasing.finished_game(game.id) for game in finished))
    await clear_remains(host)


async def clear_remains(host: Host) -> None:
    """Removes what a deletion leaves behind: rules that no game uses, and old pages in the database's log."""
    async with host.founding:  # a new game's rules are stored just before it is
        await host.db.commit(erasing.unused_rules())
    await host.db.empty_log()


async def traces(host: Host, user_id: int) -> Traces:
    db = host.db
    named = [await games.get(db, game_id) for game_id in await erasing.games_naming(db, user_id)]
    rows = await erasing.own_rows(db, user_id)
    person = await people.person(db, user_id) if rows.pop("people", 0) else None
    messages = len(await people.held(db, user_id)) + rows.get("missed_messages", 0)
    mentions = len(await erasing.mentions(db, user_id))
    notes, votes = rows.get("notes", 0) + rows.get("whispers", 0), rows.get("votes", 0)
    return Traces([game for game in named if game], person, messages, mentions, notes, votes)


def goes_with(game: Game, user_id: int) -> bool:
    """Whether a game is that person's practice game, and so is deleted with their data."""
    players = {chair.user_id for chair in game.chairs} - {None}
    return game.practice and (players or set(game.gms[:1])) == {user_id}


async def forget_person(host: Host, user_id: int) -> None:
    """Deletes a person's data. Safe while the bot runs, and to repeat. Others' games go on, without their id."""
    for game_id in await erasing.games_naming(host.db, user_id):
        if await games.get(host.db, game_id) is None:
            continue
        async with host.change(game_id) as change:
            if goes_with(change.game, user_id):
                change.write(erasing.game(game_id))
            else:
                await _withdraw(host, change, user_id)
                change.game.forget_tenures(user_id)
    await host.db.commit(*await erasing.person(host.db, user_id))
    await clear_remains(host)


async def _withdraw(host: Host, change: Change, user_id: int) -> None:
    game = change.game
    game.gms = [gm for gm in game.gms if gm != user_id]
    game.drop_guest(user_id)
    if (asked := game.proposal) and user_id in (asked.user_id, asked.guest and asked.guest.user_id):
        game.proposal = None
    if (chair := game.chair_of(user_id)) is None:
        return
    if game.phase is Phase.SIGNUP:
        game.free_chair(chair)
        game.closing = False
    elif game.phase is Phase.PLAYING and chair in game.living:
        game.touched_at = change.now  # so that a turn which is being resolved is resolved again, without their draft
        await absences.vacate(host, change, chair, "The player of ", Name(chair.seat), " has left the game.")
    else:
        chair.user_id = None
