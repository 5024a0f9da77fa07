"""The first half of a go: tech, building, sea and air attacks, and where the new army arrives."""

from collections.abc import Iterator, Mapping, Sequence

from rules.core.dice import Whim
from rules.core.sheet import Seat
from rules.wargame import strength
from rules.wargame.computer.intelligence import enemy, leader, neighbours
from rules.wargame.computer.levels import Level
from rules.wargame.orders import Build, Order, Reinforce, Strike, Tech
from rules.wargame.plan import Plan
from rules.wargame.rulebook import FOES, LAND, UNITS, Rules
from rules.wargame.state import Player

_FIRST_FLEET = 20
"""The income below which everything goes on the army."""


def prepare(plan: Plan, temper: Level, whim: Whim) -> Iterator[Order]:
    """The orders before the land attacks. Each is made from the plan as it then stands, and may not be legal."""
    if plan.turn.may_research:
        yield Tech(_study(plan.view.rules, plan.turn.me, temper, whim))
    yield Build(_purchases(plan, temper))
    if not temper.peaceful:
        for arm in FOES:
            yield Strike(arm, _target(plan, arm))
    yield Reinforce(_arrival(plan))


def _study(rules: Rules, me: Player, temper: Level, whim: Whim) -> str:
    wanted: dict[str, int] = {}
    for unit in temper.studies.split():
        wanted[unit] = wanted.get(unit, 0) + 1
        if me.level(unit) < min(wanted[unit], rules.top_tech):
            return unit
    choices = (*LAND, "fighters", "fighters", *UNITS) if any(map(me.level, LAND)) else LAND
    return whim.pick([unit for unit in choices if me.level(unit) < rules.top_tech])


def _purchases(plan: Plan, temper: Level) -> dict[str, int]:
    rules, me = plan.view.rules, plan.turn.me
    land = strength.production(rules, plan.turn.state)[plan.turn.seat]
    bought: dict[str, int] = {}
    money = me.money
    for unit, share in temper.shares.items() if land >= _FIRST_FLEET else ():
        count = min(money, me.money * share // 100 + 1) // rules.units[unit].cost
        if unit == "merchants":
            room = land * rules.income.merchant_cap // 100 // max(1, rules.income.merchant) - me.count(unit)
            count = 0 if plan.turn.state.go.pay.blockaded else min(count, room)
        elif not me.level(unit):
            count = 0
        if count > 0:
            bought[unit] = count
            money -= count * rules.units[unit].cost
    return army(rules, me.tech, money, temper.army) | bought


def army(rules: Rules, tech: Mapping[str, int], money: int, parts: Sequence[int]) -> dict[str, int]:
    """The land units that the money buys, of the types that can fight, in those proportions."""
    weights = {unit: part * tech.get(unit, 0) for unit, part in zip(LAND, parts, strict=True) if tech.get(unit)}
    bought, total = {}, sum(weights.values())
    for unit, weight in weights.items():
        bought[unit] = (money * weight + total // 2) // total // rules.units[unit].cost
        money -= bought[unit] * rules.units[unit].cost
        total -= weight
    return {unit: count for unit, count in bought.items() if count}


def _target(plan: Plan, arm: str) -> Seat:
    """Whom to strike: the leader, though fighters are of no use against a player out of reach by land."""
    view = plan.view
    if arm != "fighters":
        return leader(view)
    near, lands = neighbours(view), strength.production(view.rules, view.known)
    return chief if (chief := enemy(view)) in near or not near else max(near, key=lambda seat: lands[seat])


def _arrival(plan: Plan) -> str:
    """Where new units arrive: with the largest force that is on the front or can get there, facing the enemy."""
    state, rules, seat = plan.turn.state, plan.view.rules, plan.turn.seat
    foe = state.go.struck.get("fighters") or enemy(plan.view)

    def merit(area: str) -> tuple[bool, bool, int]:
        beside = {state.owners.get(other) for other in rules.geography.borders[area]}
        return beside != {seat}, foe in beside, sum(state.force(area))

    held = state.held(seat)
    front = max(held, key=merit)
    joined = rules.geography.steps(front, set(held))
    largest = max(joined, key=lambda area: sum(state.force(area)))
    return largest if sum(state.force(largest)) > 2 * rules.ground[largest].production + 2 else front
