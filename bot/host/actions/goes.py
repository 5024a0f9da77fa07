"""Finding where a past turn, or one seat's go, began.

A person's go begins at a record. A caretaker's or a computer's begins part of the way through one, so its position is
found by playing that record again with the key that it revealed.
"""

from collections.abc import Sequence

from msgspec import Struct

from bot.host.core.host import Host
from bot.host.engine import jobs
from bot.host.engine.frozen import Frozen, dump, dump_orders, load_orders, load_state, plain
from bot.host.engine.playing import Run
from bot.store import history
from bot.store.history import Opening
from bot.store.model import Game, Status
from bot.store.record import Record
from rules.core.dice import Dice
from rules.core.errors import Refusal
from rules.core.sheet import Seat

_MOST_TURNS_IN_A_RECORD = 2


class Start(Struct, frozen=True):
    """The position at the start of a turn or a go."""

    state: str
    standing: Status
    revision: int
    """The record that holds the position, or that passed through it."""
    batches: int | None = None
    """If it passed through: how many of its batches came before."""
    events: list[object] = []
    """If it passed through: what had happened since the last person's go began."""
    had_gone: list[Seat] = []
    """If it passed through: the seats whose goes in it came before."""


async def of_turn(host: Host, game: Game, turn: int) -> Start:
    """Where all seats act at once. Edits that were made during the turn stand."""
    _, last = await history.revisions_of_turn(host.db, game.id, turn)
    return await _at(host, game, last)


async def of_go(host: Host, game: Game, turn: int | None, seat: Seat | None) -> Start:
    """The latest go that fits. With no seat it is a person's, and not the open one unless that has been begun."""
    around = game.turn if turn is None else turn
    first = around - _MOST_TURNS_IN_A_RECORD if turn is None else turn
    openings = await history.openings(host.db, game.id, first, around + _MOST_TURNS_IN_A_RECORD)
    untouched = None
    for opening in reversed(openings):
        if opening.cut is None and turn in (None, opening.turn):
            start = await _at(host, game, opening.revision)
            if start.standing.acting and seat in (None, *start.standing.acting):
                if seat or start.state != (await host.position(game)).state:
                    return start
                untouched = start
        if seat is not None and (within := await _within(host, game, opening, turn, seat)):
            return within
    if untouched:
        return untouched
    if turn is None:
        raise Refusal(f"{seat or 'Nobody'} has had no go lately. Give the turn as well.")
    raise Refusal(
        f"{seat} has had no go in turn {turn}."
        if seat
        else f"No person had a go in turn {turn}. Say whose go you mean."
    )


async def _at(host: Host, game: Game, revision: int) -> Start:
    state = await history.position(host.db, game.id, revision)
    position = jobs.Position(await host.frozen(game), state)
    return Start(state, await host.workers.run_small(jobs.standing, position), revision)


async def _within(host: Host, game: Game, opening: Opening, turn: int | None, seat: Seat) -> Start | None:
    record = await history.record(host.db, game.id, opening.revision)
    if not any(seat in batch for batch in record.then):
        return None
    before, steps = await history.leading_to(host.db, game.id, opening.revision)
    after = await history.position(host.db, game.id, opening.revision)
    return await host.workers.run(
        _replay, await host.frozen(game), before, [*steps, record], after, opening.cut, turn, seat
    )


def _replay(
    frozen: Frozen,
    before: str | None,
    records: Sequence[Record],
    after: str,
    cut: int | None,
    turn: int | None,
    seat: Seat,
) -> Start | None:
    """The start of that seat's last go within the last of `records`, which lead from `before` to `after`."""
    ruleset, last = frozen.open(), records[-1]
    dice = Dice(bytes.fromhex(last.key or ""))
    if before is None:
        outcome = ruleset.setup(last.sheets, dice)
        run = Run(ruleset, outcome.state, dice, {}, "")
        run.events += outcome.events
    else:
        run = Run(ruleset, load_state(ruleset, before), dice, {}, "")
    found = None
    go = None if before is None else run.go
    for record in records:
        for index, batch in enumerate(record.batches_played):
            previous, go = go, run.go
            if go != previous and seat in go[1] and turn in (None, go[0]) and (cut is None or index < cut):
                had_gone = [other for earlier in record.batches_played[:index] for other in earlier]
                found = Start(dump(run.state), run.standing, last.revision, index, plain(run.events), had_gone)
            run.resolve({each: load_orders(ruleset, dump_orders(orders)) for each, orders in batch.items()})
    if found and plain(run.state) != plain(load_state(ruleset, after)):
        raise Refusal(
            "That go was played for its seat by an earlier version of the rules, so I cannot find where it began. "
            "Go back to the person's go before it."
        )
    return found
