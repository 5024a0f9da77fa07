"""A battle in the log: who fought, then each duel with its dice and named bonuses."""

from rules.core.prose import listed
from rules.warlocks.events import Battle, Duel, Fighter, Side
from rules.warlocks.phrases import signed
from rules.warlocks.report.telling import Telling, who
from rules.warlocks.rulebook import UNKNOWN

_RESULTS = {
    "attacker_wins": "{defender} dies",
    "defender_wins": "{attacker} dies",
    "attacker_retreats": "a draw, so {attacker} falls back",
    "attacker_dies": "a draw between antitheses, so {attacker} dies",
    "both_retreat": "a draw, so both fall back",
    "both_die": "a draw between antitheses, so both die",
}


def battle_lines(telling: Telling, battle: Battle) -> list[str]:
    attackers = listed([_side(telling, battle, side) for side in battle.attackers], "and")
    against = (
        f"against {_side(telling, battle, battle.defender)}" if battle.defender.pieces else "meet, with no defender"
    )
    losses = [
        f"{telling.force(side.lost)} ({who(side.seat)})"
        for side in (*battle.attackers, battle.defender)
        if side.lost and not is_unknown(side)
    ]
    if battle.victor is None:
        result = "The defence holds." if battle.defender.pieces else "Nobody wins the field."
    else:
        result = f"The field goes to {side_name(battle, battle.attackers[battle.victor])}."
    return [
        f"Battle of {telling.place(battle.at)} (d{telling.rules.combat.die}): {attackers} {against}.",
        *(f"  {number}. {_duel(telling, duel, battle.monster)}" for number, duel in enumerate(battle.duels, 1)),
        f"  {result}" + (f" Losses: {'; '.join(losses)}." if losses else ""),
    ]


def is_unknown(side: Side) -> bool:
    return any(kind == UNKNOWN for kind, _ in side.pieces)


def side_name(battle: Battle, side: Side) -> str:
    return battle.monster or "the Unknown" if is_unknown(side) else who(side.seat)


def _side(telling: Telling, battle: Battle, side: Side) -> str:
    return side_name(battle, side) if is_unknown(side) else f"{who(side.seat)} ({telling.force(side.pieces)})"


def _duel(telling: Telling, duel: Duel, monster: str) -> str:
    attacker, defender = (telling.piece(each.seat, each.kind, monster) for each in (duel.attacker, duel.defender))
    rolls = f"{attacker} {_sum(duel.attacker)}; {defender} {_sum(duel.defender)}"
    result = _RESULTS[duel.result].format(attacker=attacker, defender=defender)
    return f"{'Between invaders: ' if duel.rivals else ''}{rolls} → {result}."


def _sum(fighter: Fighter) -> str:
    if not fighter.bonuses:
        return f"rolls {fighter.face}"
    bonuses = " ".join(f"{signed(bonus.amount)} ({bonus.name})" for bonus in fighter.bonuses)
    return f"rolls {fighter.face} {bonuses} = {fighter.total}"
