"""A menu as a lazy tree of candidates, of which only those that lead to a legal order are shown."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from statistics import mode
from typing import Generic, TypeVar

from msgspec import Struct

from rules.core.draft import Choice, Menu
from rules.core.errors import Refusal
from rules.core.prose import quoted

OrderT = TypeVar("OrderT")


class Branch(Struct, Generic[OrderT], frozen=True):
    """One answer in a menu. It completes an `order` or leads on to `more`; with both, the order is a short cut."""

    value: str
    label: str
    hint: str = ""
    icon: str = ""
    order: OrderT | None = None
    more: Callable[[], "Step[OrderT]"] | None = None
    sure: bool = False
    """It is known to be legal, so it is shown without being judged."""


class Step(Struct, Generic[OrderT], frozen=True):
    prompt: str
    branches: Iterable[Branch[OrderT]] = ()
    """Read once."""
    typed: str | None = None
    example: OrderT | None = None
    """Stands for whatever may be typed, to see whether anything can."""
    empty: str = "There is nothing to choose here."
    """Why there are no branches, if there are none."""
    most: int | None = None
    """Only this many are shown, and no more are judged."""
    columns: int | None = None
    """For a keypad: the branches keep their order, this many abreast."""
    sketch: OrderT | None = None
    """The order as far as it has been chosen, to be drawn on the map."""


Judge = Callable[[Branch[OrderT]], str]
"""Gives the hint to show for a branch that has an order, or raises Refusal if the order is illegal."""


def walk(
    step: Step[OrderT],
    path: Sequence[str],
    write: Callable[[OrderT], str],
    judge: Judge[OrderT] | None = None,
    shortlist: Callable[[Iterable[Branch[OrderT]]], Iterable[Branch[OrderT]]] = iter,
) -> Menu:
    """The menu at the end of the path. Without a judge, every branch is shown."""
    try:
        step = follow(step, path)
    except Refusal as refusal:
        return Menu(str(refusal))
    reasons: list[str] = []
    branches = shortlist(step.branches)
    shown = _legal(branches, judge, reasons) if judge else ((each, each.hint) for each in branches)
    choices = [
        Choice(each.value, each.label, hint, each.icon, None if each.order is None else write(each.order))
        for each, hint in islice(shown, step.most)
    ]
    typed = step.typed if judge is None or _can_type(step, judge, reasons) else None
    if not (choices or typed):
        return Menu(_commonest(reasons, step))
    return Menu(step.prompt, choices, typed, step.columns, None if step.sketch is None else write(step.sketch))


def follow(step: Step[OrderT], path: Sequence[str]) -> Step[OrderT]:
    """The step at the end of the path. Raises Refusal if there is none."""
    for value in path:
        branch = next((branch for branch in step.branches if branch.value == value), None)
        if branch is None:
            raise Refusal(f"{quoted(value)} is not one of the choices now. Go back and choose again.")
        if branch.more is None:
            raise Refusal("That order is complete.")
        step = branch.more()
    return step


def legal(branches: Iterable[Branch[OrderT]], judge: Judge[OrderT]) -> Iterator[Branch[OrderT]]:
    """The branches down which some legal order lies."""
    return (branch for branch, _ in _legal(branches, judge, []))


def _legal(
    branches: Iterable[Branch[OrderT]], judge: Judge[OrderT], reasons: list[str]
) -> Iterator[tuple[Branch[OrderT], str]]:
    """Each legal branch with its hint. Why the others are left out is added to `reasons`."""
    for branch in branches:
        try:
            hint = _judged(branch, judge)
        except Refusal as refusal:
            reasons.append(str(refusal))
        else:
            yield branch, hint


def _judged(branch: Branch[OrderT], judge: Judge[OrderT]) -> str:
    if branch.sure:
        return branch.hint
    if branch.more is None or branch.order is not None:
        return judge(branch)
    step, reasons = branch.more(), list[str]()
    if _can_type(step, judge, reasons) or any(_legal(step.branches, judge, reasons)):
        return branch.hint
    raise Refusal(_commonest(reasons, step))


def _can_type(step: Step[OrderT], judge: Judge[OrderT], reasons: list[str]) -> bool:
    if step.example is None:
        return step.typed is not None
    return any(_legal([Branch("", "", order=step.example)], judge, reasons))


def _commonest(reasons: list[str], step: Step[OrderT]) -> str:
    return mode(reasons) if reasons else step.empty
