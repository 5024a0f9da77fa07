"""What the menu's pages share. Only the Plan says what is legal."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from msgspec.structs import replace

from rules.core import menus
from rules.core.errors import Refusal
from rules.core.prose import quoted
from rules.core.sheet import Seat
from rules.warlocks.hints import hint
from rules.warlocks.orders import Order
from rules.warlocks.plan import Plan
from rules.warlocks.rulebook import Rules
from rules.warlocks.state import Warlock
from rules.warlocks.writing import write

_COUNTED_UP_TO = 12


class Branch(menus.Branch[Order], frozen=True):
    like: Order | None = None
    """An order that is legal just when this one is. Branches that share one share its rehearsal."""


Step = menus.Step[Order]


def own(plan: Plan) -> tuple[Rules, Seat, Warlock]:
    """Whose menu it is, as the draft leaves them before anything moves."""
    assert plan.view.seat is not None
    return plan.view.rules, plan.view.seat, plan.state.warlocks[plan.view.seat]


def judge(plan: Plan, branch: menus.Branch[Order]) -> str:
    """The hint for a branch whose order is new and legal. Raises Refusal for any other."""
    assert branch.order is not None
    old = plan.replaces(branch.order)
    if old == branch.order:
        raise Refusal("That is already in your orders.")
    if why := plan.why_not((isinstance(branch, Branch) and branch.like) or branch.order):
        raise Refusal(why)
    return hint(f"Replaces {quoted(write(plan.view.rules, old))}" if old else "", branch.hint)


def shortened(plan: Plan, branch: Branch) -> Branch:
    """Saves a tap: if only one order lies behind the branch, the branch itself gives it."""
    behind = branch.more().branches if branch.more else ()
    legal = list(islice(menus.legal(behind, partial(judge, plan)), 2))
    if len(legal) == 1 and legal[0].order and plan.replaces(legal[0].order) is None:
        return replace(branch, order=legal[0].order, hint=hint(branch.hint, legal[0].label))
    return branch


def counts(most: int) -> Iterator[int]:
    """From 1 to `most`, thinned out where that would fill page after page."""
    yield from range(1, min(most, _COUNTED_UP_TO) + 1)
    yield from sorted(n for n in {most // 4, most // 2, most * 3 // 4, most - 1, most} if n > _COUNTED_UP_TO)
