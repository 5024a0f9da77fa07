"""What fleets do when no army needs them: hunt, or gather in a safe port."""

from rules.core.land import Cell
from rules.romans import forces
from rules.romans.computer.player import Player
from rules.romans.geography import apart
from rules.romans.state import Unit

SUPERIORITY = 1.3
"""How much stronger than an enemy's a fleet must be to go after it."""


def patrol(player: Player) -> None:
    for fleet in player.free_fleets():
        goal = _prey(player, fleet) or _anchorage(player, fleet)
        if goal and goal != fleet.at:
            player.send(fleet, goal)


def _prey(player: Player, fleet: Unit) -> Cell | None:
    if not player.level.conquers or not forces.armed(player.rules, fleet):
        return None
    weaker = [
        seen.at
        for seen, might in player.hostile_fleets
        if might * SUPERIORITY <= player.might(fleet) and player.safe(fleet, seen.at)
    ]
    turns_to, rows = player.timer(fleet, fleet.at), forces.reach(player.rules, fleet) // player.rules.movement.down + 1
    return next((cell for cell in weaker if apart(fleet.at, cell) <= rows and (turns_to(cell) or 2) <= 1), None)


def _anchorage(player: Player, fleet: Unit) -> Cell | None:
    """The port nearest to the largest fleet, or else the nearest to this one."""
    board = player.geography
    flagship = board.sites[board.nearest[player.plan.end(player.fleets()[0])]]
    for ports in (board.ports & {flagship}, board.ports):
        if haven := player.nearest(fleet, [port for port in ports if player.safe(fleet, port)]):
            return haven
    return None
