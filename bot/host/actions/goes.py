"""Finding where a past turn, phase or go began.

A person's go begins at a record. A caretaker's or a computer's begins part of the way through one, so its position is
found by playing that record again with the key that it revealed.
"""

from collections.abc import Sequence
from itertools import pairwise

from msgspec import Struct, structs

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
from rules.core.names import fold
from rules.core.phase import TurnPhase
from rules.core.prose import listed
from rules.core.sheet import Seat

_MOST_TURNS_IN_A_RECORD = 2


class Start(Struct, frozen=True):
    """The position at the start of a turn, a phase or a go."""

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
    opened_by: int | None = None
    """The record that opened it, if edits or rollbacks came between that and `revision`."""
    closed_by: int | None = None
    """Where all seats acted at once: the record that holds their orders."""

    @property
    def phase(self) -> TurnPhase:
        return self.standing.phase or TurnPhase()


async def of_phase(host: Host, game: Game, turn: int | None, name: str | None) -> Start:
    """A phase that has closed: the latest with that name, or else the first of that turn, or else the latest of all.

    Edits that were made during it stand, where all seats acted at once.
    """
    closed = list(pairwise(await history.openings(host.db, game.id, 1, game.turn)))
    if not closed:
        raise Refusal("No turn has closed yet, so there is nothing to roll back.")
    first, latest = closed[0][0].turn, closed[-1][0].turn
    if turn is not None and not first <= turn <= latest:
        raise Refusal(f"The game can go back to a turn from {first} to {latest}.")
    turns = (latest - 1, latest) if turn is None else (turn,)
    fitting = [pair for pair in closed if pair[0].turn in turns]
    if not fitting:
        raise Refusal(f"No turn {turn} was opened in this game's record. Choose an earlier or a later one.")
    names = []
    for opening, closing in fitting if turn and not name else reversed(fitting):
        start = await _at(host, game, opening.revision)
        if not name or fold(name) in map(fold, [start.phase.name, *start.standing.acting * start.phase.one_by_one]):
            if start.phase.one_by_one:
                return start
            last = await _at(host, game, closing.revision - 1)
            return structs.replace(last, opened_by=opening.revision, closed_by=closing.revision)
        names.append(start.phase.name)
    if not any(names):
        raise Refusal("In this game everyone plays at once, so there are no goes. Give only the turn.")
    raise Refusal(f"No phase of that name has closed. Choose {listed(sorted(set(filter(None, names))), 'or')}.")


async def of_go(host: Host, game: Game, turn: int | None, seat: Seat | None) -> Start:
    """The latest go that fits. With no seat it is a person's, and not the open one unless that has been begun."""
    around = game.turn if turn is None else turn
    first = around - _MOST_TURNS_IN_A_RECORD if turn is None else turn
    openings = await history.openings(host.db, game.id, first, around + _MOST_TURNS_IN_A_RECORD)
    untouched = None
    for opening in reversed(openings):
        if opening.cut is None and turn in (None, opening.turn):
            start = await _at(host, game, opening.revision)
            if not start.phase.one_by_one and seat is None and opening is not openings[-1]:
                return await of_phase(host, game, start.standing.turn, start.phase.name)
            if start.phase.one_by_one and start.standing.acting and seat in (None, *start.standing.acting):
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
    position = await host.position_after(game, revision)
    return Start(position.state, game.paced(await host.workers.run_small(jobs.standing, position)), revision)


async def _within(host: Host, game: Game, opening: Opening, turn: int | None, seat: Seat) -> Start | None:
    record = await history.record(host.db, game.id, opening.revision)
    if not any(seat in batch for batch in record.then):
        return None
    before, steps = await history.leading_to(host.db, game.id, opening.revision)
    after = await history.position(host.db, game.id, opening.revision)
    return await host.workers.run(
        _replay, await host.frozen(game, opening.revision), before, [*steps, record], after, opening.cut, turn, seat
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
        outcome = jobs.first_position(ruleset, last.sheets, last.start, dice)
        run = Run(ruleset, outcome.state, dice, {}, "")
        run.events += outcome.events
    else:
        run = Run(ruleset, load_state(ruleset, before), dice, {}, "")
    found = None
    go = None if before is None else run.go
    for record in records:
        for index, batch in enumerate(record.batches_played):
            previous, go = go, run.go
            its_go = run.phase.one_by_one and seat in run.standing.acting
            if go != previous and its_go and turn in (None, go[0]) and (cut is None or index < cut):
                had_gone = [other for earlier in record.batches_played[:index] for other in earlier]
                found = Start(dump(run.state), run.standing, last.revision, index, plain(run.events), had_gone)
            run.resolve(
                {each: load_orders(ruleset, dump_orders(orders)) for each, orders in batch.items()},
                () if index else record.trades,
            )
    if found and plain(run.state) != plain(load_state(ruleset, after)):
        raise Refusal(
            "That go was played for its seat by an earlier version of the rules, so I cannot find where it began. "
            "Go back to the person's go before it."
        )
    return found
