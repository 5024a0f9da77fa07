"""Oaths of fealty. One is judged after the trades, and binds once step 8 has found no winner."""

from rules.core.prose import many
from rules.core.sheet import Seat
from rules.warlocks import fog
from rules.warlocks.events import Freed, Swore
from rules.warlocks.orders import Swear
from rules.warlocks.relations import allied, land_of_side, side
from rules.warlocks.rulebook import Rules, turn_title
from rules.warlocks.state import State
from rules.warlocks.turn.context import Turn

_NO_RIVAL = "{} would have no rival left, so it is too late to join."


def offer_oaths(turn: Turn) -> None:
    """Judges the oaths, the smallest realm's first. Each counts those before it as sworn."""
    if not turn.given(Swear):
        return
    sworn = turn.state.copy()
    for entry in sorted(turn.given(Swear), key=lambda entry: len(sworn.owned(entry.seat))):
        seat, liege = entry.seat, entry.order.liege
        newcomers = [each for each, served in sworn.lieges.items() if served == seat and each not in turn.state.lieges]
        if newcomers:
            entry.why = f"{newcomers[0]} swore to you first."
        elif not (why := bar_to_oath(turn.rules, sworn, seat, liege)):
            _swear(sworn, seat, liege)
        else:
            entry.why = why


def bind_oaths(turn: Turn) -> None:
    turn.obey(Swear, _bind)


def free_vassals(turn: Turn) -> None:
    """Ends the oaths of and to whoever has fallen."""
    state = turn.state
    for vassal, liege in list(state.lieges.items()):
        if vassal in state.fallen or liege in state.fallen:
            del state.lieges[vassal]
            if vassal in state.warlocks:
                turn.events.append(Freed(vassal, liege))


def lieges_for(rules: Rules, state: State, seat: Seat) -> list[Seat]:
    """The Warlocks to whom the seat may swear now. In fog there may be others, who own more than it knows of."""
    if bar_to_swearing(rules, state, seat):
        return []
    least = 2 * len(state.owned(seat))
    large = [name for name, land in state.lands().items() if len(land) >= least]
    return [name for name in large if bar_to_oath(rules, state, seat, name) is None]


def ceiling(rules: Rules) -> int:
    """The most provinces that a side may hold by an oath."""
    goal = rules.victory.provinces or len(rules.map.provinces) // 2 + 1
    return goal * rules.fealty.ceiling // 100 if rules.fealty else 0


def bar_to_swearing(rules: Rules, state: State, seat: Seat) -> str | None:
    """Why the seat can swear to nobody, if the reason is the same for every liege."""
    if rules.fealty is None or state.teams:
        return "This game has no oaths of fealty."
    if state.turn < rules.fealty.from_turn:
        return f"Nobody can swear fealty before {turn_title(rules.fealty.from_turn)}."
    if seat in state.lieges:
        return f"You are {state.lieges[seat]}'s vassal, and an oath cannot be taken back."
    return None


def bar_to_oath(rules: Rules, state: State, seat: Seat, liege: Seat) -> str | None:
    if why := bar_to_swearing(rules, state, seat):
        return why
    if liege == seat or liege not in state.warlocks:
        return "You can swear only to a rival whose Tower stands."
    if liege in state.lieges:
        return f"{liege} is a vassal of {state.lieges[liege]}, and can have none."
    if state.warlocks[liege].ritual:
        return f"{liege} has begun the ritual, so it is too late to join."
    if _last_rival(state, liege):
        return _NO_RIVAL.format(liege)
    mine, theirs = len(state.owned(seat)), len(state.owned(liege))
    if theirs < 2 * mine and fog.counted(state, liege):
        return f"A liege needs twice your {many(mine, 'province')}, and {liege} has {'fewer' if rules.fog else theirs}."
    if mine + land_of_side(state, liege) > ceiling(rules):
        return f"With you, {liege}'s side would hold over {ceiling(rules)} provinces, so it is too late to join."
    return None


def _last_rival(state: State, liege: Seat) -> bool:
    return len(side(state, liege)) + 1 == len(state.warlocks)


def _swear(state: State, seat: Seat, liege: Seat) -> list[Seat]:
    """Records the oath, and returns the seat's own vassals, whom it frees."""
    freed = [vassal for vassal, served in state.lieges.items() if served == seat]
    state.lieges = {vassal: served for vassal, served in state.lieges.items() if served != seat} | {seat: liege}
    return freed


def _bind(turn: Turn, seat: Seat, order: Swear) -> str | None:
    state = turn.state
    if state.ending:
        return "The game ended before the oath could bind."
    if order.liege not in state.warlocks:
        return f"{order.liege} has fallen."
    if _last_rival(state, order.liege):
        return _NO_RIVAL.format(order.liege)
    freed = _swear(state, seat, order.liege)
    state.warlocks[seat].ritual = None
    state.pacts = [pact for pact in state.pacts if not allied(state, *pact.between)]
    turn.events += [Swore(seat, order.liege), *(Freed(vassal, seat) for vassal in freed)]
    return None
