"""A few words beside each order: what it costs, or how likely it is to work."""

from rules.core.prose import percent
from rules.warlocks import fog, hints, stats
from rules.warlocks.effects import Strike
from rules.warlocks.odds import field
from rules.warlocks.orders import Answer, Build, Cast, Demolish, Donate, Harvest, Move, Pray, Research, Summon, Swear
from rules.warlocks.plan import Plan
from rules.warlocks.preview.forecast import Forecast
from rules.warlocks.preview.rituals import progress


def remark(ahead: Forecast, index: int) -> str:
    plan = ahead.plan
    rules, order, cost = plan.rules, plan.orders[index], plan.costs[index]
    if why := plan.errors[index]:
        return f"will fail: {why}"
    match order:
        case Move():
            return _march(plan, order)
        case Summon():
            return f"{cost} Mana, and as much each turn"
        case Cast():
            return f"{cost} Mana{progress(ahead, order.spell)}"
        case Swear():
            return f"for good, after this turn's battles; you then win only with {order.liege}" + (
                ", and your vassals go free" * (ahead.seat in plan.state.lieges.values())
            )
        case Donate():
            return f"{cost} Mana"
        case Pray():
            return f"{cost} Mana, {stats.realm(rules, plan.state, ahead.seat, plan.moved).piety}% to be heard"
        case Harvest():
            return f"{-cost:+} Mana"
        case Build() | Demolish() if order.at in plan.attacked:
            return "if you take it"
        case Research():
            return _switch(ahead, order)
        case Answer(verdict="hire" | "convince" | "retain"):
            return f"{plan.view.state.heroes[order.hero].pay} Mana a turn"
        case _:
            return ""


def _march(plan: Plan, move: Move) -> str:
    rules, state, seat = plan.rules, plan.state, plan.view.seat
    end = field.halt(state, seat, move.path)
    coming = field.prowling(rules, state, end)
    unknown = f"; {coming[0].name or 'an Unknown'} is coming" if coming else ""
    if fog.unseen(state, end) and not field.hostile(state, seat, end):
        return f"into the fog{unknown}"
    if not field.hostile(state, seat, end):
        return unknown.removeprefix("; ") if state.provinces[end].owner == seat else f"undefended{unknown}"
    outlook = field.assault(plan, end)
    words = [
        f"stops in {rules.place(end)}:" if end != move.path[-1] else "",
        percent(outlook.wins) if outlook else "",
        "together" if len(field.converging(plan, end)) > 1 else "",
        f"against {hints.garrison(rules, state, end)}",
    ]
    casts = [order for order in plan.orders if isinstance(order, Cast) and order.target == end]
    strikes = ", before strikes" if any(rules.spells[cast.spell].effect(Strike) for cast in casts) else ""
    return " ".join(filter(None, words)) + strikes + unknown + _interception(plan, move)


def _interception(plan: Plan, move: Move) -> str:
    """Whether the attack is large enough to keep a rival's whole garrison from slipping past it."""
    province = plan.state.provinces[move.path[1]]
    if not (plan.rules.combat.interception and province.owner and province.pieces) or move.path[2:]:
        return ""
    sent = [each.pieces for each in plan.orders if isinstance(each, Move) and each.path[1] == move.path[1]]
    enough = sum(count for pieces in sent for _, count in pieces) >= sum(province.pieces.values())
    return "; intercepts them if they invade" if enough else "; too few to intercept them"


def _switch(ahead: Forecast, order: Research) -> str:
    rules = ahead.plan.rules
    before = ahead.plan.view.state.warlocks[ahead.seat]
    needs = f"needs {rules.topics[order.topic].cost}"
    if before.project in (None, order.topic) or not before.research:
        return needs
    return f"{needs}; switching cuts your {before.research} points to {before.research * rules.kept_on_switch // 100}"
