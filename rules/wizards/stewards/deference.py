"""How stewards give way to the wizard's own orders: in stocks, peasants and troops, and in what they leave alone."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence

from msgspec.structs import replace

from rules.core.stewards import StewardOrder
from rules.wizards import orders as kinds
from rules.wizards.computer.council import Council
from rules.wizards.events import Moved
from rules.wizards.orders import Order, Party
from rules.wizards.plan.forecast import DryRun, dry_run
from rules.wizards.stats import times
from rules.wizards.terms import Spot
from rules.wizards.view import View


def this_turn(own: Sequence[Order], alone: DryRun) -> list[Order]:
    """The orders, with each march that carries on cut to the steps that it takes now."""
    paths = [event.path for event in alone.events if isinstance(event, Moved)]

    def leg(march: kinds.Move) -> kinds.Move:
        whole = (march.at, *march.route)
        return replace(march, route=next((path[1:] for path in paths if whole[: len(path)] == path), march.route))

    return [leg(order) if isinstance(order, kinds.Move) and order.onward else order for order in own]


def set_aside(council: Council, own: Sequence[Order], alone: DryRun) -> None:
    """Takes what the wizard's own orders use out of what the council has to spare."""
    rules = council.rules
    for cost in alone.costs.values():
        council.purse.subtract(cost)
        council.wants.update({resource: amount for resource, amount in cost.items() if resource != "gold"})
    for index, order in enumerate(own):
        match order:
            case kinds.Finish():
                council.busy[order.at] += sum(n for each, n in alone.costs.get(index, {}).items() if each != "gold")
            case kinds.Recruit():
                council.busy[order.at] += order.count
                council.upkeep.update(times(rules.units[order.kind].upkeep, order.count))
            case kinds.Build():
                council.busy[order.at] += order.amount
            case kinds.Construct():
                council.busy[order.at] += rules.ships[order.kind].crew
            case kinds.Sell():
                council.purse[order.resource] -= order.amount
    council.host = _host_after(council, own)
    council.reserve(own)
    _keep_garrisons(council, own)


def _keep_garrisons(council: Council, own: Sequence[Order]) -> None:
    """Where the wizard marches off the unit that the council had counted on to stay, another stays."""
    leaving: Counter[Spot] = Counter()
    for order in own:
        if isinstance(order, kinds.Move) and order.party.what == "units":
            leaving[order.at] += order.party.number
    for at, count in leaving.items():
        pool = +council.spare.get(at, Counter())
        if pool and at in council.view.shires and pool.total() >= sum(council.view.units(at).values()) - count:
            council.spare[at][min(pool, key=council.mights.__getitem__)] -= 1


def _host_after(council: Council, own: Sequence[Order]) -> Spot:
    """Where the main army will stand, so that reinforcements make for there."""
    marching: defaultdict[Spot, float] = defaultdict(float)
    for order in own:
        if isinstance(order, kinds.Move) and order.at == council.host and order.route and order.party.what == "units":
            marching[order.route[-1]] += council.power({order.party.kind: order.party.number})
    staying = council.power(council.spare.get(council.host, {})) - sum(marching.values())
    goal = max(marching, key=marching.__getitem__, default=council.host)
    return goal if marching[goal] > staying and goal in council.known.shires else council.host


def with_hands(council: Council, delegated: Sequence[StewardOrder[Order]]) -> Iterator[StewardOrder[Order]]:
    """The orders, with building cut down where recruiting has since taken its peasants, lest it seem to fail."""
    for item in delegated:
        order = item.order
        if isinstance(order, kinds.Build):
            short = min(order.amount, max(0, council.busy[order.at] - council.known.shires[order.at].peasants))
            council.busy[order.at] -= short
            if short == order.amount:
                continue
            order = replace(order, amount=order.amount - short)
        yield StewardOrder(item.department, order)


def piece_of(order: Order) -> Party | None:
    """The hero or ship that the order is given to."""
    if isinstance(order, kinds.Explore | kinds.Duel):
        return Party("hero", order.hero)
    if isinstance(order, kinds.Transfer) and order.party.what == "units":
        return order.carrier
    if isinstance(order, kinds.Move | kinds.Disband | kinds.Give | kinds.Transfer) and order.party.what != "units":
        return order.party
    return None


def question_of(order: Order) -> Hashable:
    """The question that the order settles. Once the wizard has settled it, no steward's order may reopen it."""
    match order:
        case kinds.Feed() | kinds.Tax() | kinds.Produce() | kinds.Build() | kinds.Recruit() | kinds.Control():
            return type(order), order.at
        case kinds.Finish():
            return kinds.Build, order.at
        case kinds.Halt() if order.building:
            return kinds.Build, order.at
        case kinds.Research() | kinds.Cast() | kinds.Tournament():
            return type(order)
        case kinds.Buy() | kinds.Sell():
            return order.resource
        case kinds.Hire():
            return kinds.Hire, order.party.what
        case kinds.Ally() | kinds.Trade():
            return kinds.Ally, order.player
        case kinds.SetSpell():
            return kinds.SetSpell, order.hero
    return piece_of(order)


def harmless(
    view: View, own: Sequence[Order], alone: DryRun, delegated: list[StewardOrder[Order]]
) -> list[StewardOrder[Order]]:
    """The stewards' orders, without any that would make one of the wizard's own orders fail or fall short."""

    def harmed(kept: Sequence[StewardOrder[Order]]) -> list[Order]:
        run = dry_run(view, [*own, *(item.order for item in kept)], whole=False)
        before, after = alone.warnings | alone.refused, run.warnings | run.refused
        return [own[index] for index, why in after.items() if index < len(own) and why != before.get(index)]

    if not own or not (hurt := harmed(delegated)):
        return delegated
    places = {getattr(order, "at", None) for order in hurt} - {None}
    delegated = [item for item in delegated if getattr(item.order, "at", None) not in places]
    if not harmed(delegated):
        return delegated
    kept: list[StewardOrder[Order]] = []
    for department in dict.fromkeys(item.department for item in delegated):
        if not harmed(more := [*kept, *(item for item in delegated if item.department == department)]):
            kept = more
    return kept
