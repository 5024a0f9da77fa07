"""Judges a draft by playing the real turn on what its wizard knows, with no rivals' orders and every battle won."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rules.core.dice import Dice
from rules.wizards import orders as kinds
from rules.wizards.events import Event, known_to
from rules.wizards.geography import region_of
from rules.wizards.orders import Cast, Move, Order, Party, ShireOrder
from rules.wizards.state import Region, Shire, State
from rules.wizards.terms import LARGEST, Goods, Spot
from rules.wizards.turn import act, reckon
from rules.wizards.turn.context import Doubt, Ticket, Turn, Unfunded
from rules.wizards.view import View

_AFTER_MOVEMENT = (
    kinds.Control, kinds.Feed, kinds.Tax, kinds.Produce, kinds.Free, kinds.Enslave, kinds.Pillage, kinds.Build,
    kinds.Finish, kinds.Info,
)  # fmt: skip


@dataclass(frozen=True)
class DryRun:
    """How a draft came out. Its mappings go by an order's place among those that were played."""

    orders: list[Order]
    """Those that are kept."""
    refused: dict[int, str]
    warnings: dict[int, str]
    """For orders that are kept, but may fail or do less than they ask."""
    costs: dict[int, Goods]
    after: State
    """What is known, after the turn. A shire that the orders name and the wizard has not seen is there, but blank."""
    events: list[Event]
    unfunded: frozenset[int] = frozenset()
    """Of the warnings, those for orders that only a gift or a find could pay for. No menu offers such an order."""


def dry_run(view: View, orders: Sequence[Order], *, whole: bool = True) -> DryRun:
    """Plays the draft. Unless `whole`, it stops once every order is judged, and so do `after` and `events`."""
    if view.seat is None or view.me.vanquished is not None or view.known.ending:
        return DryRun([], dict.fromkeys(range(len(orders)), "You have no turn to play."), {}, {}, view.known, [])
    refused = {index: "The number must be 1 or more." for index, order in enumerate(orders) if _empty(order)}
    places = [index for index in range(len(orders)) if index not in refused]
    turn = Turn(view.rules, view.known, {view.seat: [orders[index] for index in places]}, Dice(b""), dry_run=True)
    turn.state.next_ship = LARGEST + 1
    _sketch_unseen(turn, set(_destinations([*orders, *view.me.standing])))
    act(turn)
    failed_unseen = any(each.failure and getattr(each.order, "at", None) in turn.unseen for each in turn.tickets)
    if whole or failed_unseen or turn.given(kinds.Research, kinds.Info):
        reckon(turn)
    turn.field.regroup()
    sound = [each.order for each in turn.tickets if each.failure is None or isinstance(each.failure, Doubt)]
    bound = set(_destinations(sound))
    warnings, costs = {}, {}
    given = turn.tickets[: len(places)]
    for ticket in given:
        index = places[ticket.index]
        if ticket.failure and not _hopeful(view, ticket, bound):
            refused[index] = str(ticket.failure)
        elif ticket.failure and not _unknowable(turn, ticket):
            warnings[index] = str(ticket.failure)
        elif ticket.shortfalls:
            warnings[index] = " ".join(ticket.shortfalls)
        if ticket.cost:
            costs[index] = ticket.cost
    kept = [order for index, order in enumerate(orders) if index not in refused]
    unfunded = frozenset(places[each.index] for each in given if isinstance(each.failure, Unfunded))
    events = known_to(view.player, turn.events)
    return DryRun(kept, dict(sorted(refused.items())), warnings, costs, turn.state, events, unfunded)


def _empty(order: Order) -> bool:
    party: Party | None = getattr(order, "party", None)
    amounts = [getattr(order, "count", None), None if isinstance(order, kinds.Feed) else getattr(order, "amount", None)]
    return 0 in amounts or (party is not None and party.what == "units" and not party.number)


def _destinations(orders: Sequence[Order]) -> Iterator[Spot]:
    for order in orders:
        if isinstance(order, Move):
            yield from order.route
        elif isinstance(order, Cast) and order.target:
            yield order.target


def _sketch_unseen(turn: Turn, spots: set[Spot]) -> None:
    """Supposes the easiest land there, so that nothing is refused for what the wizard cannot know."""
    state, terrains = turn.state, turn.rules.terrains
    easiest = min((key for key in terrains if not terrains[key].ocean), key=lambda key: terrains[key].move)
    for at in sorted(spots - state.shires.keys()):
        state.regions.setdefault(region_of(at), Region("", easiest, (0, 0)))
        state.shires[at] = Shire(morale=turn.rules.peasants.morale)
        turn.first_owners[at] = None
        turn.unseen.add(at)


def _hopeful(view: View, ticket: Ticket, bound: set[Spot]) -> bool:
    """Whether an order that failed in the dry run might work in the real turn."""
    order = ticket.order
    if isinstance(ticket.failure, Doubt):
        return True
    if not isinstance(order, _AFTER_MOVEMENT) or order.at in view.shires:
        return False
    shire = view.known.shires.get(order.at)
    handed_over = order.at in view.sight and shire is not None and view.known.allied(view.player, shire.owner)
    return order.at in bound or handed_over


def _unknowable(turn: Turn, ticket: Ticket) -> bool:
    """Whether the order failed only because the shire that the wizard is about to take is a blank."""
    order = ticket.order
    taken = isinstance(order, ShireOrder) and order.at in turn.unseen and turn.state.shires[order.at].owner
    return bool(taken)
