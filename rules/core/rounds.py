"""The order of goes in a round, where seats act one by one."""

from collections.abc import Collection, Iterable, Sequence

from rules.core.sheet import Seat


def starting_with(first: Seat, seats: Iterable[Seat]) -> list[Seat]:
    """The seats in their order, turned so that `first` leads."""
    order = list(seats)
    start = order.index(first)
    return order[start:] + order[:start]


def has_gone(seat: Seat, acting: Seat, order: Sequence[Seat]) -> bool:
    """Whether a seat's go in this round is over, where seats act one by one in that order."""
    return order.index(seat) < order.index(acting)


def next_go(seats: Iterable[Seat], living: Collection[Seat], acting: Seat, first: Seat | None) -> tuple[Seat, bool]:
    """Who follows `acting`, and whether that begins a new round. `seats` has the fallen too.

    `first` began this round in a game whose order rotates, and then the next round begins one seat further on.
    """
    order = list(seats) if first is None else starting_with(first, seats)
    if later := [seat for seat in order[order.index(acting) + 1 :] if seat in living]:
        return later[0], False
    return next(seat for seat in (order if first is None else [*order[1:], first]) if seat in living), True
