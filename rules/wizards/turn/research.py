"""Research points are spent, and then this turn's are added."""

from rules.core.errors import Refusal
from rules.wizards.orders import Explore, Research
from rules.wizards.state import Wizard
from rules.wizards.stats import affords, listed, next_level, research_income, spell_book
from rules.wizards.terms import SPELLCRAFT
from rules.wizards.turn.context import Doubt, Turn


def research(turn: Turn) -> None:
    turn.each(Research, _study)
    for wizard in turn.wizards:
        wizard.points += research_income(turn.rules, turn.state, wizard.number)


def _scrolls(turn: Turn) -> int:
    """The research points that the explorers of a dry run might find."""
    places = [turn.state.shires[each.order.at].place for each in turn.given(Explore) if not each.failure]
    return sum(turn.rules.places[place.kind].research for place in places if place and not place.conquered)


def _study(turn: Turn, wizard: Wizard, order: Research) -> None:
    rules, area = turn.rules, order.area
    name = "Spellcraft" if area == SPELLCRAFT else rules.disciplines[area].name
    price = next_level(rules, wizard, area)
    if price is None and area in wizard.magic:
        raise Refusal(f"You have mastered {name}.")
    if price is None:
        raise Refusal(f"{name} is closed to you: no wizard studies both black and druid magic.")
    if wizard.points < price.points:
        why = f"The next level of {name} takes {price.points} research points, and you have {wizard.points}."
        if turn.dry_run and wizard.points + _scrolls(turn) >= price.points:
            raise Doubt(f"{why} It will fail unless a hero finds scrolls this turn.")
        raise Refusal(why)
    if not affords(wizard.stock, price.cost):
        raise Doubt(f"The next level of {name} takes {listed(price.cost)}, more than is left after upkeep.")
    turn.pay(wizard, price.cost, "research")
    wizard.points -= price.points
    known = set(spell_book(rules, wizard))
    if area == SPELLCRAFT:
        level = wizard.spellcraft = wizard.spellcraft + 1
    else:
        level = wizard.magic[area] = wizard.magic.get(area, 0) + 1
    learnt = ", ".join(rules.spells[code].name for code in spell_book(rules, wizard) if code not in known)
    text = f"You reached {name} {level}" + (f", and learnt {learnt}." if learnt else ".")
    turn.tell(wizard.number, "research", text, urgent=True)
