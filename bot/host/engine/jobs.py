"""The jobs in which workers run a game's rules. Each is pure, and its arguments and result can be pickled."""

from collections.abc import Mapping, Sequence

from msgspec import Raw, Struct, field, json, structs

from bot.host.engine import stewarding
from bot.host.engine.bargaining import Bargaining, bargain
from bot.host.engine.frozen import Frozen, dump, dump_orders, load_orders, load_state, plain
from bot.host.engine.opaque import Event, HostedRuleset, Order, State, View
from bot.host.engine.perspective import Perspective
from bot.host.engine.playing import Run, status_of
from bot.host.engine.recent import Recent
from bot.store.model import OwnPart, Status
from rules.core.ballot import Poll
from rules.core.dice import Dice, Roll
from rules.core.report import Answer
from rules.core.ruleset import Outcome
from rules.core.sheet import Seat, Sheet
from rules.core.stewards import Delegation
from rules.core.trade import Trade


class Played(Struct, frozen=True):
    """The result of play, as it is stored: the state as JSON, and events and orders as plain data."""

    state: str
    standing: Status
    events: list[object]
    rolls: list[Roll] = []
    batches: list[dict[Seat, list[object]]] = []
    """The orders of each `resolve`, in order."""
    poll: Poll | None = None
    own_parts: dict[Seat, OwnPart] = {}
    lapsed: dict[Seat, list[str]] = {}
    """The keys of the parts that have gone from each seat's delegation."""
    bargaining: Bargaining = field(default_factory=Bargaining)
    """What computer players agree and offer in the turn that now opens."""
    answer: Answer = field(default_factory=Answer)
    """For the seat whose go was closed."""


class PlayContext(Struct, frozen=True):
    """What a worker needs to play on, and no view may hold."""

    key: bytes
    computers: dict[Seat, str]
    seed: str
    delegations: dict[Seat, Delegation] = {}
    steps: dict[Seat, list[object]] = {}
    """For a seat with stewards, the orders that it has played in its open go."""
    listening: Sequence[Seat] = ()
    """The people to whom a computer player may make an offer."""
    together: bool = False


class Position(Struct, frozen=True):
    """The open turn, from which any seat's view can be made."""

    frozen: Frozen
    state: str
    trades: Sequence[Trade] = ()
    ahead: bool = False
    """For drafting before one's go: a seat sees it as though its go had come, and nothing is played at once."""

    def open(self) -> tuple[HostedRuleset, State]:
        """The true state, decoded afresh."""
        ruleset = self.frozen.open()
        return ruleset, load_state(ruleset, self.state)

    def load(self, seat: Seat | None) -> tuple[HostedRuleset, State]:
        """The state from which that reader's view is made."""
        ruleset, state = _loaded(self.frozen, self.state)
        early = self.ahead and ruleset.phase(state).one_by_one and seat not in ruleset.standing(state).acting
        return ruleset, ruleset.ahead(state, seat) if seat and early else state

    def view(self, seat: Seat | None) -> tuple[HostedRuleset, View]:
        return _viewed(self.frozen, self.state, json.encode(self.trades), self.ahead, seat)


@Recent
def _loaded(frozen: Frozen, state: str) -> tuple[HostedRuleset, State]:
    ruleset = frozen.open()
    return ruleset, load_state(ruleset, state)


@Recent
def _viewed(frozen: Frozen, state: str, trades: bytes, ahead: bool, seat: Seat | None) -> tuple[HostedRuleset, View]:
    ruleset, loaded = Position(frozen, state, ahead=ahead).load(seat)
    return ruleset, ruleset.view(loaded, seat, json.decode(trades, type=list[Trade]))


def _played(run: Run, drafted_together: Mapping[Seat, Sequence[Order]] | None = None) -> Played:
    work = {seat: stewarding.summed_up(run.ruleset, orders) for seat, orders in run.delegated.items()}
    own = {seat: run.own.get(seat, []) for seat in work} if drafted_together is None else drafted_together
    parts = {
        seat: OwnPart(plain(own.get(seat, [])), run.skipped.get(seat, []), work.get(seat)) for seat in {**own, **work}
    }
    lapsed = {
        seat: stewarding.lapsed(run.ruleset, run.state, seat, delegation)
        for seat, delegation in run.delegations.items()
    }
    played = Played(dump(run.state), run.standing, plain(run.events), run.dice.rolls, plain(run.batches))
    return structs.replace(played, own_parts=parts, lapsed=lapsed)


