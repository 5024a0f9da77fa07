"""Looking things up: maps, reports and odds. Each shows its reader's own view and no more."""

import logging

from msgspec import structs

from bot.host.actions import pace, publishing, stewards
from bot.host.core import mentions, notebook
from bot.host.core.host import Host
from bot.host.engine import lookups, pictures
from bot.host.engine.jobs import Position
from bot.host.engine.pictures import Picture, Turn
from bot.host.workers.errors import JobError
from bot.store import history
from bot.store.model import Game
from rules.core.errors import Refusal
from rules.core.report import Odds, Report, Section
from rules.core.sheet import REFEREE, Seat

log = logging.getLogger(__name__)


def reader(game: Game, user_id: int | None) -> Seat | None:
    """The seat whose view a person gets. Anyone with none gets the public's, but for a GM who sees everything."""
    if user_id is not None and notebook.sees_all(game, user_id):
        return REFEREE
    chair = None if user_id is None else game.chair_of(user_id)
    return chair.seat if chair else None


async def turn_of(host: Host, game: Game, number: int | None = None, *, as_told: bool = False) -> Turn:
    """A turn as it stood while it was open, with the events that led to it. By default the current one.

    A past turn, or any `as_told`, is under the rules with which it opened.
    """
    if game.standing is None:
        raise Refusal("This game has not started.")
    number = game.turn if number is None else number
    first = 1 if number == game.turn else await turn_number(host, game, 1)
    if not first <= number <= game.turn:
        span = f"has reached turn {game.turn}" if first == 1 else f"has a record only from turn {first}"
        raise Refusal(f"This game {span}, so ask for a turn from {first} to {game.turn}.")
    opening, last = await history.revisions_of_turn(host.db, game.id, number)
    if last is None:
        raise Refusal(f"This game has no turn {number}: a GM's edit passed over it.")
    if game.has_seatless_gm and (number < game.turn or as_told) and await _is_lock(host, game, opening):
        *before, _ = await history.openings(host.db, game.id, number, number)
        opening, last = before[-1].revision, await history.last_kept(host.db, game.id, opening - 1)
    if number < game.turn or as_told:  # what led to it was played under the rules before any amendment
        last = min([last, *(each.until - 1 for each in game.earlier_rules if each.until > opening)])
        last = await history.last_kept(host.db, game.id, last)
    position = await host.position_after(game, last)
    steps = number == game.turn and game.turn_phase.one_by_one
    return Turn(position, await history.events(host.db, game.id, opening, last if steps else opening), opening)


async def _is_lock(host: Host, game: Game, revision: int) -> bool:
    return (await history.record(host.db, game.id, revision)).held


async def turn_after(host: Host, game: Game, revision: int) -> Turn:
    """A turn as an update showed it, even if a rollback has since undone it."""
    if not 1 <= revision <= game.revision:
        raise Refusal("That update is not in this game's record.")
    position = await host.position_after(game, revision)
    (kind, turn), opening = await history.kind_and_turn(host.db, game.id, revision), revision
    if kind not in ("setup", "close"):
        opening, _ = await history.revisions_of_turn(host.db, game.id, turn)
    return Turn(position, await history.events(host.db, game.id, opening, opening), opening)


async def turn_number(host: Host, game: Game, revision: int) -> int:
    """The turn that was open after that record."""
    return (await history.kind_and_turn(host.db, game.id, revision))[1]


async def map_picture(
    host: Host, game: Game, user_id: int, turn: int | None = None, focus: str | None = None
) -> Picture:
    """A turn's map as that person may see it. Before the start, the map of starts."""
    await _require_map(host, game)
    focus = focus and mentions.in_option(game.chairs, focus)
    host.pictures.spend(user_id)
    if game.standing is not None:
        return await host.workers.run(pictures.draw, await turn_of(host, game, turn), reader(game, user_id), focus)
    starts = await signup_picture(host, game)
    if starts is None:
        raise Refusal("This game has no map to show until it starts.")
    return starts


