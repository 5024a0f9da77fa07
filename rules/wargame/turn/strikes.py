"""Attacks by sea and air. No refusal here may depend on what the target has."""

from rules.core.errors import Refusal
from rules.wargame.events import Struck
from rules.wargame.orders import Strike
from rules.wargame.rulebook import FOES
from rules.wargame.state import Estimate, Raid, Stage
from rules.wargame.turn.context import Turn


def strike(turn: Turn, order: Strike) -> None:
    _check(turn, order)
    state, me, them = turn.state, turn.me, turn.state.players[order.target]
    arm, foe = order.arm, FOES[order.arm]
    counts, techs, rolls = (me.count(arm), them.count(foe)), (me.level(arm), them.level(foe)), turn.rolls()
    dealt = [
        count * tech * roll * turn.rules.combat.attrition // 10_000
        for count, tech, roll in zip(counts, techs, rolls, strict=True)
    ]
    losses = min(counts[0], dealt[1]), min(counts[1], dealt[0])
    me.add(arm, -losses[0])
    them.add(foe, -losses[1])
    blockade = arm == "navy" and me.count(arm) > them.count(foe)
    damage = me.count(arm) * techs[0] if arm == "bombers" else 0
    them.blockaded |= blockade
    them.bombed += damage
    them.news.append(Raid(turn.seat, arm, losses[1], blockade, damage))
    me.estimates.setdefault(order.target, {})[foe] = Estimate(state.turn, techs[1], them.count(foe))
    state.go.stage, state.go.struck[arm] = Stage.STRIKE, order.target
    turn.events.append(Struck(turn.seat, order.target, arm, counts, techs, rolls, losses, blockade, damage))


def _check(turn: Turn, order: Strike) -> None:
    turn.require(Stage.STRIKE)
    arm = order.arm
    if order.target == turn.seat:
        raise Refusal("You cannot attack yourself.")
    if order.target not in turn.state.living:
        raise Refusal(f"{order.target} is out of the game.")
    if arm in turn.state.go.struck:
        raise Refusal(f"Your {arm} attacked {turn.state.go.struck[arm]} this year. Each arm has one target a year.")
    if not turn.me.count(arm):
        raise Refusal(f"You have no {arm}. Build some first.")
    if not turn.me.level(arm):
        raise Refusal(f"Your {arm} cannot fight at tech 0. Put a tech point into {arm} first.")
