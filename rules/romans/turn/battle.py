"""A battle and what follows it: retreat, pursuit and morale."""

from rules.core.land import Cell
from rules.romans import forces
from rules.romans.events import Battle, Combatant
from rules.romans.geography import KEYS, step
from rules.romans.turn.combat import ALL_OUT, STUBBORN, Side, Stream, clash
from rules.romans.turn.context import March, Turn
from rules.romans.view import in_sight, lookouts


def fight(turn: Turn, attacker: March, defender: March, impulse: int) -> bool:
    """Fights a battle, and returns whether the attacker still holds the space that it entered."""
    rules, at = turn.rules, defender.unit.at
    label = "/".join(["battle", *(f"{march.unit.nation}/{march.unit.name}" for march in (attacker, defender))])
    ours, theirs = _side(turn, attacker, f"{label}/attacker"), _side(turn, defender, f"{label}/defender")
    stream = Stream(turn.dice.roll(label, 2**48), turn.battle_dice)
    clash(rules, ours, theirs, stream)
    rounds, witnesses = len(ours.losses), _witnesses(turn, at, attacker, defender)
    for march, side, foe in ((attacker, ours, theirs), (defender, theirs, ours)):
        march.rounds += rounds
        march.fought.append(defender if march is attacker else attacker)
        if side.fate == "stood":
            side.unit.morale = max(side.morale, min(side.morale + rules.battle.victory, rules.battle.best_morale))
            march.halted |= rounds > rules.battle.long and side.aggression < ALL_OUT
        elif side.fate != "destroyed":
            _flee(turn, side, foe, stream)
            _retreat(turn, march, foe.unit.at)
    winner = next((side.unit.nation for side in (ours, theirs) if side.fate == "stood"), None)
    turn.events.append(Battle(at, impulse, rounds, _record(ours), _record(theirs), winner, witnesses))
    turn.count_losses(attacker.unit)
    turn.count_losses(defender.unit)
    return ours.fate == "stood"


def _side(turn: Turn, march: March, label: str) -> Side:
    unit = march.unit
    swing = 0 if unit.fleet else turn.rules.battle.fortune
    fortune = turn.dice.roll(label, 2 * swing + 1) - swing - 1 if swing else 0
    return Side(unit, march.aggression, fortune, dict(unit.troops), unit.morale)


def _record(side: Side) -> Combatant:
    unit, lost = side.unit, sum(side.first.values()) - side.unit.size
    began = side.aggression, side.first, side.morale, side.fortune
    fate = side.fate if unit.troops else "destroyed"
    return Combatant(unit.nation, unit.name, *began, tuple(side.losses), fate, side.pursued, lost)


def _witnesses(turn: Turn, at: Cell, *marches: March) -> tuple[str, ...]:
    return tuple(
        key
        for key, nation in turn.state.nations.items()
        if nation.seat
        and all(march.unit.nation != key for march in marches)
        and in_sight(turn.rules, lookouts(turn.rules, turn.state.towns, key, nation), at)
    )


def _flee(turn: Turn, side: Side, foe: Side, stream: Stream) -> None:
    rules, unit = turn.rules, side.unit
    if side.fate == "scouted" and not unit.fleet and stream.successes(1, rules.battle.abandon):
        forces.remove(
            unit.troops, {troop: count for troop, count in unit.troops.items() if rules.troops[troop].baggage}
        )
        if side.morale < rules.battle.poor_morale:
            forces.lose(unit, forces.percent(unit.size, rules.battle.poor_lost))
    chased = foe.fate == "stood" and foe.aggression >= STUBBORN and bool(unit.troops)
    if chased and forces.reach(rules, unit) <= forces.reach(rules, foe.unit):
        side.pursued = True
        side.suffer(rules, foe.hits(rules, stream), stream)
    unit.morale = min(side.morale, max(side.morale - rules.battle.retreat, rules.battle.worst_morale))


def _retreat(turn: Turn, march: March, foe: Cell) -> None:
    """Moves a beaten unit one space, if it can: back the way it came, or else from the foe and towards home."""
    unit, board = march.unit, turn.geography
    march.halted = True
    barred = {
        other.at
        for other in turn.state.units()
        if other.fleet == unit.fleet and not other.aboard and turn.hostile(unit.nation, other.nation)
    }
    navigation = forces.navigation(turn.rules, unit)
    ways = [cell for key in KEYS if board.admits(cell := step(unit.at, key), navigation) and cell not in barred]
    came = [march.course.cells[0], *march.entered][-2:][0]
    homes = [board.sites[town] for town, owner in turn.state.towns.items() if owner == unit.nation]

    def gap(one: Cell, other: Cell) -> int:
        return (one[0] - other[0]) ** 2 + 4 * (one[1] - other[1]) ** 2

    def danger(cell: Cell) -> tuple[bool, bool, int]:
        home = min((gap(cell, each) for each in homes), default=0)
        return cell != came, gap(cell, foe) <= gap(unit.at, foe), home

    if ways and unit.troops:
        turn.place(unit, min(ways, key=danger))