async def signup_picture(host: Host, game: Game) -> Picture | None:
    """The map of starts, or of what all may see of the position from which the game carries on."""
    frozen = await host.frozen(game)
    if game.starts_from and frozen.open().has_map:
        return await host.workers.run(pictures.draw, Turn(Position(frozen, game.starts_from.state), []), None)
    return await host.workers.run(pictures.signup, frozen, [chair.sheet for chair in game.chairs])


async def _require_map(host: Host, game: Game) -> None:
    if not (await host.ruleset(game)).has_map:
        raise Refusal("This game has no map. /report shows how things stand.")


async def map_text(
    host: Host, game: Game, user_id: int, turn: int | None = None, focus: str | None = None
) -> list[Section]:
    await _require_map(host, game)
    focus = focus and mentions.in_option(game.chairs, focus)
    shown = await turn_of(host, game, turn)
    return await host.workers.run_small(pictures.spell_out, shown, reader(game, user_id), focus)


async def position_picture(host: Host, game: Game, user_id: int, position: Position) -> Picture:
    """The map that an edit or a rollback would leave."""
    host.pictures.spend(user_id)
    return await host.workers.run(pictures.draw, Turn(position, []), reader(game, user_id))


async def report(host: Host, game: Game, user_id: int | None, turn: Turn) -> Report:
    """That person's report on the turn, or with no person the public one."""
    return await seat_report(host, game, reader(game, user_id), turn)


async def seat_report(host: Host, game: Game, seat: Seat | None, turn: Turn) -> Report:
    """A seat's report. Where seats act one by one it runs from the seat's last go, over any posts in between."""
    earlier: list[int] = []
    opening = turn.opening
    if seat is not None and opening and game.turn_phase.one_by_one:
        earlier = await _earlier_posts(host, game, seat, opening)
        events = [event for revision in earlier for event in await history.events(host.db, game.id, revision, revision)]
        turn = Turn(turn.position, [*events, *turn.events])
    made = await host.workers.run_small(pictures.report, turn, seat)
    if seat is None:
        return made
    made = await stewards.in_report(host, game, seat, [*earlier, opening], made)
    made = await pace.in_report(host, game, seat, opening, made)
    return structs.replace(made, prose=await publishing.for_seat(host, game, seat, [*earlier, opening]))


async def _earlier_posts(host: Host, game: Game, seat: Seat, opening: int) -> list[int]:
    """The revisions of the posts before that one, from the seat's last go on, but for those that a rollback undid."""
    record = await history.record(host.db, game.id, opening)
    standing = await history.openings(host.db, game.id, record.turn - 1, record.turn)
    earlier: list[int] = []
    for revision in reversed([each.revision for each in standing if each.revision < opening and each.cut is None]):
        if any(seat in batch for batch in record.batches_played):
            break
        record = await history.record(host.db, game.id, revision)
        earlier.insert(0, revision)
    return earlier


async def enclosures(host: Host, game: Game, user_id: int, turn: Turn) -> list[Picture]:
    """The pictures that go with that person's report. Past their allowance, or if drawing fails, it goes without."""
    try:
        host.pictures.spend(user_id)
        return await host.workers.run(pictures.enclosures, turn, reader(game, user_id))
    except Refusal:
        return []
    except JobError as error:
        log.error("Game %d: a report's pictures could not be made: %s", game.id, error)
        return []


async def odds(host: Host, game: Game, user_id: int, text: str) -> Odds:
    return await host.workers.run_small(lookups.odds, await host.position(game), reader(game, user_id), text)


async def card(host: Host, game: Game, turn: pictures.Turn) -> pictures.Picture | None:
    """That turn's standings card, in a game that has one."""
    return await host.workers.run(pictures.card, turn) if (await host.ruleset(game)).has_card else None
