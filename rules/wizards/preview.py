"""What a draft would cost and leave, if no luck or enemy had a say."""

import re
from collections.abc import Sequence

from rules.core.draft import Fact, Preview
from rules.wizards import stats
from rules.wizards.events import Muster
from rules.wizards.language import LANGUAGE
from rules.wizards.orders import Move, Order, Tournament
from rules.wizards.plan.forecast import DryRun, dry_run
from rules.wizards.terms import RESOURCES
from rules.wizards.view import View

_ALWAYS_SHOWN = ("gold", "food")
_MOST_SHIRES = 8


def preview(view: View, draft: Sequence[Order]) -> Preview:
    if view.player is None or view.me.vanquished is not None:
        return Preview()
    run = dry_run(view, draft)
    remarks = [_remark(view, run, index, order) for index, order in enumerate(draft)]
    doubts = sorted((run.warnings | run.refused).items())
    warnings = [f"{LANGUAGE.write(view.rules, draft[index])}. {why}" for index, why in doubts]
    dangers = _dangers(view, run)
    remedies = {danger: remedy for danger, remedy in dangers if remedy}
    groups = [re.sub(r"(?<=.)[A-Z]", r" \g<0>", type(order).__name__).capitalize() for order in draft]
    every = [*(danger for danger, _ in dangers), *warnings]
    return Preview(_facts(view, run), remarks, every, remedies=remedies, groups=groups)


def _facts(view: View, run: DryRun) -> list[Fact]:
    before, after = view.me, run.after.wizards[view.me.number]
    facts = []
    for resource in RESOURCES:
        now, then = before.stock.get(resource, 0), after.stock.get(resource, 0)
        if now != then or resource in _ALWAYS_SHOWN:
            facts.append(Fact(resource.title(), f"{now:,} → {then:,}"))
    return [*facts, Fact("Research points", f"{before.points:,} → {after.points:,}")]


def _remark(view: View, run: DryRun, index: int, order: Order) -> str:
    if isinstance(order, Move) and order.route:
        return _ahead(view, order)
    cost = {resource: amount for resource, amount in run.costs.get(index, {}).items() if amount > 0}
    return stats.listed(cost) if cost else ""


def _ahead(view: View, order: Move) -> str:
    known, to = view.known, order.route[-1]
    if to not in view.sight:
        word = view.me.scouted.get(to)
        return f"scouts count {word.units:,} there" if word else "out of sight"
    forces = [(band.owner, band.at, band.units) for band in known.bands]
    forces += [(hero.owner, hero.at, {**hero.army, "": 1}) for hero in known.heroes.values()]
    foes = sum(sum(units.values()) for owner, at, units in forces if at == to and not known.allied(view.player, owner))
    return f"{foes:,} enemies there" if foes else ""


def _dangers(view: View, run: DryRun) -> list[tuple[str, str]]:
    """Each with the button at the top of the menu that answers it, if one does."""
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
