"""Step 9: the new season's rolls, for a Node, an Unknown, a Hero and the Independents."""

from itertools import count
from typing import Literal

from rules.warlocks.events import HeroArrived, IndependentsArmed, NodeAppeared, SeasonRolled
from rules.warlocks.rulebook import ARMY, season
from rules.warlocks.state import Hero
from rules.warlocks.turn.building import add_improvement
from rules.warlocks.turn.context import Turn
from rules.warlocks.turn.unknowns import aim_unknowns, spawn_unknown

KEEP = "keep"
"""What Independents build, unless house rules have done away with it."""


def roll_new_season(turn: Turn) -> None:
    chances = turn.rules.chances
    if _comes(turn, "node", chances.node):
        _burst_node(turn)
    if season(turn.state.turn) == "Summer" and _comes(turn, "unknown", chances.unknown):
        spawn_unknown(turn)
    if _comes(turn, "hero", chances.hero):
        _offer_hero(turn)
    _arm_independents(turn)
    aim_unknowns(turn)


def _comes(turn: Turn, what: Literal["node", "unknown", "hero"], chance: int) -> bool:
    roll, comes = turn.d100(f"season/{what}", chance)
    if roll is not None:
        turn.events.append(SeasonRolled(what, chance, roll))
    return comes


def _burst_node(turn: Turn) -> None:
    if places := [code for code, province in turn.state.provinces.items() if not province.node]:
        code = turn.dice.pick("season/node/place", places)
        turn.state.provinces[code].node = True
        turn.events.append(NodeAppeared(code))


def _offer_hero(turn: Turn) -> None:
    state, dice, terms = turn.state, turn.dice, turn.rules.heroes
    if not state.warlocks:
        return
    seat = dice.pick("season/hero/warlock", sorted(state.warlocks))
    names = [name for name in terms.names if name not in state.heroes]
    names = names or [next(name for number in count(1) if (name := f"Wanderer {number}") not in state.heroes)]
    name = dice.pick("season/hero/name", names)
    traits = _draw_traits(turn)
    pay = len(traits) * terms.pay_per_trait + dice.roll("season/hero/pay", terms.pay_die)
    state.heroes[name] = Hero(state.warlocks[seat].tower, traits=traits, pay=pay)
    turn.events.append(HeroArrived(name, seat, state.warlocks[seat].tower, tuple(traits), pay))


def _draw_traits(turn: Turn) -> list[str]:
    """A new Hero's traits. The first is one that can stand alone, so that Greedy and Loyal never do."""
    known = turn.rules.traits
    drawn: list[str] = []
    for number in range(1, turn.dice.roll("season/hero/traits", turn.rules.heroes.most_traits) + 1):
        options = [
            key
            for key, trait in sorted(known.items())
            if (drawn or trait.alone)
            and not any(other in (key, trait.excludes) or known[other].excludes == key for other in drawn)
        ]
        if options:
            drawn.append(turn.dice.pick(f"season/hero/trait/{number}", options))
    return sorted(drawn)


def _arm_independents(turn: Turn) -> None:
    rules, provinces = turn.rules, turn.state.provinces
    haunted = {unknown.at for unknown in turn.state.unknowns}
    free = {code: province for code, province in provinces.items() if province.owner is None and code not in haunted}
    unarmed = [code for code, province in free.items() if ARMY not in province.pieces]
    unwalled = [
        code
        for code, province in free.items()
        if ARMY in province.pieces and KEEP not in province.improvements and len(province.improvements) < rules.slots
    ]
    armies, army_rolls = _roll_each(turn, unarmed, ARMY, rules.chances.independent_army)
    keeps, keep_rolls = _roll_each(turn, unwalled, KEEP, rules.chances.independent_keep * (KEEP in rules.improvements))
    for code in armies:
        provinces[code].add(ARMY, 1)
    for code in keeps:
        add_improvement(turn, code, KEEP)
    if armies or keeps or army_rolls or keep_rolls:
        turn.events.append(IndependentsArmed(armies, keeps, army_rolls, keep_rolls))


def _roll_each(
    turn: Turn, codes: list[str], what: str, chance: int
) -> tuple[tuple[str, ...], tuple[tuple[str, int], ...]]:
    """The provinces whose chance came up, and every roll."""
    lucky, rolls = [], []
    for code in codes:
        roll, came = turn.d100(f"independents/{code}/{what}", chance)
        if came:
            lucky.append(code)
        if roll is not None:
            rolls.append((code, roll))
    return tuple(lucky), tuple(rolls)
