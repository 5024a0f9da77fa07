"""Romans' departments. Stewards play as `normal` does, but are never idle, and make neither war nor peace."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.core.dice import Whim
from rules.core.prose import clipped
from rules.core.stewards import Delegation, Department, StewardOrder
from rules.romans import forces
from rules.romans.computer.campaign import Campaign
from rules.romans.computer.levels import LEVELS
from rules.romans.computer.navy import patrol
from rules.romans.computer.player import Player
from rules.romans.computer.treasury import reorganise, spend
from rules.romans.orders import BOARD, TRAIN, Join, Move, Order, Split, heading, roster, title
from rules.romans.state import FLEETS
from rules.romans.view import View

DEPARTMENTS = (
    Department("buying", "Buying", "Buys troops and ships, and hires leaders", "💰", ("purchases", "production")),
    Department("training", "Training", "Trains the armies that have no orders", "🎯", ("drill",)),
    Department("armies", "Armies", "Marches on your enemies' towns. It declares no war", "⚔️", routine=False),
    Department("fleets", "Fleets", "Ferries the steward's armies, and hunts weaker fleets", "⛵", routine=False),
)
_LEVEL = replace(LEVELS["normal"], idleness=0, declares=False)


def parts(view: View) -> list[Department]:
    return [
        Department(title(unit.name), heading(unit.name), clipped(about, 100), within=_department(unit.name))
        for unit in view.own.in_order()
        for about in [f"{view.geography.name(unit.at)}: {roster(view.rules, unit.troops)}"]
    ]


def steward(view: View, delegation: Delegation, own: Sequence[Order], whim: Whim) -> list[StewardOrder[Order]]:
    if view.ending or not view.holdings():
        return []
    player = Player(view, _LEVEL, whim)
    plan, units = player.plan, player.nation.units
    plan.language.check(plan, own)
    ordered = {*plan.moves, *_awaited(player), *(order.into for order in own if isinstance(order, Join | Split))}
    ordered |= {order.unit for order in own if isinstance(order, Split)}
    player.withheld = ordered | {name for name in units if not delegation.covers(_department(name), title(name))}
    reorganise(player)
    campaign = Campaign(player)
    campaign.wage()
    patrol(player)
    delegated = [
        StewardOrder[Order](_department(order.unit), order) for order in player.orders if isinstance(order, Move | Join)
    ]
    player.orders, player.withheld = [], set(plan.moves)
    if delegation.covers("training"):
        for army in player.armies():
            if forces.training_gain(view.rules, army):
                player.give(Move(army.name, TRAIN))
    if delegation.covers("buying"):
        spend(player, campaign.room_wanted)
    return delegated + [
        StewardOrder("training" if isinstance(order, Move) else "buying", order) for order in player.orders
    ]


def _department(unit: str) -> str:
    return "fleets" if unit in FLEETS else "armies"


def _awaited(player: Player) -> list[str]:
    """The fleets that the player's own armies mean to board, or to land from."""
    plan, armies = player.plan, player.armies()
    moves = [plan.moves[army.name] for army in armies if army.name in plan.moves]
    ports = {plan.courses[move.unit].end for move in moves if BOARD in move.path}
    ports |= {order.goal for order in plan.orders if isinstance(order, Move) and order.goal and BOARD in order.path}
    ports |= {army.journey.goal for army in armies if army.journey and army.journey.board}
    carrying = {army.aboard for army in armies if army.name in plan.moves}
    return [fleet.name for fleet in player.fleets() if fleet.at in ports or fleet.name in carrying]
