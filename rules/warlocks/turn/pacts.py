"""Pacts are made with the trades, broken straight after, and run out at the end of the close. Friends do no harm."""

from rules.core.sheet import Seat
from rules.core.trade import Trade
from rules.warlocks.effects import Bind, Modify, Raze, Strike
from rules.warlocks.events import PactBroken, PactEnded, PactMade
from rules.warlocks.orders import Betray
from rules.warlocks.relations import allied, friends, has_passage, pact_between
from rules.warlocks.rulebook import Magic
from rules.warlocks.state import Betrayal, Treaty
from rules.warlocks.turn.context import Turn


def make_pact(turn: Turn, trade: Trade) -> None:
    """Puts the trade's pact, if it has one, in the place of any that the two had."""
    if trade.pact is None:
        return
    state, (one, other) = turn.state, sorted((trade.proposer, trade.partner))
    old = pact_between(state, one, other)
    made = Treaty((one, other), "peace" if trade.pact.kind == "peace" else "passage", state.turn + trade.pact.turns - 1)
    state.pacts = [*(pact for pact in state.pacts if pact != old), made]
    turn.events.append(PactMade(made, renewed=old is not None))


def break_pacts(turn: Turn) -> None:
    """Breaks the pacts that are betrayed. If each of two betrays the other, both have broken faith."""
    turn.obey(Betray, _betray)
    for event in turn.events:
        if isinstance(event, PactBroken) and event.pact in turn.state.pacts:
            turn.state.pacts.remove(event.pact)


def end_pacts(turn: Turn) -> None:
    """Ends those whose last turn this is, and drops those of the fallen."""
    state = turn.state
    live = [pact for pact in state.pacts if all(seat in state.warlocks for seat in pact.between)]
    state.pacts = [pact for pact in live if pact.until > state.turn]
    turn.events += [PactEnded(pact) for pact in live if pact.until <= state.turn and not state.ending]


def trespass(turn: Turn, seat: Seat, path: tuple[str, ...]) -> str | None:
    """Why that march would wrong a friend, if it would."""
    for code in path[1:]:
        owner = turn.state.provinces[code].owner
        if owner != seat and friends(turn.state, seat, owner):
            if not has_passage(turn.state, seat, owner):
                return _spared(turn, seat, code, "To march in")
            if code == path[-1]:
                return _spared(turn, seat, code, "To attack", " You may cross it, but not stop: name a place beyond.")
    return None


def closed_road(turn: Turn, seat: Seat, path: tuple[str, ...]) -> str | None:
    """Why a march that counted on passage has none, if the host has just broken the pact."""
    crossed = {turn.state.provinces[code].owner for code in path[1:-1]}
    traitors = [each.seat for each in turn.events if isinstance(each, PactBroken) and each.victim == seat]
    return next((f"{host} has broken your pact, and closed the road." for host in traitors if host in crossed), None)


def ill_will(turn: Turn, seat: Seat, magic: Magic, target: str | None) -> str | None:
    """Why that spell or prayer may not be aimed there, if it would harm a friend."""
    if target is None or not friends(turn.state, seat, turn.state.provinces[target].owner):
        return None
    harms = any(
        isinstance(effect, Strike | Raze | Bind) or (isinstance(effect, Modify) and effect.whose == "enemies")
        for effect in magic.effects
    )
    return _spared(turn, seat, target, "To work harm there") if harms else None


def _betray(turn: Turn, seat: Seat, order: Betray) -> str | None:
    pact = pact_between(turn.state, seat, order.partner)
    if allied(turn.state, seat, order.partner):
        return f"{order.partner} is your ally, and you win or lose together."
    if pact is None:
        return f"You have no pact with {order.partner}."
    if (broken := PactBroken(seat, order.partner, pact)) in turn.events:
        return "That is already in your orders."
    turn.state.betrayals.append(Betrayal(seat, order.partner, turn.state.turn))
    turn.state.betrayals.sort(key=lambda each: (each.turn, each.by, each.of))
    turn.events.append(broken)
    return None


def _spared(turn: Turn, seat: Seat, code: str, purpose: str, besides: str = "") -> str:
    owner, place = turn.state.provinces[code].owner, turn.rules.place(code)
    pact = pact_between(turn.state, seat, owner)
    if pact is None or allied(turn.state, seat, owner):
        return f"{place} belongs to your ally {owner}.{besides}"
    return (
        f"{place} belongs to {owner}, with whom you have a pact to the end of turn {pact.until}.{besides} "
        f'{purpose}, first order "betray {owner}". Everyone will know of it, and remember.'
    )
