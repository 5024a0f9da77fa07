"""The top of the panel, which offers only what the present part of the go allows:

UNIT                   while the tech point is unspent
army                   all the money, on the land types that can fight
build  UNIT  COUNT
ARM  PLAYER            submarines, navy, fighters or bombers
reinforce  AREA
AREA                   an attack by the force that last moved
sweep, sweepN          every attack that looks safe: on neutral land, or on the Nth player's too
gather, mass           stragglers to the front, or to the force that last moved
rally  TO              the strongest force, when it is stranded behind the front
attack  FROM  TO
move  FROM  TO
"""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import Any

from rules.core.menus import Branch, Step
from rules.core.orders.menu import branch, step
from rules.wargame.computer.spending import army
from rules.wargame.language import bulk
from rules.wargame.language.declarations import ATTACK, BUILD, END, MOVE, REINFORCE, STRIKES, TECH
from rules.wargame.orders import Build, Order, Strike
from rules.wargame.phrases import troops, units
from rules.wargame.plan import Plan
from rules.wargame.rulebook import FOES
from rules.wargame.state import Stage


def top(plan: Plan) -> Step[Order]:
    if plan.turn.over:
        return Step("", empty="These orders end your go.")
    if plan.turn.may_research:
        return step(TECH, plan)
    strikes = [branch(STRIKES[arm], plan) for arm in FOES if plan.allows(Strike(arm, plan.view.rivals[0]))]
    branches = [*_building(plan), *strikes, *_on_land(plan)]
    if not branches:
        return Step("There is nothing more that you can do this year.", [branch(END, plan)])
    if branches[0].value in ("army", "build"):
        return Step(f"You have {plan.turn.me.money} to spend. Build before you attack.", branches)
    if branches[0].value in ("gather", "move"):
        return Step("No force can attack now. Redeploy, or end your go.", branches)
    return Step("Bring in your new army." if any(plan.waiting) else "A failed attack ends your go.", branches)


def _building(plan: Plan) -> Iterator[Branch[Order]]:
    money = plan.turn.me.money if plan.turn.state.go.stage <= Stage.BUILD else 0
    if mixed := army(plan.rules, plan.turn.me.tech, money, (1, 1, 1)):
        yield Branch("army", "Build an army", units(mixed), "🎖️", Build(mixed))
    if any(unit.cost <= money for unit in plan.rules.units.values()):
        yield branch(BUILD, plan)


def _on_land(plan: Plan) -> Iterator[Branch[Any]]:
    if any(plan.waiting):
        yield branch(REINFORCE, plan)
        return
    lead, rear = _lead(plan), next(iter(plan.forces), None)
    if rear and not plan.beyond(rear) and plan.power(rear) > 2 * (plan.power(lead) if lead else 0):
        hint = f"{troops(plan.forces[rear])} in {rear} face no enemy"
        yield Branch("rally", "Bring up the army…", hint, "📣", more=partial(step, MOVE, plan, start=rear))
    yield from bulk.sweeps(plan)
    if lead:
        yield from islice(step(ATTACK, plan, start=lead).branches, 6)
    if len(plan.attackers) > 1 or (lead and len(plan.targets(lead)) > 6):
        yield branch(ATTACK, plan)
    yield from bulk.gatherings(plan, lead)
    if plan.movers:
        yield branch(MOVE, plan)


def _lead(plan: Plan) -> str | None:
    """The force that last moved, until it has dwindled to under half of the strongest that can attack."""
    head, able = plan.turn.state.go.spearhead, plan.attackers
    if head is not None and head in able and 2 * plan.power(head) >= plan.power(able[0]):
        return head
    return next(iter(able), None)
