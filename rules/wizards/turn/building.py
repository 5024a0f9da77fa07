"""Builders, and then peasants, each add their share of one material to a building."""

from collections import defaultdict
from collections.abc import Set

from rules.core.errors import Refusal
from rules.wizards.orders import Build, Finish
from rules.wizards.rulebook import Rules
from rules.wizards.state import Wizard
from rules.wizards.stats import building_bar, listed, rebellious
from rules.wizards.terms import Goods, Spot
from rules.wizards.turn.context import Doubt, Turn
from rules.wizards.turn.field import troops


def build(turn: Turn) -> None:
    """Carries out BUILD orders as written, but a building waits for a prerequisite that is ordered in its shire.

    FINISH has what they leave.
    """
    tickets = turn.given(Build) + turn.given(Finish)
    ordered: dict[tuple[int, Spot], set[str]] = defaultdict(set)
    for ticket in tickets:
        ordered[ticket.wizard.number, ticket.order.at].add(ticket.order.building)
    builders: dict[Spot, int] = {}
    stood = {at: list(shire.buildings) for _, at in ordered if (shire := turn.state.shires.get(at))}
    for ticket in sorted(
        tickets, key=lambda each: _depth(turn.rules, each.order.building, ordered[each.wizard.number, each.order.at])
    ):
        with turn.doing(ticket):
            wizard, order = ticket.wizard, ticket.order
            if isinstance(order, Build):
                _work(turn, wizard, order, builders)
            elif order.building not in turn.ruled(wizard, order.at).buildings[len(stood[order.at]) :]:
                _finish(turn, wizard, order, builders, ordered[wizard.number, order.at])


def _depth(rules: Rules, code: str, ordered: Set[str]) -> int:
    needs = () if code == rules.town_hall else (rules.town_hall, *rules.buildings[code].needs)
    return max((1 + _depth(rules, need, ordered) for need in needs if need in ordered), default=0)


def _lacking(turn: Turn, wizard: Wizard, at: Spot, code: str, planned: Set[str] = frozenset()) -> Goods:
    """The materials that a building still needs. Raises Refusal, or Doubt if it only waits for another."""
    rules = turn.rules
    shire, building = turn.ruled(wizard, at), rules.buildings[code]
    if bar := building_bar(rules, turn.state, wizard, at, code):
        coming = {*shire.works, *planned} - {code, *shire.buildings}
        raise (Doubt if coming & {rules.town_hall, *building.needs} else Refusal)(bar)
    materials: Goods = {each: amount for each, amount in building.cost.items() if each != "gold" and amount}
    return shire.works.get(code, materials)


def _hands(turn: Turn, wizard: Wizard, at: Spot, builders: dict[Spot, int]) -> int:
    rules, shire = turn.rules, turn.state.shires[at]
    if at not in builders:
        own = [troops(force) for force in turn.field.at(at) if force.owner == wizard.number]
        builders[at] = sum(rules.units[kind].builds * count for units in own for kind, count in units.items())
    return builders[at] + (0 if at in turn.hiding or rebellious(rules, shire) else shire.peasants - turn.labourers[at])


def _finish(turn: Turn, wizard: Wizard, order: Finish, builders: dict[Spot, int], planned: Set[str]) -> None:
    at, code = order.at, order.building
    lacking = _lacking(turn, wizard, at, code, planned)
    if not _hands(turn, wizard, at, builders):
        raise _no_hands(turn, at)
    if not any(wizard.stock.get(resource) for resource in lacking):
        raise Doubt(f"It waits for {listed(lacking)}, of which you have none left.")
    for resource, amount in lacking.items():
        if share := min(amount, wizard.stock.get(resource, 0), _hands(turn, wizard, at, builders)):
            _work(turn, wizard, Build(at, code, resource, share), builders)


def _work(turn: Turn, wizard: Wizard, order: Build, builders: dict[Spot, int]) -> None:
    at, code, resource = order.at, order.building, order.resource
    shire, building, lacking = turn.ruled(wizard, at), turn.rules.buildings[code], _lacking(turn, wizard, at, code)
    if resource not in lacking:
        raise Refusal(f"{building.name} needs no more {resource} built into it. It lacks {listed(lacking)}.")
    amount = min(order.amount, lacking[resource], _hands(turn, wizard, at, builders))
    if not amount:
        raise _no_hands(turn, at)
    turn.pay(wizard, {"gold": 0 if code in shire.works else building.cost.get("gold", 0), resource: amount}, "building")
    if amount < min(order.amount, lacking[resource]):
        turn.partly(
            f"There are hands at {at} for only {amount:,} {resource}."
            + " FINISH would carry on next turn." * turn.dry_run
        )
    turn.labourers[at] += max(0, amount - builders[at])
    builders[at] = max(0, builders[at] - amount)
    shire.works[code] = {each: left for each, n in lacking.items() if (left := n - amount * (each == resource))}
    if not shire.works[code]:
        del shire.works[code]
        shire.buildings.append(code)
        turn.tell(wizard.number, "building", f"The {building.name} at {at} is finished.", at, urgent=True)


def _no_hands(turn: Turn, at: Spot) -> Refusal:
    if at in turn.hiding:
        return Refusal(f"The peasants of {at} hid from the battle, and built nothing.")
    if rebellious(turn.rules, turn.state.shires[at]):
        return Refusal(f"The peasants of {at} are in rebellion, and will not build unless they are enslaved.")
    return Doubt(f"No peasant at {at} is left free to build.")
