"""The thinking that workers do. Each function is pure, and takes and gives only what can cross between processes."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Raw, Struct

from bot.host.frozen import Frozen, dump, dump_orders, load_orders, load_state, plain
from rules.core.dice import Dice, Roll, Whim
from rules.core.draft import Reading
from rules.core.ruleset import AnyRuleset, Outcome, Standing
from rules.core.sheet import Seat, Sheet
from rules.core.trade import Trade


class Played(Struct, frozen=True):
    state: str
    standing: Standing
    events: list[Any]
    rolls: list[Roll] = []
    orders: dict[Seat, list[Any]] = {}


class Position(Struct, frozen=True):
    """The open turn, from which any seat's view can be made."""

    frozen: Frozen
    state: str
    trades: Sequence[Trade] = ()

    def view(self, seat: Seat | None) -> tuple[AnyRuleset, Any]:
        ruleset = self.frozen.open()
        return ruleset, ruleset.view(load_state(ruleset, self.state), seat, self.trades)


def _played(ruleset: AnyRuleset, outcome: Outcome[Any, Any], rolls: list[Roll], orders: Any = None) -> Played:
    return Played(
        dump(outcome.state), ruleset.standing(outcome.state), plain(outcome.events), rolls, plain(orders or {})
    )


def set_up(frozen: Frozen, sheets: Sequence[Sheet], key: bytes) -> Played:
    ruleset, dice = frozen.open(), Dice(key)
    return _played(ruleset, ruleset.setup(sheets, dice), dice.rolls)


def close(
    position: Position, drafts: Mapping[Seat, bytes], computers: Mapping[Seat, str], seed: str, key: bytes
) -> Played:
    ruleset, dice = position.frozen.open(), Dice(key)
    drafts = {**drafts, **{seat: think(position, seat, level, seed) for seat, level in computers.items()}}
    orders = {seat: load_orders(ruleset, Raw(drafts[seat])) for seat in sorted(drafts)}
    outcome = ruleset.resolve(load_state(ruleset, position.state), orders, position.trades, dice)
    return _played(ruleset, outcome, dice.rolls, orders)


def think(position: Position, seat: Seat, level: str, seed: str) -> bytes:
    ruleset, view = position.view(seat)
    orders = ruleset.computer(view, level, Whim(f"{seed}/{seat}"))
    return bytes(dump_orders(ruleset.check(view, orders).orders))


def consider(position: Position, trade: Trade, level: str) -> bool:
    ruleset, view = position.view(trade.partner)
    return ruleset.accepts(view, trade, level)


def read(position: Position, seat: Seat, draft: bytes, text: str) -> Reading[Any]:
    ruleset, view = position.view(seat)
    return ruleset.read(view, load_orders(ruleset, Raw(draft)), text)


def edit(position: Position, text: str) -> tuple[Played, list[str]]:
    """With what it changes, in words."""
    ruleset = position.frozen.open()
    outcome = ruleset.edit(load_state(ruleset, position.state), text)
    return _played(ruleset, outcome, []), ruleset.describe_edit(outcome.events)
