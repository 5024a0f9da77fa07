"""Builders, and then peasants, each add their share of one material to a building."""

from collections import defaultdict
from collections.abc import Set

from rules.core.errors import Refusal
from rules.wizards.orders import Build
from rules.wizards.rulebook import Rules
from rules.wizards.state import Wizard
from rules.wizards.stats import building_bar, listed, rebellious
from rules.wizards.terms import Goods, Spot
from rules.wizards.turn.context import Doubt, Turn
from rules.wizards.turn.field import troops


def build(turn: Turn) -> None:
    """Carries out BUILD orders as written, but a building waits for a prerequisite that is ordered in its shire."""
    tickets = turn.given(Build)
    ordered: dict[tuple[int, Spot], set[str]] = defaultdict(set)
    for ticket in tickets:
        ordered[ticket.wizard.number, ticket.order.at].add(ticket.order.building)
    builders: dict[Spot, int] = {}
    for ticket in sorted(
        tickets, key=lambda each: _depth(turn.rules, each.order.building, ordered[each.wizard.number, each.order.at])
    ):
        with turn.doing(ticket):
            _work(turn, ticket.wizard, ticket.order, builders)


def _depth(rules: Rules, code: str, ordered: Set[str]) -> int:
    needs = () if code == rules.town_hall else (rules.town_hall, *rules.buildings[code].needs)
    return max((1 + _depth(rules, need, ordered) for need in needs if need in ordered), default=0)


def _work(turn: Turn, wizard: Wizard, order: Build, builders: dict[Spot, int]) -> None:
    rules, at, code, resource = turn.rules, order.at, order.building, order.resource
    shire, building = turn.ruled(wizard, at), rules.buildings[code]
    if bar := building_bar(rules, turn.state, wizard, at, code):
        raise (Doubt if shire.works.keys() & {rules.town_hall, *building.needs} - {code} else Refusal)(bar)
    materials: Goods = {each: amount for each, amount in building.cost.items() if each != "gold" and amount}
    lacking = shire.works.get(code, materials)
    if resource not in lacking:
        raise Refusal(f"{building.name} needs no more {resource} built into it. It lacks {listed(lacking)}.")
    if at not in builders:
        own = [troops(force) for force in turn.field.at(at) if force.owner == wizard.number]
        builders[at] = sum(rules.units[kind].builds * count for units in own for kind, count in units.items())
    idle = 0 if at in turn.hiding or rebellious(rules, shire) else shire.peasants - turn.labourers[at]
    amount = min(order.amount, lacking[resource], builders[at] + idle)
    if not amount:
        raise _no_hands(turn, at)
    turn.pay(wizard, {"gold": 0 if code in shire.works else building.cost.get("gold", 0), resource: amount}, "building")
    if amount < min(order.amount, lacking[resource]):
        turn.partly(f"There are hands at {at} for only {amount:,} {resource}.")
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
