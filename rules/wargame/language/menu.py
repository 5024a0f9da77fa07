"""The top of the panel, which offers only what the present part of the go allows:

UNIT                   while the tech point is unspent
army                   all the money, on the land types that can fight
build  UNIT  COUNT
ARM  PLAYER            submarines, navy, fighters or bombers
reinforce  AREA
AREA                   an attack by the force that last moved
sweep                  a chain of its attacks that look safe
rally  TO              the strongest force, when it is stranded behind the front
attack  FROM  TO
move  FROM  TO
"""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from rules.core.dice import Whim
from rules.core.menus import Branch, Step
from rules.core.orders.menu import branch, step
from rules.wargame import strength
from rules.wargame.computer.campaign import Campaign
from rules.wargame.computer.levels import LEVELS
from rules.wargame.computer.spending import army
from rules.wargame.language.declarations import ATTACK, BUILD, END, MOVE, REINFORCE, STRIKES, TECH
from rules.wargame.orders import Attack, Build, Order, Strike
from rules.wargame.phrases import troops, units
from rules.wargame.plan import Plan
from rules.wargame.rulebook import FOES
from rules.wargame.state import Stage
from rules.wargame.view import View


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
    if branches[0].value == "move":
        return Step("No force can attack now. Redeploy, or end your go.", branches)
    return Step("Bring in your new army." if any(plan.waiting) else "A failed attack ends your go.", branches)


def _building(plan: Plan) -> Iterator[Branch[Order]]:
    money = plan.turn.me.money if plan.turn.state.go.stage <= Stage.BUILD else 0
    if mixed := army(plan.rules, plan.turn.me.tech, money, (1, 1, 1)):
        yield Branch("army", "Build an army", units(mixed), "🎖️", Build(mixed))
    if any(unit.cost <= money for unit in plan.rules.units.values()):
        yield branch(BUILD, plan)


def _on_land(plan: Plan) -> Iterator[Branch[Order]]:
    if any(plan.waiting):
        yield branch(REINFORCE, plan)
        return
    lead, rear = _lead(plan), next(iter(plan.forces), None)
    if rear and not plan.beyond(rear) and plan.power(rear) > 2 * (plan.power(lead) if lead else 0):
        hint = f"{troops(plan.forces[rear])} in {rear} face no enemy"
        yield Branch("rally", "Bring up the army…", hint, "📣", more=partial(step, MOVE, plan, start=rear))
    if lead:
        yield from _sweep(plan, lead)
        yield from islice(step(ATTACK, plan, start=lead).branches, 6)
    if len(plan.attackers) > 1 or (lead and len(plan.beyond(lead)) > 6):
        yield branch(ATTACK, plan)
    if plan.movers:
        yield branch(MOVE, plan)


def _lead(plan: Plan) -> str | None:
    """The force that last moved, until it has dwindled to under half of the strongest that can attack."""
    head, able = plan.turn.state.go.spearhead, plan.attackers
    if head is not None and head in able and 2 * plan.power(head) >= plan.power(able[0]):
        return head
    return next(iter(able), None)


def _sweep(plan: Plan, start: str) -> Iterator[Branch[Order]]:
    """A chain of attacks, since a large army takes dozens of areas in a go, which is too many to tap one by one."""
    state = plan.turn.state
    if start not in state.forces or any(strength.waiting(plan.turn.me)):
        return
    view = View(plan.rules, plan.turn.seat, state, plan.view.signs)
    for order in Campaign(view, LEVELS["hard"], Whim(start)).chain(start):
        if isinstance(order, Attack) and len(order.path) > 2 and plan.allows(order):
            unseen = any(area in state.owners for area in order.path[1:])
            risk = "likely, unless an army waits there" if unseen else "all neutral, at 3 to 1"
            yield Branch("sweep", f"Sweep {len(order.path) - 1} areas", f"{' '.join(order.path)}: {risk}", "🌪️", order)
