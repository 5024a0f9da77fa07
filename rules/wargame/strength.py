"""The arithmetic of forces, battles and income."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from rules.core.sheet import Seat
from rules.wargame.rulebook import LAND, Rules
from rules.wargame.state import Force, Pay, Player, State


def force_of(counts: Iterable[int]) -> Force:
    infantry, cavalry, artillery = counts
    return infantry, cavalry, artillery


def plus(one: Force, other: Force) -> Force:
    return one[0] + other[0], one[1] + other[1], one[2] + other[2]


def minus(one: Force, other: Force) -> Force:
    return one[0] - other[0], one[1] - other[1], one[2] - other[2]


def waiting(player: Player) -> Force:
    """Land units that are built and have yet to arrive."""
    return force_of(map(player.count, LAND))


def dominant(force: Force) -> str | None:
    most = max(force)
    return LAND[force.index(most)] if force.count(most) == 1 else None


def attack(rules: Rules, force: Force, tech: Mapping[str, int], fighters: int = 0) -> int:
    total = arms = 0
    for unit, count in zip(LAND, force, strict=True):
        if count and (level := tech.get(unit)):
            total += count * level * rules.units[unit].attack
            arms += 1
    return (total + fighters * tech.get("fighters", 0) * rules.units["fighters"].attack) * arms


def defence(rules: Rules, force: Force, tech: Mapping[str, int], area: str) -> int:
    total = arms = 0
    for unit, count in zip(LAND, force, strict=True):
        if count and (level := tech.get(unit)):
            total += count * level * rules.units[unit].defence
            arms += 1
    return total * arms * rules.ground[area].defence


def support(state: State, area: str) -> int:
    """The fighters that would join the acting player's attack on that area."""
    target = state.go.struck.get("fighters")
    return state.players[state.acting].count("fighters") if target and state.owners.get(area) == target else 0


def toll(rules: Rules, count: int, loser: int, winner: int) -> int:
    """How many of that many units the winner loses, given the rolled strengths."""
    return count * loser * rules.combat.winner_loses // (100 * winner)


def split_evenly(force: Force, losses: int) -> Force:
    """Each type's part of the losses: equal, while it has units left. Odd ones fall on the most numerous types."""
    lost = [0, 0, 0]
    for place, index in enumerate(sorted(range(3), key=lambda index: (force[index], -index))):
        lost[index] = min(force[index], losses // (3 - place))
        losses -= lost[index]
    return force_of(lost)


def thinned(rules: Rules, force: Force, loser: int, winner: int) -> Force:
    """What a winning defender loses."""
    return split_evenly(force, toll(rules, sum(force), loser, winner))


def price_of_conquest(rules: Rules, force: Force, loser: int, winner: int) -> Force:
    """What a winning attacker loses."""
    return split_evenly(force, max(rules.combat.least_loss, toll(rules, sum(force), loser, winner)))


def left_behind(rules: Rules, force: Force, start: str) -> Force:
    """As many units as the area produces, in the force's own proportions, but never the last."""
    if not (total := sum(force)):
        return force
    staying = min(rules.ground[start].production, total - 1)
    left = [count * staying // total for count in force]
    for index in sorted(range(3), key=lambda index: (-(force[index] * staying % total), -index))[: staying - sum(left)]:
        left[index] += 1
    return force_of(left)


def win_chance(rules: Rules, attacker: int, defender: int) -> float:
    return _chance(attacker, defender, rules.combat.lowest_roll, rules.combat.highest_roll)


@lru_cache(maxsize=4096)
def _chance(attacker: int, defender: int, low: int, high: int) -> float:
    if not attacker or not defender:
        return float(attacker > 0)
    faces = high - low + 1
    beaten = (min(faces, max(0, (attacker * roll - 1) // defender - low + 1)) for roll in range(low, high + 1))
    return sum(beaten) / faces**2


def production(rules: Rules, state: State) -> dict[Seat, int]:
    """Each living player's income from land, which anyone can add up from the map."""
    totals = dict.fromkeys(state.living, 0)
    for area, owner in state.owners.items():
        totals[owner] += rules.ground[area].production
    return totals


def pay(rules: Rules, player: Player, land: int) -> Pay:
    """The player's next income, as things stand."""
    trade = min(player.count("merchants") * rules.income.merchant, land * rules.income.merchant_cap // 100)
    bombed = min(player.bombed, land * rules.income.bombing_cap // 100)
    return Pay(land, 0 if player.blockaded else trade, bombed, player.blockaded)
