"""When a computer player declares war, and when it offers or accepts peace."""

from rules.romans import realm
from rules.romans.computer.staff import Staff
from rules.romans.orders import Peace, War

_DECLARE_WITHIN = 2.0
"""In turns from its armies' arrival."""
_NEAR_VICTORY = 0.8
_LOSING = 0.75
"""The share of an enemy's revenue below which it wants that war over."""


def treat(staff: Staff, designs: dict[str, float]) -> None:
    """It makes no peace with a power that it is marching against, or that is about to win."""
    view, revenues = staff.view, realm.revenues(staff.rules, staff.view.towns)
    enemies = [rival for rival in view.rivals() if view.hostile(rival)]
    for rival in view.rivals() if staff.temper.conquers else ():
        if rival not in enemies:
            if rival in designs and designs[rival] <= _DECLARE_WITHIN:
                staff.give(War(rival))
        elif rival not in designs and revenues[rival] < staff.rules.victory * _NEAR_VICTORY:
            pressed = len(enemies) > 1 or revenues[view.me or ""] < revenues[rival] * _LOSING
            if pressed or (rival, view.me) in view.offers:
                staff.give(Peace(rival))
