"""Which of a person's games a direct message is for. Where two could take it, the person is asked."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from enum import Enum, auto

from msgspec import Raw, Struct

from bot.host.core import mentions
from bot.host.core.host import Host
from bot.host.engine import handovers
from bot.host.engine.frozen import load_orders
from bot.host.engine.jobs import Position
from bot.host.workers.errors import JobError
from bot.store import games
from bot.store.model import Game, HeldText, Phase
from rules.core.errors import Refusal
from rules.core.prose import some
from rules.core.sheet import Seat
from rules.core.stewards import Delegation

PRACTICE_IDLE = timedelta(minutes=30)
"""A practice game that has not been played for this long gives way to its player's real games."""


class Route(Struct, frozen=True):
    games: list[Game]
    """The one that takes the message, or those among which its sender must choose."""
    why: str = ""
    """A sentence on why the sender's other games were passed over."""


class _Fit(Enum):
    """How a game's reader takes a text."""

    NONE = auto()
    DOUBTFUL = auto()
    GOOD = auto()


def in_play(theirs: Sequence[Game], user_id: int) -> list[Game]:
    """The started games in which that person is still playing."""
    return [game for game in theirs if game.phase is Phase.PLAYING and game.chair_of(user_id) in game.living]


def without_idle_practice(theirs: Sequence[Game], now: datetime) -> list[Game]:
    """The games that a DM, or a command in one, may mean. Beside a real game, practice counts only while it is played.

    One in a server's thread that has had no order yet is not being played by DM. It still counts beside a
    seat-by-seat game, where an order that went astray could not be undone.
    """
    real = [game for game in theirs if not game.practice]
    no_undo = any(game.turn_phase.one_by_one for game in real)

    def being_played(game: Game) -> bool:
        begun = game.guild_id is None or game.revision > 1 or any(chair.drafted for chair in game.chairs)
        return (begun or no_undo) and now - game.touched_at < PRACTICE_IDLE

    return [game for game in theirs if not (real and game.practice) or being_played(game)]


async def route(host: Host, user_id: int, message: HeldText, theirs: Sequence[Game], *, orders: bool) -> Route:
    """Chooses among games that are `in_play`. Without `orders` the message is a word, such as `ready`, that all take.

    A game whose turn has just closed is not ruled out, or its late orders would land in another.
    """
    likely = without_idle_practice(theirs, message.sent_at)
    idle = [game for game in theirs if game not in likely]
    acting = [game for game in likely if game.chair_of(user_id) in game.acting or _has_moved_on(game, message)]
    waiting = [game for game in likely if game not in acting]
    not_yours = f"It is not your go in {some([game.name for game in waiting], 4)}. " * bool(waiting)
    hint = "For your practice game, begin a message with “practice:”." * bool(idle)
    unread = "None of your other games could use it. "
    readers = await _readers(host, user_id, message, acting, idle) if orders and (idle or len(acting) > 1) else []
    if readers and readers[0] in idle:
        # Practice under a real game's rules may have accepted what was only a slip in the real orders.
        alike = [game for game in likely if any(game.ruleset == reader.ruleset for reader in readers)]
        return Route([*alike, *readers], unread.strip())
    if acting:
        return Route(readers or acting, f"{unread if len(acting) > 1 else not_yours}{hint}".strip())
    # Any message brings back a player who is away, so such a game must hear of it.
    away = [game for game in waiting if any(c.user_id == user_id and not c.present for c in game.chairs)]
    if away or len(waiting) == 1:
        return Route((away or waiting)[:1], hint)
    if queueing := [game for game in waiting if (chair := game.chair_of(user_id)) and game.may_queue(chair)]:
        return Route((await _readers(host, user_id, message, queueing, []) if orders else []) or queueing, hint)
    raise Refusal(f"{not_yours}I will call you when it is. {hint}".strip())


def _has_moved_on(game: Game, message: HeldText) -> bool:
    """Whether the turn or the go in which the message was sent has closed."""
    return game.closing or message.sent_at < game.opened_at


async def _readers(
    host: Host, user_id: int, message: HeldText, acting: Sequence[Game], idle: Sequence[Game]
) -> list[Game]:
    """The games whose readers accept the text, or none if that settles nothing. Idle practice is the last resort."""
    for group in acting, idle:
        fits = [(game, await _fit(host, game, user_id, message)) for game in group]
        taking = [(game, fit) for game, fit in fits if fit is not _Fit.NONE]
        if taking:
            return [game for game, _ in taking] if any(fit is _Fit.GOOD for _, fit in taking) else []
    return []


async def reads_as_orders(host: Host, game: Game, user_id: int, message: HeldText) -> bool:
    return await _fit(host, game, user_id, message) is _Fit.GOOD


async def _fit(host: Host, game: Game, user_id: int, message: HeldText) -> _Fit:
    if _has_moved_on(game, message):  # the text may have suited the position that has gone
        return _Fit.DOUBTFUL
    chair = game.chair_of(user_id)
    if chair is None or not game.may_draft(chair):
        return _Fit.NONE
    draft = b"[]" if message.replace else bytes((await games.draft(host.db, game.id, chair.seat)).orders)
    text = mentions.in_orders(game.chairs, message.text)
    try:
        position, delegation = await host.position_for(game, chair.seat), Delegation(chair.stewards)
        return await host.workers.run_small(_try_reading, position, chair.seat, draft, delegation, text)
    except (JobError, Refusal):  # it failed, or took too long
        return _Fit.DOUBTFUL


def _try_reading(position: Position, seat: Seat, draft: bytes, delegation: Delegation, text: str) -> _Fit:
    """The text is read onto an empty draft too: an order that repeats or overspends is still this game's."""
    ruleset, view = position.view(seat)
    handed = handovers.read(ruleset, view, delegation, text)
    if handed.notes and not handed.rest.strip():
        return _Fit.GOOD
    before, text = load_orders(ruleset, Raw(draft)), handed.rest
    added = ruleset.read(view, before, text)
    alone = ruleset.read(view, [], text) if before else added
    changed = added.orders != before
    if (changed and not added.refused) or len(alone.orders) >= max(1, len(alone.refused)):
        return _Fit.GOOD
    asks = any(refused.meanings for refused in [*added.refused, *alone.refused])
    return _Fit.DOUBTFUL if changed or alone.orders or asks else _Fit.NONE
