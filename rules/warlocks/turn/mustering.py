"""Disbanding (step 1), and raising and summoning (step 3)."""

from rules.core.prose import listed
from rules.core.sheet import Seat
from rules.warlocks import stats
from rules.warlocks.orders import Disband, Raise, Summon
from rules.warlocks.rulebook import ARMY, season
from rules.warlocks.turn.context import Turn

MOST_SUMMONED = 1000
"""In one turn. Only a house rule's Unit that costs nothing could come near it."""


def disband(turn: Turn) -> None:
    turn.obey(Disband, _disband)


def raise_and_summon(turn: Turn) -> None:
    # Whoever stands in the field now, and has not just changed sides, is free to move this turn.
    for code, province in turn.state.provinces.items():
        if code in turn.traded:
            turn.pinned.update({(code, kind): count for kind, count in province.pieces.items()})
        elif province.pieces and province.owner is not None:
            turn.free[code] = province.pieces.copy()
    turn.mustering_lands = turn.state.lands()
    turn.obey(Raise, _raise)
    turn.obey(Summon, _summon)


def bar_to_raising(turn: Turn, seat: Seat, count: int) -> str | None:
    """Why the usual rules bar raising, if they do: it is Winter, or the Army limit is reached."""
    if season(turn.state.turn) == "Winter":
        return "No Army can be raised in Winter. Units can still be summoned."
    state, provinces = turn.state, turn.mustering_lands[seat]
    armies = count
    for code in provinces:
        armies += state.provinces[code].pieces.get(ARMY, 0)
    limit = stats.army_limit(turn.rules, state, seat, provinces)
    if armies > limit:
        return (
            f"That would make {turn.rules.counted(ARMY, armies)}, and your limit is {limit}. "
            "Each province you take raises it by 1."
        )
    return None


def _disband(turn: Turn, seat: Seat, order: Disband) -> str | None:
    if why := turn.not_held(seat, order.at):
        return why
    if order.count < 1:
        return "Disband at least one piece."
    province = turn.state.provinces[order.at]
    present = province.pieces.get(order.kind, 0)
    if order.count > present:
        return f"You have {turn.rules.counted(order.kind, present)} to disband in {turn.rules.place(order.at)}."
    province.add(order.kind, -order.count)
    return None


def _raise(turn: Turn, seat: Seat, order: Raise) -> str | None:
    rules, state = turn.rules, turn.state
    if why := bar_to_raising(turn, seat, 1):
        return why
    if order.at in turn.traded or not stats.musters(rules, state, seat, order.at):
        points = [code for code in stats.muster_points(rules, state, seat) if code not in turn.traded]
        return (
            "An Army is raised at your Tower, or at a Keep you have held since the turn began. "
            f"You can raise at {listed(map(rules.place, points))}."
        )
    allowed = stats.stat(rules, state, seat, "raises")
    if turn.done["raise", seat] >= allowed:
        return f"You can raise {rules.counted(ARMY, allowed)} a turn."
    turn.done["raise", seat] += 1
    turn.muster(seat, order.at, ARMY, 1)
    return None


def _summon(turn: Turn, seat: Seat, order: Summon) -> str | None:
    rules, warlock = turn.rules, turn.state.warlocks[seat]
    unit = rules.pieces[order.unit]
    known = stats.summonable(rules, warlock)
    if order.unit not in known:
        if unit.needs and unit.school in (None, warlock.school):
            return f"Summoning {unit.plural} needs {rules.topics[unit.needs].name}. Research that first."
        instead = f" You can summon {listed(rules.pieces[kind].plural for kind in known)}." if known else ""
        return f"Your school does not summon {unit.plural}.{instead}"
    if order.count < 1:
        return "Summon at least one Unit."
    cost, summoned = unit.upkeep * order.count, rules.counted(order.unit, order.count)
    if why := turn.too_dear(seat, f"Summoning {summoned}", cost):
        return why
    if turn.done["summon", seat] + order.count > MOST_SUMMONED:
        return f"Nobody can summon more than {MOST_SUMMONED:,} Units in a turn."
    turn.done["summon", seat] += order.count
    turn.add_mana(seat, "summon", -cost, summoned)
    turn.muster(seat, warlock.tower, order.unit, order.count)
    return None
