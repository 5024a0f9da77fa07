"""The heroes, mercenaries and caravans that will be in each city for the coming turn."""

from collections import Counter

from rules.wizards.luck import Luck
from rules.wizards.state import Deal, Hero, Offers, Wizard
from rules.wizards.stats.odds import tournament_chance
from rules.wizards.terms import ATTRIBUTES
from rules.wizards.turn.context import Turn

_CARAVAN_GOLD = (400, 1200)
_MERCENARIES = (10, 40)


def welcome_visitors(turn: Turn) -> None:
    rules = turn.rules
    hirelings = [code for code, unit in rules.units.items() if unit.type == "hired"]
    for wizard in turn.wizards:
        luck, draw = turn.luck(f"visitors/{wizard.number}"), Counter[str]()
        for code in turn.state.shires[wizard.city].buildings:
            draw.update(rules.buildings[code].visitors)
        offers = wizard.offers = Offers()
        heroes: float = rules.visitors.heroes + draw["heroes"]
        if purse := turn.purses.get(wizard.number):
            heroes += tournament_chance(rules, purse, wizard.tournaments, len(turn.purses) - 1)
            wizard.tournaments += 1
        if rules.classes and luck.chance(heroes):
            offers.heroes.append(_hero(turn, wizard, luck))
        if hirelings and luck.chance(rules.visitors.mercenaries + draw["mercenaries"]):
            offers.mercenaries[luck.pick(hirelings)] = luck.between(*_MERCENARIES)
        if luck.chance(rules.visitors.caravans + draw["caravans"]):
            for place, (resource, price) in enumerate(luck.shuffled(rules.visitors.prices.items())[:4]):
                deals, price = (offers.buying, price) if place % 2 else (offers.selling, 2 * price)
                deals[resource] = Deal(max(10, luck.between(*_CARAVAN_GOLD) // price // 10 * 10), price)


def _hero(turn: Turn, wizard: Wizard, luck: Luck) -> Hero:
    rules, state = turn.rules, turn.state
    key, kind = luck.pick(list(rules.classes.items()))
    attributes = {
        name: min(10, max(1, kind.attributes.get(name, rules.heroes.usual_attribute) + luck.between(-1, 1)))
        for name in ATTRIBUTES
    }
    state.next_hero += 1
    name, army = luck.pick(rules.heroes.names), {code: count for code, count in kind.army.items() if count}
    return Hero(state.next_hero - 1, wizard.number, name, key, wizard.city, attributes, army=army)
