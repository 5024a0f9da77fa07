"""The thinking that workers do. Each function is pure, and takes and gives only what can cross between processes."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Raw, Struct

from bot.host.engine.frozen import Frozen, dump, load_orders, load_state, plain
from bot.host.engine.playing import Run
from rules.core.dice import Dice, Roll
from rules.core.errors import Refusal
from rules.core.report import Answer
from rules.core.ruleset import AnyRuleset, Standing
from rules.core.sheet import Seat, Sheet
from rules.core.trade import Trade


class Played(Struct, frozen=True):
    state: str
    standing: Standing
    events: list[Any]
    rolls: list[Roll] = []
    batches: list[dict[Seat, list[Any]]] = []
    """The orders of each `resolve`, in order."""


class PlayContext(Struct, frozen=True):
    """What a worker needs to play on, and no view may hold."""

    key: bytes
    computers: dict[Seat, str]
    seed: str


class Position(Struct, frozen=True):
    """The open turn, from which any seat's view can be made."""

    frozen: Frozen
    state: str
    trades: Sequence[Trade] = ()

    def view(self, seat: Seat | None) -> tuple[AnyRuleset, Any]:
        ruleset = self.frozen.open()
        return ruleset, ruleset.view(load_state(ruleset, self.state), seat, self.trades)


def _played(run: Run) -> Played:
    return Played(dump(run.state), run.standing, plain(run.events), run.dice.rolls, plain(run.batches))


def _run(position: Position, table: PlayContext) -> Run:
    ruleset = position.frozen.open()
    return Run(ruleset, load_state(ruleset, position.state), Dice(table.key), table.computers, table.seed)


def set_up(frozen: Frozen, sheets: Sequence[Sheet], table: PlayContext) -> Played:
    ruleset, dice = frozen.open(), Dice(table.key)
    outcome = ruleset.setup(sheets, dice)
    run = Run(ruleset, outcome.state, dice, table.computers, table.seed)
    run.events += outcome.events
    if ruleset.stepwise and run.has_people:
        run.play_computers()
    return _played(run)


def close(position: Position, drafts: Mapping[Seat, bytes], table: PlayContext) -> Played:
    run = _run(position, table)
    run.close({seat: load_orders(run.ruleset, Raw(draft)) for seat, draft in drafts.items()}, position.trades)
    return _played(run)


def step(position: Position, seat: Seat, batch: bytes, table: PlayContext) -> tuple[Played, Answer, bool]:
    """With what its player is told, and whether it ended their go. If it did, the computers have played on."""
    run = _run(position, table)
    run.resolve({seat: load_orders(run.ruleset, Raw(batch))})
    answer = run.ruleset.answer(run.ruleset.view(run.state, seat), run.events)
    run.play_computers()
    return _played(run), answer, run.moved_on


def consider(position: Position, trade: Trade, level: str) -> bool:
    ruleset, view = position.view(trade.partner)
    return ruleset.accepts(view, trade, level)


def offer(position: Position, seat: Seat, partner: Seat, gives: str, gets: str) -> Trade:
    ruleset, view = position.view(seat)
    trade = ruleset.read_trade(view, partner, gives, gets)
    ruleset.check_trade(view, trade)
    return trade


def check_trade(position: Position, seat: Seat | None, trade: Trade) -> None:
    ruleset, view = position.view(seat)
    ruleset.check_trade(view, trade)


def why_void(position: Position, trade: Trade) -> str:
    """Empty if the trade can still be made."""
    try:
        check_trade(position, None, trade)
    except Refusal as refusal:
        return str(refusal)
    return ""


def edit(position: Position, text: str) -> tuple[Played, list[str]]:
    """With what it changes, in words."""
    ruleset = position.frozen.open()
    outcome = ruleset.edit(load_state(ruleset, position.state), text)
    played = Played(dump(outcome.state), ruleset.standing(outcome.state), plain(outcome.events))
    return played, ruleset.describe_edit(outcome.events)


def standing(position: Position) -> Standing:
    ruleset = position.frozen.open()
    return ruleset.standing(load_state(ruleset, position.state))


def fellow_victors(position: Position, seat: Seat) -> tuple[Seat, ...]:
    ruleset = position.frozen.open()
    return ruleset.fellow_victors(load_state(ruleset, position.state), seat)
