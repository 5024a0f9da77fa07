"""The menu as a lazy tree of candidates. Only the Plan says what is legal: whatever it refuses is pruned here."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from statistics import mode

from msgspec import Struct
from msgspec.structs import replace

from rules.core.draft import Choice, Menu
from rules.core.names import quoted
from rules.core.sheet import Seat
from rules.warlocks.hints import hint
from rules.warlocks.orders import Order
from rules.warlocks.plan import Plan
from rules.warlocks.rulebook import Rules
from rules.warlocks.state import Warlock
from rules.warlocks.writing import write

_COUNTED_UP_TO = 12


class Branch(Struct, frozen=True):
    value: str
    label: str
    hint: str = ""
    icon: str = ""
    order: Order | None = None
    more: Callable[[], "Step"] | None = None
    like: Order | None = None
    """An order that is legal just when this one is. Branches that share one share its rehearsal."""


class Step(Struct, frozen=True):
    prompt: str
    branches: Iterable[Branch] = ()
    """Read once."""
    empty: str = "There is nothing to choose here."
    """Why there are no branches, if there are none."""
    typed: str | None = None
    example: Order | None = None
    """Stands for whatever may be typed, to see whether anything can."""


def own(plan: Plan) -> tuple[Rules, Seat, Warlock]:
    """Whose menu it is, as the draft leaves them before anything moves."""
    assert plan.view.seat is not None
    return plan.view.rules, plan.view.seat, plan.state.warlocks[plan.view.seat]


def walk(plan: Plan, step: Step, path: Sequence[str]) -> Menu:
    for value in path:
        branch = next((branch for branch in step.branches if branch.value == value), None)
        if branch is None:
            return Menu(f"{quoted(value)} is not one of the choices now. Go back and choose again.")
        if branch.more is None:
            return Menu(_obstacle(plan, branch) or "That order is complete.")
        step = branch.more()
    judged = [(branch, _obstacle(plan, branch)) for branch in step.branches]
    choices = [_choice(plan, branch) for branch, why in judged if why is None]
    typed = step.typed if step.example and plan.why_not(step.example) is None else None
    if choices or typed:
        return Menu(step.prompt, choices, typed)
    return Menu(_commonest([why for _, why in judged if why], step))


def shortened(plan: Plan, branch: Branch) -> Branch:
    """Saves a tap: if only one order lies behind the branch, the branch itself gives it."""
    behind = branch.more().branches if branch.more else ()
    legal = list(islice((each for each in behind if _obstacle(plan, each) is None), 2))
    if len(legal) == 1 and legal[0].order and plan.replaces(legal[0].order) is None:
        return replace(branch, order=legal[0].order, hint=hint(branch.hint, legal[0].label))
    return branch


def counts(most: int) -> Iterator[int]:
    """From 1 to `most`, thinned out where that would fill page after page."""
    yield from range(1, min(most, _COUNTED_UP_TO) + 1)
    yield from sorted(n for n in {most // 4, most // 2, most * 3 // 4, most - 1, most} if n > _COUNTED_UP_TO)


def _obstacle(plan: Plan, branch: Branch) -> str | None:
    """Why no new legal order lies down this branch, or None if one does."""
    if branch.order is not None:
        if plan.replaces(branch.order) == branch.order:
            return "That is already in your orders."
        return plan.why_not(branch.like or branch.order)
    assert branch.more is not None
    step = branch.more()
    if step.example:
        return plan.why_not(step.example)
    reasons = []
    for each in step.branches:
        if (why := _obstacle(plan, each)) is None:
            return None
        reasons.append(why)
    return _commonest(reasons, step)


def _commonest(reasons: list[str], step: Step) -> str:
    return mode(reasons) if reasons else step.empty


def _choice(plan: Plan, branch: Branch) -> Choice:
    if branch.order is None:
        return Choice(branch.value, branch.label, hint(branch.hint), branch.icon)
    rules, old = plan.view.rules, plan.replaces(branch.order)
    instead = f"Replaces {quoted(write(rules, old))}" if old else ""
    return Choice(branch.value, branch.label, hint(instead, branch.hint), branch.icon, write(rules, branch.order))
