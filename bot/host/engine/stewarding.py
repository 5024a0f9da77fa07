"""Stewards' orders: asked of the game, checked like a person's, and never allowed to displace the player's own."""

from collections import Counter
from collections.abc import Sequence

from bot.host.engine.opaque import HostedRuleset, Order, State, View
from rules.core.dice import Whim
from rules.core.prose import clipped
from rules.core.sheet import Seat
from rules.core.stewards import Deed, Remit, Work

_GIST = 110


def whim(turn: int, seat: Seat, batch: int = 0) -> Whim:
    """It rests on no secret, so that stewards do at the close just what their player was shown."""
    return Whim(f"steward/{turn}/{seat}/{batch}")


def routine(ruleset: HostedRuleset, *, wanted: bool = True) -> Remit:
    """The routine departments, or else the others."""
    return Remit({each.key: True for each in ruleset.departments if each.routine == wanted})


def lapsed(ruleset: HostedRuleset, state: State, seat: Seat, remit: Remit) -> list[str]:
    """The keys of the remit's parts that the seat no longer has, and whose numbers may be used again."""
    keys = remit.choices.keys() - {each.key for each in ruleset.departments}
    if keys:
        keys -= {part.key for part in ruleset.department_parts(ruleset.view(state, seat))}
    return sorted(keys)


def with_stewards(
    ruleset: HostedRuleset, view: View, remit: Remit, draft: Sequence[Order], whim: Whim
) -> tuple[list[Order], list[Deed[Order]]]:
    """Where seats draft together: a seat's orders with its stewards' added, and which those are."""
    offered = ruleset.steward(view, remit, draft, whim)
    if draft and hasattr(ruleset, "language"):
        plan = ruleset.empty_plan(view)
        taken = {plan.key_of(order) for order in draft} - {None}
        offered = [deed for deed in offered if plan.key_of(deed.order) not in taken]
    if together := _beside(ruleset, view, draft, offered):
        return together
    # One of the player's orders would be lost, so each department goes in only if it does no such harm.
    own = ruleset.check(view, draft).orders
    best: tuple[list[Order], list[Deed[Order]]] = own, []
    for department in dict.fromkeys(deed.department for deed in offered):
        more = [deed for deed in offered if deed.department == department]
        best = _beside(ruleset, view, own, [*best[1], *more]) or best
    return best


def next_batch(
    ruleset: HostedRuleset, view: View, remit: Remit, played: Sequence[Order], whim: Whim
) -> list[Deed[Order]]:
    """Where seats act one by one: the stewards' next batch, after what the player has `played` in this go."""
    offered = ruleset.steward(view, remit, played, whim)
    return _credited(ruleset, ruleset.check(view, [deed.order for deed in offered]).orders, offered)


def _beside(
    ruleset: HostedRuleset, view: View, own: Sequence[Order], offered: Sequence[Deed[Order]]
) -> tuple[list[Order], list[Deed[Order]]] | None:
    """The orders that are legal together, and the stewards' among them. None if any of `own` is not among them."""
    orders = ruleset.check(view, [*own, *(deed.order for deed in offered)]).orders
    missing, added = list(own), []
    for order in orders:
        if order in missing:
            missing.remove(order)
        else:
            added.append(order)
    return None if missing else (orders, _credited(ruleset, added, offered))


def _credited(ruleset: HostedRuleset, kept: Sequence[Order], offered: Sequence[Deed[Order]]) -> list[Deed[Order]]:
    """The deed for each order that passed the checks. One that they cut down is credited by its kind."""
    by_text = {ruleset.write(deed.order): deed for deed in offered}
    by_kind = {type(deed.order): deed.department for deed in offered}
    return [
        by_text.get(ruleset.write(order)) or Deed(by_kind.get(type(order), offered[0].department), order)
        for order in kept
    ]


def summed_up(ruleset: HostedRuleset, deeds: Sequence[Deed[Order]]) -> list[Work]:
    """The work of each department that has any."""
    work = []
    for department in ruleset.departments:
        if its := [deed for deed in deeds if deed.department == department.key]:
            lines = [ruleset.write(deed.order) for deed in its]
            gists = Counter(deed.gist or line for deed, line in zip(its, lines, strict=True))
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
