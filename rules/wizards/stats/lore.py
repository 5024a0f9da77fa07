"""What a wizard may study and cast."""

from rules.wizards.rulebook import LevelCost, Rules, Spell
from rules.wizards.state import State, Wizard
from rules.wizards.stats.forces import bonuses
from rules.wizards.stats.realm import times
from rules.wizards.terms import SPELLCRAFT, Spot


def spell_book(rules: Rules, wizard: Wizard) -> list[str]:
    return [
        code
        for code, spell in rules.spells.items()
        if all(wizard.magic.get(area, 0) >= level for area, level in spell.needs.items())
    ]


def next_level(rules: Rules, wizard: Wizard, area: str) -> LevelCost | None:
    """The price of more of a discipline or of SPELLCRAFT; None if it is mastered, or barred by its rival family."""
    if area == SPELLCRAFT:
        step, first = max(1, wizard.spellcraft - rules.start.spellcraft + 1), rules.research.spellcraft
        return LevelCost(first.points * step, times(first.cost, step))
    discipline, level = rules.disciplines[area], wizard.magic.get(area, 0)
    families = {rules.disciplines[studied].family for studied, reached in wizard.magic.items() if reached}
    barred = discipline.family is not None and families - {None, discipline.family}
    return None if barred or level >= len(discipline.levels) else discipline.levels[level]


def researchable(rules: Rules, wizard: Wizard) -> dict[str, LevelCost]:
    """Every area of research that is still open, whether or not it can be paid for yet."""
    return {area: cost for area in (*rules.disciplines, SPELLCRAFT) if (cost := next_level(rules, wizard, area))}


def research_income(rules: Rules, state: State, player: int) -> int:
    heroes = [hero for hero in state.heroes.values() if hero.owner == player]
    groups = [*(band.units for band in state.bands if band.owner == player), *(hero.army for hero in heroes)]
    buildings = [code for shire in state.shires.values() if shire.owner == player for code in shire.buildings]
    return (
        rules.research.points
        + sum(rules.units[kind].research * count for group in groups for kind, count in group.items())
        + sum(bonus.research for hero in heroes for bonus in bonuses(rules, hero))
        + sum(rules.buildings[code].research for code in buildings)
        + sum(rules.artifacts[code].bonus.research * n for code, n in state.wizards[player].artifacts.items())
    )


def is_pure(spell: Spell) -> bool:
    return len(spell.needs) == 1


def casting_cost(spell: Spell, units: int = 0) -> int:
    return spell.gems + spell.gems_each * units


def graveyards(rules: Rules, state: State, player: int) -> list[Spot]:
    return [
        at
        for at, shire in state.shires.items()
        if shire.owner == player and shire.place and shire.place.conquered and rules.places[shire.place.kind].graveyard
    ]


def casting_bar(rules: Rules, state: State, wizard: Wizard, code: str) -> str | None:
    """Why the wizard cannot cast that, gems, spellcraft and target aside; None if it can."""
    spell = rules.spells[code]
    if any(wizard.magic.get(area, 0) < level for area, level in spell.needs.items()):
        return f"{spell.name} is not in your spell book."
    areas = [rules.disciplines[area] for area in spell.needs]
    relic = spell.relic or (areas[0].relic if is_pure(spell) and spell.effect != "forge" else None)
    bags = [wizard.artifacts, *(hero.artifacts for hero in state.heroes.values() if hero.owner == wizard.number)]
    if relic and not any(relic in bag for bag in bags):
        return f"{spell.name} needs {rules.artifacts[relic].name}, held by you or one of your heroes."
    if any(area.graveyard for area in areas) and not graveyards(rules, state, wizard.number):
        return f"{spell.name} needs a shire of yours with a graveyard that has been explored."
    if spell.building and spell.building not in state.shires[wizard.city].buildings:
        return f"{spell.name} needs {rules.buildings[spell.building].name} in your city."
    return None
