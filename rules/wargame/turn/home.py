"""The home front: tech, building and the arrival of new land units."""

from rules.core.errors import Refusal
from rules.wargame.events import Arrived, Built, Researched
from rules.wargame.orders import Build, Reinforce, Tech
from rules.wargame.phrases import called
from rules.wargame.rulebook import LAND
from rules.wargame.state import Stage
from rules.wargame.strength import plus, waiting
from rules.wargame.turn.context import Turn


def research(turn: Turn, order: Tech) -> None:
    level, top = turn.me.level(order.unit) + 1, turn.rules.top_tech
    if level > top:
        raise Refusal(f"Your {called(order.unit)} tech is already {top}, which is the highest.")
    if not turn.may_research:
        raise Refusal("You get one tech point a year, and this year's is spent.")
    turn.me.tech[order.unit] = level
    turn.state.go.stage = Stage.BUILD
    turn.events.append(Researched(turn.seat, order.unit, level))


def build(turn: Turn, order: Build) -> None:
    turn.require(Stage.BUILD)
    if not order.units or min(order.units.values()) < 1:
        raise Refusal("Build at least one, or leave it out: money that you do not spend is saved.")
    cost = sum(turn.rules.units[unit].cost * count for unit, count in order.units.items())
    if cost > turn.me.money:
        raise Refusal(f"That costs {cost}, and you have {turn.me.money}.")
    turn.me.money -= cost
    for unit, count in order.units.items():
        turn.me.add(unit, count)
    turn.state.go.stage = Stage.BUILD
    turn.events.append(Built(turn.seat, dict(order.units), cost))


def reinforce(turn: Turn, order: Reinforce) -> None:
    turn.require(Stage.REINFORCE)
    turn.require_own(order.area)
    if not any(waiting(turn.me)):
        done = turn.state.go.stage >= Stage.REINFORCE
        raise Refusal("All of a year's new land units arrive in one area, and none are left." if done else _NONE)
    _arrive(turn, order.area)


_NONE = "No land units are waiting. Build infantry, cavalry or artillery first."


def arrive_unasked(turn: Turn) -> None:
    """Brings in the new units of a player with one area, who has no choice to make."""
    if any(waiting(turn.me)) and len(held := turn.state.held(turn.seat)) == 1:
        _arrive(turn, held[0])


def _arrive(turn: Turn, area: str) -> None:
    state, force = turn.state, waiting(turn.me)
    state.station(area, plus(state.force(area), force))
    for unit in LAND:
        turn.me.stock.pop(unit, None)
    state.go.stage, state.go.spearhead = max(state.go.stage, Stage.REINFORCE), area
    turn.events.append(Arrived(turn.seat, area, force))
