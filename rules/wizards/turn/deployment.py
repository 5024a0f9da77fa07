"""Draws forces up for a battle: each fighter with its bonuses, and each player's leadership."""

from collections import Counter
from collections.abc import Sequence
from math import ceil

from rules.wizards.combat import DRAWING_UP, Fighter
from rules.wizards.state import Hero, Ship
from rules.wizards.stats import attribute, bonuses, is_ocean
from rules.wizards.terms import WILD, Spot
from rules.wizards.turn.context import Turn
from rules.wizards.turn.field import Force, level_of, troops


def draw_up(turn: Turn, forces: Sequence[Force], *, border: bool) -> list[Fighter]:
    """A battle's fighters. If one round would take more blows than are left, a share of each kind stays out."""
    units = turn.rules.units
    blows = sum(count * (DRAWING_UP + units[code].attacks) for each in forces for code, count in troops(each).items())
    share = min(1.0, turn.blows.allowance / max(1, blows))
    return [each for n, force in enumerate(forces) for each in _fighters(turn, force, n, share, border=border)]


def _fighters(turn: Turn, force: Force, source: int, share: float, *, border: bool) -> list[Fighter]:
    rules, player = turn.rules, force.owner
    attack, guard = (0, 0) if border else _ground_bonus(turn, force)
    fighters = []
    if isinstance(force, Ship):
        ship = rules.ships[force.kind]
        return [Fighter(player, "ship", ship.offence, 0, ship.defence, ship.attacks, ship.hits, source)]
    if isinstance(force, Hero):
        kind = rules.classes[force.kind]
        offence, defence = attribute(rules, force, "offence") + attack, attribute(rules, force, "defence") + guard
        ranged = offence if kind.position == "ranged" else 0
        fighters.append(Fighter(player, kind.position, offence, ranged, defence, kind.attacks, kind.hits, source))
        at_home = kind.terrain is None or (kind.terrain == turn.state.region(force.at).terrain and not border)
        for bonus in bonuses(rules, force)[0 if at_home else 1 :]:
            attack, guard = attack + bonus.army_offence, guard + bonus.army_defence
    for code, count in troops(force).items():
        unit = rules.units[code]
        figures = (unit.offence + attack, unit.ranged and unit.ranged + attack, unit.defence + guard)
        fighters += [
            Fighter(player, unit.position, *figures, unit.attacks, unit.hits, source, code)
            for _ in range(ceil(count * share))
        ]
    return fighters


def _ground_bonus(turn: Turn, force: Force) -> tuple[int, int]:
    """Offence and defence: the terrain's for those who stood their ground, and the buildings' for the shire's side."""
    if level_of(force) != "ground" or force.owner == WILD:
        return 0, 0
    shire = turn.state.shires[force.at]
    terrain = turn.rules.terrains[turn.state.region(force.at).terrain].defence
    if not turn.state.allied(force.owner, shire.owner):
        return 0, 0 if id(force) in turn.arrived else terrain
    buildings = [turn.rules.buildings[code] for code in shire.buildings]
    return sum(each.offence for each in buildings), terrain + sum(each.defence for each in buildings)


def leadership(turn: Turn, forces: Sequence[Force], at: Spot, host: int | None) -> dict[int, int]:
    """Each player's leadership, with that of all allies there, even those who do not fight. `host` is in its city."""
    rules, at_sea = turn.rules, is_ocean(turn.rules, turn.state, at)
    own: Counter[int] = Counter({host: rules.war.wizard_leadership} if host else {})
    for hero in forces:
        if isinstance(hero, Hero):
            seaworthy = rules.classes[hero.kind].naval or any(each.walks_on_water for each in bonuses(rules, hero))
            if seaworthy or not at_sea:
                own[hero.owner] += attribute(rules, hero, "leadership")
    players = {force.owner for force in forces}
    return {player: sum(n for other, n in own.items() if turn.state.allied(player, other)) for player in players}
