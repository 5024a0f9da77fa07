"""Armies that end the turn in an enemy's town work at its walls."""

from rules.romans import forces
from rules.romans.events import Taken
from rules.romans.state import Unit, Works
from rules.romans.turn.context import Turn


def besiege(turn: Turn) -> None:
    state, camps = turn.state, dict[str, list[Unit]]()
    for unit in state.units():
        if not unit.fleet and not unit.aboard and (town := turn.geography.towns.get(unit.at)):
            camps.setdefault(town, []).append(unit)
    before, state.sieges = state.sieges, {}
    for town, armies in camps.items():
        owner, old = state.towns[town], before.get(town)
        foes = [army.nation for army in armies if turn.hostile(army.nation, owner)]
        if foes and all(army.nation != owner for army in armies):
            by = old.by if old and old.by in foes else foes[0]
            _work(turn, town, [army for army in armies if army.nation == by], old.done if old and old.by == by else 0)


def _work(turn: Turn, town: str, armies: list[Unit], done: int) -> None:
    rules, state, by = turn.rules, turn.state, armies[0].nation
    owner, walls, luck = state.towns[town], rules.rank(town).walls, rules.siege.luck
    craft = sum(forces.siegecraft(rules, army) for army in armies)
    if craft * 100 < walls * rules.siege.least:
        turn.tell(by, "too_few", f"Your troops at {town} are too few to besiege it.")
        return
    swing = turn.dice.roll(f"siege/{town}", 2 * luck + 1) - luck - 1 if luck else 0
    done += forces.percent(craft, 100 + swing)
    largest = max(armies, key=lambda army: army.size)
    lost = sum(forces.lose(largest, min(largest.size - 1, forces.percent(walls, rules.siege.losses))).values())
    progress = f"{min(done, walls)} of {walls} walls down"
    turn.tell(by, "siege", f"Siege of {town}: {progress} (luck {swing:+}%), for {lost} lost.")
    if done >= walls:
        state.towns[town] = by
        turn.events.append(Taken(town, by, owner))
    else:
        state.sieges[town] = Works(by, done)
        turn.tell(owner, "besieged", f"{town} is besieged by {rules.nations[by].spoken}: {progress}.")
