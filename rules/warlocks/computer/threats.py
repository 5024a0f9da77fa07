"""Guesses at rivals' orders: who may defend a province that the player invades, and who may invade its own."""

from collections import Counter
from collections.abc import Iterable
from math import ceil

from rules.core.sheet import Seat
from rules.warlocks import passage, stats
from rules.warlocks.computer.fronts import Foe, Front, Turnout
from rules.warlocks.computer.worth import Worth
from rules.warlocks.effects import Modify
from rules.warlocks.rulebook import ARMY

_STAYS = 0.4
"""The chance that a rival's garrison is all still there when the invaders come; otherwise half has marched out."""
_CAUGHT = 0.3
"""What interception adds to that."""
_FORESTALLED = 0.4
"""The share of the harm that a rival's piece threatens which counts towards killing it."""
_RELIEVED = 0.25
"""The chance that a rival adds a defender to an ordinary province."""
_TOWER_RELIEVED = 0.8
_RAIDED = 0.7
"""The most that the chance of an attack on an ordinary province is put at."""
_STORMED = 0.03
"""The chance that all in reach attack the Tower is this times the square of the largest force among them."""
_SITE_STORMED = 0.7
"""The chance that all in reach of a ritual's site attack it."""
_STORMED_LATER = 0.022
"""The weight given to what is a step too far away to attack the Tower this turn."""


def invasion(worth: Worth, code: str, harm: float) -> Front:
    """The front of an attack on a province whose garrison, left alone, may do the player that much harm."""
    survey = worth.survey
    province = survey.state.provinces[code]
    foes = [(unknown.defense, code) for unknown in survey.state.unknowns if (unknown.heading or unknown.at) == code]
    usual = ARMY
    for kind, count in province.pieces.items():
        foes += [(survey.defense(kind, code), code)] * count
        usual = kind if count >= province.pieces.get(usual, 0) else usual
    seen = len(foes)
    turnouts: list[Turnout] = [(1.0, seen)]
    if owner := province.owner:
        if survey.state.warlocks[owner].tower == code:
            foes += _tower_relief(worth, owner)
            turnouts = [(1 - _TOWER_RELIEVED, seen), (_TOWER_RELIEVED, len(foes))]
        else:
            foes.append((survey.defense(ARMY, code), code))
            stays = _STAYS + _CAUGHT * survey.rules.combat.interception
            turnouts = [
                (_RELIEVED, seen + 1),
                ((1 - _RELIEVED) * stays, seen),
                ((1 - _RELIEVED) * (1 - stays), seen // 2),
            ]
    kill = worth.kill(owner, usual) + _FORESTALLED * harm / max(1, seen)
    return Front(code, False, worth.taking(code), survey.rules.combat.die, foes, turnouts, kill, usual)


def harm_from(fronts: Iterable[Front]) -> dict[str, float]:
    """By the province where they stand, what the foes at the player's defensive fronts are expected to cost it."""
    harm: dict[str, float] = {}
    for front in fronts:
        for _, origin in front.foes if front.holding else ():
            if origin:
                harm[origin] = harm.get(origin, 0) - front.value / len(front.foes)
    return harm


def defences(worth: Worth) -> dict[str, Front]:
    """A front for each of the player's provinces that a rival's piece or an Unknown could reach."""
    survey, tower = worth.survey, worth.survey.me.tower
    foes, pressure, kills = _raiders(worth)
    turnouts: dict[str, list[Turnout]] = {
        code: [(min(_RAIDED, pressure[code]), min(len(each), ceil(pressure[code]))), (0.1, len(each))]
        for code, each in foes.items()
    }
    turnouts[tower] = []
    if tower in foes:
        largest = max(Counter(origin for _, origin in foes[tower]).values())
        turnouts[tower].append((min(0.8, _STORMED * (largest**2 + 2 / len(survey.rivals))), len(foes[tower])))
    if survey.level.foresight and (besiegers := _besiegers(worth)):
        foes[tower] = besiegers
        turnouts[tower].append((_STORMED_LATER, len(besiegers)))
    for site in worth.sites:
        if site in foes:
            turnouts[site] = [(_SITE_STORMED, len(foes[site]))]
    for unknown in survey.state.unknowns:
        if survey.owns(code := unknown.heading or unknown.at):
            foes.setdefault(code, []).append((unknown.attack, ""))
            alongside = [(chance, count + 1) for chance, count in turnouts.get(code, ())]
            turnouts[code] = [*alongside, (1 - sum(chance for chance, _ in alongside), 1)]
            kills[code] = survey.rules.unknowns.bounty_die / 2
    die = survey.rules.combat.die
    return {
        code: Front(code, True, worth.keeping(code), die, each, turnouts[code], kills.get(code, 0))
        for code, each in foes.items()
    }


def _raiders(worth: Worth) -> tuple[dict[str, list[Foe]], dict[str, float], dict[str, float]]:
    """For each province: the rival pieces that could reach it, how many should, and the worth of killing one."""
    survey, land = worth.survey, set(worth.survey.land)
    foes: dict[str, list[Foe]] = {}
    pressure: dict[str, float] = {}
    kills: dict[str, float] = {}
    for origin, rival, pieces in survey.stacks:
        for kind, count in pieces.items():
            arms = survey.arms[rival][kind]
            reach = passage.reach(survey.rules, survey.state, rival, origin, arms.move)
            if land.isdisjoint(reach):
                continue
            choices = sum([survey.state.provinces[code].owner != rival for code in reach])
            raiders, kill = [(arms.attack, origin)] * count, worth.kill(rival, kind)
            for code in reach:
                if code in land:
                    foes.setdefault(code, []).extend(raiders)
                    pressure[code] = pressure.get(code, 0) + count / choices
                    kills[code] = kill
    return foes, pressure, kills


def _besiegers(worth: Worth) -> list[Foe]:
    """All who could reach the Tower with one more step, at their fiercest."""
    survey, foes = worth.survey, []
    steps = survey.rules.map.distances(survey.me.tower)
    for origin, rival, pieces in survey.stacks:
        for kind, count in pieces.items():
            if steps[origin] <= (arms := survey.arms[rival][kind]).move + 1:
                deity = survey.state.warlocks[rival].deity
                prayer = survey.rules.deities[deity].prayer if deity else None
                foes += [(arms.attack + bool(prayer and prayer.effect(Modify)), origin)] * count
    return foes


def _tower_relief(worth: Worth, rival: Seat) -> list[Foe]:
    """The defenders whom a rival who sees the attack coming could raise, summon or call in."""
    survey = worth.survey
    rules, warlock = survey.rules, survey.state.warlocks[rival]
    near = [survey.state.provinces[other] for other in rules.borders(warlock.tower)]
    spare = sum([sum(province.pieces.values()) for province in near if province.owner == rival])
    kinds = [ARMY] * (1 + spare // 2)
    casting = survey.rivals[rival].ritual_turns < 1  # and so has no Mana to spare
    for kind in () if casting else stats.summonable(rules, warlock)[:1]:
        kinds += [kind] * min(8, warlock.mana // max(1, rules.units[kind].upkeep))
    return [(survey.defense(kind, warlock.tower), warlock.tower) for kind in kinds]
