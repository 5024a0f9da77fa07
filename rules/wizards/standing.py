"""Standing orders: which of them a wizard's new orders leave in force, and how they are told."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence

from msgspec.structs import replace

from rules.core.prose import listed, many
from rules.wizards.orders import (
    Disband,
    Duel,
    Explore,
    Finish,
    Give,
    Halt,
    Move,
    Order,
    Party,
    StandingOrder,
    Transfer,
)
from rules.wizards.rulebook import Rules
from rules.wizards.state import State, Wizard
from rules.wizards.terms import Spot

BEARABLE_LOSS = 10
"""The most that a march may lose in a battle, in per cent, and still carry on."""

_Piece = tuple[Spot, str, str | int]
"""A shire, with a type of unit, a hero or a ship in it."""


def halt_for(order: StandingOrder) -> Halt:
    return Halt(order.at, order.building if isinstance(order, Finish) else "")


def in_force(state: State, wizard: Wizard, given: Sequence[Order]) -> list[StandingOrder]:
    """The standing orders that are played after those given. A march loses whoever is given something else to do."""
    if not wizard.standing:
        return []
    said = {replace(order, repeat=False) for order in given}
    marches = [order for order in wizard.standing if isinstance(order, Move)]
    taken, marching = _pieces(given), _pieces(marches)
    present: Counter[_Piece] = Counter()
    for band in state.bands:
        if band.owner == wizard.number and band.level == "ground" and band.ship is None:
            present.update({(band.at, "units", kind): count for kind, count in band.units.items()})
    drawn = Counter({piece: count for piece, count in taken.items() if count > present[piece] - marching[piece]})
    kept: list[StandingOrder] = []
    for order in wizard.standing:
        if halt_for(order) in said or (isinstance(order, Finish) and order in said):
            continue
        if isinstance(order, Move) and drawn[piece := _piece(order.at, order.party)] > 0:
            left = order.party.number - drawn[piece] if order.party.what == "units" else 0
            drawn[piece] -= order.party.number
            kept += [replace(order, party=Party("units", left, order.party.kind))] * (left > 0)
        else:
            kept.append(order)
    return kept


def _piece(at: Spot, party: Party) -> _Piece:
    return at, party.what, party.kind or party.number


def _pieces(orders: Iterable[Order]) -> Counter[_Piece]:
    """How many of each piece the orders put to use."""
    used: Counter[_Piece] = Counter()
    for order in orders:
        if isinstance(order, Move | Disband | Give) or (isinstance(order, Transfer) and not order.off):
            used[_piece(order.at, order.party)] += order.party.number
        elif isinstance(order, Explore | Duel):
            for hero in (order.hero, order.other) if isinstance(order, Duel) else (order.hero,):
                used[_piece(order.at, Party("hero", hero))] += 1
    return used


def column_of(order: StandingOrder) -> Hashable:
    return (order.at, order.route, order.onward) if isinstance(order, Move) else order


def columns(orders: Iterable[StandingOrder]) -> list[list[StandingOrder]]:
    """The orders in groups: the marches that share a route together, and each building alone."""
    groups: dict[Hashable, list[StandingOrder]] = {}
    for order in orders:
        groups.setdefault(column_of(order), []).append(order)
    return list(groups.values())


def who(rules: Rules, state: State, parties: Sequence[Party]) -> str:
    """Heroes and ships by name, and units by their type if they have only one."""
    units = [party for party in parties if party.what == "units"]
    names = []
    for party in parties:
        if party.what != "units":
            known = (state.heroes if party.what == "hero" else state.ships).get(party.number)
            names.append(known.name if known else f"{party.what} {party.number}")
    count, kinds = sum(party.number for party in units), {party.kind for party in units}
    if kinds:
        names.append(f"{count:,} {rules.units[units[0].kind].name}" if len(kinds) == 1 else many(count, "unit"))
    return listed(names, "and")


def told(rules: Rules, state: State, column: Sequence[StandingOrder]) -> str:
    """One of `columns`, as "the march of 20 Militia from 1,2 to 9,5"."""
    first = column[0]
    if isinstance(first, Finish):
        return f"the work on the {rules.buildings[first.building].name} at {first.at}"
    marchers = who(rules, state, [order.party for order in column if isinstance(order, Move)])
    return f"the {'attack' if first.attack else 'march'} of {marchers} from {first.at} to {first.route[-1]}"


def progress(rules: Rules, state: State, column: Sequence[StandingOrder]) -> str:
    """One of `columns`, with how much of it is left."""
    first = column[0]
    if isinstance(first, Move):
        marchers = who(rules, state, [order.party for order in column if isinstance(order, Move)])
        verb = "attacking" if first.attack else "bound for"
        return f"{marchers} at {first.at}, {verb} {first.route[-1]}: {many(len(first.route), 'shire')} to go"
    lacking = state.shires[first.at].works.get(first.building, {})
    left = listed((f"{amount:,} {resource}" for resource, amount in lacking.items()), "and")
    return f"{rules.buildings[first.building].name} at {first.at}: {f'{left} to go' if left else 'not begun'}"
