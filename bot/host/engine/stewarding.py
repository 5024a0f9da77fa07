"""Stewards' orders: asked of the game, checked like a person's, and never allowed to displace the player's own."""

from collections import Counter
from collections.abc import Sequence

from bot.host.engine.opaque import HostedRuleset, Order, State, View
from rules.core.dice import Whim
from rules.core.prose import clipped
from rules.core.sheet import Seat
from rules.core.stewards import Delegation, StewardOrder, Work

_GIST = 110


def whim(turn: int, seat: Seat, batch: int = 0) -> Whim:
    """The stewards' random generator. It rests on no secret, so they do at the close what their player was shown."""
    return Whim(f"steward/{turn}/{seat}/{batch}")


def routine(ruleset: HostedRuleset, *, wanted: bool = True) -> Delegation:
    """The routine departments, or else the others."""
    return Delegation({each.key: True for each in ruleset.departments if each.routine == wanted})


def lapsed(ruleset: HostedRuleset, state: State, seat: Seat, delegation: Delegation) -> list[str]:
    """The keys of the delegation's parts that the seat no longer has, and whose numbers may be used again."""
    keys = delegation.choices.keys() - {each.key for each in ruleset.departments}
    if keys:
        keys -= {part.key for part in ruleset.department_parts(ruleset.view(state, seat))}
    return sorted(keys)


def with_stewards(
    ruleset: HostedRuleset, view: View, delegation: Delegation, draft: Sequence[Order], whim: Whim
) -> tuple[list[Order], list[StewardOrder[Order]]]:
    """Where seats draft together: a seat's orders with its stewards' added, and which those are."""
    offered = ruleset.steward(view, delegation, draft, whim)
    if draft and hasattr(ruleset, "language"):
        plan = ruleset.empty_plan(view)
        taken = {plan.key_of(order) for order in draft} - {None}
        offered = [item for item in offered if plan.key_of(item.order) not in taken]
    if together := _beside(ruleset, view, draft, offered):
        return together
    # One of the player's orders would be lost, so each department goes in only if it does no such harm.
    own = ruleset.check(view, draft).orders
    best: tuple[list[Order], list[StewardOrder[Order]]] = own, []
    for department in dict.fromkeys(item.department for item in offered):
        more = [item for item in offered if item.department == department]
        best = _beside(ruleset, view, own, [*best[1], *more]) or best
    return best


def next_batch(
    ruleset: HostedRuleset, view: View, delegation: Delegation, played: Sequence[Order], whim: Whim
) -> list[StewardOrder[Order]]:
    """Where seats act one by one: the stewards' next batch, after what the player has `played` in this go."""
    offered = ruleset.steward(view, delegation, played, whim)
    return _credited(ruleset, ruleset.check(view, [item.order for item in offered]).orders, offered)


def _beside(
    ruleset: HostedRuleset, view: View, own: Sequence[Order], offered: Sequence[StewardOrder[Order]]
) -> tuple[list[Order], list[StewardOrder[Order]]] | None:
    """The orders that are legal together, and the stewards' among them. None if any of `own` is not among them."""
    orders = ruleset.check(view, [*own, *(item.order for item in offered)]).orders
    missing, added = list(own), []
    for order in orders:
        if order in missing:
            missing.remove(order)
        else:
            added.append(order)
    return None if missing else (orders, _credited(ruleset, added, offered))


def _credited(
    ruleset: HostedRuleset, kept: Sequence[Order], offered: Sequence[StewardOrder[Order]]
) -> list[StewardOrder[Order]]:
    """The steward's entry for each order that passed the checks. One that they cut down is credited by its kind."""
    by_text = {ruleset.write(item.order): item for item in offered}
    by_kind = {type(item.order): item.department for item in offered}
    return [
        by_text.get(ruleset.write(order)) or StewardOrder(by_kind.get(type(order), offered[0].department), order)
        for order in kept
    ]


def summed_up(ruleset: HostedRuleset, delegated: Sequence[StewardOrder[Order]]) -> list[Work]:
    """The work of each department that has any."""
    work = []
    for department in ruleset.departments:
        if its := [item for item in delegated if item.department == department.key]:
            lines = [ruleset.write(item.order) for item in its]
            gists = Counter(item.gist or line for item, line in zip(its, lines, strict=True))
            work.append(Work(department.title, department.icon, _gist(gists), lines))
    return work


def _gist(gists: Counter[str]) -> str:
    """The commonest that fit in a line or two, and how many orders are left over."""
    shown: list[str] = []
    left = gists.total()
    for gist, count in gists.most_common():
        words = clipped(gist, _GIST) + f" ×{count}" * (count > 1)
        if shown and len("; ".join([*shown, words])) > _GIST:
            break
        shown.append(words)
        left -= count
    return "; ".join(shown) + f"; {left} more" * bool(left)