def _run(position: Position, context: PlayContext) -> Run:
    ruleset, state = position.open()
    run = Run(ruleset, state, Dice(context.key), context.computers, context.seed, context.delegations)
    run.own = {seat: load_orders(ruleset, dump_orders(orders)) for seat, orders in context.steps.items()}
    return run


def first_position(
    ruleset: HostedRuleset, sheets: Sequence[Sheet], start: str, dice: Dice, *, together: bool = False
) -> Outcome[State, Event]:
    """The game's own setup, or else `start`: the state from which it carries on."""
    first = Outcome(load_state(ruleset, start), []) if start else ruleset.setup(sheets, dice)
    if not together:
        return first
    paced = ruleset.play_together(first.state, dice)
    return Outcome(paced.state, [*first.events, *paced.events])


def set_up(frozen: Frozen, sheets: Sequence[Sheet], context: PlayContext, start: str = "") -> Played:
    ruleset, dice = frozen.open(), Dice(context.key)
    outcome = first_position(ruleset, sheets, start, dice, together=context.together)
    run = Run(ruleset, outcome.state, dice, context.computers, context.seed)
    run.events += outcome.events
    if run.has_people and not context.together:
        run.play_computers()
    return _played(run)


def close(position: Position, drafts: Mapping[Seat, bytes], context: PlayContext, poll: Poll | None = None) -> Played:
    run = _run(position, context)
    run.take_poll(poll)
    orders = {seat: load_orders(run.ruleset, Raw(draft)) for seat, draft in drafts.items()}
    answer = Answer()
    if not run.phase.one_by_one:
        run.close_phase(orders, position.trades)
    elif context.together:
        run.close_round(orders)
    else:
        (seat,) = run.standing.acting
        run.close_go(orders)
        answer = Perspective(run.ruleset, run.state, seat, run.events).answer()
    if not context.together:
        run.play_computers()
    bargaining = bargain(run.ruleset, run.state, context.computers, context.seed, context.listening)
    played = _played(run, orders if context.together else None)
    return structs.replace(played, poll=poll, bargaining=bargaining, answer=answer)


def step(position: Position, seat: Seat, batch: bytes, context: PlayContext) -> tuple[Played, Answer, bool]:
    """Plays one batch. Also gives its player's answer, and whether their go ended and the computers played on."""
    run = _run(position, context)
    run.play(seat, load_orders(run.ruleset, Raw(batch)))
    answer = Perspective(run.ruleset, run.state, seat, run.events).answer()
    run.play_computers()
    return _played(run), answer, run.moved_on


def edit(position: Position, text: str) -> tuple[Played, list[str]]:
    """Applies a GM's edit, and says in words what it changes."""
    ruleset, state = position.open()
    outcome = ruleset.edit(state, text)
    return _changed(ruleset, outcome), ruleset.describe_edit(outcome.events)


def add_seat(position: Position, sheet: Sheet) -> tuple[Played, list[str]]:
    """Brings in a late joiner, and says in words how they begin."""
    ruleset, state = position.open()
    outcome = ruleset.add_seat(state, sheet)
    return _changed(ruleset, outcome), ruleset.describe_edit(outcome.events)


def introduction(position: Position, seat: Seat) -> list[str]:
    ruleset, view = position.view(seat)
    return ruleset.introduction(view)


def _changed(ruleset: HostedRuleset, outcome: Outcome[State, Event]) -> Played:
    return Played(dump(outcome.state), status_of(ruleset, outcome.state), plain(outcome.events))


def standing(position: Position) -> Status:
    return status_of(*position.open())


def factions(position: Position) -> dict[str, tuple[Seat, ...]]:
    ruleset, state = position.open()
    return {name: tuple(seats) for name, seats in ruleset.factions(state).items()}


def fellow_victors(position: Position, seats: Sequence[Seat]) -> list[Seat]:
    ruleset, state = position.open()
    return [ally for seat in seats for ally in ruleset.fellow_victors(state, seat)]
