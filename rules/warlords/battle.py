"""The strengths with which two forces meet, and their exact chances."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from rules.core.sheet import Seat
from rules.warlords.armies import ships
from rules.warlords.events import Fighter, Force
from rules.warlords.geography import Terrain
from rules.warlords.rulebook import HERO, Combat, Place, Rules, stepped
from rules.warlords.state import Army, State


class Chances(Struct, frozen=True):
    attackers_left: tuple[float, ...]
    """The chance that the attack wins with 1, 2, … armies left."""
    defenders_left: tuple[float, ...]

    @property
    def win(self) -> float:
        return min(1.0, sum(self.attackers_left))


def defenders(rules: Rules, state: State, place: Place) -> tuple[Seat | None, list[Army]]:
    """Who holds a place, and with what. All of a city's four squares defend together."""
    land = rules.geography
    key = land.city_at.get(land.spread(place)[0])
    city = state.cities[key] if key and not state.cities[key].razed else None
    there = state.stacks_in(land.spread(key if key and city else place))
    armies = [army for _, _, stack in there for army in stack.armies]
    if city:
        return city.owner, [*city.guards, *armies]
    return there[0][0] if there else None, armies


def line_up(
    rules: Rules, state: State, seat: Seat | None, armies: Sequence[Army], square: int, *, defending: bool = False
) -> tuple[Force, list[Army]]:
    """A force for a battle on that square, and its armies in the same order: the most valuable last.

    That is the weakest first, then navies, then heroes. Whatever keeps others from drowning outlasts them all.
    """
    terrain = rules.geography.terrain(square)
    terrain = "road" if terrain == "bridge" else terrain
    modifiers = _modifiers(rules, state, seat, armies, terrain) + (_works(rules, state, square) if defending else [])
    bonus = sum(value for _, value in modifiers)
    ranked = sorted(
        [(_fighter(rules, army, bonus, terrain), army) for army in armies],
        key=lambda pair: (pair[0].hero, pair[1].kind in rules.navies, pair[0].strength, pair[0].base, pair[1].cost),
    )
    if carriers := _carriers(rules, [army for _, army in ranked], square):
        ranked.sort(key=lambda pair: any(pair[1] is each for each in carriers))
    force = Force(seat, tuple(each for each in modifiers if each[1]), tuple(fighter for fighter, _ in ranked))
    return force, [army for _, army in ranked]


def _carriers(rules: Rules, ranked: Sequence[Army], square: int) -> list[Army]:
    """Where some of the armies could not stand alone: the navies, or else the last of the flyers."""
    ground = rules.geography.ground[square]
    able = [army for army in ranked if rules.gaits[army.kind][ground]]
    return ships(rules, able) or able[-1:] if len(able) < len(ranked) else []


def forces(rules: Rules, state: State, seat: Seat, armies: Sequence[Army], place: Place) -> tuple[Force, Force]:
    """The attacking and defending forces, were these armies to attack the place now."""
    square = rules.geography.spread(place)[0]
    holder, garrison = defenders(rules, state, place)
    attack, _ = line_up(rules, state, seat, armies, square)
    return attack, line_up(rules, state, holder, garrison, square, defending=True)[0]


def win_chance(rules: Rules, state: State, seat: Seat, armies: Sequence[Army], place: Place) -> float:
    attack, defence = forces(rules, state, seat, armies, place)
    return chances(rules.combat, attack.strengths, defence.strengths).win


def wave_chances(rules: Rules, state: State, seat: Seat, waves: Sequence[Sequence[Army]], place: Place) -> list[float]:
    """The chance that the place has fallen after each wave. Its defenders heal between battles, but stay dead."""
    square = rules.geography.spread(place)[0]
    holder, garrison = defenders(rules, state, place)
    ranked = line_up(rules, state, holder, garrison, square, defending=True)[1]
    standing, fallen = {len(ranked): 1.0}, []
    for wave in waves:
        ours, after = line_up(rules, state, seat, wave, square)[0].strengths, defaultdict[int, float](float)
        for count, chance in standing.items():
            theirs = line_up(rules, state, holder, ranked[len(ranked) - count :], square, defending=True)[0].strengths
            for left, share in enumerate(chances(rules.combat, ours, theirs).defenders_left, 1):
                after[left] += chance * share
        standing = after
        fallen.append(max(0.0, 1 - sum(standing.values())))
    return fallen


def chances(combat: Combat, attackers: tuple[int, ...], defending: tuple[int, ...]) -> Chances:
    """A battle's exact odds, from each side's final strengths in the order in which they fight."""
    return _chances(combat.die, combat.hits, attackers, defending)


@lru_cache(maxsize=20_000)
def _chances(die: int, hits: int, attackers: tuple[int, ...], defending: tuple[int, ...]) -> Chances:
    """Each decisive round lands one hit, so a battle is a walk over the hits that each side has taken."""
    won, lost = [0.0] * len(attackers), [0.0] * len(defending)
    if not defending:
        return Chances((*won[1:], 1.0), ())
    row = [1.0] + [0.0] * (len(defending) * hits - 1)
    for taken in range(len(attackers) * hits):
        mine, carried = attackers[taken // hits], 0.0
        for dealt, arriving in enumerate(row):
            theirs, here = defending[dealt // hits], arriving + carried
            deal, take = mine * (die - theirs), theirs * (die - mine)
            carried = here * deal / (deal + take)
            row[dealt] = here - carried
        won[-1 - taken // hits] += carried
    for dealt, chance in enumerate(row):
        lost[-1 - dealt // hits] += chance
    return Chances(tuple(won), tuple(lost))


def _modifiers(
    rules: Rules, state: State, seat: Seat | None, armies: Sequence[Army], terrain: Terrain
) -> list[tuple[str, int]]:
    combat, kinds = rules.combat, [rules.armies[kind] for kind in {army.kind for army in armies}]
    heroes = [army for army in armies if army.kind == HERO]
    items = [rules.artifacts[key] for hero in heroes for key in hero.items]
    return [
        ("hero", max((stepped(combat.hero, hero.strength) for hero in heroes), default=0)),
        ("flying army", combat.flying * any(kind.flying for kind in kinds)),
        ("special army", combat.special * any(kind.special for kind in kinds)),
        *((item.name, item.bonus) for item in items if item.kind == "command"),
        (terrain, rules.empires[state.players[seat].empire].fights.get(terrain, 0) if seat else 0),
    ]


def _works(rules: Rules, state: State, square: int) -> list[tuple[str, int]]:
    land, combat = rules.geography, rules.combat
    city = state.cities.get(land.city_at.get(square, ""))
    if city and not city.razed:
        return [(f"walls of {city.defence}", stepped(combat.walls, city.defence))]
    if square in land.site_at:
        return [(rules.map.sites[land.site_at[square]].kind, combat.site)]
    if city or square in state.rubble:
        return [("ruin", combat.site)]
    return [("tower", combat.tower)] if square in state.towers else []


def _fighter(rules: Rules, army: Army, bonus: int, terrain: Terrain) -> Fighter:
    kind = rules.armies[army.kind]
    liking = kind.fights.get(terrain, 0)
    items = sum([rules.artifacts[key].bonus for key in army.items if rules.artifacts[key].kind == "battle"])
    strength = max(1, min(rules.combat.cap, army.strength + bonus + liking + items))
    return Fighter(army.name or kind.name, army.strength, strength, liking, items, army.kind == HERO, army.regiment)
