"""Computer players. They see only their own view, and gang up on whoever leads."""

from rules.core.dice import Whim
from rules.wargame.computer.campaign import Campaign
from rules.wargame.computer.gathering import gathering
from rules.wargame.computer.levels import LEVELS
from rules.wargame.computer.spending import prepare
from rules.wargame.orders import End, Order
from rules.wargame.plan import Plan
from rules.wargame.state import Stage


def computer(plan: Plan, level: str, whim: Whim) -> list[Order]:
    """One batch: everything up to the reinforcements, or a few attacks, or the end of the go."""
    if not (view := plan.view).my_go:
        return []
    temper = LEVELS[level]
    for order in prepare(plan, temper, whim) if view.known.go.stage < Stage.LAND else ():
        if plan.allows(order):
            plan.add(order)
    orders = plan.orders or Campaign(view, temper, whim, [] if temper.peaceful else view.rivals).orders()
    if not orders and view.rules.merge_forces and temper is not LEVELS["easy"]:
        orders = [*gathering(view.rules, view.known)]
    return orders or [End()]
