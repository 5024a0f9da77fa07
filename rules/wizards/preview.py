"""What a draft would cost and leave, if no luck or enemy had a say."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from rules.core.draft import Fact, Preview
from rules.core.prose import many, some
from rules.wizards import stats
from rules.wizards.events import Muster
from rules.wizards.language import LANGUAGE
from rules.wizards.orders import Finish, Move, Order, StandingOrder, Tournament
from rules.wizards.plan.forecast import DryRun, dry_run
from rules.wizards.standing import in_force
from rules.wizards.terms import RESOURCES
from rules.wizards.view import View

_ALWAYS_SHOWN = ("gold", "food")
_MOST_SHIRES, _MOST_STANDING = 8, 3


def preview(view: View, draft: Sequence[Order]) -> Preview:
    if view.player is None or view.me.vanquished is not None:
        return Preview()
    standing = in_force(view.known, view.me, draft)
    run = dry_run(view, played := [*draft, *standing])
    remarks = [_remark(view, run, draft, index) for index in range(len(draft))]
    doubts = sorted((run.warnings | run.refused).items())
    warnings = [
        f"{'Standing order: ' * (index >= len(draft))}{LANGUAGE.write(view.rules, played[index])}. {why}"
        for index, why in doubts
    ]
    dangers = dangers_of(view, run)
    remedies = {danger: remedy for danger, remedy in dangers if remedy}
    every = [*(danger for danger, _ in dangers), *warnings]
    return Preview(
        _facts(view, run) + _standing(view, standing),
        remarks,
        every,
        remedies=remedies,
        groups=list(map(_group, draft)),
    )


def _facts(view: View, run: DryRun) -> list[Fact]:
    before, after = view.me, run.after.wizards[view.me.number]
    facts = []
    for resource in RESOURCES:
        now, then = before.stock.get(resource, 0), after.stock.get(resource, 0)
        if now != then or resource in _ALWAYS_SHOWN:
            facts.append(Fact(resource.title(), f"{now:,} → {then:,}"))
    return [*facts, Fact("Research points", f"{before.points:,} → {after.points:,}")]


def _standing(view: View, orders: Sequence[StandingOrder]) -> list[Fact]:
    named = dict.fromkeys(
        view.rules.buildings[each.building].name
        if isinstance(each, Finish)
        else f"{'attack on' if each.attack else 'march to'} {each.route[-1]}"
        for each in orders
    )
    return [Fact("Standing orders", some(list(named), _MOST_STANDING))] if orders else []


def _group(order: Order) -> str:
    if isinstance(order, Move) and order.attack:
        return "Attack"
    return re.sub(r"(?<=.)[A-Z]", r" \g<0>", type(order).__name__).capitalize()


def _remark(view: View, run: DryRun, draft: Sequence[Order], index: int) -> str:
    """A march that carries on has one remark, beside its first party."""
    order, before = draft[index], draft[index - 1] if index else None
    if isinstance(order, Move) and order.route:
        if order.onward and isinstance(before, Move) and replace(before, party=order.party) == order:
            return ""
        return "; ".join(filter(None, [_carries_on(view, run, order), _ahead(view, order)]))
    cost = {resource: amount for resource, amount in run.costs.get(index, {}).items() if amount > 0}
    unfinished = (
        isinstance(order, Finish) and replace(order, repeat=False) in run.after.wizards[view.me.number].standing
    )
    return (stats.listed(cost) if cost else "") + " now, and the rest in the turns after" * bool(cost and unfinished)


def _carries_on(view: View, run: DryRun, order: Move) -> str:
    rests = (each for each in run.after.wizards[view.me.number].standing if isinstance(each, Move))
    rest = next(
        (each for each in rests if order.onward and order.route[-len(each.route) - 1 :] == (each.at, *each.route)), None
    )
    return f"reaches {rest.at}, then carries on to {rest.route[-1]}" if rest else ""


def _ahead(view: View, order: Move) -> str:
    to = order.route[-1]
    if to not in view.sight:
        word = view.me.scouted.get(to)
        return f"scouts count {word.units:,} there" if word else "out of sight"
    return f"{many(foes, 'enemy', 'enemies')} there" if (foes := view.enemies[to]) else ""


def dangers_of(view: View, run: DryRun) -> list[tuple[str, str]]:
    """Each danger, with the button at the top of the menu that answers it, if one does."""
    rules, after, lines = view.rules, run.after, []
    musters = [event for event in run.events if isinstance(event, Muster)]
    if gone := sum(abs(count) for each in musters if each.cause == "deserted" for count in each.units.values()):
        lines.append((f"You cannot pay all your upkeep, so about {gone:,} units would desert.", "more"))
    if any(isinstance(order, Tournament) for order in run.orders):
        lines.append(("A tournament tells everyone where your city is.", ""))
    kept = [at for at in view.shires if after.shires[at].owner == view.player]
    if lost := [at for at in view.shires if at not in kept]:
        lines.append((f"You would no longer control {' '.join(lost[:_MOST_SHIRES])}.", "move"))
    needed = sum(stats.food_needed(after.shires[at]) for at in kept)
    if needed and not after.wizards[view.me.number].stock.get("food"):
        lines.append(("Your food would run out. Peasants who go unfed starve and lose morale.", "rule"))
    calm = [at for at in kept if view.shires[at].peasants and not stats.rebellious(rules, view.shires[at])]
    if rising := [at for at in calm if stats.rebellious(rules, after.shires[at])]:
        lines.append((f"The peasants of {' '.join(rising[:_MOST_SHIRES])} would rebel.", "rule"))
    return lines
