"""After a battle, the winners' healers try to save their side's fallen."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rules.wizards.combat import Combat, Fighter
from rules.wizards.state import Hero
from rules.wizards.stats import bonuses
from rules.wizards.terms import Spot
from rules.wizards.turn.context import Turn
from rules.wizards.turn.field import Force


def heal(
    turn: Turn, combat: Combat, forces: Sequence[Force], fighters: Sequence[Fighter], at: Spot | None
) -> Counter[int]:
    """Has each healer try some of those who still lie fallen, ships aside. Returns how many each player got back.

    A try counts as a blow. `at` is the shire whose buildings may help.
    """
    healed: Counter[int] = Counter()
    luck, most_blows = combat.luck, combat.blows + turn.blows.allowance
    for player in combat.enemies:
        friends = combat.friends(player)
        if combat.opposed(player) or not any(map(combat.stands, friends)):
            continue
        fallen = [each for each in fighters if not each.hits and each.player in friends and each.position != "ship"]
        for tries in _healers(turn, combat, forces, player, at):
            if not fallen or combat.blows >= most_blows:
                break
            tried = [_draw(fallen, luck.fraction()) for _ in range(min(tries, len(fallen)))]
            combat.blows += len(tried)
            for fighter in tried:
                if luck.chance(turn.rules.war.healing):
                    fighter.hits = 1
                    healed[fighter.player] += 1
                else:
                    fallen.append(fighter)
    return healed


def _healers(turn: Turn, combat: Combat, forces: Sequence[Force], player: int, at: Spot | None) -> Iterator[int]:
    """How many each of a player's buildings, surviving units, heroes, artifacts and spells can try to heal."""
    rules = turn.rules
    if at and turn.state.shires[at].owner == player:
        yield from filter(None, (rules.buildings[code].heals for code in turn.state.shires[at].buildings))
    for fighter in combat.standing([player]):
        if fighter.kind:
            if tries := rules.units[fighter.kind].heals:
                yield tries
        elif isinstance(force := forces[fighter.source], Hero):
            yield from filter(None, (bonus.heals for bonus in bonuses(rules, force)))


def _draw(fallen: list[Fighter], fraction: float) -> Fighter:
    """Takes one from the list, in constant time."""
    place = int(fraction * len(fallen))
    fallen[place], fallen[-1] = fallen[-1], fallen[place]
    return fallen.pop()
