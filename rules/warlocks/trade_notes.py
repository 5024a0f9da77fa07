"""What an offer leaves unsaid: what goes with a province, and what would be lost. It comes of a dry run."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rules.core.prose import listed
from rules.core.sheet import Seat
from rules.core.trade import Trade
from rules.warlocks.events import Event, ManaChanged, RitualBroken
from rules.warlocks.fog import hidden
from rules.warlocks.phrases import describe_faith
from rules.warlocks.relations import pact_between
from rules.warlocks.trading import legs
from rules.warlocks.turn.context import Turn
from rules.warlocks.turn.trades import settle_trades
from rules.warlocks.view import View


def explain_trade(view: View, trade: Trade) -> list[str]:
    before, after = _settled(view, view.trades), _settled(view, [*view.trades, trade])
    notes = [note for giver, _, goods in legs(trade) for code in goods.places for note in _with(view, giver, code)]
    notes += _of_pact(view, trade)
    for seat, lost in (_overflow(after) - _overflow(before)).items():
        if not hidden(view.state, seat):
            notes.append(f"Warning: {lost} Mana would be lost, being over {seat}’s limit.")
    for event in after:
        if isinstance(event, RitualBroken) and event not in before:
            notes.append(f"Warning: giving up {view.rules.place(event.at)} would break {event.seat}’s ritual.")
    return notes


def _of_pact(view: View, trade: Trade) -> Iterator[str]:
    if trade.pact is None:
        return
    state, roads = view.state, ", and each may cross the other’s land" * (trade.pact.kind == "passage")
    until = state.turn + trade.pact.turns - 1
    yield f"To the end of turn {until}, neither may attack without openly betraying the other{roads}."
    if old := pact_between(state, trade.proposer, trade.partner):
        yield f"It replaces their {old.kind} to turn {old.until}."
    yield from (f"{said}." for seat in (trade.proposer, trade.partner) if (said := describe_faith(state, seat)))


def _settled(view: View, trades: Sequence[Trade]) -> list[Event]:
    settle_trades(turn := Turn(view.rules, view.state, {}, None), trades)
    return turn.events


def _overflow(events: Sequence[Event]) -> Counter[Seat]:
    return sum((Counter({each.seat: each.lost}) for each in events if isinstance(each, ManaChanged)), Counter())


def _with(view: View, giver: Seat, code: str) -> Iterator[str]:
    rules, province = view.rules, view.state.provinces[code]
    contents = [rules.counted(kind, count) for kind, count in province.pieces.items()]
    contents += [f"its {rules.improvements[key].name}" for key in province.improvements] + ["its Node"] * province.node
    pinned = " Traded pieces stay put for that turn." * bool(province.pieces)
    if contents:
        yield f"{rules.place(code)} goes with {listed(contents, 'and')}.{pinned}"
    if heroes := [name for name, hero in view.state.heroes.items() if hero.at == code and hero.serves(giver)]:
        yield f"{listed(heroes, 'and')} would go home to {giver}’s Tower."
