"""What teams and pacts change in a computer player's war: where it may march, whom it fears, and when it betrays."""

from msgspec.structs import replace

from rules.core.sheet import Seat
from rules.warlocks.computer.levels import Level
from rules.warlocks.computer.race import prospect
from rules.warlocks.orders import Betray, Order
from rules.warlocks.relations import partners
from rules.warlocks.view import View

_LAST_CHANCE = 4
"""A partner who could win within this many turns, and before the player, is betrayed."""


def betray(view: View, seat: Seat, level: Level) -> tuple[list[Order], View]:
    """The pacts that the player breaks, and the view without them. It keeps its word unless that loses the game."""
    rules, state = view.rules, view.state
    renewed = [{trade.proposer, trade.partner} for trade in view.trades if trade.pact]
    broken = []
    for other, pact in partners(state, seat).items() if level.vigilance else ():
        turns = prospect(rules, state, other).turns
        too_late = turns <= min(_LAST_CHANCE * level.vigilance, pact.until - state.turn + 2)
        if too_late and {seat, other} not in renewed and turns < prospect(rules, state, seat).turns:
            broken.append(other)
    if not broken:
        return [], view
    kept = [pact for pact in view.state.pacts if not (seat in pact.between and set(broken) & set(pact.between))]
    return [Betray(other) for other in broken], replace(view, state=replace(view.state, pacts=kept))
