"""Teammates' orders in words, for a game whose teams share their drafts."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from msgspec import Raw, json

from bot.host.engine.frozen import load_orders, load_state
from bot.host.engine.jobs import Position
from bot.host.engine.opaque import HostedRuleset
from bot.host.engine.playing import think
from rules.core.sheet import Seat
from rules.core.trade import Trade


def drafts(
    position: Position, saved: Mapping[Seat, bytes], computers: Mapping[Seat, str], seed: str
) -> dict[Seat, Sequence[str]]:
    """People's drafts as saved, and the orders that each computer would give if the turn closed now."""
    ruleset, trades = position.frozen.open(), json.encode(position.trades)
    written: dict[Seat, Sequence[str]] = {
        seat: [ruleset.write(order) for order in load_orders(ruleset, Raw(draft))] for seat, draft in saved.items()
    }
    return written | {
        seat: _plan(ruleset, position.state, trades, seat, level, seed) for seat, level in computers.items()
    }


@lru_cache(maxsize=64)
def _plan(ruleset: HostedRuleset, state: str, trades: bytes, seat: Seat, level: str, seed: str) -> tuple[str, ...]:
    view = ruleset.view(load_state(ruleset, state), seat, json.decode(trades, type=list[Trade]))
    return tuple(map(ruleset.write, think(ruleset, view, level, f"{seed}/{seat}")))
