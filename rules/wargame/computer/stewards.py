"""The Wargame's departments. Stewards take up a go where its player has ended it, and play as `normal` does."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rules.core.dice import Whim
from rules.core.stewards import Delegation, Department, StewardOrder
from rules.wargame import strength
from rules.wargame.computer.campaign import Campaign
from rules.wargame.computer.gathering import gathering
from rules.wargame.computer.levels import LEVELS
from rules.wargame.computer.spending import prepare
from rules.wargame.orders import Attack, Build, Move, Order, Reinforce, Strike, Tech
from rules.wargame.plan import Plan
from rules.wargame.state import Stage

DEPARTMENTS = (
    Department("tech", "Tech", "Spends the tech point, if you have not", "🔬", ("research", "technology")),
    Department("building", "Building", "Builds, if you have not, and brings in new units", "🏭", ("production",)),
    Department("expansion", "Expansion", "Takes neutral land with the forces that you leave", "🌪️", ("neutrals",)),
    Department("stragglers", "Stragglers", "Brings forces that face no enemy to the front", "🧲", ("gathering",)),
    Department("strikes", "Sea and air", "Attacks rivals by sea and air", "⚓", ("strikes",), routine=False),
    Department(
        "war", "Land war", "Attacks rivals' land, and neutral land too", "⚔️", ("armies", "attacks"), routine=False
    ),
)
_HOME = {Tech: "tech", Build: "building", Strike: "strikes", Reinforce: "building"}
_GISTS = {Attack: "attack", Move: "redeployment"}
_TEMPER = replace(LEVELS["normal"], rallies=True)
_WARY = replace(_TEMPER, margins=_TEMPER.margins[:1])


def steward(plan: Plan, delegation: Delegation, own: Sequence[Order], whim: Whim) -> list[StewardOrder[Order]]:
    """One batch: all up to the reinforcements, or a few attacks, or the gathering of stragglers."""
    if not plan.view.my_go:
        return []
    if delegated := list(_at_home(plan, delegation, own, whim)):
        return delegated
    if plan.turn.may_research or any(strength.waiting(plan.turn.me)):
        return []
    view, posted = plan.view, _posted(own)
    if delegation.covers("war") or delegation.covers("expansion"):
        department, foes, temper = (
            ("war", view.rivals, _TEMPER) if delegation.covers("war") else ("expansion", [], _WARY)
        )
        if orders := Campaign(view, temper, whim, foes, posted).orders():
            return [StewardOrder(department, order, _GISTS[type(order)]) for order in orders]
    moves = gathering(view.rules, view.known, spared=posted) if delegation.covers("stragglers") else []
    return [StewardOrder("stragglers", move, "to the front") for move in moves]


def _at_home(plan: Plan, delegation: Delegation, own: Sequence[Order], whim: Whim) -> Iterator[StewardOrder[Order]]:
    """A player who has built anything means to save the rest."""
    built = any(isinstance(order, Build) for order in own)
    for order in prepare(plan, _TEMPER, whim) if plan.view.known.go.stage < Stage.LAND else ():
        department = _HOME[type(order)]
        if delegation.covers(department) and not (built and isinstance(order, Build)) and plan.allows(order):
            yield StewardOrder(department, plan.add(order))


def _posted(own: Sequence[Order]) -> set[str]:
    """The areas to which the player has redeployed a force, and from which it has not attacked since."""
    posted: set[str] = set()
    for order in own:
        if isinstance(order, Move):
            posted = posted - {order.start} | {order.end}
        elif isinstance(order, Attack):
            posted.difference_update(order.path)
    return posted
