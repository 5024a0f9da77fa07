"""What fleets do when no army needs them: hunt, or gather in a safe port."""

from rules.core.land import Cell
from rules.romans import forces
from rules.romans.computer.staff import Staff
from rules.romans.state import Unit

SUPERIORITY = 1.3
"""How much stronger than an enemy's a fleet must be to go after it."""


def patrol(staff: Staff) -> None:
    for fleet in staff.free_fleets():
        goal = _prey(staff, fleet) or _anchorage(staff, fleet)
        if goal and goal != fleet.at:
            staff.send(fleet, goal)


def _prey(staff: Staff, fleet: Unit) -> Cell | None:
    if not staff.temper.conquers or not forces.armed(staff.rules, fleet):
        return None
    weaker = [
        seen.at
        for seen, might in staff.hostile_fleets()
        if might * SUPERIORITY <= staff.might(fleet) and staff.safe(fleet, seen.at)
    ]
    return next((cell for cell in weaker if (staff.turns(fleet, fleet.at, cell) or 2) <= 1), None)


def _anchorage(staff: Staff, fleet: Unit) -> Cell | None:
    """The port nearest to the largest fleet, or else the nearest to this one."""
    board = staff.board
    havens = [port for port in sorted(board.ports) if staff.safe(fleet, port)]
    flagship = board.sites[board.nearest[staff.plan.end(staff.fleets()[0])]]
    return staff.nearest(fleet, [flagship] if flagship in havens else []) or staff.nearest(fleet, havens)
