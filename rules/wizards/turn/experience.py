"""Heroes grow with what they do."""

from rules.wizards.state import Hero
from rules.wizards.stats import rank
from rules.wizards.terms import ATTRIBUTES
from rules.wizards.turn.context import Turn, title

_GAINS_PER_LEVEL = 2


def reward(turn: Turn, hero: Hero, experience: int) -> None:
    before = rank(turn.rules, hero)
    hero.experience += experience
    if turn.dry_run:
        return
    for level in range(before + 1, rank(turn.rules, hero) + 1):
        gains = turn.luck(f"level/{hero.number}/{level}").shuffled(ATTRIBUTES)[:_GAINS_PER_LEVEL]
        for name in gains:
            hero.attributes[name] = hero.attributes.get(name, 0) + 1
        turn.tell(hero.owner, "hero", f"{title(hero)} reached level {level}, gaining {' and '.join(gains)}.", hero.at)
