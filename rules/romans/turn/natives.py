"""Barbarians, small kingdoms and powers that have no seat. They guard their towns, and barbarians also raid."""

from rules.core.land import Cell
from rules.romans import forces
from rules.romans.state import Unit
from rules.romans.turn.context import March, Turn


def give_orders(turn: Turn) -> None:
    for army in turn.state.units():
        if turn.state.nations[army.nation].seat or army.fleet or army.aboard:
            continue
        if (goal := _goal(turn, army)) is not None:
            course = turn.plotter.plot(army, army.at, turn.geography.way(army.at, goal, 0))
            turn.marches[army.nation, army.name] = March(army, course, course.keys)


def _home(turn: Turn, army: Unit) -> Cell | None:
    """The town where a native army began or, if that is lost, the nearest that is left."""
    board, first = turn.geography, turn.rules.map.forces.get(army.nation, {}).get(army.name)
    if first is None:
        return None
    sites = [board.sites[town] for town, owner in turn.state.towns.items() if owner == army.nation]
    home = board.locate(first.at)
    return home if home in sites else _nearest(turn, army.at, sites)


def _nearest(turn: Turn, start: Cell, cells: list[Cell], within: int | None = None) -> Cell | None:
    ways = [(far[start], cell) for cell in cells if start in (far := turn.geography.distances(cell, 0))]
    return min(((km, cell) for km, cell in ways if within is None or km <= within), default=(0, None))[1]


def _goal(turn: Turn, army: Unit) -> Cell | None:
    state, board, natives = turn.state, turn.geography, turn.rules.natives
    if (home := _home(turn, army)) is None:
        return None
    pressed = [board.sites[town] for town in state.sieges if state.towns[town] == army.nation]
    if relief := _nearest(turn, home, pressed, natives.reach):
        return relief
    works = state.sieges.get(board.towns.get(army.at, ""))
    if works and works.by == army.nation:
        return None
    if turn.rules.nations[army.nation].kind == "barbarians" and not turn.plotter.weather(army.at):
        prey = [board.sites[town] for town, owner in state.towns.items() if turn.hostile(army.nation, owner)]
        far = board.distances(home, 0)
        near = [cell for cell in prey if far.get(cell, natives.reach + 1) <= natives.reach]
        if near and (army.at != home or turn.dice.chance(f"raid/{army.nation}/{army.name}", natives.raid)):
            return _nearest(turn, army.at, near) if _rested(turn, army) else home
    return home


def _rested(turn: Turn, army: Unit) -> bool:
    return 4 * army.size >= 3 * sum(turn.rules.map.forces[army.nation][army.name].troops.values())


def regrow(turn: Turn) -> None:
    for army in turn.state.units():
        first = turn.rules.map.forces.get(army.nation, {}).get(army.name)
        at_home = turn.state.towns.get(turn.geography.towns.get(army.at, "")) == army.nation
        if first and at_home and not turn.state.nations[army.nation].seat:
            for troop, count in first.troops.items():
                gain = min(count - army.troops.get(troop, 0), forces.percent(count, turn.rules.natives.regrowth))
                forces.reinforce(army, {troop: max(0, gain)}, first.morale)
