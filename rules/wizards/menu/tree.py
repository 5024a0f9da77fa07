"""The menu as a lazy tree of candidates. Whatever a rehearsal refuses is pruned here."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice

from rules.core import menus
from rules.core.draft import Choice, Menu
from rules.core.errors import Refusal
from rules.wizards.menu.desk import Desk
from rules.wizards.orders import Order
from rules.wizards.writing import write

BLANK = 987_654_321
"""Stands in an order for the number that the player will type."""

_ROUND = (1, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000)
_TRIES = 4
_REHEARSALS = 24
"""Each plays a whole turn. Past this many, or in a long list, a branch is offered if it has any candidate at all."""

Branch = menus.Branch[tuple[Order, ...]]
"""One tap may give several orders, such as a MOVE and its CONTROL."""
Step = menus.Step[tuple[Order, ...]]


def walk(desk: Desk, step: Step, path: Sequence[str]) -> Menu:
    try:
        step = menus.follow(step, path)
    except Refusal as refusal:
        return Menu(str(refusal))
    choices, why = [], None
    branches = list(step.branches)
    budget = min(_REHEARSALS, desk.most_rehearsals // 2) if len(branches) <= _REHEARSALS // 2 else 0
    for branch in branches:
        if branch.more:
            if branch.sure or _leads_on(desk, branch, budget):
                choices.append(Choice(branch.value, branch.label, branch.hint, branch.icon))
            continue
        why, warning = (None, "") if branch.sure else desk.verdict(branch.order or ())
        if why is None:
            text = "\n".join(write(desk.rules, order) for order in branch.order or ())
            choices.append(Choice(branch.value, branch.label, warning or branch.hint, branch.icon, text))
    if choices or step.typed:
        return Menu(step.prompt, choices, step.typed)
    return Menu(why or step.empty)


def either(prompt: str, branches: Iterable[Branch]) -> Step:
    """Saves a tap: a question with one answer is not asked."""
    listed = list(branches)
    return listed[0].more() if len(listed) == 1 and listed[0].more else Step(prompt, listed)


def how_many(desk: Desk, prompt: str, most: int, make: Callable[[int], Sequence[Order]], least: int = 1) -> Step:
    """Round numbers up to `most`, with the half and the whole; or any other, typed."""
    if most < least:
        return Step(prompt)
    rounds = [count for count in _ROUND if count < most][-6:]
    counts = sorted(count for count in {least, *rounds, most // 2, most} if count >= least)
    branches = (Branch(str(count), f"{count:,}", order=tuple(make(count))) for count in counts)
    return Step(prompt, branches, blanked(desk, *make(BLANK)))


def blanked(desk: Desk, *orders: Order) -> str:
    return "\n".join(write(desk.rules, order) for order in orders).replace(str(BLANK), "{}")


def _leads_on(desk: Desk, branch: Branch, budget: int) -> bool:
    return any(
        each.sure or desk.rehearsals >= budget or desk.verdict(each.order or ())[0] is None
        for each in islice(_leaves(branch), _TRIES)
    )


def _leaves(branch: Branch) -> Iterator[Branch]:
    """Each way on gives its first candidate before any gives its second, so that a few tries cover them."""
    if branch.more is None:
        yield branch
        return
    step = branch.more()
    if step.example:
        yield Branch("", "", order=step.example)
    begun = []
    for each in step.branches:
        begun.append(below := _leaves(each))
        yield from islice(below, 1)
    for below in begun:
        yield from below
